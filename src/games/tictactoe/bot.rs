//! Tic-tac-toe by minimax. The weaker levels look less far ahead.

use rand::seq::IndexedRandom;

use super::{LINES, Tictactoe, TictactoeSetup, TictactoeState};
use crate::rules::{Bot, BotView, Level, Rng, Seat};

impl Bot for Tictactoe {
    fn choose(
        level: Level,
        seen: &BotView<TictactoeSetup, TictactoeState>,
        rng: &mut Rng,
    ) -> Option<String> {
        best_cells(level, &seen.state, seen.seat).choose(rng).map(usize::to_string)
    }
}

/// Numbered from 1.
fn best_cells(level: Level, state: &TictactoeState, seat: Seat) -> Vec<usize> {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::testing::{InTurn, legal, play};
    use crate::rules::Rules;

    fn explore(position: &Tictactoe, bot: Seat, games: &mut u32) {
        if position.termination().is_some() {
            *games += 1;
            return assert_eq!(position.totals()[1 - bot], 0, "{position:?}");
        }
        // The bot draws lots only among the moves that it rates best, so all of those are tried.
        let next = if position.turn() == bot {
            let best = best_cells(Level::Strong, &position.view(None), bot);
            best.iter().map(usize::to_string).collect()
        } else {
            legal(position)
        };
        next.iter().for_each(|cell| explore(&play(position.clone(), cell), bot, games));
    }

    #[test]
    fn the_strongest_level_never_loses() {
        let mut games = 0;
        (0..2).for_each(|bot| explore(&Tictactoe::default(), bot, &mut games));
        assert!(games > 10_000, "{games}");
    }
}
