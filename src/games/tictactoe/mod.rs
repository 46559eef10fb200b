//! Tic-tac-toe.

mod bot;
mod files;
mod text;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::rules::{BadMove, BadSetup, Chance, Rules, Seat, Seats, Termination, Viewer};

pub const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// Tic-tac-toe has no options.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct TictactoeSetup {}

/// A tic-tac-toe position.
#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct TictactoeState {
    /// Nine characters of `X`, `O` and `-`, row by row from the top left.
    #[schema(example = "X---O----")]
    pub board: String,
    /// The three cell numbers that won.
    #[schema(required)]
    pub winning_line: Option<[usize; 3]>,
}

#[derive(Debug, Clone, Default)]
pub struct Tictactoe {
    cells: [Option<Seat>; 9],
}

impl Tictactoe {
    fn winning_line(&self) -> Option<[usize; 3]> {
        LINES.into_iter().find(|&[first, second, third]| {
            let mark = self.cells[first];
            mark.is_some() && mark == self.cells[second] && mark == self.cells[third]
        })
    }
}

impl Rules for Tictactoe {
    type Setup = TictactoeSetup;
    type StoredSetup = TictactoeSetup;
    /// A cell, from 0.
    type Move = usize;
    type State = TictactoeState;

    const ID: &'static str = "tictactoe";
    const NAME: &'static str = "Tic-tac-toe";
    const SEATS: RangeInclusive<usize> = 2..=2;
    const HAS_SECRETS: bool = false;

    fn roles(_setup: &TictactoeSetup) -> Vec<&'static str> {
        vec!["x", "o"]
    }

    fn start(
        setup: &TictactoeSetup,
        _revision: u32,
        _chance: &mut Chance,
    ) -> Result<(TictactoeSetup, Self), BadSetup> {
        Ok((setup.clone(), Self::default()))
    }

    fn to_move(&self) -> Seats {
        Seats::one(self.cells.iter().flatten().count() % 2)
    }

    fn legal_moves(&self, _seat: Seat) -> Vec<usize> {
        if self.winning_line().is_some() {
            return Vec::new();
        }
        (0..9).filter(|&cell| self.cells[cell].is_none()).collect()
    }

    fn read_move(&self, _seat: Seat, text: &str) -> Result<usize, BadMove> {
        let &[digit @ b'1'..=b'9'] = text.trim().as_bytes() else {
            return Err(BadMove::malformed(
                "a move is a cell from 1 to 9, counted row by row from the top left",
            ));
        };
        let cell = usize::from(digit - b'1');
        if self.winning_line().is_some() {
            return Err(BadMove::illegal("the game is already won"));
        }
        match self.cells[cell] {
            None => Ok(cell),
            Some(_) => Err(BadMove::illegal(format!("cell {} is already taken", cell + 1))),
        }
    }

    fn write_move(&self, cell: usize) -> String {
        (cell + 1).to_string()
    }

    fn apply(&mut self, seat: Seat, cell: usize, _chance: &mut Chance) {
        self.cells[cell] = Some(seat);
    }

    fn termination(&self) -> Option<Termination> {
        let full = self.cells.iter().all(Option::is_some);
        (full || self.winning_line().is_some()).then_some(Termination::Completed)
    }

    fn totals(&self) -> Vec<i64> {
        let winner = self.winning_line().and_then(|[first, ..]| self.cells[first]);
        (0..2).map(|seat| i64::from(winner == Some(seat))).collect()
    }

    fn view(&self, _viewer: Viewer) -> TictactoeState {
        let mark = |cell: &Option<Seat>| cell.map_or('-', |seat| ['X', 'O'][seat]);
        TictactoeState {
            board: self.cells.iter().map(mark).collect(),
            winning_line: self.winning_line().map(|line| line.map(|cell| cell + 1)),
        }
    }
}

#[cfg(test)]
mod tests;
