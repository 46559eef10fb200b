//! Reading files of games as people really save them.
//!
//! `decode` makes text of the bytes, `scan` cuts it into tags and words, `split` gathers those into
//! games, and `judge` plays each through the rules. Each takes time in proportion to its input.

mod decode;
mod judge;
mod scan;
mod split;
mod words;

use serde::Serialize;
use utoipa::ToSchema;

pub use decode::decode;

use super::Tags;
use crate::rules::Kind;
use crate::table::Snapshot;
use words::Dialect;

/// A game that was read whole.
#[derive(Debug, Clone, PartialEq)]
pub struct Imported {
    pub snapshot: Snapshot,
    pub tags: Tags,
    /// The result that follows the moves.
    pub result: Option<String>,
}

/// Why a game of a file was left out.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = RejectionCode)]
pub enum Cause {
    MalformedGame,
    MalformedMove,
    IllegalMove,
    NullMove,
    UnsupportedVariant,
    InvalidSetup,
    TooLarge,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Fault {
    pub line: usize,
    pub cause: Cause,
    pub detail: String,
}

impl Fault {
    fn new(line: usize, cause: Cause, detail: impl Into<String>) -> Self {
        Self { line, cause, detail: detail.into() }
    }
}

/// The games of a decoded file, one at a time; or none if this kind has no import.
pub fn read(kind: Kind, text: &str) -> Option<impl Iterator<Item = Result<Imported, Fault>>> {
    let dialect = Dialect::of(kind)?;
    Some(split::Games::new(dialect, text).map(move |game| judge::judge(dialect, game)))
}

/// The start of a user's text, quoted for a message.
fn quoted(text: &str) -> String {
    format!("{:?}", text.chars().take(40).collect::<String>())
}

#[cfg(test)]
mod tests;
