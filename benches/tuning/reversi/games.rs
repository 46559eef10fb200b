//! Games of the search against itself, as positions to learn from.

use parlor::games::reversi::search::weights::Weights;
use parlor::games::reversi::search::{Effort, best_move_with};
use parlor::games::reversi::{Board, Reversi};
use parlor::rules::Rng;
use rand::RngExt;
use rand::seq::IteratorRandom;

/// A search meets bad moves too, so this share of the moves is random.
const RANDOM_MOVES: f64 = 0.06;
/// A setup can be any board, so this share of the games starts from scattered discs.
const ODD_STARTS: f64 = 0.03;
/// How much of a sample's lead comes from the rest of the game, and not from its own search.
const HINDSIGHT: f32 = 0.9;
/// With fewer empty squares than this, the weights are hardly ever asked.
const FEWEST_EMPTY: u32 = 6;

#[derive(Clone, Copy)]
pub struct Sample {
    pub board: Board,
    /// The final lead that the player to move should expect.
    pub lead: f32,
}

fn random_move(board: Board, rng: &mut Rng) -> Option<u8> {
    let moves = board.moves();
    (0..64).filter(|square| moves >> square & 1 == 1).choose(rng)
}

fn opening(rng: &mut Rng) -> Board {
    let mut board = Board::from(&Reversi::default());
    if rng.random_bool(ODD_STARTS) {
        let (discs, ours) = (rng.random::<u64>() & rng.random::<u64>(), rng.random::<u64>());
        board = Board { ours: discs & ours, theirs: discs & !ours };
    }
    for _ in 0..rng.random_range(0..14) {
        board = random_move(board, rng).map_or(board.passed(), |square| board.after(square));
    }
    board
}

pub fn play(weights: &Weights, effort: Effort, rng: &mut Rng) -> Vec<Sample> {
    let (mut board, mut turns) = (opening(rng), Vec::new());
    while board.empty().count_ones() >= FEWEST_EMPTY && board.moves() | board.passed().moves() != 0
    {
        let best = best_move_with(weights, board, effort);
        let played =
            if rng.random_bool(RANDOM_MOVES) { random_move(board, rng) } else { best.square };
        // What follows a random move says nothing about the position before it.
        let hindsight = if best.exact || played != best.square { 0.0 } else { HINDSIGHT };
        turns.push((board, best.discs, hindsight));
        board = played.map_or(board.passed(), |square| board.after(square));
    }
    let mut lead = best_move_with(weights, board, effort).discs;
    let samples = turns.into_iter().rev().map(|(board, searched, hindsight)| {
        lead = (1.0 - hindsight) * searched - hindsight * lead;
        Sample { board, lead }
    });
    samples.filter(|sample| sample.board.moves() != 0).collect()
}
