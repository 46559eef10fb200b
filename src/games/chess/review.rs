//! Chess positions for reviews. A score is in centipawns.

use shakmaty::Position;

use super::analysis::{Score, analyse};
use super::line::Line;
use super::{ChessSetup, uci_of};
use crate::rules::{Analyst, Evaluation, estimated_chance};

const EFFORT: u32 = 200_000;
/// What stands for a forced mate.
const MATE: f32 = 10_000.0;
/// From Lichess's fit to games between strong amateurs.
const SCALE: f64 = 271.6;
/// Our weights are tuned to the same curve with a scale of 170, so they make a lead look smaller.
const STRETCH: f64 = SCALE / 170.0;

pub const ANALYST: Analyst<ChessSetup> =
    Analyst { evaluate, chance: |score, _| estimated_chance(score, SCALE) };

fn evaluate(setup: &ChessSetup, moves: &[String]) -> Option<Evaluation> {
    let line = Line::after(setup, moves.iter().map(String::as_str))?;
    ended(&line).or_else(|| {
        let analysis = analyse(&line.position, &line.earlier, EFFORT)?;
        let score = match analysis.score {
            Score::Centipawns(lead) => {
                Score::Centipawns((f64::from(lead) * STRETCH).round() as i32)
            }
            mate => mate,
        };
        Some(found(&line, score, uci_of(&line.position, analysis.best)))
    })
}

/// None while there is something to search for.
pub(super) fn ended(Line { position, .. }: &Line) -> Option<Evaluation> {
    let is_mate = position.is_checkmate();
    let score = if is_mate { position.turn().fold_wb(-MATE, MATE) } else { 0.0 };
    let end = Evaluation { score, is_exact: true, mate: is_mate.then_some(0), best: None };
    position.is_game_over().then_some(end)
}

/// `score` is for the player to move.
pub(super) fn found(line: &Line, score: Score, best: String) -> Evaluation {
    let side = line.position.turn().fold_wb(1, -1);
    let (score, mate) = match score {
        Score::Centipawns(lead) => ((lead as f32).clamp(1.0 - MATE, MATE - 1.0), None),
        Score::Mates(moves) => (MATE, Some(side * moves as i32)),
        Score::IsMated(moves) => (-MATE, Some(-side * moves as i32)),
    };
    Evaluation { score: score * side as f32, is_exact: false, mate, best: Some(best) }
}
