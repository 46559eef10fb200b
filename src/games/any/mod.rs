//! Any game behind one set of types, so that nothing outside `games` knows which there are.

mod game;
mod kind;
mod position;
mod schemas;
mod setup;
mod state;

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

pub(super) use game::AnyGame;
pub use kind::{ImportedGames, Kind};
pub use position::{Described, Position};
pub(super) use setup::AnySetup;
pub use setup::Setup;
pub(super) use state::AnyState;
pub use state::State;

use crate::formats::Files;
use crate::rules::{Bot, Rules, TextBoard};

/// A whole game. One that lacks a part can't be made a [`Kind`].
pub trait Game: Rules + Bot + TextBoard + Files {}

impl<G: Rules + Bot + TextBoard + Files> Game for G {}

/// An object's JSON, with `kind` as its first field.
pub(super) fn tagged_json(
    kind: &str,
    fields: &impl Serialize,
) -> serde_json::Result<Box<RawValue>> {
    #[derive(Serialize)]
    struct Tagged<'a, T> {
        kind: &'a str,
        #[serde(flatten)]
        fields: T,
    }
    to_raw_value(&Tagged { kind, fields })
}
