//! Reviews.

use serde::Serialize;
use utoipa::ToSchema;

use crate::model::{self, accuracy};
use crate::rules::{Judgement, Seat};

/// What the computer makes of a finished game.
#[derive(Serialize, ToSchema)]
pub struct Review {
    status: ReviewStatus,
    /// The number of moves in the game. Once it is done, `moves` has them all.
    plies: u32,
    moves: Vec<ReviewedMove>,
    /// By seat, from the moves so far.
    players: Vec<ReviewedPlayer>,
}

/// Whether a review has come to the end of its game.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum ReviewStatus {
    Running,
    Done,
}

/// A move in a review.
#[derive(Serialize, ToSchema)]
struct ReviewedMove {
    /// From 1.
    ply: u32,
    #[schema(value_type = u32)]
    seat: Seat,
    #[serde(rename = "move")]
    text: String,
    notation: String,
    /// After the move, from seat 0's side. Chess: centipawns, and ±10000 for a forced mate. Reversi:
    /// the lead in discs at the end. Tic-tac-toe: 1, 0 or -1.
    score: i32,
    /// Whether `score` is the result of perfect play, and not an estimate.
    exact: bool,
    /// In chess, the moves until a forced mate; negative if seat 0 is mated.
    mate: Option<i32>,
    /// Seat 0's chance of winning after the move, from 0 to 1. A draw counts as half a win.
    chance: f64,
    /// The best move in its place, which may be itself.
    best: String,
    best_notation: String,
    /// Null for a move that gave away little or nothing.
    judgement: Option<Judgement>,
}

/// How well one seat has played.
#[derive(Serialize, ToSchema)]
struct ReviewedPlayer {
    #[schema(value_type = u32)]
    seat: Seat,
    /// From 0 to 100; null without a move.
    accuracy: Option<f64>,
    inaccuracies: u32,
    mistakes: u32,
    blunders: u32,
}

impl Review {
    pub fn new(review: &model::Review) -> model::Result<Self> {
        let judged = review.judged()?;
        Ok(Self {
            status: if review.is_done() { ReviewStatus::Done } else { ReviewStatus::Running },
            plies: review.snapshot.plies(),
            players: (0..review.setup().seats()).map(|seat| player(seat, &judged)).collect(),
            moves: (1..).zip(judged).map(reviewed_move).collect(),
        })
    }
}

fn reviewed_move((ply, judged): (u32, model::ReviewedMove)) -> ReviewedMove {
    let model::ReviewedMove { seat, text, notation, remark } = judged;
    ReviewedMove {
        ply,
        seat,
        text,
        notation,
        score: remark.evaluation.score.round() as i32,
        exact: remark.evaluation.is_exact,
        mate: remark.evaluation.mate,
        chance: (remark.chance * 1_000.0).round() / 1_000.0,
        judgement: remark.judgement(),
        best: remark.best,
        best_notation: remark.best_notation,
    }
}

fn player(seat: Seat, judged: &[model::ReviewedMove]) -> ReviewedPlayer {
    let own = || judged.iter().filter(|it| it.seat == seat).map(|it| &it.remark);
    let count = |judgement| own().filter(|it| it.judgement() == Some(judgement)).count() as u32;
    ReviewedPlayer {
        seat,
        accuracy: accuracy(own()).map(|exact| (exact * 10.0).round() / 10.0),
        inaccuracies: count(Judgement::Inaccuracy),
        mistakes: count(Judgement::Mistake),
        blunders: count(Judgement::Blunder),
    }
}
