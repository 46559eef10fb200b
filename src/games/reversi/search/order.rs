//! Which move to try first. The sooner the best comes, the less there is to search.

use crate::games::reversi::Board;
use crate::games::reversi::bitboard::{CORNERS, count, squares};

/// Moves that are handed out cheapest first. Often only one is needed, so they are not sorted.
pub struct Ranked {
    left: u64,
    costs: [i16; 64],
}

impl Ranked {
    #[inline]
    pub fn by(moves: u64, mut cost: impl FnMut(u8) -> i32) -> Self {
        let mut costs = [0; 64];
        if moves & moves.wrapping_sub(1) != 0 {
            for square in squares(moves) {
                costs[usize::from(square)] = cost(square) as i16;
            }
        }
        Self { left: moves, costs }
    }
}

impl Iterator for Ranked {
    type Item = u8;

    #[inline]
    fn next(&mut self) -> Option<u8> {
        let mut least = i32::MAX;
        for square in squares(self.left) {
            least = least.min(i32::from(self.costs[usize::from(square)]) << 8 | i32::from(square));
        }
        let square = (self.left != 0).then_some(least as u8)?;
        self.left ^= 1 << square;
        Some(square)
    }
}

/// The moves of the player to move, where a corner counts twice.
#[inline]
pub fn choices(board: Board) -> i32 {
    let moves = board.moves();
    count(moves) + count(moves & CORNERS)
}
