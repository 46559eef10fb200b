//! Tic-tac-toe by minimax. The weaker levels look less far ahead.

use rand::seq::IndexedRandom;

use crate::bots::{Level, Rng};
use crate::games::tictactoe::{LINES, TictactoeState};
use crate::rules::Seat;

pub fn choose(level: Level, state: &TictactoeState, seat: Seat, rng: &mut Rng) -> Option<String> {
    best_cells(level, state, seat).choose(rng).map(usize::to_string)
}

/// Numbered from 1.
pub fn best_cells(level: Level, state: &TictactoeState, seat: Seat) -> Vec<usize> {
    let cells_of =
        |mark| state.board.match_indices(mark).fold(0, |cells, (cell, _)| cells | 1 << cell);
    let (ours, theirs) = (cells_of(['X', 'O'][seat]), cells_of(['O', 'X'][seat]));
    let depth = level.pick([0, 1, 8]);
    let valued = |cell: usize| (cell + 1, -value(theirs, ours | 1 << cell, depth));
    let cells: Vec<(usize, i8)> = free(ours | theirs).map(valued).collect();
    let best = cells.iter().map(|&(_, value)| value).max();
    cells.into_iter().filter(|&(_, value)| Some(value) == best).map(|(cell, _)| cell).collect()
}

fn free(taken: u16) -> impl Iterator<Item = usize> {
    (0..9).filter(move |cell| taken >> cell & 1 == 0)
}

/// For the player to move. A quicker win is worth more.
fn value(ours: u16, theirs: u16, depth: i8) -> i8 {
    if LINES.iter().any(|line| line.iter().all(|cell| theirs >> cell & 1 == 1)) {
        return -1 - depth;
    }
    let cells = free(ours | theirs).filter(|_| depth > 0);
    cells.map(|cell| -value(theirs, ours | 1 << cell, depth - 1)).max().unwrap_or(0)
}
