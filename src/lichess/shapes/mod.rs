//! What is sent, in Lichess's words.

pub mod challenge;
pub mod export;
pub mod game;
pub mod terms;
pub mod user;

use serde::Deserialize;
use serde_json::Value;

use crate::rules::Seat;

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ColorChoice {
    White,
    Black,
    Random,
}

impl ColorChoice {
    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::White => Some(0),
            Self::Black => Some(1),
            Self::Random => None,
        }
    }
}

fn color(seat: Seat) -> &'static str {
    if seat == 0 { "white" } else { "black" }
}

/// One object with the fields of all these. Lichess leaves out a field that has no value.
fn object<const N: usize>(parts: [Value; N]) -> Value {
    let fields = parts.into_iter().filter_map(|part| match part {
        Value::Object(fields) => Some(fields),
        _ => None,
    });
    fields.flatten().filter(|(_, value)| !value.is_null()).collect()
}

/// Lichess also leaves out most fields that are false.
fn if_true(holds: bool) -> Option<bool> {
    holds.then_some(true)
}
