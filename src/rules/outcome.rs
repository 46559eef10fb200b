//! The words for how a game ended.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Place, Seat};

/// Why a game ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Termination {
    Completed,
    Checkmate,
    Stalemate,
    InsufficientMaterial,
    Repetition,
    FiftyMoves,
    Bust,
    Agreement,
    Resignation,
    Timeout,
    Abandonment,
}

/// How a game ended for one player.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema, strum::IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Outcome {
    Win,
    Draw,
    Loss,
}

/// A player's final score. It is counted in halves so that it stays an integer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score {
    pub halves: i64,
}

impl Score {
    pub const fn whole(points: i64) -> Self {
        Self { halves: points * 2 }
    }
}

impl From<Outcome> for Score {
    fn from(outcome: Outcome) -> Self {
        let halves = match outcome {
            Outcome::Win => 2,
            Outcome::Draw => 1,
            Outcome::Loss => 0,
        };
        Self { halves }
    }
}

impl Serialize for Score {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.halves % 2 == 0 {
            serializer.serialize_i64(self.halves / 2)
        } else {
            serializer.serialize_f64(self.halves as f64 / 2.0)
        }
    }
}

impl std::fmt::Display for Score {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        (self.halves as f64 / 2.0).fmt(out)
    }
}

/// How a game ended for all its players.
#[derive(Debug, Clone, PartialEq)]
pub struct Verdict {
    pub termination: Termination,
    pub places: Vec<Place>,
    pub outcomes: Vec<Outcome>,
    pub scores: Vec<Score>,
    /// The finished deals of a card game.
    pub deals: Option<u32>,
}

impl Verdict {
    pub fn winner(&self) -> Option<Seat> {
        self.outcomes.iter().position(|&outcome| outcome == Outcome::Win)
    }

    /// Whether the rules ended the game, and not a player or a clock.
    pub fn was_played_out(&self) -> bool {
        use Termination::{Abandonment, Agreement, Resignation, Timeout};
        !matches!(self.termination, Agreement | Resignation | Timeout | Abandonment)
    }
}
