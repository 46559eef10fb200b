//! Braces that don't pair up as the standard has them.

use super::Reader;
use super::lines::glance;
use super::tags::starts_quoted_tag;
use crate::formats::import::tokens::{Token, Tokens};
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

pub fn holds_tags(comment: &str) -> bool {
    comment.match_indices('\n').any(|(at, _)| starts_line_of_tags(&comment[at + 1..]))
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
pub fn after_nested<'a>(mut inside: Tokens<'a>) -> Option<&'a str> {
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

/// What is known of the comments that could end in more than one place.
#[derive(Default)]
pub struct Doubt {
    pub exists: bool,
    /// Whether one has come since the last move number.
    pub is_unconfirmed: bool,
    /// Whether one before the game held what looks like tags.
    pub hid_tags: bool,
    /// Whether the game shows that one has not ended where it was meant to.
    pub has_swallowed: bool,
}

impl<'a> Reader<'a> {
    pub(super) fn take_doubtful_comment(&mut self, inside: &'a str) {
        let (mut ahead, mut whole) = (self.tokens, self.tokens);
        ahead.skip_to(inside);
        let after = match self.braces {
            Braces::Standard => {
                matches!(whole.take(), Some(Token::Comment(_))).then_some(whole.rest)
            }
            Braces::Nested => after_nested(ahead),
            Braces::Stray => None,
        };
        let comment = &inside[..inside.len() - after.unwrap_or(inside).len()];
        self.doubt.exists = true;
        self.doubt.is_unconfirmed |= after.is_some();
        self.doubt.hid_tags |= self.game.is_none() && holds_tags(comment);
        self.doubt.has_swallowed |= self.is_bare_line && comment.contains('\n');
        self.tokens.skip_to(after.unwrap_or(inside));
        let (line, is_nested) = (self.line, self.braces == Braces::Nested && comment.contains('}'));
        match (self.running_mut(), after) {
            (Some(game), None) => {
                game.written.note(line, "a { that is never closed was passed over")
            }
            (Some(game), _) if is_nested => {
                game.written.note(line, "a comment was read as holding another")
            }
            _ => {}
        }
    }
}
