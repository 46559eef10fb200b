//! What a quiet position is worth, in centipawns.
//!
//! A position is a list of *features*, such as a knight on e5 or a rook on an open file. A small
//! network turns them into one value for the middle game and one for the ending, which are blended
//! by the pieces that are left.

mod endings;
mod features;
mod network;
mod terms;

use shakmaty::{Board, Chess, Position};

pub use endings::{FULL_SHARE, winnable_share};
pub use features::features_of;
pub use network::{FULLY_ON, STAGES, UNITS, WIDTH, Weights};
pub use terms::{FEATURES, Term};

/// The [`phase`] of the starting position.
pub const OPENING: i32 = 24;
/// Far below the value of any mate.
const MOST: i32 = 15_000;

/// From [`OPENING`] down to 0, where only kings and pawns are left.
pub fn phase(board: &Board) -> i32 {
    let minors = (board.knights() | board.bishops()).count();
    ((minors + 2 * board.rooks().count() + 4 * board.queens().count()) as i32).min(OPENING)
}

/// For the player to move.
pub fn evaluate(weights: &Weights, position: &Chess) -> i32 {
    let (board, turn) = (position.board(), position.turn());
    let ([middle, end], phase) = (weights.values(&features_of(position)), phase(board));
    let lead = (middle * phase + end * (OPENING - phase)) / OPENING;
    let leader = if lead >= 0 { turn } else { !turn };
    let lead = lead + lead.signum() * endings::king_hunt(board, leader);
    (lead * winnable_share(board, leader) / FULL_SHARE).clamp(-MOST, MOST)
}
