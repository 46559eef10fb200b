//! A game as a search needs it.

use shakmaty::Position;
use shakmaty::uci::UciMove;

use super::ChessSetup;

pub struct Line {
    pub position: shakmaty::Chess,
    /// Those since the last capture or pawn move, which can come again.
    pub earlier: Vec<shakmaty::Chess>,
}

impl Line {
    /// None unless these are legal moves in canonical form.
    pub fn after<'a>(setup: &ChessSetup, moves: impl Iterator<Item = &'a str>) -> Option<Self> {
        let (mut position, mut earlier) = (setup.check().ok()?.1, Vec::new());
        for text in moves {
            let chosen = text.parse::<UciMove>().ok()?.to_move(&position).ok()?;
            if chosen.is_zeroing() {
                earlier.clear();
            } else {
                earlier.push(position.clone());
            }
            position.play_unchecked(chosen);
        }
        Some(Self { position, earlier })
    }
}
