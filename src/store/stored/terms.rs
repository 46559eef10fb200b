//! What a challenge and a game are played under.

use serde::{Deserialize, Serialize};

use super::{Stored, convert};
use crate::rules::Setup;
use crate::table::{FixedChance, Terms, TimeControl};

#[derive(Serialize, Deserialize)]
pub struct StoredTerms {
    setup: Setup,
    clock: Option<StoredClock>,
    rated: bool,
    takebacks: u32,
    abortable: bool,
}

convert!(Terms as StoredTerms { setup, clock: Option, rated, takebacks, abortable });

impl Stored for Terms {
    type Form = StoredTerms;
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
pub struct StoredFixedChance {
    decks: Vec<String>,
    seed: Option<u64>,
}

convert!(FixedChance as StoredFixedChance { decks, seed });

impl Stored for FixedChance {
    type Form = StoredFixedChance;
}
