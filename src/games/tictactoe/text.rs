//! The board in ASCII.

use std::fmt::{Formatter, Result};

use super::{Tictactoe, TictactoeState};
use crate::rules::{Audience, TextBoard};

impl TextBoard for Tictactoe {
    /// A free cell shows its number.
    fn draw(state: &TictactoeState, _audience: &Audience, out: &mut Formatter<'_>) -> Result {
        let cells = state.board.chars().zip('1'..='9');
        let cells: Vec<String> = cells
            .map(|(mark, cell)| format!(" {} ", if mark == '-' { cell } else { mark }))
            .collect();
        let rows: Vec<String> =
            cells.chunks(3).map(|row| row.join("|").trim_end().into()).collect();
        writeln!(out, "{}", rows.join("\n---+---+---\n"))
    }
}
