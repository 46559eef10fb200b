//! The board in ASCII.

use std::fmt::{Formatter, Result};

use super::{Chess, ChessState, DrawClaim};
use crate::formats::text::spaced;
use crate::rules::{Audience, TextBoard};

impl TextBoard for Chess {
    /// White's pieces are capitals. Black sees the board from its own side.
    fn draw(state: &ChessState, audience: &Audience, out: &mut Formatter<'_>) -> Result {
        let expand = |mark: char| match mark.to_digit(10) {
            Some(empty) => vec!['.'; empty as usize],
            None => vec![mark],
        };
        let ranks = state.fen.split(['/', ' ']).map(|rank| rank.chars().flat_map(expand).collect());
        let mut rows: Vec<(char, Vec<char>)> = ('1'..='8').rev().zip(ranks).collect();
        let mut files: Vec<char> = ('a'..='h').collect();
        if audience.viewer == Some(1) {
            rows.reverse();
            rows.iter_mut().for_each(|(_, row)| row.reverse());
            files.reverse();
        }
        for (rank, row) in rows {
            writeln!(out, "{rank} {}", spaced(row.into_iter()))?;
        }
        writeln!(out, "  {}", spaced(files.into_iter()))?;
        if state.check {
            writeln!(out, "\nCheck.")?;
        }
        match state.draw_claim {
            Some(DrawClaim::Repetition) => writeln!(out, "\nA draw can be claimed by repetition."),
            Some(DrawClaim::FiftyMoves) => {
                writeln!(out, "\nA draw can be claimed by the 50-move rule.")
            }
            None => Ok(()),
        }
    }
}
