//! Plays a game against itself, and writes it as a line with what each search found.

use std::fmt::Write;

use parlor::games::chess::analysis::evaluation::Weights;
use parlor::games::chess::analysis::{Analysis, Effort, Score, analyse_with};
use rand::RngExt;
use rand::rngs::ChaCha12Rng;
use rand::seq::IndexedRandom;
use shakmaty::fen::Epd;
use shakmaty::{CastlingMode, Chess, EnPassantMode, Position};

/// A lead of this many centipawns counts as a win.
const DECISIVE: i32 = 1_100;
/// A game counts as drawn after this many plies without a capture or pawn move.
const STUCK: u32 = 40;

/// A few random moves, which often leave the material uneven.
fn opening(rng: &mut ChaCha12Rng) -> Chess {
    let mut position = Chess::new();
    for _ in 0..rng.random_range(4..10) {
        if let Some(&chosen) = position.legal_moves().choose(rng) {
            position.play_unchecked(chosen);
        }
    }
    position
}

/// The line is `START,MOVE:LEAD MOVE:LEAD …,RESULT`. A lead is for the player who made the move,
/// and the result, from 0 to 1, for the one who would move next.
pub fn play(weights: &Weights, effort: u32, rng: &mut ChaCha12Rng) -> String {
    let effort = Effort { most: effort, ample: effort };
    let (mut position, mut earlier) = (opening(rng), Vec::new());
    let mut line = format!("{},", Epd::from_position(&position, EnPassantMode::Legal));
    let result = loop {
        let repeats = earlier.iter().filter(|&before| *before == position).count();
        if repeats >= 2 || position.halfmoves() >= STUCK || position.is_insufficient_material() {
            break 0.5;
        }
        let Some(Analysis { best, score }) = analyse_with(weights, &position, &earlier, effort)
        else {
            break if position.is_check() { 0.0 } else { 0.5 };
        };
        let lead = match score {
            Score::Centipawns(lead) if lead.abs() < DECISIVE => lead,
            Score::Centipawns(1..) | Score::Mates(_) => break 1.0,
            _ => break 0.0,
        };
        write!(line, "{}:{lead} ", best.to_uci(CastlingMode::Standard)).unwrap();
        earlier.push(position.clone());
        position.play_unchecked(best);
    };
    format!("{line},{result}")
}
