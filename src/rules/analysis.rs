//! The part of a game that reviews it. Only a game for two without chance or secrets can have one.

use serde::Serialize;
use utoipa::ToSchema;

use super::{Chance, Rules};

pub struct Analyst<Setup> {
    /// The position after these canonical moves. None if they are not a game.
    pub evaluate: fn(&Setup, &[String]) -> Option<Evaluation>,
    pub chance: ChanceOfScore,
}

/// Seat 0's chance of winning, from 0 to 1, by a score and whether that is exact. A draw counts as
/// half a win.
pub type ChanceOfScore = fn(f32, bool) -> f64;

/// How a position stands, from seat 0's side.
#[derive(Debug, Clone, PartialEq)]
pub struct Evaluation {
    /// In the kind's own unit.
    pub score: f32,
    /// Whether that is the result of perfect play, and not an estimate.
    pub is_exact: bool,
    /// In chess, the moves until mate. It is negative if seat 0 is mated.
    pub mate: Option<i32>,
    /// None once the game is over.
    pub best: Option<String>,
}

/// How bad a move is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Judgement {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Judgement {
    /// By the share of a win that a move has given away.
    pub fn of(loss: f64) -> Option<Self> {
        let limits = [(0.15, Self::Blunder), (0.10, Self::Mistake), (0.05, Self::Inaccuracy)];
        limits.into_iter().find(|&(least, _)| loss >= least).map(|(_, judgement)| judgement)
    }
}

/// What a review says of one move.
#[derive(Debug, Clone, PartialEq)]
pub struct Remark {
    /// Of the position after it.
    pub evaluation: Evaluation,
    /// Seat 0's, likewise.
    pub chance: f64,
    /// The chance that it gave away.
    pub loss: f64,
    /// The best move in its place, which may be itself.
    pub best: String,
    pub best_notation: String,
}

impl Remark {
    pub fn judgement(&self) -> Option<Judgement> {
        Judgement::of(self.loss)
    }
}

/// For a score that is exact.
pub fn certain_chance(score: f32) -> f64 {
    f64::from(u8::from(score > 0.0) + u8::from(score >= 0.0)) / 2.0
}

/// For an estimate. A lead of `scale` is a chance of 73%.
pub fn estimated_chance(score: f32, scale: f64) -> f64 {
    1.0 / (1.0 + (-f64::from(score) / scale).exp())
}

/// For an analyst. None if the moves are not a game.
pub fn position_after<G: Rules>(setup: &G::Setup, moves: &[String]) -> Option<G> {
    let (_, mut game) = G::start(setup, G::REVISION, &mut Chance::none()).ok()?;
    for text in moves {
        let seat = game.to_move().lowest()?;
        game.apply(seat, game.read_move(seat, text).ok()?, &mut Chance::none());
    }
    Some(game)
}
