//! What is particular to chess in a file of games.

use super::ChessSetup;
use crate::formats::import::Importer;
use crate::formats::import::words::{Ambiguity, DASHES, Dialect, count_squares};

pub const IMPORTER: Importer<ChessSetup> = Importer {
    setup: |tags| ChessSetup { fen: tags.known("FEN").map(Into::into) },
    dialect: Dialect {
        is_standard_pgn: true,
        moves_are_numbers: false,
        has_scores: false,
        names: &["chess"],
        null_moves: &["--", "Z0", "0000", "@@@@"],
        remarks: &["e.p.", "e.p", "ep", "N", "TN"],
        looks_like_moves,
        moves,
        holds_a_game,
        ambiguity: Some(Ambiguity {
            applies: has_lost_its_case,
            readings: pawn_or_bishop,
            reason: "ambiguous without letter case: pawn or bishop",
        }),
    },
};

fn looks_like_moves(word: &str) -> bool {
    let castles = word.starts_with(['O', 'o', '0']) && word[1..].starts_with(DASHES);
    castles || (word.len() <= 16 && count_squares(word) > 0)
}

fn moves(word: &str) -> Vec<String> {
    let bare = word.trim_end_matches(|letter: char| !letter.is_alphanumeric());
    vec![bare.chars().filter_map(plain_letter).collect()]
}

/// Undoes what word processors and figurine fonts make of a move.
fn plain_letter(letter: char) -> Option<char> {
    match letter {
        '♔' | '♚' => Some('K'),
        '♕' | '♛' => Some('Q'),
        '♖' | '♜' => Some('R'),
        '♗' | '♝' => Some('B'),
        '♘' | '♞' => Some('N'),
        '♙' | '♟' => None,
        '×' => Some('x'),
        dash if DASHES.contains(&dash) => Some('-'),
        other => Some(other),
    }
}

fn holds_a_game(words: &[&str], has_result: bool) -> bool {
    let with_a_square = words.iter().filter(|word| count_squares(word) > 0).count();
    with_a_square >= if has_result { 1 } else { 4 }
}

/// Whether `bxc3` could mean the bishop, because all the moves are in one letter case.
fn has_lost_its_case(moves: &[&str]) -> bool {
    let letters = || moves.iter().flat_map(|text| text.chars());
    let lowered = !letters().any(char::is_uppercase)
        && moves.iter().any(|text| text.starts_with(['n', 'r', 'q', 'k', 'o']));
    lowered || !letters().any(char::is_lowercase)
}

fn pawn_or_bishop(text: &str) -> Vec<String> {
    match text.strip_prefix(['b', 'B']) {
        Some(rest) => ["b", "B"].map(|piece| piece.to_owned() + &rest.to_lowercase()).to_vec(),
        None => vec![text.to_owned()],
    }
}
