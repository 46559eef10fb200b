use std::collections::HashSet;

use rand::SeedableRng;
use rand::rngs::ChaCha12Rng;
use rand::seq::SliceRandom;
use shakmaty::uci::UciMove;
use shakmaty::{Chess, Move, Position};

/// A game is drawn after 150 plies without a capture or a pawn's move.
const LONGEST_LULL: u32 = 130;

pub fn long_chess(plies: usize) -> Vec<String> {
    (0..).find_map(|seed| attempt(seed, plies)).unwrap()
}

/// A game that repeats no position, and moves a pawn or captures only when it must.
fn attempt(seed: u64, plies: usize) -> Option<Vec<String>> {
    let (mut rng, mut position) = (ChaCha12Rng::seed_from_u64(seed), Chess::default());
    let mut seen = HashSet::new();
    let play = |_| {
        let mut moves = position.legal_moves();
        moves.shuffle(&mut rng);
        moves.sort_by_key(|one| one.is_zeroing() != (position.halfmoves() >= LONGEST_LULL));
        let after = |one: Move| Some((one, position.clone().play(one).ok()?));
        let (chosen, next) = moves.into_iter().filter_map(after).find(|(_, next)| {
            !next.is_game_over() && next.halfmoves() < 150 && seen.insert(next.board().clone())
        })?;
        position = next;
        Some(UciMove::from_standard(chosen).to_string())
    };
    (0..plies).map(play).collect()
}
