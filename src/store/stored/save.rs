//! The columns `saved_games.content` and `challenges.resumes`.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use super::log::{StoredCarryover, read_event, write_event};
use super::result::StoredOutcome;
use super::terms::StoredSetup;
use super::{Stored, convert};
use crate::formats::Tags;
use crate::model::{PartlySeen, SaveContent, UserId, Visibility};
use crate::rules::{Draws, Outcome, Seat};
use crate::table::{Event, Progress, Snapshot};

#[derive(Serialize, Deserialize)]
pub struct StoredSave {
    snapshot: StoredSnapshot,
    players: Vec<UserId>,
    visibility: Option<StoredVisibility>,
    tags: StoredTags,
    export_tags: StoredTags,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    first_outcome: Option<FirstOutcome>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    partly_seen: Option<StoredPartlySeen>,
}

convert!(SaveContent as StoredSave {
    snapshot, players, visibility: Option, tags, export_tags, first_outcome: Option,
    partly_seen: Option
});

#[derive(Serialize, Deserialize)]
struct StoredPartlySeen {
    by: Option<Seat>,
}

convert!(PartlySeen as StoredPartlySeen { by });

impl Stored for SaveContent {
    type Form = StoredSave;
}

#[derive(Serialize, Deserialize)]
pub struct StoredSnapshot {
    revision: u32,
    setup: StoredSetup,
    moves: String,
    carry: Option<StoredCarryover>,
    #[serde(default, skip_serializing_if = "<[_]>::is_empty")]
    draws: Draws,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    steps: Vec<StoredStep>,
}

impl From<Snapshot> for StoredSnapshot {
    fn from(Snapshot { revision, setup, draws, progress }: Snapshot) -> Self {
        let (mut moves, mut steps, mut carry) = (String::new(), Vec::new(), None);
        match progress {
            Progress::Moves(text) => moves = text,
            Progress::Steps(events) => steps = events.into_iter().map(StoredStep).collect(),
            Progress::Deals(carryover) => carry = Some(carryover.into()),
        }
        Self { revision, setup: setup.into(), moves, carry, draws, steps }
    }
}

impl From<StoredSnapshot> for Snapshot {
    fn from(
        StoredSnapshot { revision, setup, moves, carry, draws, steps }: StoredSnapshot,
    ) -> Self {
        let progress = match carry {
            Some(carry) => Progress::Deals(carry.into()),
            None if steps.is_empty() => Progress::Moves(moves),
            None => Progress::Steps(steps.into_iter().map(|step| step.0).collect()),
        };
        Self { revision, setup: setup.into(), draws, progress }
    }
}

impl Stored for Snapshot {
    type Form = StoredSnapshot;
}

/// As a line of the log.
struct StoredStep(Event);

impl Serialize for StoredStep {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        write_event(&self.0, &[]).map_err(ser::Error::custom)?.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for StoredStep {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let event = read_event(&String::deserialize(deserializer)?);
        event.map(Self).ok_or_else(|| de::Error::custom("a step has an unknown form"))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum StoredVisibility {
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

#[derive(Serialize, Deserialize)]
struct FirstOutcome(#[serde(with = "StoredOutcome")] Outcome);

impl From<Outcome> for FirstOutcome {
    fn from(outcome: Outcome) -> Self {
        Self(outcome)
    }
}

impl From<FirstOutcome> for Outcome {
    fn from(FirstOutcome(outcome): FirstOutcome) -> Self {
        outcome
    }
}
