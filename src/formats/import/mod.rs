//! Reading files of games as people really save them.
//!
//! `decode` makes text of the bytes, and `tokens` cuts that up. `grammar` reads a game as the PGN
//! standard has it, and only if that fails does `pgn` turn to the `repairs`. Either way the game is
//! then `written`, and the `judge` plays it through the rules. All of it takes time in proportion
//! to the file.
//!
//! pgn-reader can't take the place of `tokens` and `grammar`: it passes over a move that it can't
//! read, ends a game at a blank line, and counts no lines. The tests compare us with it.

mod decode;
mod grammar;
pub mod judge;
mod pgn;
mod pieces;
mod reading;
mod repairs;
mod results;
mod tokens;
pub mod words;
mod written;

use serde::Serialize;
use utoipa::ToSchema;

pub use decode::{Charset, Text, Undecodable, decode};
pub use pieces::Pieces;
pub use written::{MainLine, Written};

use super::Tags;
use crate::rules::Rules;
use judge::Played;
use words::Dialect;

/// How one game's files are read. The game must have no chance, and one seat on turn at a time.
pub struct Importer<R: Rules> {
    pub dialect: Dialect,
    /// The setup that a game's tags name.
    pub setup: fn(&Tags) -> R::Setup,
    /// Plays a game's moves from its start. [`judge::as_written`] does for most games.
    pub play: fn(R, &MainLine, Option<&Pieces>) -> Result<Played, Rejection>,
    /// The games of a file that is not text, if its content shows it to be of this game's.
    pub binary_format: fn(&[u8]) -> Option<Records<'_>>,
    /// The same for a text that is not PGN.
    pub text_format: fn(&str) -> Option<Records<'_>>,
}

pub type Records<'a> = Box<dyn Iterator<Item = Written> + 'a>;
pub type Games<'a, Setup> = Box<dyn Iterator<Item = Result<Imported<Setup>, Rejection>> + 'a>;

/// What is read.
#[derive(Clone, Copy)]
pub enum Source<'a> {
    /// A file before it is decoded. Only a binary format is looked for in it.
    Bytes(&'a [u8]),
    /// With the piece letters that its sender has named.
    Text(&'a str, Option<&'a Pieces>),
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
    pub notes: Vec<Note>,
}

/// A repair without which a game could not have been read.
#[derive(Debug, Clone, PartialEq)]
pub struct Note {
    pub line: usize,
    pub detail: String,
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

/// Why a game of a file is left out.
#[derive(Debug, Clone, PartialEq)]
pub struct Rejection {
    pub line: usize,
    pub cause: Cause,
    pub detail: String,
}

impl Rejection {
    fn new(line: usize, cause: Cause, detail: impl Into<String>) -> Self {
        Self { line, cause, detail: detail.into() }
    }
}

/// The games of a file, one at a time. None for bytes in no binary format of this game's.
pub fn read<'a, R: Rules>(
    importer: &'static Importer<R>,
    source: Source<'a>,
) -> Option<Games<'a, R::Setup>> {
    let records = match source {
        Source::Bytes(bytes) => (importer.binary_format)(bytes)?,
        Source::Text(text, pieces) => match (importer.text_format)(text) {
            Some(records) => records,
            None => return Some(Box::new(pgn::Games::new(importer, text, pieces))),
        },
    };
    Some(Box::new(records.map(|game| judge::judge(importer, game, None))))
}

/// The start of a user's text, quoted for a message.
pub fn quoted(text: &str) -> String {
    format!("{:?}", text.chars().take(40).collect::<String>())
}
