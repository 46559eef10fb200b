//! Reversi positions for reviews. A score is Black's lead in discs at the end.

use super::search::{Effort, best_move};
use super::{Board, Reversi, ReversiSetup};
use crate::rules::Rules;
use crate::rules::{Analyst, Evaluation, certain_chance, estimated_chance, position_after};

const EFFORT: Effort = Effort { positions: 400_000, exact_from: 16, exact_positions: u64::MAX };
/// Chosen so that giving away four discs of an even game is a mistake.
const SCALE: f64 = 8.0;

pub const ANALYST: Analyst<ReversiSetup> = Analyst { evaluate, chance };

fn evaluate(setup: &ReversiSetup, moves: &[String]) -> Option<Evaluation> {
    let game: Reversi = position_after(setup, moves)?;
    let found = best_move(Board::from(&game), EFFORT);
    Some(Evaluation {
        score: if game.turn == 0 { found.discs } else { -found.discs },
        is_exact: found.exact,
        mate: None,
        best: found.square.map(|square| game.write_move(square)),
    })
}

fn chance(score: f32, is_exact: bool) -> f64 {
    if is_exact { certain_chance(score) } else { estimated_chance(score, SCALE) }
}
