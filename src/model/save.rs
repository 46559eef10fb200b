//! A saved game.

use super::{Error, Result, SaveId, UserId, Visibility};
use crate::formats::Tags;
use crate::rules::Millis;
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
}

impl Save {
    /// The saved position, or the one after `ply` of its moves.
    pub fn table(&self, ply: Option<u32>) -> Result<Table> {
        let table = self.content.snapshot.table(self.created_at)?;
        match ply {
            Some(ply) if ply > table.ply() => {
                Err(Error::invalid("ply", format!("the saved game has only {} moves", table.ply())))
            }
            Some(ply) => Ok(table.at_ply(ply)?),
            None => Ok(table),
        }
    }
}
