//! Saved games.

use serde::Serialize;
use serde_json::{Map, Value};
use utoipa::ToSchema;

use super::{Time, list};
use crate::app::{Import, ShownSave};
use crate::formats::import::{Cause, Fault};
use crate::games::{Kind, Setup, State};
use crate::model::{Save, SaveId};

/// A private snapshot of a game, which can be looked at, exported and played on.
#[derive(Serialize, ToSchema)]
pub struct SavedGame {
    #[schema(value_type = String)]
    id: SaveId,
    #[schema(example = "Chess, at ply 12")]
    name: String,
    kind: Kind,
    setup: Setup,
    /// A card game's save holds no moves, so this is 0.
    ply: u32,
    /// A card game stands before its next deal.
    state: State,
    /// An imported file's header.
    #[schema(value_type = std::collections::HashMap<String, String>)]
    tags: Map<String, Value>,
    created_at: Time,
}

list!(SavedGameList of SavedGame);

impl From<ShownSave> for SavedGame {
    fn from(ShownSave { save, ply, state }: ShownSave) -> Self {
        let Save { id, name, content, created_at, .. } = save;
        let tags = content.tags.0.into_iter().map(|(name, value)| (name, value.into())).collect();
        let setup = content.snapshot.setup;
        Self { id, name, kind: setup.kind(), setup, ply, state, tags, created_at: Time(created_at) }
    }
}

/// What became of each game of a file.
#[derive(Serialize, ToSchema)]
pub struct ImportReport {
    imported: Vec<SavedGame>,
    rejected: Vec<Rejection>,
}

/// A game that was left out.
#[derive(Serialize, ToSchema)]
struct Rejection {
    /// Its number in the file, from 1.
    index: usize,
    /// The line of the fault, from 1.
    line: usize,
    code: Cause,
    #[schema(example = "ply 3, \"Ke3\": the king can't move to e3")]
    detail: String,
}

impl From<Import> for ImportReport {
    fn from(Import { saves, states, rejected }: Import) -> Self {
        let imported = saves.into_iter().zip(states).map(|(save, state)| {
            let ply = save.content.snapshot.plies();
            ShownSave { save, ply, state }.into()
        });
        let rejection =
            |(index, Fault { line, cause, detail })| Rejection { index, line, code: cause, detail };
        Self {
            imported: imported.collect(),
            rejected: rejected.into_iter().map(rejection).collect(),
        }
    }
}
