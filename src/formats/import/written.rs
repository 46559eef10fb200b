//! A game as its file has it, before the rules have seen it.

use super::{Cause, Note, Rejection};
use crate::formats::Tags;

const MAX_TAGS: usize = 100;
const LONGEST_TAG: usize = 2_000;
/// Seven times the longest game on record.
pub(super) const MAX_PLIES: usize = 4_000;
const MAX_NOTES: usize = 5;

/// A game's moves without its variations, each with its line.
pub type MainLine = [(usize, String)];

#[derive(Debug, Default)]
pub struct Written {
    pub line: usize,
    pub tags: Tags,
    pub moves: Vec<(usize, String)>,
    pub result: Option<String>,
    /// What made the rest of it unreadable.
    pub rejection: Option<Rejection>,
    pub notes: Vec<Note>,
}

impl Written {
    pub fn at(line: usize) -> Self {
        Self { line, ..Self::default() }
    }

    pub fn add_tag(&mut self, line: usize, name: &str, value: &str) {
        if self.tags.0.len() >= MAX_TAGS || name.len() + value.len() > LONGEST_TAG {
            let detail = format!("a game may have {MAX_TAGS} tags of {LONGEST_TAG} bytes");
            return self.fail(line, Cause::TooLarge, detail);
        }
        self.tags.set(name, value);
    }

    /// A move after a fault is of no use, and is left out.
    pub fn add_move(&mut self, line: usize, text: impl Into<String>) {
        if self.moves.len() == MAX_PLIES {
            self.fail(line, Cause::TooLarge, format!("a game may have {MAX_PLIES} plies"));
        } else if self.rejection.is_none() {
            self.moves.push((line, text.into()));
        }
    }

    /// Only the first fault is kept.
    pub fn fail(&mut self, line: usize, cause: Cause, detail: impl Into<String>) {
        self.rejection.get_or_insert_with(|| Rejection::new(line, cause, detail));
    }

    /// Only the first few notes are kept, and each once.
    pub fn note(&mut self, line: usize, detail: impl Into<String>) {
        let detail = detail.into();
        if self.notes.len() < MAX_NOTES && self.notes.iter().all(|note| note.detail != detail) {
            self.notes.push(Note { line, detail });
        }
    }
}
