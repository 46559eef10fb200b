//! Discs that can never be flipped.

use crate::games::reversi::Board;
use crate::games::reversi::bitboard::{NOT_FILE_A, NOT_FILE_H};

const INNER_FILES: u64 = NOT_FILE_A & NOT_FILE_H;
const INNER_ROWS: u64 = 0x00ff_ffff_ffff_ff00;

/// For each way that a line can run: the distance in bits between its squares, and the squares
/// that are at neither of its ends.
const LINES: [(u32, u64); 4] = [
    (1, INNER_FILES),
    (8, INNER_ROWS),
    (7, INNER_FILES & INNER_ROWS),
    (9, INNER_FILES & INNER_ROWS),
];

/// The squares that are inside a line with room for a move.
fn exposed(empty: u64, (step, inner): (u32, u64)) -> u64 {
    let (mut up, mut down, mut up_path, mut down_path) = (empty, empty, inner, inner);
    for leap in [step, 2 * step, 4 * step] {
        up |= up_path & up << leap;
        down |= down_path & down >> leap;
        up_path &= up_path << leap;
        down_path &= down_path >> leap;
    }
    (up | down) & inner
}

/// Those of the opponent's discs that, on each of their four lines, are not exposed or are next
/// to another such disc. It may miss some stable discs, but gives no others.
pub fn theirs(board: Board) -> u64 {
    let lines = LINES.map(|line| (line.0, exposed(board.empty(), line)));
    let mut stable = 0;
    loop {
        let mut grown = board.theirs;
        for (step, exposed) in &lines {
            grown &= !exposed | stable << step | stable >> step;
        }
        if grown == stable {
            return stable;
        }
        stable = grown;
    }
}
