//! What a line is, by its look: a title, moves, or moves after a label.

use super::tags::starts_quoted_tag;
use crate::formats::import::tokens::{Token, Tokens, first_word};
use crate::formats::import::words::{Dialect, Word};

/// How much of a line is looked at, in bytes.
const GLANCE: usize = 200;
/// How many places in a line are tried as the end of a label.
const LABEL_ENDS: usize = 6;

/// What a line that starts with a word is.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Line {
    Prose,
    /// Moves among other words.
    Spoilt,
    /// Moves, with the number that they start at if they have one.
    Moves(Option<u32>),
}

/// The start of the rest of this line, up to any comment.
fn near<'a>(tokens: &Tokens<'a>) -> &'a str {
    let near = &tokens.rest[..tokens.rest.ceil_char_boundary(GLANCE)];
    near.split(['\n', '{']).next().unwrap_or("")
}

/// The words at the start of the rest of this line.
pub fn glance<'a>(tokens: &Tokens<'a>) -> Vec<Word<'a>> {
    let (mut line, mut words) = (Tokens::new(tokens.dialect, near(tokens)), Vec::new());
    while line.skip_space() {
        if !skip_aside(&mut line)
            && let Some(Token::Word(word)) = line.take()
        {
            words.push(tokens.dialect.classify(word));
        }
    }
    words
}

/// Skips a mark or a comment that files use against the standard, and says whether one was here.
pub fn skip_aside(tokens: &mut Tokens) -> bool {
    let (text, is_loose) = (tokens.rest, !tokens.dialect.is_standard_pgn);
    let starts_with_a_move = |text: &str| {
        matches!(first_word(tokens.dialect, text.trim_start_matches(' ')), Word::Moves(_))
    };
    let rest = match text.split_at_checked(1) {
        Some((";", after)) if is_loose && starts_with_a_move(after) => after,
        Some(("#", after)) if is_loose && after.starts_with(' ') => {
            after.trim_start_matches(|next| next != '\n')
        }
        // A command such as `[%clk 0:01:00]` that has lost its braces.
        Some(("[", after)) if after.starts_with('%') => {
            after.trim_start_matches(|next| !"]\n".contains(next))
        }
        _ => return false,
    };
    tokens.skip_to(rest);
    true
}

/// Skips the rest of the line, or as far as a tag on it.
pub fn skip_prose(tokens: &mut Tokens) {
    let text = tokens.rest;
    let mut stops = text.match_indices(['\n', '[']).map(|(at, _)| &text[at..]);
    tokens.skip_to(
        stops.find(|rest| rest.starts_with('\n') || starts_quoted_tag(rest)).unwrap_or(""),
    );
}

/// None for a line of numbers and marks, which are harmless wherever they go.
pub fn judge_line(dialect: &Dialect, words: &[Word]) -> Option<Line> {
    let count = |wanted: fn(&Word) -> bool| words.iter().filter(|word| wanted(word)).count();
    let moves = count(|word| matches!(word, Word::Moves(_)));
    let others = count(|word| matches!(word, Word::Other(_)));
    let starts_as_prose = matches!(words.first()?, Word::Other(_) | Word::Remark);
    let is_mostly_prose = others > 0 && moves <= if starts_as_prose { 2 * others } else { others };
    Some(match *words.first()? {
        _ if is_mostly_prose && dialect.hides_a_game(words) => Line::Spoilt,
        _ if is_mostly_prose => Line::Prose,
        Word::Result("*") => Line::Moves(None),
        _ if moves == 0 => return None,
        Word::Number(number) => Line::Moves(Some(number)),
        _ => Line::Moves(None),
    })
}

/// Whether a line is like `Black: Alice`, with nothing in it that could be a move.
pub fn is_field(words: &[Word]) -> bool {
    let is_text = |word: &Word| matches!(word, Word::Other(text) if is_name(text));
    matches!(words, [Word::Other(name), ..] if name.ends_with(':')) && words.iter().all(is_text)
}

/// Whether a word is several moves run together, as in `f5d6c3`.
pub fn is_transcript(word: &Word) -> bool {
    matches!(word, Word::Moves(text) if text.len() > 4)
}

/// The label that a line of moves begins with, as in `Game 1: f5d6c3`, and the place after it.
pub fn label<'a>(tokens: &Tokens<'a>) -> Option<(&'a str, Tokens<'a>)> {
    let (line, dialect) = (near(tokens), tokens.dialect);
    let is_before_moves = |&(at, mark): &(usize, &str)| {
        let next = line[at + mark.len()..].trim_start();
        matches!(first_word(dialect, next), Word::Moves(_) | Word::Number(1))
    };
    let marks = line.match_indices([':', '：', '=', '\t', ',', ' ']).filter(is_before_moves);
    marks.take(LABEL_ENDS).find_map(|(at, mark)| {
        let (label, mut after) = (line[..at].trim(), *tokens);
        after.skip_to(tokens.rest[at + mark.len()..].trim_start_matches([' ', '\t']));
        let words = glance(&after);
        let moves = words.strip_prefix(&[Word::Number(1)]);
        let moves = moves.or((!dialect.is_standard_pgn).then_some(&words))?;
        let first = moves.first().filter(|first| matches!(first, Word::Moves(_)))?;
        // With only a space or a comma after it, it must not be taken for a move that went wrong.
        let is_set_apart =
            !" ,".contains(mark) || (is_transcript(first) && label.split(' ').all(is_name));
        let has_only_moves = !moves.iter().any(|word| matches!(word, Word::Other(_)));
        (is_set_apart && has_only_moves && holds_no_moves(dialect, label)).then_some((label, after))
    })
}

fn is_name(word: &str) -> bool {
    !word.contains(char::is_numeric) || !word.contains(char::is_alphabetic)
}

/// `Game A1` holds none.
fn holds_no_moves(dialect: &'static Dialect, label: &str) -> bool {
    let words = glance(&Tokens::new(dialect, label));
    let is_named = matches!(words.first(), Some(Word::Other(_)));
    let moves = words.iter().filter(|word| matches!(word, Word::Moves(_))).count();
    !label.is_empty() && moves <= usize::from(is_named)
}
