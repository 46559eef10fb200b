//! `bot:4`: sampling like the lower levels, with what it has learnt from self-play.
//!
//! `docs/bots/ulti.md` explains it. The public modules are those that the tuner needs.

mod auction;
mod beliefs;
pub mod clues;
mod exact;
pub mod features;
pub mod odds;
mod play;
pub mod policy;
pub mod weights;

use super::Player;
pub use super::bidding::{Bidder, Plan};
use crate::games::ulti::{Move, Phase};
use crate::rules::Rng;
use weights::{TUNED, Weights};

/// The three hands as play starts, and the talon.
pub type World = [crate::games::ulti::Cards; 4];

/// Every count of worlds or positions is a multiple of the effort.
pub(super) const FULL_EFFORT: usize = 100;

struct Master<'a> {
    player: &'a Player<'a>,
    weights: &'a Weights,
    effort: usize,
}

pub(super) fn choose(player: &Player, effort: usize, rng: &mut Rng) -> Option<Move> {
    let master = Master { player, weights: &TUNED, effort };
    match player.state.phase {
        Phase::Auction => master.take_or_pass(rng),
        Phase::Discard | Phase::Bid | Phase::Trump => master.declare(rng),
        Phase::Play | Phase::Rekontra => master.play(rng),
    }
}

#[cfg(test)]
mod tests;
