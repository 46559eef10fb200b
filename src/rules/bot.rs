//! The part of a game that plays it.
//!
//! Effort is counted in positions or samples and never in seconds, so a seed repeats a game.

pub use rand::rngs::ChaCha12Rng as Rng;
use strum::VariantArray;

use super::{Analyst, PlayedMove, Rules, Seat};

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
    Strong,
    #[strum(serialize = "bot:4")]
    Master,
}

impl Level {
    /// Its own among values that begin with the weakest level's. If there are too few, the last.
    pub fn pick<T: Copy, const N: usize>(self, values: [T; N]) -> T {
        values[(self as usize).min(N - 1)]
    }
}

/// All that one seat knows of a game, which is what a client in that seat could read.
#[derive(Debug, Clone)]
pub struct BotView<Setup, State> {
    pub setup: Setup,
    pub state: State,
    pub seat: Seat,
    /// In a card game, each seat's total after the finished deals. Else it is empty.
    pub totals: Vec<i64>,
    pub legal_moves: Vec<String>,
    /// With others' secret moves masked.
    pub history: Vec<PlayedMove>,
}

/// It gets a [`BotView`] and nothing else, so it can't cheat.
pub trait Bot: Rules {
    /// How its finished games are reviewed, if they can be.
    const ANALYST: Option<Analyst<Self::Setup>> = None;

    /// A legal move for the seat of `seen`, which is on turn and has a choice.
    fn choose(
        level: Level,
        seen: &BotView<Self::Setup, Self::State>,
        rng: &mut Rng,
    ) -> Option<String>;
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
