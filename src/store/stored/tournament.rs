//! A tournament's settings, and the outcomes of its pairings.

use serde::{Deserialize, Serialize};

use super::save::StoredVisibility;
use super::terms::{StoredSetup, StoredTerms};
use super::{Stored, convert};
use crate::crosstable::{Format, Outcome, Points};
use crate::model::tournament::Settings;
use crate::rules::Millis;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredFormat {
    RoundRobin,
    Swiss,
    Knockout,
}

#[derive(Serialize, Deserialize)]
pub struct StoredSettings {
    name: String,
    format: StoredFormat,
    terms: StoredTerms,
    smaller_setups: Vec<StoredSetup>,
    swiss_rounds: u32,
    games_per_pair: u32,
    round_break_s: u32,
    starts_at: Option<Millis>,
    visibility: StoredVisibility,
    max_players: u32,
}

convert!(Settings as StoredSettings {
    name,
    format,
    terms,
    smaller_setups: Vec,
    swiss_rounds,
    games_per_pair,
    round_break_s,
    starts_at,
    visibility,
    max_players,
});

impl Stored for Settings {
    type Form = StoredSettings;
}

impl From<Format> for StoredFormat {
    fn from(format: Format) -> Self {
        match format {
            Format::RoundRobin => Self::RoundRobin,
            Format::Swiss => Self::Swiss,
            Format::Knockout => Self::Knockout,
        }
    }
}

impl From<StoredFormat> for Format {
    fn from(format: StoredFormat) -> Self {
        match format {
            StoredFormat::RoundRobin => Self::RoundRobin,
            StoredFormat::Swiss => Self::Swiss,
            StoredFormat::Knockout => Self::Knockout,
        }
    }
}

/// In hundredths.
#[derive(Serialize, Deserialize)]
struct StoredPoints(u32);

impl From<Points> for StoredPoints {
    fn from(Points(hundredths): Points) -> Self {
        Self(hundredths)
    }
}

impl From<StoredPoints> for Points {
    fn from(StoredPoints(hundredths): StoredPoints) -> Self {
        Self(hundredths)
    }
}

#[derive(Serialize, Deserialize)]
pub struct StoredOutcome {
    points: Vec<StoredPoints>,
    absent: Vec<bool>,
}

convert!(Outcome as StoredOutcome { points: Vec, absent });

impl Stored for Outcome {
    type Form = StoredOutcome;
}
