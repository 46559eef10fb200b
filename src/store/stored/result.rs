//! The column `results.summary`.

use serde::{Deserialize, Serialize};

use super::{Stored, convert};
use crate::model::{GameResult, SeatResult};
use crate::rules::{Outcome, Place, Score, Seat, Termination};

#[derive(Serialize, Deserialize)]
pub struct StoredResult {
    #[serde(with = "StoredTermination")]
    termination: Termination,
    winner: Option<Seat>,
    deals: Option<u32>,
    seats: Vec<StoredSeat>,
}

impl From<GameResult> for StoredResult {
    fn from(GameResult { termination, winner, deals, seats }: GameResult) -> Self {
        Self { termination, winner, deals, seats: seats.into_iter().map(Into::into).collect() }
    }
}

impl From<StoredResult> for GameResult {
    fn from(StoredResult { termination, winner, deals, seats }: StoredResult) -> Self {
        let has_places = seats.iter().all(|seat| seat.place > 0);
        let seats = seats.into_iter().map(Into::into).collect();
        let mut result = Self { termination, winner, deals, seats };
        if !has_places {
            result.place_by_scores();
        }
        result
    }
}

impl Stored for GameResult {
    type Form = StoredResult;
}

#[derive(Serialize, Deserialize)]
struct StoredSeat {
    /// Release 0.1.0 stored none, which reads as 0.
    #[serde(default)]
    place: Place,
    #[serde(with = "StoredOutcome")]
    outcome: Outcome,
    score: StoredScore,
    points: i64,
    rating_before: Option<i64>,
    rating_after: Option<i64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    deviation_after: Option<i64>,
    high_score: bool,
}

convert!(SeatResult as StoredSeat {
    place, outcome, score, points, rating_before, rating_after, deviation_after, high_score
});

#[derive(Serialize, Deserialize)]
#[serde(remote = "Termination", rename_all = "snake_case")]
enum StoredTermination {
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

#[derive(Serialize, Deserialize)]
#[serde(remote = "Outcome", rename_all = "snake_case")]
pub(super) enum StoredOutcome {
    Win,
    Draw,
    Loss,
}

#[derive(Serialize, Deserialize)]
struct StoredScore(f64);

impl From<Score> for StoredScore {
    fn from(score: Score) -> Self {
        Self(score.halves as f64 / 2.0)
    }
}

impl From<StoredScore> for Score {
    fn from(StoredScore(points): StoredScore) -> Self {
        Self { halves: (points * 2.0) as i64 }
    }
}
