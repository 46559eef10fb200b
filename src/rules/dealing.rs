//! What a card game adds to its rules.

use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;

use serde::{Serialize, Serializer, ser};
use serde_json::value::{RawValue, to_raw_value};

use super::{BadSetup, Seat, Seats, Viewer};

/// What a game that is played in deals adds to its rules. Its state shows the last
/// finished deal in a field `last_deal`, whose type names the game:
/// `#[serde(tag = "kind", rename = "holdem")]`.
///
/// Only a [`Carryover`] lasts from one deal to the next, so a replay can start at any deal.
pub trait Dealing {
    /// The number of the deal that must start before anyone can move.
    fn next_deal(&self) -> Option<u32>;

    /// A deal's cards, in the form that [`Dealing::deal`] reads.
    fn shuffle(&self, rng: &mut dyn rand::Rng) -> String;

    /// Goes to the moment between two deals.
    fn resume(&mut self, carry: &Carryover) -> Result<(), String>;

    /// The dealer of the deal in progress, or else of the next, if its number does not tell.
    fn dealer(&self) -> Option<Seat> {
        None
    }

    /// Starts the next deal, or says what is wrong with the cards.
    fn deal(&mut self, cards: &str) -> Result<(), String>;

    /// Calls off the deal in progress, because the game ends in the middle of it.
    fn cut_short(&mut self);

    fn finished_deals(&self) -> u32;

    fn last_deal(&self, viewer: Viewer) -> Option<FinishedDeal>;
}

/// What lasts between the deals of a card game.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Carryover {
    pub finished_deals: u32,
    pub totals: Vec<i64>,
    /// Those who have left or been knocked out, in that order.
    pub leavers: Vec<Seats>,
    /// What [`Dealing::dealer`] said.
    pub dealer: Option<Seat>,
}

impl Carryover {
    pub fn left(&self) -> Seats {
        self.leavers.iter().copied().collect()
    }
}

pub const MAX_DEALS: u32 = 10_000;
pub const BETWEEN_DEALS: &str = "no deal is being played";

pub fn check_deals(deals: u32) -> Result<(), BadSetup> {
    let refusal = || BadSetup::new("deals", format!("must be 1 to {MAX_DEALS}"));
    (1..=MAX_DEALS).contains(&deals).then_some(()).ok_or_else(refusal)
}

/// A finished deal of any card game, as `last_deal` shows it to one viewer.
#[derive(Debug, Clone)]
pub struct FinishedDeal(Arc<dyn AnyDeal>);

trait AnyDeal: Any + Debug + Send + Sync {
    fn to_json(&self) -> serde_json::Result<Box<RawValue>>;
}

impl<T: Serialize + Any + Debug + Send + Sync> AnyDeal for T {
    fn to_json(&self) -> serde_json::Result<Box<RawValue>> {
        to_raw_value(self)
    }
}

impl FinishedDeal {
    pub fn new(deal: impl Serialize + Any + Debug + Send + Sync) -> Self {
        Self(Arc::new(deal))
    }

    /// The game's own type, if that is `T`.
    pub fn of<T: Any>(&self) -> Option<&T> {
        let any: &dyn Any = &*self.0;
        any.downcast_ref()
    }
}

impl Serialize for FinishedDeal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        AnyDeal::to_json(&*self.0).map_err(ser::Error::custom)?.serialize(serializer)
    }
}
