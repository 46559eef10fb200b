//! Tic-tac-toe as a line of cells.

use std::fmt::{Formatter, Result};

use super::{Tictactoe, TictactoeSetup};
use crate::formats::import::words::{Dialect, chunks, is_number};
use crate::formats::import::{Importer, judge};
use crate::formats::text::joined;
use crate::formats::{Export, Files};

impl Files for Tictactoe {
    const EXTENSION: &'static str = "txt";
    const IMPORT: Option<&'static Importer<Self>> = Some(&IMPORTER);

    fn export(_setup: &TictactoeSetup, game: &Export, out: &mut Formatter<'_>) -> Result {
        let cells = joined(game.moves.iter().map(|one| &one.text), " ");
        // An empty line would not be read as a game.
        writeln!(out, "{}", if cells.is_empty() { "*" } else { &cells })
    }
}

const IMPORTER: Importer<Tictactoe> = Importer {
    setup: |_tags| TictactoeSetup {},
    play: judge::as_written,
    binary_format: |_| None,
    text_format: |_| None,
    dialect: Dialect {
        is_standard_pgn: false,
        moves_are_numbers: true,
        has_scores: false,
        names: &[],
        null_moves: &[],
        remarks: &[],
        figurines: &[],
        goes_on_for: |_, _| 0,
        looks_like_moves: |word| is_number(word) && word.len() <= 9,
        moves: |word| chunks(word, 1),
        holds_a_game: mostly_have_digits,
    },
};

fn mostly_have_digits(words: &[&str], _has_result: bool) -> bool {
    let has_digit = |word: &&&str| word.contains(|letter: char| letter.is_ascii_digit());
    3 * words.iter().filter(has_digit).count() >= 2 * words.len()
}
