//! What is particular to chess in a file of games.

mod languages;
mod marks;
mod spelling;
mod variant;

use super::Chess;
use crate::formats::import::Importer;
use crate::formats::import::words::{Dialect, count_squares};

pub const IMPORTER: Importer<Chess> = Importer {
    setup: variant::setup,
    play: languages::play,
    binary_format: |_| None,
    text_format: |_| None,
    dialect: Dialect {
        is_standard_pgn: true,
        moves_are_numbers: false,
        has_scores: false,
        names: variant::NAMES,
        null_moves: &["--", "Z0", "0000", "@@@@"],
        remarks: marks::REMARKS,
        figurines: marks::FIGURINES,
        goes_on_for: marks::goes_on_for,
        looks_like_moves: marks::looks_like_a_move,
        moves: |word| vec![word.to_owned()],
        holds_a_game,
    },
};

fn holds_a_game(words: &[&str], has_result: bool) -> bool {
    let with_a_square = words.iter().filter(|word| count_squares(word) > 0).count();
    with_a_square >= if has_result { 1 } else { 4 }
}
