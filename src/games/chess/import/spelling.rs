//! From a move in some language to the English that the rules read. No letter of it is dropped.

use shakmaty::uci::UciMove;

use super::marks::{figurine, is_castling};
use crate::formats::import::Pieces;
use crate::rules::BadMove;

/// How one game's moves are understood.
#[derive(Clone, PartialEq)]
pub struct Spelling {
    pub pieces: Pieces,
    /// All its letters are in one case, so that `bxc3` could be by a pawn or a bishop.
    has_lost_case: bool,
    /// `Dxe5` may be by the pawn on the d-file.
    has_capital_files: bool,
    /// `Pe4` is by a pawn.
    names_pawns: bool,
}

fn is_file(letter: char) -> bool {
    ('a'..='h').contains(&letter.to_ascii_lowercase())
}

/// Whether a move shows that its writer puts files in capitals, as `E4`, `Exd5` and `D2-d4` do.
fn shows_capital_file(text: &str) -> bool {
    let is_capital_square = |pair: &[u8]| matches!(pair, [b'A'..=b'H', b'1'..=b'8']);
    let bytes = text.as_bytes();
    text.starts_with('E')
        || bytes.last_chunk::<2>().is_some_and(|last| is_capital_square(last))
        || matches!(bytes, [file, rank, b'-', ..] if is_capital_square(&[*file, *rank]))
}

impl Spelling {
    /// For a game with these tidy moves.
    pub fn new(pieces: Pieces, moves: &[String]) -> Self {
        let letters = || moves.iter().flat_map(|text| text.chars());
        let names_piece = |text: &String| {
            text.starts_with(|first: char| first.is_alphabetic() && !is_file(first))
        };
        let is_lowered = !letters().any(char::is_uppercase) && moves.iter().any(names_piece);
        Self {
            names_pawns: pieces == Pieces::english(),
            has_lost_case: is_lowered || !letters().any(char::is_lowercase),
            has_capital_files: moves.iter().any(|text| shows_capital_file(text)),
            pieces,
        }
    }

    /// Without the liberties by which another language's piece could pass for a pawn.
    pub fn strict(self) -> Self {
        Self { names_pawns: false, has_capital_files: self.has_lost_case, ..self }
    }

    /// What a tidy move may mean: one thing, or two if it has lost its case.
    pub fn spell(&self, text: &str) -> Result<Vec<String>, BadMove> {
        if is_castling(text) || UciMove::from_ascii(text.as_bytes()).is_ok() {
            return Ok(vec![text.to_owned()]);
        }
        let promotion = text.trim_end_matches(|last: char| !last.is_ascii_digit()).len();
        let (body, promotion) = text.split_at(promotion);
        let promotion = self.promotion(promotion.trim_start_matches(['=', '(', ':']))?;
        let spelled =
            |(piece, squares): (&str, &str)| [piece, &squares.to_lowercase(), &promotion].concat();
        let first = body.chars().next().unwrap_or(' ');
        let after_first = body.get(first.len_utf8()..).unwrap_or("");
        if let Some(piece) = figurine(first) {
            return Ok(vec![spelled((piece, after_first))]);
        }
        // In `B4`, the letter is the square's.
        let piece = self.pieces.strip(body, self.has_lost_case || !is_file(first));
        let piece = piece.filter(|(_, squares)| squares.len() > 1);
        // Nobody names the file of a pawn that stays on it. The rules take `bb5` for the bishop.
        let repeats_file = body.len() == 3 && after_first.starts_with(first) && first != 'b';
        let may_be_pawn =
            is_file(first) && !repeats_file && (first.is_lowercase() || self.has_capital_files);
        let pawn = match piece {
            None if self.names_pawns && first.eq_ignore_ascii_case(&'p') => Some(after_first),
            None => may_be_pawn.then_some(body),
            Some(_) => (may_be_pawn && self.has_lost_case).then_some(body),
        };
        let piece =
            piece.map(|(piece, squares)| spelled((piece.encode_utf8(&mut [0; 4]), squares)));
        let both: Vec<String> =
            pawn.map(|squares| spelled(("", squares))).into_iter().chain(piece).collect();
        if both.is_empty() { Err(self.unknown(&first.to_string())) } else { Ok(both) }
    }

    fn promotion(&self, written: &str) -> Result<String, BadMove> {
        let Some(first) = written.chars().next() else { return Ok(String::new()) };
        match (figurine(first), self.pieces.strip(written, true)) {
            (Some(piece), _) if written.len() == first.len_utf8() => Ok(format!("={piece}")),
            (_, Some((piece, ""))) => Ok(format!("={piece}")),
            _ => Err(self.unknown(written)),
        }
    }

    fn unknown(&self, letter: &str) -> BadMove {
        let pieces = &self.pieces;
        BadMove::malformed(format!(
            "{letter:?} is not one of the piece letters {pieces}; name the file's in `pieces`"
        ))
    }
}
