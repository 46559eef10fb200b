//! A saved game as its owner sees it.

use std::collections::HashMap;

use crate::games::State;
use crate::model::{Result, Save, SaveContent, UserId};
use crate::rules::{Outcome, Seats};
use crate::table::Table;

/// The present names of the users who are not deleted. A save stores only ids.
pub(super) type Names = HashMap<UserId, String>;

/// A saved game at one of its positions.
#[derive(Clone)]
pub struct ShownSave {
    pub save: Save,
    /// By seat.
    pub players: Vec<Option<String>>,
    pub position: ShownPosition,
}

/// All that takes a replay.
#[derive(Clone)]
pub struct ShownPosition {
    pub ply: u32,
    pub state: State,
    pub is_over: bool,
    pub left: Seats,
    /// Of the whole game, for the first of two seats.
    pub result: Option<Outcome>,
}

impl ShownPosition {
    /// `end` is the saved position, and `ply` picks an earlier one.
    pub(super) fn new(content: &SaveContent, end: Table, ply: Option<u32>) -> Result<Self> {
        let result = content.result(&end);
        let table = Save::rewind(end, ply)?;
        let is_over = table.ending().is_some();
        Ok(Self {
            ply: table.ply(),
            state: table.state(content.viewer()),
            is_over,
            left: table.left(),
            result,
        })
    }
}

impl ShownSave {
    pub(super) fn new(save: Save, position: ShownPosition, names: &Names) -> Self {
        let players = if save.content.is_imported() {
            save.content.names_in_tags()
        } else {
            by_seat(&save, names)
        };
        Self { save, players, position }
    }
}

pub(super) fn by_seat(save: &Save, names: &Names) -> Vec<Option<String>> {
    save.content.players.iter().map(|id| names.get(id).cloned()).collect()
}
