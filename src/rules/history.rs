//! A game's past, as bots and files are told of it.

use super::{FinishedDeal, Seat};

/// Milliseconds: since 1970 for a moment, or a length of time.
pub type Millis = i64;

/// The number of a log entry. A game's version is that of its last.
pub type Version = i64;

/// How long players may think.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TimeControl {
    Bank { initial_s: u32, increment_s: u32 },
    PerMove { per_move_s: u32 },
}

/// A move as one viewer may see it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PlayedMove {
    pub ply: u32,
    pub version: Version,
    pub deal: Option<u32>,
    pub seat: Seat,
    pub text: String,
    pub notation: String,
    pub at: Millis,
    /// The mover's time after it, if it was made on a clock.
    pub remaining: Option<Millis>,
}

/// A finished deal as one viewer may see it.
#[derive(Debug, Clone)]
pub struct PastDeal {
    /// The entry that dealt it.
    pub version: Version,
    /// Each seat's total before it.
    pub totals: Vec<i64>,
    pub summary: FinishedDeal,
}
