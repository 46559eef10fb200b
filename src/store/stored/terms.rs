//! What a challenge and a game are played under.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};
use serde_json::Map;

use super::{Stored, convert};
use crate::games::Setup;
use crate::rules::TimeControl;
use crate::store::{self, Error};
use crate::table::{Staging, Terms};

#[derive(Serialize, Deserialize)]
pub struct StoredTerms {
    setup: StoredSetup,
    clock: Option<StoredClock>,
    rated: bool,
    takebacks: u32,
    abortable: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    no_show_s: Option<u32>,
    #[serde(default, skip_serializing_if = "is_zero")]
    free_first_move_s: u32,
}

fn is_zero(number: &u32) -> bool {
    *number == 0
}

convert!(Terms as StoredTerms {
    setup, clock: Option, rated, takebacks, abortable, no_show_s, free_first_move_s,
});

impl Stored for Terms {
    type Form = StoredTerms;
}

/// How the stored text begins for all terms with this setup, clock and `rated`.
pub fn sought(terms: &Terms) -> store::Result<String> {
    let mut text = super::write(terms)?;
    text.truncate(text.rfind(r#""takebacks":"#).ok_or_else(Error::unreadable::<Terms>)?);
    Ok(text)
}

/// `kind`, and the options in that game's own stored form.
pub(super) struct StoredSetup(Setup);

impl Serialize for StoredSetup {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.to_stored_json().map_err(ser::Error::custom)?.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for StoredSetup {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Setup::read_stored(Map::deserialize(deserializer)?).map(Self).map_err(de::Error::custom)
    }
}

impl From<Setup> for StoredSetup {
    fn from(setup: Setup) -> Self {
        Self(setup)
    }
}

impl From<StoredSetup> for Setup {
    fn from(StoredSetup(setup): StoredSetup) -> Self {
        setup
    }
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum StoredClock {
    Bank { initial_s: u32, increment_s: u32 },
    PerMove { per_move_s: u32 },
}

impl From<TimeControl> for StoredClock {
    fn from(control: TimeControl) -> Self {
        match control {
            TimeControl::Bank { initial_s, increment_s } => Self::Bank { initial_s, increment_s },
            TimeControl::PerMove { per_move_s } => Self::PerMove { per_move_s },
        }
    }
}

impl From<StoredClock> for TimeControl {
    fn from(clock: StoredClock) -> Self {
        match clock {
            StoredClock::Bank { initial_s, increment_s } => Self::Bank { initial_s, increment_s },
            StoredClock::PerMove { per_move_s } => Self::PerMove { per_move_s },
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct StoredStaging {
    decks: Vec<String>,
    seed: Option<u64>,
    #[serde(default)]
    moves: Vec<String>,
    #[serde(default)]
    script: Vec<String>,
}

convert!(Staging as StoredStaging { decks, seed, moves, script });

impl Stored for Staging {
    type Form = StoredStaging;
}
