//! Plays a game, and says what each of its quiet positions turned out to be worth.

use parlor::games::chess::analysis::evaluation::Weights;
use parlor::games::chess::analysis::{Analysis, Effort, Score, analyse_with};
use rand::RngExt;
use rand::rngs::ChaCha12Rng;
use rand::seq::IndexedRandom;
use shakmaty::{Chess, Position};

use crate::fitting::{Sample, expectation};

/// The share of a position's target that comes from the next position's, as λ does in TD(λ). The
/// rest comes from its own search.
const HINDSIGHT: f32 = 0.89;
/// A lead of this many centipawns counts as a win.
const DECISIVE: i32 = 1_100;
/// A game counts as drawn after this many plies without a capture or pawn move.
const STUCK: u32 = 50;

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

pub fn play(weights: &Weights, effort: u32, rng: &mut ChaCha12Rng) -> Vec<Sample> {
    // Many quick games teach more than a few careful ones.
    let effort = Effort { most: effort, ample: effort };
    let (mut position, mut earlier, mut searched) = (opening(rng), Vec::new(), Vec::new());
    // The result for the player to move, from 0 to 1.
    let mut target = loop {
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
        let is_quiet = !position.is_check() && !best.is_capture() && !best.is_promotion();
        searched.push((lead, is_quiet));
        earlier.push(position.clone());
        position.play_unchecked(best);
    };
    let mut samples = Vec::new();
    for (position, (lead, is_quiet)) in earlier.iter().zip(searched).rev() {
        target = HINDSIGHT * (1.0 - target) + (1.0 - HINDSIGHT) * expectation(lead as f32);
        samples.extend(is_quiet.then(|| Sample::of(position, lead, target)));
    }
    samples
}
