//! Cuts text into PGN's tokens. A mark that the standard has no use for is stray. It is lenient only
//! about where a word ends, so that `1 - 0` is one word and `Qh4#0-1` two.

use super::words::{DASHES, Dialect, Word};

/// No result is longer, in bytes.
const LONGEST_RESULT: usize = 20;

#[derive(Debug, Clone, PartialEq)]
pub enum Token<'a> {
    Tag(&'a str, String),
    /// What stands between a brace and the first that closes.
    Comment(&'a str),
    /// The rest of a line, after `;` or `%`.
    LineComment,
    Word(&'a str),
    Open,
    Close,
    Stray(char),
}

/// A place in a text.
#[derive(Clone, Copy)]
pub struct Tokens<'a> {
    pub dialect: &'static Dialect,
    pub rest: &'a str,
    pub line: usize,
    /// How many bytes at the text's end hold no `}`, so that no `{` there has to look for one.
    unclosed_tail: usize,
}

/// The name of the tag that this text may start, and what follows the name.
pub fn tag_name(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix('[')?.trim_start();
    let in_name = |letter: char| letter.is_alphanumeric() || "_+#=:-".contains(letter);
    Some(text.split_at(text.find(|letter| !in_name(letter))?)).filter(|(name, _)| !name.is_empty())
}

/// The name and the value of the tag that starts this text, and what follows it.
pub fn tag(text: &str) -> Option<(&str, String, &str)> {
    let (name, rest) = tag_name(text)?;
    let (mut letters, mut value) = (rest.trim_start().strip_prefix('"')?.chars(), String::new());
    loop {
        match letters.next()? {
            '\n' => return None,
            '"' => return Some((name, value, letters.as_str().trim_start().strip_prefix(']')?)),
            '\\' if letters.as_str().starts_with(['\\', '"']) => value.extend(letters.next()),
            letter => value.push(letter),
        }
    }
}

/// Whether a comment looks as if its own `}` were missing, so that it ends with one of a later game.
pub fn seems_to_hold_a_game(comment: &str) -> bool {
    let before_brace = comment.rfind('{').map_or("", |last| &comment[..last]);
    before_brace.lines().skip(1).any(|line| tag(line.trim_start()).is_some())
}

/// The length of what starts this text, up to a space or a mark that stands for itself.
fn word_length(text: &str) -> usize {
    let ends = |letter: char| letter.is_whitespace() || "{}()[];,$".contains(letter);
    // A move number ends with its dots, whatever follows them.
    let after_digits = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let after_dots = after_digits.trim_start_matches(['.', '…']);
    if after_dots.len() < after_digits.len() {
        return text.len() - after_dots.len();
    }
    text.char_indices().skip(1).find(|&(_, letter)| ends(letter)).map_or(text.len(), |(at, _)| at)
}

/// What the word is that starts this text.
pub fn first_word<'a>(dialect: &Dialect, text: &'a str) -> Word<'a> {
    dialect.classify(&text[..word_length(text)])
}

impl<'a> Tokens<'a> {
    pub fn new(dialect: &'static Dialect, text: &'a str) -> Self {
        let unclosed_tail = text.len() - text.rfind('}').map_or(0, |last| last + 1);
        Self { dialect, rest: text, line: 1, unclosed_tail }
    }

    /// Skips to the next token, and says whether there is one.
    pub fn skip_space(&mut self) -> bool {
        self.skip_to(self.rest.trim_start());
        !self.rest.is_empty()
    }

    /// `rest` is an end of what is left.
    pub fn skip_to(&mut self, rest: &'a str) {
        let skipped = &self.rest[..self.rest.len() - rest.len()];
        self.line += skipped.bytes().filter(|&byte| byte == b'\n').count();
        self.rest = rest;
    }

    /// The token that starts just here.
    pub fn take(&mut self) -> Option<Token<'a>> {
        let first = self.rest.chars().next()?;
        let after = &self.rest[first.len_utf8()..];
        let (token, rest) = match first {
            '[' if let Some((name, value, rest)) = tag(self.rest) => {
                (Token::Tag(name, value), rest)
            }
            '{' if after.len() > self.unclosed_tail => {
                after.split_once('}').map(|(comment, rest)| (Token::Comment(comment), rest))?
            }
            ';' | '%' => (Token::LineComment, after.trim_start_matches(|next| next != '\n')),
            '(' => (Token::Open, after),
            ')' => (Token::Close, after),
            '{' | '}' | '[' | ']' | ',' => (Token::Stray(first), after),
            _ => {
                let (word, rest) = self.rest.split_at(self.word_length());
                (Token::Word(word), rest)
            }
        };
        self.skip_to(rest);
        Some(token)
    }

    fn word_length(&self) -> usize {
        if let Some(length) = self.loose_result_length() {
            return length;
        }
        let (word, after) = self.rest.split_at(word_length(self.rest));
        word.len() - self.glued_result_length(word).unwrap_or(0)
            + (self.dialect.goes_on_for)(word, after)
    }

    /// For a result that would be cut into several words, as `1 - 0` and `0,5-0,5` would.
    fn loose_result_length(&self) -> Option<usize> {
        if self.dialect.moves_are_numbers || !self.rest.starts_with(char::is_numeric) {
            return None;
        }
        let near = &self.rest[..self.rest.ceil_char_boundary(LONGEST_RESULT)];
        let is_points = |letter: char| letter.is_numeric() || "/.,".contains(letter);
        let is_blank = |letter: char| letter.is_whitespace() && letter != '\n';
        let first = near.trim_start_matches(is_points).trim_start_matches(is_blank);
        let second = first.strip_prefix(DASHES).or(first.strip_prefix(':'))?;
        let after = second.trim_start_matches(is_blank).trim_start_matches(is_points);
        let result = &near[..near.len() - after.len()];
        let is_whole = !after.starts_with(char::is_alphanumeric) && !after.starts_with(DASHES);
        (is_whole && self.dialect.is_plain_result(result)).then_some(result.len())
    }

    /// For a result that follows the last move without a space, as in `Qh4#0-1`.
    fn glued_result_length(&self, word: &str) -> Option<usize> {
        let may_hold_one =
            word.ends_with(['*', '½']) || word.contains(':') || word.contains(DASHES);
        if !(self.dialect.is_standard_pgn && may_hold_one) {
            return None;
        }
        let cuts = word.char_indices().rev().take(LONGEST_RESULT).map(|(at, _)| word.split_at(at));
        let is_glued = |&(before, result): &(&str, &str)| {
            self.dialect.is_plain_result(result) && (self.dialect.looks_like_moves)(before)
        };
        cuts.filter(is_glued).last().map(|(_, result)| result.len())
    }

    /// Whether only the next game's tags follow, or nothing.
    pub fn is_at_end_of_game(&self) -> bool {
        self.rest.trim_start().chars().next().is_none_or(|next| next == '[')
    }
}
