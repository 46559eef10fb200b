//! The columns `saved_games.content` and `challenges.resumes`.

use serde::{Deserialize, Serialize};

use super::terms::StoredSetup;
use super::{Stored, convert};
use crate::formats::Tags;
use crate::model::{SaveContent, UserId, Visibility};
use crate::table::{Carryover, Snapshot};

#[derive(Serialize, Deserialize)]
pub struct StoredSave {
    snapshot: StoredSnapshot,
    players: Vec<UserId>,
    visibility: Option<StoredVisibility>,
    tags: StoredTags,
    export_tags: StoredTags,
}

convert!(SaveContent as StoredSave { snapshot, players, visibility: Option, tags, export_tags });

impl Stored for SaveContent {
    type Form = StoredSave;
}

#[derive(Serialize, Deserialize)]
pub struct StoredSnapshot {
    revision: u32,
    setup: StoredSetup,
    moves: String,
    carry: Option<StoredCarryover>,
}

convert!(Snapshot as StoredSnapshot { revision, setup, moves, carry: Option });

impl Stored for Snapshot {
    type Form = StoredSnapshot;
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredCarryover {
    finished_deals: u32,
    #[serde(rename = "standing")]
    totals: Vec<i64>,
}

convert!(Carryover as StoredCarryover { finished_deals, totals });

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredVisibility {
    Public,
    Private,
}

impl From<Visibility> for StoredVisibility {
    fn from(visibility: Visibility) -> Self {
        match visibility {
            Visibility::Public => Self::Public,
            Visibility::Private => Self::Private,
        }
    }
}

impl From<StoredVisibility> for Visibility {
    fn from(visibility: StoredVisibility) -> Self {
        match visibility {
            StoredVisibility::Public => Self::Public,
            StoredVisibility::Private => Self::Private,
        }
    }
}

#[derive(Serialize, Deserialize)]
struct StoredTags(Vec<(String, String)>);

impl From<Tags> for StoredTags {
    fn from(Tags(pairs): Tags) -> Self {
        Self(pairs)
    }
}

impl From<StoredTags> for Tags {
    fn from(StoredTags(pairs): StoredTags) -> Self {
        Self(pairs)
    }
}
