//! A saved game.

use super::{Error, Result, SaveId, UserId, Visibility};
use crate::formats::Tags;
use crate::rules::{Millis, Outcome, Viewer};
use crate::table::{Snapshot, Table};

#[derive(Debug, Clone)]
pub struct Save {
    pub id: SaveId,
    pub ordinal: i64,
    pub name: String,
    pub content: SaveContent,
    pub created_at: Millis,
}

#[derive(Debug, Clone)]
pub struct SaveContent {
    pub snapshot: Snapshot,
    /// The original's, by seat. An imported game has none.
    pub players: Vec<UserId>,
    /// The original's, which a resumed game keeps by default.
    pub visibility: Option<Visibility>,
    /// An imported file's header.
    pub tags: Tags,
    /// What else an export says, such as the result.
    pub export_tags: Tags,
    /// How the original ended for the first of two seats. Release 0.1.0 stored none.
    pub first_outcome: Option<Outcome>,
    pub partly_seen: Option<PartlySeen>,
}

/// That a custom game had hidden something from the saver. The snapshot holds that too, so it is
/// only ever shown as that viewer saw it, and is never played on.
#[derive(Debug, Clone, Copy)]
pub struct PartlySeen {
    pub by: Viewer,
}

impl SaveContent {
    /// Through whose eyes it is shown.
    pub fn viewer(&self) -> Viewer {
        self.partly_seen?.by
    }

    pub fn is_imported(&self) -> bool {
        self.players.is_empty()
    }

    /// A file is taken at its word. Release 0.1.0 stored no outcome, but a result for exports.
    pub fn is_known_as_finished(&self) -> bool {
        let has_result = self.export_tags.get("Result").is_some_and(|result| result != "*");
        self.is_imported() || self.first_outcome.is_some() || has_result
    }

    /// The names that a file gives its players, by seat.
    pub fn names_in_tags(&self) -> Vec<Option<String>> {
        let roles = self.snapshot.setup.roles().into_iter();
        roles.map(|role| self.tags.known(&role).map(str::to_owned)).collect()
    }

    /// How the file or the game ended for the first of two seats. `end` is the saved position.
    pub fn result(&self, end: &Table) -> Option<Outcome> {
        let after_moves = self.export_tags.get("Result");
        let read = |written| self.snapshot.setup.kind().dialect()?.first_outcome(written);
        if self.is_imported() {
            return after_moves.and_then(read).or_else(|| self.tags.get("Result").and_then(read));
        }
        // The score of a game that was given up does not tell who won it.
        let names_winner = |written: &&str| ["1-0", "0-1", "1/2-1/2"].contains(written);
        let exported = || after_moves.filter(names_winner).and_then(read);
        self.first_outcome.or_else(|| end.first_outcome()).or_else(exported)
    }
}

impl Save {
    /// The saved position, or the one after `ply` of its moves.
    pub fn table(&self, ply: Option<u32>) -> Result<Table> {
        Self::rewind(self.content.snapshot.table(self.created_at)?, ply)
    }

    /// From the saved position to the one after `ply` of its moves.
    pub fn rewind(table: Table, ply: Option<u32>) -> Result<Table> {
        match ply {
            Some(ply) if ply > table.ply() => {
                Err(Error::invalid("ply", format!("the saved game has only {} moves", table.ply())))
            }
            Some(ply) => Ok(table.at_ply(ply)?),
            None => Ok(table),
        }
    }
}
