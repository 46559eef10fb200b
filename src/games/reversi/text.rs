//! The board in ASCII.

use std::fmt::{Formatter, Result};

use super::{Reversi, ReversiState};
use crate::formats::text::spaced;
use crate::rules::{Audience, TextBoard};

impl TextBoard for Reversi {
    /// The viewer's legal moves are stars.
    fn draw(state: &ReversiState, audience: &Audience, out: &mut Formatter<'_>) -> Result {
        writeln!(out, "  {}", spaced('a'..='h'))?;
        for (row, marks) in (1..).zip(state.board.as_bytes().chunks(8)) {
            let squares = ('a'..='h').zip(marks).map(|(column, &mark)| match mark {
                b'-' if audience.legal_moves.contains(&format!("{column}{row}")) => '*',
                b'-' => '.',
                disc => char::from(disc),
            });
            writeln!(out, "{row} {}", spaced(squares))?;
        }
        let [black, white] = state.discs;
        writeln!(out, "\nBlack (X) has {black} discs, White (O) {white}.")?;
        if state.passed { writeln!(out, "A turn was skipped for want of a move.") } else { Ok(()) }
    }
}
