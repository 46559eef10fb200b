//! The search of `bot:4`, for anything that wants a position's best move and score.
//! `docs/bots/reversi.md` explains it.

mod cache;
mod lookahead;
mod order;
pub mod patterns;
mod solver;
mod stable;
pub mod weights;

use self::lookahead::{DISC, Lookahead};
use self::solver::Solver;
use self::weights::Weights;
use super::Board;
use super::bitboard::count;

/// How hard to search. The same board and effort always give the same result.
#[derive(Debug, Clone, Copy)]
pub struct Effort {
    /// About the most positions to visit for an estimate.
    pub positions: u64,
    /// With this many empty squares or fewer, the search goes to the end of the game.
    pub exact_from: u8,
    /// If that takes more positions than this, it settles for an estimate.
    pub exact_positions: u64,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Best {
    /// None if the player to move has no move.
    pub square: Option<u8>,
    /// That player's lead at the end of the game, with empty squares going to the winner.
    pub discs: f32,
    /// Whether the move and the lead are those of perfect play, and not estimates.
    pub exact: bool,
}

pub fn best_move(board: Board, effort: Effort) -> Best {
    best_move_with(Weights::tuned(), board, effort)
}

/// For the tuner, which has weights of its own.
pub fn best_move_with(weights: &Weights, board: Board, effort: Effort) -> Best {
    if board.moves() != 0 {
        solve(weights, board, effort).unwrap_or_else(|| estimate(weights, board, effort))
    } else if board.passed().moves() != 0 {
        let reply = best_move_with(weights, board.passed(), effort);
        Best { square: None, discs: -reply.discs, exact: reply.exact }
    } else {
        Best { square: None, discs: board.final_lead() as f32, exact: true }
    }
}

fn solve(weights: &Weights, board: Board, effort: Effort) -> Option<Best> {
    if count(board.empty()) > effort.exact_from.into() {
        return None;
    }
    let (square, lead) = Solver::best_move(weights, board, effort.exact_positions)?;
    Some(Best { square: Some(square), discs: lead as f32, exact: true })
}

fn estimate(weights: &Weights, board: Board, effort: Effort) -> Best {
    let mut lookahead = Lookahead::new(weights, effort.positions, effort.positions / 16);
    let (square, value) = lookahead.deepen(board, count(board.empty()));
    Best { square: Some(square), discs: value as f32 / DISC as f32, exact: false }
}

#[cfg(test)]
mod tests;
