//! Chess from a FEN.

use serde::{Deserialize, Serialize};
use shakmaty::fen::Fen;
use shakmaty::{CastlingMode, Chess, Color, PositionError, PositionErrorKinds, Setup, attacks};
use utoipa::ToSchema;

use super::fen_of;
use crate::rules::BadSetup;

const OTHER_VARIANT: &str = "it belongs to another variant of chess";

/// Where a chess game starts.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ChessSetup {
    /// The position, with or without the two counters. Null is the usual start.
    pub fen: Option<String>,
}

impl ChessSetup {
    pub fn check(&self) -> Result<(Self, Chess), BadSetup> {
        let Some(text) = &self.fen else { return Ok((Self::default(), Chess::new())) };
        let position = parse(text).map_err(|reason| BadSetup::new("fen", reason))?;
        let fen = Some(fen_of(&position)).filter(|fen| *fen != fen_of(&Chess::new()));
        Ok((Self { fen }, position))
    }
}

fn parse(text: &str) -> Result<Chess, String> {
    let fields: Vec<&str> = text.split_whitespace().collect();
    let fen: Fen = fields.join(" ").parse().map_err(|error| format!("{error}"))?;
    let setup = fen.into_setup();
    if setup.pockets.is_some() || setup.remaining_checks.is_some() {
        return Err(OTHER_VARIANT.into());
    }
    // An en passant square that contradicts the position is dropped, not held against it.
    let without_en_passant = Setup { ep_square: None, ..setup.clone() };
    position_from(&setup).or_else(|_| position_from(&without_en_passant))
}

fn position_from(setup: &Setup) -> Result<Chess, String> {
    setup
        .clone()
        .position(CastlingMode::Standard)
        .or_else(PositionError::ignore_invalid_castling_rights)
        .map_err(|error| format!("impossible position: {}", fault(setup, error.kinds())))
}

fn fault(setup: &Setup, kinds: PositionErrorKinds) -> &'static str {
    use PositionErrorKinds as Kinds;
    let kings = Color::ALL.map(|color| setup.board.king_of(color));
    if let [Some(one), Some(other)] = kings
        && attacks::king_attacks(one).contains(other)
    {
        return "the kings touch";
    }
    let one_king = Kinds::EMPTY_BOARD | Kinds::MISSING_KING | Kinds::TOO_MANY_KINGS;
    let reasons = [
        (one_king, "each side needs exactly one king"),
        (Kinds::PAWNS_ON_BACKRANK, "a pawn is on the first or last rank"),
        (Kinds::OPPOSITE_CHECK, "the side that is not to move is in check"),
        (Kinds::IMPOSSIBLE_CHECK, "no move could have given this check"),
        (Kinds::TOO_MUCH_MATERIAL, "a side has more pieces than promotions could give it"),
    ];
    let found = reasons.into_iter().find(|&(kind, _)| kinds.intersects(kind));
    found.map_or(OTHER_VARIANT, |(_, reason)| reason)
}
