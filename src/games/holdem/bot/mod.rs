//! Hold'em by equity and pot odds.
//!
//! Two players need wider ranges and simpler sums than a table of three or more, where a bot
//! goes by a chart before the flop, and by sampled showdowns after it. That is how the first three
//! levels play. The fourth is in [`master`].

mod habits;
mod heads_up;
pub mod master;
mod postflop;
mod preflop;
mod range;
mod samples;
mod spot;

use super::{Holdem, HoldemSetup, HoldemState};
use crate::rules::{Bot, BotView, Level, Rng};
use spot::Spot;

impl Bot for Holdem {
    fn choose(
        level: Level,
        seen: &BotView<HoldemSetup, HoldemState>,
        rng: &mut Rng,
    ) -> Option<String> {
        let spot = Spot::new(seen)?;
        let play = match spot.others.lowest() {
            _ if level == Level::Master => master::choose(&spot, rng),
            Some(other) if spot.others.len() == 1 => heads_up::choose(level, &spot, other, rng),
            _ if seen.state.board.is_empty() => preflop::choose(level, &spot, rng),
            _ => postflop::choose(level, &spot, rng),
        };
        Some(play.to_string())
    }
}

#[cfg(test)]
mod tests;
