//! Our chess setups, as Lichess's variants.

use crate::games::chess::{Chess, ChessSetup};
use crate::games::{Kind, Setup, State};
use crate::model::{Error, Result};

pub const CHESS: Kind = Kind::of::<Chess>();

#[derive(Clone, Copy, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "camelCase")]
pub enum Variant {
    Standard,
    Chess960,
    FromPosition,
}

impl Variant {
    pub fn of(setup: &Setup) -> Self {
        match setup.of::<Chess>() {
            Some(ChessSetup { chess960: true, .. }) => Self::Chess960,
            Some(ChessSetup { fen: Some(_), .. }) => Self::FromPosition,
            _ => Self::Standard,
        }
    }

    pub fn key(self) -> &'static str {
        self.into()
    }

    /// Clients choose their board by it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Standard => "Standard",
            Self::Chess960 => "Chess960",
            Self::FromPosition => "From Position",
        }
    }
}

pub fn setup(variant: Option<&str>, fen: Option<String>) -> Result<Setup> {
    let variant = variant.map_or(Ok(Variant::Standard), str::parse).map_err(|_| {
        Error::invalid("variant", "this server offers only standard, chess960 and fromPosition")
    })?;
    let chess960 = variant == Variant::Chess960;
    Ok(Setup::new::<Chess>(ChessSetup { fen, chess960, position: None }))
}

/// None for the usual start, and for one that is still to be drawn.
pub fn first_fen(setup: &Setup) -> Option<String> {
    setup.of::<Chess>()?.first_fen()
}

pub fn fen(state: &State) -> Option<String> {
    Some(state.of::<Chess>()?.fen.clone())
}
