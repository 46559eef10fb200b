//! All that people write in and around a chess move, besides its letters and squares.

use crate::formats::import::words::{DASHES, count_squares};

/// Six at a time: king, queen, rook, bishop, knight and pawn. The last six are what ChessBase's
/// figurine fonts leave in copied text.
pub const FIGURINES: &[char] =
    &['♔', '♕', '♖', '♗', '♘', '♙', '♚', '♛', '♜', '♝', '♞', '♟', '¢', '£', '¦', '¥', '¤', '§'];

/// What may stand as a word after a move. `N` and `TN` mark a novelty.
pub const REMARKS: &[&str] = &[
    "e.p",
    "e. p",
    "ep",
    "a.p",
    "en",
    "passant",
    "checkmate",
    "check",
    "ch",
    "dbl",
    "dis",
    "mate",
    "matt",
    "mat",
    "N",
    "TN",
];

/// What may end a move: en passant, and check or mate. An `x` there is mate.
const ENDINGS: [&str; 12] =
    ["e.p", "ep", "a.p", "checkmate", "check", "ch", "dbl", "dis", "mate", "matt", "mat", "x"];

/// What castling is written with. The last is Cyrillic.
const RINGS: [char; 4] = ['O', 'o', '0', 'О'];
const LONGEST_MOVE: usize = 20;

/// The English letter of a figurine. That of the pawn is empty.
pub fn figurine(letter: char) -> Option<&'static str> {
    let index = FIGURINES.iter().position(|&known| known == letter)?;
    Some(["K", "Q", "R", "B", "N", ""][index % 6])
}

/// Undoes what word processors and Cyrillic keyboards make of a move.
fn plain_letter(letter: char) -> Option<char> {
    Some(match letter {
        '\u{FE0E}' | '\u{FE0F}' => return None,
        _ if letter.is_whitespace() => return None,
        '/' => '=',
        '×' | 'х' => 'x',
        'а' => 'a',
        'с' => 'c',
        'е' => 'e',
        'О' => 'O',
        _ if DASHES.contains(&letter) => '-',
        _ => letter,
    })
}

/// A move in plain letters, without what follows its square or its promotion.
pub fn tidy(word: &str) -> String {
    let mut text: String =
        word.trim_start_matches(['-', '+', '=']).chars().filter_map(plain_letter).collect();
    loop {
        let bare =
            text.trim_end_matches(|last: char| !last.is_alphanumeric() && figurine(last).is_none());
        let without = |ending: &&str| {
            let (rest, end) = bare.split_at_checked(bare.len().checked_sub(ending.len())?)?;
            end.eq_ignore_ascii_case(ending).then_some(rest.len())
        };
        let shorter = ENDINGS.iter().find_map(without);
        text.truncate(shorter.unwrap_or(bare.len()));
        if shorter.is_none() {
            return text;
        }
    }
}

pub fn is_castling(text: &str) -> bool {
    let has_dash =
        text.strip_prefix(RINGS).is_some_and(|rest| rest.trim_start().starts_with(DASHES));
    has_dash || ["00", "000", "OO", "OOO"].contains(&text)
}

/// Whether a word is like `N c6`, whose `N` may be its knight, or a novelty mark of the move before.
pub fn has_loose_n(word: &str) -> bool {
    word.strip_prefix('N').is_some_and(|rest| rest.starts_with(char::is_whitespace))
}

pub fn looks_like_a_move(word: &str) -> bool {
    let has_square = || count_squares(word) > 0 || count_squares(&tidy(word)) > 0;
    word.chars().nth(LONGEST_MOVE).is_none() && (is_castling(word) || has_square())
}

/// For what spaces or brackets would cut off a move: `♘ f3`, `O - O`, `a8 = Q` and `exd6 e. p.`
pub fn goes_on_for(word: &str, after: &str) -> usize {
    let spaced = after.strip_prefix(' ').unwrap_or(after);
    let rest = if word == "N" || word.chars().all(|letter| figurine(letter).is_some()) {
        after_squares(after.trim_start())
    } else if word.strip_prefix(RINGS) == Some("") {
        after_ring(after).map(|rest| after_ring(rest).unwrap_or(rest))
    } else if word.ends_with("e.") {
        spaced.strip_prefix("p.")
    } else if word.starts_with(|first| ('a'..='h').contains(&first))
        && word.ends_with(['1', '8', '='])
    {
        after_promotion(spaced)
    } else {
        None
    };
    rest.map_or(0, |rest| after.len() - rest.len())
}

/// What follows a move without a piece's letter at the start of a text.
fn after_squares(text: &str) -> Option<&str> {
    let rest =
        text.trim_start_matches(|letter: char| letter.is_alphanumeric() || "-:=".contains(letter));
    let has_square = count_squares(&text[..text.len() - rest.len()]) > 0;
    (has_square && text.starts_with(|first: char| first.is_ascii_lowercase())).then_some(rest)
}

/// What follows a dash and a ring at the start of a text.
fn after_ring(text: &str) -> Option<&str> {
    text.trim_start_matches(' ').strip_prefix(DASHES)?.trim_start_matches(' ').strip_prefix(RINGS)
}

/// What follows a lone piece at the start of a text.
fn after_promotion(text: &str) -> Option<&str> {
    let is_piece = |letter: char| letter.is_uppercase() || figurine(letter).is_some();
    let rest = match text.strip_prefix('(') {
        Some(inside) => inside.strip_prefix(is_piece)?.strip_prefix(')')?,
        None => text
            .strip_prefix("= ")
            .or(text.strip_prefix('='))
            .unwrap_or(text)
            .strip_prefix(is_piece)?,
    };
    let rest = rest.trim_start_matches(['+', '#', '!', '?']);
    let goes_on = rest.starts_with(|next: char| next.is_alphabetic() || "-:×".contains(next));
    // A digit could be that of `R1e2`, but not after a mark.
    let is_rank =
        rest.starts_with(char::is_numeric) && text[..text.len() - rest.len()].ends_with(is_piece);
    (!goes_on && !is_rank).then_some(rest)
}
