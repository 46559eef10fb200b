//! Tags whose quotes are missing, curly, unescaped or never closed.

use super::{Reader, Step};
use crate::formats::import::quoted;
use crate::formats::import::tokens::{self, tag_name};

const DOUBLE_QUOTES: [char; 4] = ['"', '“', '”', '„'];
const BLANKS: [char; 3] = [' ', '\t', '\u{A0}'];

/// The name of the tag that starts this text, and what follows its opening quote.
fn quoted_start(text: &str) -> Option<(&str, &str)> {
    let (name, rest) = tag_name(text)?;
    Some((name, rest.trim_start_matches(BLANKS).strip_prefix(DOUBLE_QUOTES)?))
}

pub fn starts_quoted_tag(text: &str) -> bool {
    quoted_start(text).is_some()
}

/// The name and the value of a tag that at least opens a quote, and what follows it.
fn badly_quoted(text: &str) -> Option<(&str, String, &str)> {
    let (name, text) = quoted_start(text)?;
    let (mut value, mut letters) = (String::new(), text.chars());
    while !letters.as_str().starts_with('\n')
        && let Some(letter) = letters.next()
    {
        let rest = letters.as_str();
        if letter == '\\' && rest.starts_with(['\\', '"']) {
            value.extend(letters.next());
        } else if DOUBLE_QUOTES.contains(&letter)
            && let Some(after) = rest.trim_start_matches(BLANKS).strip_prefix(']')
        {
            return Some((name, value, after));
        } else {
            value.push(letter);
        }
    }
    // It was never closed, or ends in a backslash: it is the rest of the line.
    let line = text[..text.len() - letters.as_str().len()].trim_end();
    let line = line.strip_suffix(']').unwrap_or(line).trim_end();
    Some((name, line.strip_suffix(DOUBLE_QUOTES).unwrap_or(line).to_owned(), letters.as_str()))
}

/// The same for `[Round 3]` or `[Round '3']`. Only its place can tell that from a remark.
fn unquoted(text: &str) -> Option<(&str, String, &str)> {
    let (name, rest) = tag_name(text).filter(|_| !text[1..].starts_with('\n'))?;
    let (value, after) = rest.split_at(rest.find(['[', ']', '\n'])?);
    let value = value.trim().trim_end_matches(DOUBLE_QUOTES);
    let in_single_quotes =
        value.strip_prefix(['\'', '‘']).and_then(|it| it.strip_suffix(['\'', '’']));
    let is_word =
        name.starts_with(char::is_alphabetic) && !name.chars().take(6).any(char::is_numeric);
    // In `[White Elo "2000"]`, it is the name that is wrong.
    let after = after.strip_prefix(']').or(after.starts_with('\n').then_some(after));
    let after = after.filter(|_| is_word && !value.contains(DOUBLE_QUOTES))?;
    Some((name, in_single_quotes.unwrap_or(value).to_owned(), after))
}

/// Whether a game's header is likely to begin with this tag.
fn is_usual_first(name: &str) -> bool {
    let usual = "Event Site Date Round White Black Result SetUp FEN Position Variant ECO Annotator";
    usual.split(' ').any(|one| one.eq_ignore_ascii_case(name))
}

impl Reader<'_> {
    /// None if no tag starts here.
    pub(super) fn take_tag(&mut self, is_new_line: bool) -> Option<Step> {
        let text = self.tokens.rest;
        let is_in_header = self.running().is_some_and(|game| !game.is_in_moves);
        let may_open = |name: &str| match self.running() {
            Some(game) => name.eq_ignore_ascii_case("Event") || game.written.tags.begins_with(name),
            None => is_usual_first(name),
        };
        let unquoted =
            || unquoted(text).filter(|tag| is_in_header || (is_new_line && may_open(tag.0)));
        let standard = tokens::tag(text);
        let is_mended = standard.is_none();
        let (name, value, rest) = standard.or_else(|| badly_quoted(text)).or_else(unquoted)?;
        if self.game.as_ref().is_none_or(|game| game.ends_before(name))
            && self.begin(false) == Step::AtNextGame
        {
            return Some(Step::AtNextGame);
        }
        let game = self.game.as_mut()?;
        game.written.add_tag(self.line, name, &value);
        if is_mended {
            let detail = format!(
                "the tag {} is not quoted as PGN asks, and was read as {}",
                quoted(name),
                quoted(&value)
            );
            game.written.note(self.line, detail);
        }
        self.tokens.skip_to(rest);
        self.end = self.tokens;
        Some(Step::Taken)
    }
}
