//! Braces that don't pair up as the standard has them.

use super::Reader;
use super::lines::glance;
use super::tags::starts_quoted_tag;
use crate::formats::import::tokens::{Token, Tokens, seems_to_hold_a_game};
use crate::formats::import::words::Word;

/// How many braces are looked at to find a comment's end.
const LOOK_AHEAD: usize = 16;

/// What to make of a comment that holds a `{`, or a line that looks like a tag.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Braces {
    /// It ends at the first `}`.
    Standard,
    /// It may hold other comments, as some programs write them.
    Nested,
    /// Its brace was never closed, so what follows has to be read as moves.
    Stray,
}

fn starts_line_of_tags(text: &str) -> bool {
    starts_quoted_tag(text.trim_start_matches([' ', '\t']))
}

/// Each brace with what follows it, up to the next game's tags.
fn braces(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let marks = text.match_indices(['{', '}', '\n']).map(|(at, mark)| (mark, &text[at + 1..]));
    let in_this_game =
        marks.take_while(|&(mark, after)| mark != "\n" || !starts_line_of_tags(after));
    in_this_game.filter(|&(mark, _)| mark != "\n")
}

/// Whether the comment that `inside` begins can end in only one place.
pub fn is_plain(inside: &str) -> bool {
    matches!(braces(inside).next(), Some(("}", _)))
}

/// What follows the comment that begins `inside`, if comments can be nested. None if its brace is
/// more likely a stray one.
fn after_nested<'a>(mut inside: Tokens<'a>) -> Option<&'a str> {
    let (mut depth, mut first_close) = (1, None);
    for (brace, after) in braces(inside.rest).take(LOOK_AHEAD) {
        depth += if brace == "{" { 1 } else { -1 };
        if depth == 0 {
            return Some(after);
        }
        first_close = first_close.or((brace == "}").then_some(after));
    }
    inside.skip_space();
    first_close.filter(|_| glance(&inside).iter().any(|word| matches!(word, Word::Other(_))))
}

/// What is known of a game's comments that could end in more than one place.
#[derive(Default)]
pub struct Doubt {
    exists: bool,
    /// Whether one has come since the last move number.
    is_unconfirmed: bool,
    is_refuted: bool,
}

impl Doubt {
    pub fn exists(&self) -> bool {
        self.exists
    }

    /// Whether the text shows that one of them has not ended where it was meant to.
    pub fn is_refuted(&self) -> bool {
        self.is_refuted
    }

    /// The first move number after such a comment tells whether it has swallowed moves.
    pub fn meet_number(&mut self, is_due: bool) {
        self.is_refuted |= std::mem::take(&mut self.is_unconfirmed) && !is_due;
    }

    /// A `}` that is left over was the end of one of them.
    pub fn meet_stray_close(&mut self) {
        self.is_refuted |= self.exists;
    }
}

impl<'a> Reader<'a> {
    /// `inside` is all that follows its `{`.
    pub(super) fn take_doubtful_comment(&mut self, inside: &'a str) {
        let (mut whole, mut ahead, line) = (self.tokens, self.tokens, self.line);
        ahead.skip_to(inside);
        let after = match self.braces {
            Braces::Standard => {
                matches!(whole.take(), Some(Token::Comment(_))).then_some(whole.rest)
            }
            Braces::Nested => after_nested(ahead),
            Braces::Stray => None,
        };
        self.tokens.skip_to(after.unwrap_or(inside));
        let Some(after) = after else {
            if let Some(game) = self.running_mut() {
                game.written.note(line, "a { that is never closed was passed over");
            }
            return;
        };
        let comment = &inside[..inside.len() - after.len() - 1];
        // The standard allows comments only within a game, so it does not speak for these.
        let has_swallowed = match self.game {
            Some(_) => self.is_bare_line && comment.contains('\n'),
            None => seems_to_hold_a_game(comment),
        };
        let is_refuted = self.doubt.is_refuted || has_swallowed;
        self.doubt = Doubt { exists: true, is_unconfirmed: true, is_refuted };
        if let Some(game) = self.running_mut() {
            game.comment(line, comment);
            if comment.contains('}') {
                game.written.note(line, "a comment was read as holding another");
            }
        }
    }
}
