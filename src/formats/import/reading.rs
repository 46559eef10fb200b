//! Gathers one game's tags and words, for the grammar and the repairs alike.

use std::ops::RangeInclusive;

use super::results::are_written_alike;
use super::tokens::{Tokens, seems_to_hold_a_game};
use super::words::Word;
use super::written::MAX_PLIES;
use super::{Cause, Written, quoted};

#[derive(Default)]
pub struct Reading {
    pub written: Written,
    /// Whether its tags are over.
    pub is_in_moves: bool,
    /// How many of its move numbers have not followed from the one before.
    pub wrong_numbers: usize,
    /// Twice a move's number is its index plus one of these. A first move may be either side's.
    offsets: Option<RangeInclusive<i64>>,
    is_after_number: bool,
    variations: usize,
    /// The line of the outermost that is open.
    variation_line: usize,
}

impl Reading {
    pub fn at(line: usize) -> Self {
        Self { written: Written::at(line), ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        !self.is_in_moves && self.written.tags.is_empty()
    }

    /// Whether a tag belongs to the next game.
    pub fn ends_before(&self, name: &str) -> bool {
        let tags = &self.written.tags;
        let opens = tags.begins_with(name);
        let is_single = ["White", "Black", "FEN"].iter().any(|one| one.eq_ignore_ascii_case(name));
        let is_bare_repeat = tags.0.len() == 1 && !name.eq_ignore_ascii_case("Event");
        self.is_in_moves || (opens && !is_bare_repeat) || (is_single && tags.get(name).is_some())
    }

    pub fn comment(&mut self, line: usize, text: &str) {
        if seems_to_hold_a_game(text) {
            let detail =
                "a comment holds what look like other games; if they are, its } is missing";
            self.written.note(line, detail);
        }
    }

    pub fn is_in_variation(&self) -> bool {
        self.variations > 0
    }

    pub fn open_variation(&mut self, line: usize) {
        if !self.is_in_variation() {
            self.variation_line = line;
        }
        self.variations += 1;
    }

    pub fn close_variation(&mut self) {
        self.variations = self.variations.saturating_sub(1);
    }

    /// Gives what the word is, unless it is in a variation. `after` stands just after it.
    pub fn word<'a>(&mut self, line: usize, text: &'a str, after: &Tokens) -> Option<Word<'a>> {
        let word = match after.dialect.classify(text) {
            _ if self.is_forfeit(text, after) => Word::Result(text),
            // It would be lost in silence, as in ICCF's notation, `1. 5254`.
            Word::Number(1_000..) if self.is_after_number => Word::Other(text),
            word => word,
        };
        self.is_in_moves |= word != Word::Remark;
        self.is_after_number = matches!(word, Word::Number(_));
        match word {
            _ if self.is_in_variation() => return None,
            Word::Result(result) => self.written.result = Some(result.to_owned()),
            Word::Moves(text) => {
                let few_enough = &text[..text.ceil_char_boundary(16 * MAX_PLIES)];
                for text in (after.dialect.moves)(few_enough) {
                    self.written.add_move(line, text);
                }
                if few_enough.len() < text.len() {
                    self.written.fail(line, Cause::TooLarge, "a word is too long to be moves");
                }
            }
            Word::Number(number) => self.number(number),
            Word::Remark => {}
            Word::NullMove => {
                self.written.fail(line, Cause::NullMove, "the main line has a null move")
            }
            Word::Other(_) if self.written.rejection.is_some() => {}
            Word::Other(text) => {
                let detail = format!("{} is not a move", quoted(text));
                self.written.fail(line, Cause::MalformedMove, detail);
            }
        }
        Some(word)
    }

    /// Whether a word that could be something else, such as `0-0` or `+/-`, is the game's result.
    fn is_forfeit(&self, word: &str, after: &Tokens) -> bool {
        if self.is_after_number || word.contains(char::is_alphabetic) {
            return false;
        }
        let Written { tags, moves, .. } = &self.written;
        let (is_first, is_last) =
            (moves.is_empty() && tags.get("FEN").is_none(), after.is_at_end_of_game());
        let repeats_tag = || tags.get("Result").is_some_and(|tag| are_written_alike(tag, word));
        let is_in_place = match (is_first, is_last) {
            (true, true) => !tags.is_empty(),
            (false, false) => false,
            _ => repeats_tag(),
        };
        is_in_place && after.dialect.standard_result(word).is_some()
    }

    fn number(&mut self, number: u32) {
        let lowest = 2 * i64::from(number) - self.written.moves.len() as i64;
        let from_the_start = self.written.tags.get("FEN").is_none().then_some(2..=2);
        let known = self.offsets.clone().or(from_the_start).unwrap_or(i64::MIN..=i64::MAX);
        let both = lowest.max(*known.start())..=(lowest + 1).min(*known.end());
        self.wrong_numbers += usize::from(both.is_empty());
        self.offsets = Some(if both.is_empty() { lowest..=lowest + 1 } else { both });
    }

    pub fn finish(mut self) -> Written {
        if self.is_in_variation() {
            let detail = "a variation that opens here is never closed";
            self.written.fail(self.variation_line, Cause::MalformedGame, detail);
        }
        self.written
    }
}
