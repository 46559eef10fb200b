//! Reading files of games as people really save them.
//!
//! `decode` makes text of the bytes, `scan` cuts it into tags and words, `split` gathers those into
//! games, and `judge` plays each through the rules. Each takes time in proportion to its input.

mod decode;
mod judge;
mod scan;
mod split;
pub mod words;

use serde::Serialize;
use utoipa::ToSchema;

pub use decode::decode;

use super::Tags;
use crate::rules::Rules;
use words::Dialect;

/// How one game's files are read. The game must have no chance, and one seat on turn at a time.
pub struct Importer<Setup> {
    pub dialect: Dialect,
    /// The setup that a game's tags name.
    pub setup: fn(&Tags) -> Setup,
}

/// A game that was read whole.
#[derive(Debug, Clone, PartialEq)]
pub struct Imported<Setup> {
    pub setup: Setup,
    /// In canonical form, and separated by commas.
    pub moves: String,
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

/// The games of a decoded file, one at a time.
pub fn read<'a, R: Rules>(
    importer: &'static Importer<R::Setup>,
    text: &'a str,
) -> impl Iterator<Item = Result<Imported<R::Setup>, Fault>> + use<'a, R> {
    split::Games::new(&importer.dialect, text).map(|game| judge::judge::<R>(importer, game))
}

/// The start of a user's text, quoted for a message.
fn quoted(text: &str) -> String {
    format!("{:?}", text.chars().take(40).collect::<String>())
}
