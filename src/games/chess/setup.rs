//! Chess from a FEN, or from a start of Chess960.

use serde::{Deserialize, Serialize};
use shakmaty::fen::Fen;
use shakmaty::{
    CastlingMode, Chess, Color, Position, PositionError, PositionErrorKinds, Setup, attacks,
};
use utoipa::ToSchema;

use super::{fen_of, starts};
use crate::rules::BadSetup;

const OTHER_VARIANT: &str = "it belongs to another variant of chess";

/// Where a chess game starts.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ChessSetup {
    /// The position, with or without the two counters. Null is the usual start, or in Chess960
    /// the one that `position` names.
    pub fen: Option<String>,
    /// Whether it is Chess960, in which castling is written as the king taking its rook.
    pub chess960: bool,
    /// Chess960's start, by Scharnagl's numbers. With neither this nor `fen`, one is drawn when
    /// the game starts, and the game's setup has it.
    #[schema(minimum = 0, maximum = 959)]
    pub position: Option<i32>,
}

impl ChessSetup {
    pub(super) fn numbered(position: i32) -> Self {
        Self { fen: None, chess960: true, position: Some(position) }
    }

    pub(super) fn is_undrawn(&self) -> bool {
        self.chess960 && self.position.is_none() && self.fen.is_none()
    }

    /// None for the usual start, and for one that is still to be drawn.
    pub fn first_fen(&self) -> Option<String> {
        self.position.map(starts::fen).or_else(|| self.fen.clone())
    }

    /// The canonical setup and its position. The usual one stands in for one that is not drawn yet.
    pub fn check(&self) -> Result<(Self, Chess), BadSetup> {
        self.check_position().map_err(|reason| BadSetup::new("position", reason))?;
        let Some(text) = self.first_fen() else { return Ok((self.clone(), Chess::new())) };
        let mode = CastlingMode::from_chess960(self.chess960);
        let position = parse(&text, mode).map_err(|reason| BadSetup::new("fen", reason))?;
        let canonical = if self.fen.is_some() { Self::of(&position) } else { self.clone() };
        Ok((canonical, position))
    }

    fn check_position(&self) -> Result<(), &'static str> {
        match self.position {
            Some(_) if !self.chess960 => Err("numbers a start of Chess960, so it needs chess960"),
            Some(_) if self.fen.is_some() => Err("can't be given together with fen"),
            Some(..0 | starts::COUNT..) => Err("must be 0 to 959"),
            _ => Ok(()),
        }
    }

    /// A start that has a shorter name than its FEN goes by that.
    fn of(position: &Chess) -> Self {
        let (fen, chess960) = (fen_of(position), position.castles().mode().is_chess960());
        if chess960 && let Some(number) = starts::number_of(&fen) {
            Self::numbered(number)
        } else if !chess960 && fen == fen_of(&Chess::new()) {
            Self::default()
        } else {
            Self { fen: Some(fen), chess960, position: None }
        }
    }
}

fn parse(text: &str, mode: CastlingMode) -> Result<Chess, String> {
    let fields: Vec<&str> = text.split_whitespace().collect();
    let fen: Fen = fields.join(" ").parse().map_err(|error| format!("{error}"))?;
    let setup = fen.into_setup();
    if setup.pockets.is_some() || setup.remaining_checks.is_some() {
        return Err(OTHER_VARIANT.into());
    }
    // An en passant square that contradicts the position is dropped, not held against it.
    let without_en_passant = Setup { ep_square: None, ..setup.clone() };
    position_from(&setup, mode).or_else(|_| position_from(&without_en_passant, mode))
}

fn position_from(setup: &Setup, mode: CastlingMode) -> Result<Chess, String> {
    setup
        .clone()
        .position(mode)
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
