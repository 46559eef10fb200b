//! A game's variant, clock and speed.

use serde_json::{Value, json};

use super::object;
use crate::lichess::variant::Variant;
use crate::rules::TimeControl;
use crate::table::Terms;

pub const DAY_S: u32 = 24 * 3_600;

#[derive(Clone, Copy, strum::Display, strum::VariantArray)]
pub enum Speed {
    UltraBullet,
    Bullet,
    Blitz,
    Rapid,
    Classical,
    Correspondence,
}

impl Speed {
    pub fn of(terms: &Terms) -> Self {
        match length_s(terms) {
            None => Self::Correspondence,
            Some(..30) => Self::UltraBullet,
            Some(30..180) => Self::Bullet,
            Some(180..480) => Self::Blitz,
            Some(480..1_500) => Self::Rapid,
            Some(1_500..) => Self::Classical,
        }
    }

    pub fn key(self) -> &'static str {
        match self {
            Self::UltraBullet => "ultraBullet",
            Self::Bullet => "bullet",
            Self::Blitz => "blitz",
            Self::Rapid => "rapid",
            Self::Classical => "classical",
            Self::Correspondence => "correspondence",
        }
    }
}

/// The first time and the increment, in seconds.
pub fn bank(terms: &Terms) -> Option<(u32, u32)> {
    match terms.clock? {
        TimeControl::Bank { initial_s, increment_s } => Some((initial_s, increment_s)),
        TimeControl::PerMove { .. } => None,
    }
}

/// A player's time for 40 moves.
pub fn length_s(terms: &Terms) -> Option<u32> {
    bank(terms).map(|(initial_s, increment_s)| initial_s + 40 * increment_s)
}

/// Rounded down, so that no client counts on time that it lacks.
pub fn days_per_turn(terms: &Terms) -> Option<u32> {
    match terms.clock? {
        TimeControl::PerMove { per_move_s } => Some(per_move_s / DAY_S),
        TimeControl::Bank { .. } => None,
    }
}

pub fn variant(variant: Variant) -> Value {
    json!({"key": variant.key(), "name": variant.name()})
}

/// The key and the name of the rating that Lichess would count the game toward.
pub fn perf(terms: &Terms) -> (&'static str, String) {
    match (Variant::of(&terms.setup), Speed::of(terms)) {
        (variant @ Variant::Chess960, _) => (variant.key(), variant.name().into()),
        (_, speed) => (speed.key(), speed.to_string()),
    }
}

/// The fields that a challenge and a game both have.
pub fn common(terms: &Terms) -> Value {
    json!({
        "variant": variant(Variant::of(&terms.setup)),
        "speed": Speed::of(terms).key(),
        "rated": terms.rated,
    })
}

pub fn time_control(terms: &Terms) -> Value {
    let Some((limit, increment)) = bank(terms) else {
        let days = days_per_turn(terms);
        let name = if days.is_some() { "correspondence" } else { "unlimited" };
        return object([json!({"type": name, "daysPerTurn": days})]);
    };
    let minutes = (f64::from(limit) / 0.6).round() / 100.0;
    let show = format!("{minutes}+{increment}");
    json!({"type": "clock", "limit": limit, "increment": increment, "show": show})
}
