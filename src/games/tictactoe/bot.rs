//! Tic-tac-toe by minimax. The weaker levels look less far ahead.

use rand::seq::IndexedRandom;

use super::{LINES, Tictactoe, TictactoeSetup, TictactoeState};
use crate::rules::{
    Analyst, Bot, BotView, Evaluation, Level, Rng, Rules, Seat, certain_chance, position_after,
};

impl Bot for Tictactoe {
    const ANALYST: Option<Analyst<TictactoeSetup>> =
        Some(Analyst { evaluate, chance: |score, _| certain_chance(score) });

    fn choose(
        level: Level,
        seen: &BotView<TictactoeSetup, TictactoeState>,
        rng: &mut Rng,
    ) -> Option<String> {
        best_cells(level, &seen.state, seen.seat).choose(rng).map(usize::to_string)
    }
}

/// The score is 1 if X wins with perfect play, and -1 if O does.
fn evaluate(setup: &TictactoeSetup, moves: &[String]) -> Option<Evaluation> {
    let game: Tictactoe = position_after(setup, moves)?;
    let (state, seat) = (game.view(None), moves.len() % 2);
    let (ours, theirs) = marks(&state, seat);
    let score = value(ours, theirs, 9).signum() * [1, -1][seat];
    let best = game.termination().is_none().then(|| best_cells(Level::Master, &state, seat));
    let best = best.and_then(|cells| cells.first().map(usize::to_string));
    Some(Evaluation { score: score.into(), is_exact: true, mate: None, best })
}

/// The cells of this seat and of the other, a bit for each.
fn marks(state: &TictactoeState, seat: Seat) -> (u16, u16) {
    let cells_of =
        |mark| state.board.match_indices(mark).fold(0, |cells, (cell, _)| cells | 1 << cell);
    (cells_of(['X', 'O'][seat]), cells_of(['O', 'X'][seat]))
}

/// Numbered from 1.
fn best_cells(level: Level, state: &TictactoeState, seat: Seat) -> Vec<usize> {
    let (ours, theirs) = marks(state, seat);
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
