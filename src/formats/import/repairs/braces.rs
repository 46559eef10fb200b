//! Braces that don't pair up as the standard has them.

use super::lines::glance;
use super::tags::starts_quoted_tag;
use crate::formats::import::tokens::Tokens;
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
