//! Telling Chess960 from standard chess by a game's tags.

use shakmaty::CastlingMode;
use shakmaty::fen::Fen;

use crate::formats::Tags;
use crate::games::chess::{ChessSetup, starts};

/// The values of the tag `Variant`. All but the first mean Chess960.
pub const NAMES: &[&str] =
    &["chess", "chess960", "chess 960", "960", "fischerandom", "fischerrandom", "fischer random"];

pub fn setup(tags: &Tags) -> ChessSetup {
    let fen = tags.known("FEN");
    let chess960 = match tags.known("Variant") {
        Some(variant) => NAMES[1..].iter().any(|name| name.eq_ignore_ascii_case(variant)),
        None => fen.is_some_and(shows_chess960),
    };
    match fen {
        None if chess960 => ChessSetup::numbered(starts::USUAL),
        _ => ChessSetup { fen: fen.map(Into::into), chess960, position: None },
    }
}

/// Whether a FEN has castling rights that only Chess960 allows. Careless writers put `KQkq` after
/// any position, so those letters count only at one of its starts.
fn shows_chess960(text: &str) -> bool {
    let Ok(fen) = text.trim().parse::<Fen>() else { return false };
    let rights = text.split_whitespace().nth(2).unwrap_or("");
    let names_files = rights.contains(|letter: char| matches!(letter, 'A'..='H' | 'a'..='h'));
    CastlingMode::detect(fen.as_setup()).is_chess960()
        && (names_files || starts::number_of(&fen.to_string()).is_some())
}
