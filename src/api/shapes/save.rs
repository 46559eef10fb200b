//! Saved games.

use serde::Serialize;
use serde_json::{Map, Value};
use utoipa::ToSchema;

use super::{Time, list};
use crate::app::{Import, ShownPosition, ShownSave};
use crate::formats::import::{self, Cause, Note};
use crate::games::{Kind, Setup, State};
use crate::model::{Save, SaveId};
use crate::rules::{Outcome, Seats};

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
    /// Whether the position in `state` is final, so that no game can be resumed from it.
    over: bool,
    /// The seats that have left or been knocked out. They stay out if the game is resumed.
    #[schema(value_type = Vec<u32>)]
    left: Seats,
    /// Whether it came from a file.
    imported: bool,
    /// Their names, by seat. Null if the account is deleted, or if the file names nobody.
    #[schema(example = json!(["north", "south"]))]
    players: Vec<Option<String>>,
    /// As the file or the game had it. Null if it had none, or has more than two seats.
    result: Option<SavedResult>,
    /// An imported file's header.
    #[schema(value_type = std::collections::HashMap<String, String>)]
    tags: Map<String, Value>,
    created_at: Time,
}

list!(SavedGameList of SavedGame);

/// Who won a game for two, with seat 0 first.
#[derive(Serialize, ToSchema)]
enum SavedResult {
    #[serde(rename = "1-0")]
    First,
    #[serde(rename = "0-1")]
    Second,
    #[serde(rename = "1/2-1/2")]
    Draw,
}

impl From<ShownSave> for SavedGame {
    fn from(ShownSave { save, players, position }: ShownSave) -> Self {
        let Save { id, name, content, created_at, .. } = save;
        let ShownPosition { ply, state, is_over, left, result } = position;
        let imported = content.is_imported();
        let tags = content.tags.0.into_iter().map(|(name, value)| (name, value.into())).collect();
        let setup = content.snapshot.setup;
        let result = result.map(|first| match first {
            Outcome::Win => SavedResult::First,
            Outcome::Loss => SavedResult::Second,
            Outcome::Draw => SavedResult::Draw,
        });
        Self {
            id,
            name,
            kind: setup.kind(),
            setup,
            ply,
            state,
            over: is_over,
            left,
            imported,
            players,
            result,
            tags,
            created_at: Time(created_at),
        }
    }
}

/// What became of each game of a file.
#[derive(Serialize, ToSchema)]
pub struct ImportReport {
    imported: Vec<SavedGame>,
    rejected: Vec<Rejection>,
    /// On the games that were taken after a repair.
    notes: Vec<ImportNote>,
    /// The encoding that was used; null for a file that is not text.
    #[schema(example = "UTF-8")]
    charset: Option<&'static str>,
}

/// A repair without which a game could not have been read.
#[derive(Serialize, ToSchema)]
struct ImportNote {
    /// The game's number in the file, from 1.
    index: usize,
    /// The line of the repair, from 1.
    line: usize,
    #[schema(example = "it was read with the piece letters KDTLS (de)")]
    detail: String,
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
    fn from(Import { saves, rejected, notes, charset }: Import) -> Self {
        let note = |(index, Note { line, detail })| ImportNote { index, line, detail };
        let rejection = |(index, import::Rejection { line, cause, detail })| Rejection {
            index,
            line,
            code: cause,
            detail,
        };
        Self {
            imported: saves.into_iter().map(Into::into).collect(),
            rejected: rejected.into_iter().map(rejection).collect(),
            notes: notes.into_iter().map(note).collect(),
            charset,
        }
    }
}
