//! Computer players. Each gets a [`BotView`] and nothing else, so it can't cheat.
//!
//! Effort is counted in positions or samples and never in seconds, so a seed repeats a game.

pub use rand::rngs::ChaCha12Rng as Rng;
use strum::VariantArray;

use crate::games::{chess, holdem, reversi, tictactoe, ulti};
use crate::rules::{Setup, State};
use crate::table::BotView;

/// As text, this is both a bot's name and its user id.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    VariantArray,
    strum::Display,
    strum::EnumString,
)]
#[strum(ascii_case_insensitive)]
pub enum Level {
    #[strum(serialize = "bot:1")]
    Beginner,
    #[strum(serialize = "bot:2")]
    Club,
    #[strum(serialize = "bot:3")]
    Strongest,
}

impl Level {
    pub fn of(user_id: &str) -> Option<Self> {
        user_id.parse().ok()
    }

    /// One of three values, from the weakest level's to the strongest's.
    pub fn pick<T: Copy>(self, values: [T; 3]) -> T {
        values[self as usize]
    }
}

/// A move for the seat of `seen`, which is on turn.
pub fn choose(level: Level, seen: &BotView, rng: &mut Rng) -> Option<String> {
    if let [only] = &seen.legal_moves[..] {
        return Some(only.clone());
    }
    match (&seen.setup, &seen.state) {
        (Setup::Chess(setup), _) => chess::bot::choose(level, setup, &seen.history, rng),
        (_, State::Reversi(state)) => reversi::bot::choose(level, state, seen.seat, rng),
        (_, State::Tictactoe(state)) => tictactoe::bot::choose(level, state, seen.seat, rng),
        (Setup::Holdem(setup), State::Holdem(state)) => {
            holdem::bot::choose(level, setup, state, seen, rng)
        }
        (Setup::Ulti(setup), State::Ulti(state)) => {
            ulti::bot::choose(level, setup.rules, state, seen, rng)
        }
        _ => None,
    }
}

/// The item with the highest value; of equals, the first.
pub fn best_by<T>(
    items: impl IntoIterator<Item = T>,
    mut value: impl FnMut(&T) -> f64,
) -> Option<(T, f64)> {
    let valued = items.into_iter().map(|item| (value(&item), item));
    let best = valued.reduce(|best, next| if next.0 > best.0 { next } else { best });
    best.map(|(value, item)| (item, value))
}

#[cfg(test)]
mod tests;
