//! A custom game as one viewer may see it.

use std::fmt;
use std::sync::Arc;

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};
use utoipa::ToSchema;

use super::moment::Moment;
use super::{Drawing, Module, TAG};
use crate::formats::text::one_line;
use crate::games::State;
use crate::games::any::AnyState;
use crate::rules::{Audience, GameFault, Viewer};

/// A longer list of moves is cut short on a terminal.
const MOST_LISTED: usize = 100;

/// A position of a game that the server's operator has added.
#[derive(ToSchema)]
pub struct CustomState {
    /// The game's name.
    #[schema(rename = "game", value_type = String, example = "pig")]
    pub(super) module: Arc<Module>,
    /// What the game shows this viewer. It can be any JSON.
    #[schema(value_type = Value, example = json!({"totals": [12, 7], "held": 0, "turn": 1}))]
    view: Arc<RawValue>,
    /// The state and the number of seats, if every seat sees it all and one is to move.
    #[schema(ignore, value_type = bool)]
    pub(super) to_search: Option<(Arc<str>, usize)>,
}

impl CustomState {
    pub(super) fn of(module: &Arc<Module>, moment: &Moment, viewer: Viewer) -> State {
        let may_search = moment.every_seat_sees_all() && moment.to_move.len() == 1;
        let to_search = may_search.then(|| (moment.state.clone(), moment.seats()));
        let view = moment.sight(viewer).view.clone();
        State::any(Self { module: module.clone(), view, to_search })
    }
}

impl AnyState for CustomState {
    /// The view itself will do in place of a drawing that fails.
    fn draw(&self, audience: &Audience, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.drawing().inspect_err(GameFault::log).unwrap_or_default() {
            Drawing { text: None, rows: None } => writeln!(out, "{}", one_line(self.view.get()))?,
            drawing => write!(out, "{drawing}")?,
        }
        let (listed, rest) =
            audience.legal_moves.split_at(audience.legal_moves.len().min(MOST_LISTED));
        match (listed.join(", "), rest.len()) {
            (listed, _) if listed.is_empty() => Ok(()),
            (listed, 0) => writeln!(out, "Moves: {listed}"),
            (listed, more) => writeln!(out, "Moves: {listed}, and {more} more"),
        }
    }

    fn drawing(&self) -> Result<Drawing, GameFault> {
        Ok(self.module.draw(self.view.get())?)
    }

    fn to_json(&self) -> serde_json::Result<Box<RawValue>> {
        #[derive(Serialize)]
        struct Shown<'a> {
            kind: &'a str,
            game: &'a str,
            view: &'a RawValue,
        }
        to_raw_value(&Shown { kind: TAG, game: &self.module.name, view: &self.view })
    }
}
