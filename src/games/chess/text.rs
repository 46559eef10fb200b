//! The board in ASCII.

use std::fmt::{Formatter, Result};

use shakmaty::san::San;
use shakmaty::uci::UciMove;
use shakmaty::{Board, CastlingSide};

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
        let castlings = castlings(state, audience.legal_moves);
        if !castlings.is_empty() {
            writeln!(out, "\nYou can castle: {}.", castlings.join(" or "))?;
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

/// The legal moves of a king onto its rook. Only Chess960 has them, where castling is hard to spot.
fn castlings(state: &ChessState, legal_moves: &[String]) -> Vec<String> {
    let Some(Ok(board)) = state.fen.split(' ').next().map(str::parse::<Board>) else {
        return Vec::new();
    };
    let castling = |text: &String| {
        let Ok(UciMove::Normal { from, to, .. }) = text.parse() else { return None };
        let short = San::Castle(CastlingSide::from_king_side(from < to));
        (board.color_at(from) == board.color_at(to)).then(|| format!("{short} ({text})"))
    };
    legal_moves.iter().filter_map(castling).collect()
}
