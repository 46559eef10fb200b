//! What all games share: the log, its replay, clocks, offers and takebacks.
//!
//! A [`Table`] is a replayed log. Time and randomness are inputs, so all of this is pure.

mod chance;
mod clock;
mod decide;
mod ending;
mod entry;
mod export;
mod history;
mod offers;
mod replay;
mod retry;
mod screen;
mod snapshot;
mod terms;

pub use chance::{FixedChance, Purpose, Randomness};
pub use decide::{Act, Action, Command, Refusal};
pub use ending::Ending;
pub use entry::{BadLog, Deal, End, Entry, Event, Start};
pub use offers::{Offer, OfferKind};
pub use screen::Screen;
pub use snapshot::{Carryover, Inherited, Snapshot};
pub use terms::Terms;

use crate::games::{Kind, Position, State};
use crate::rules::{Millis, Seat, Verdict, Version, Viewer};
use clock::Clocks;
use offers::Offers;
use replay::Step;

/// A game as its log leaves it.
pub struct Table {
    start: Start,
    started_at: Millis,
    /// The entries after the start. A card game's may begin at any deal.
    entries: Vec<Entry>,
    /// The deals and moves that still stand.
    steps: Vec<Step>,
    position: Box<dyn Position>,
    /// How much of `steps` the position has seen.
    applied: usize,
    ply: u32,
    deal: Option<u32>,
    moved: Vec<bool>,
    takebacks_used: Vec<u32>,
    clocks: Clocks,
    offers: Offers,
    ended_by: Option<(Seat, End)>,
    ending: Option<Ending>,
}

impl Table {
    pub fn terms(&self) -> &Terms {
        &self.start.terms
    }

    pub fn kind(&self) -> Kind {
        self.terms().setup.kind()
    }

    pub fn version(&self) -> Version {
        self.entries.last().map_or(0, |entry| entry.seq)
    }

    /// Each seat's total after the finished deals.
    pub fn totals(&self) -> Vec<i64> {
        self.position.totals()
    }

    pub fn updated_at(&self) -> Millis {
        self.entries.last().map_or(self.started_at, |entry| entry.at)
    }

    pub fn ply(&self) -> u32 {
        self.ply
    }

    /// The number of the present deal, in a card game.
    pub fn deal(&self) -> Option<u32> {
        self.deal
    }

    pub fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    /// None while the game goes on, and if it was aborted.
    pub fn verdict(&self) -> Option<&Verdict> {
        match self.ending()? {
            Ending::Finished(verdict) => Some(verdict),
            Ending::Aborted => None,
        }
    }

    pub fn seats(&self) -> usize {
        self.moved.len()
    }

    /// For the shared tests.
    pub fn position(&self) -> &dyn Position {
        self.position.as_ref()
    }

    pub fn turn(&self) -> Option<Seat> {
        self.ending.is_none().then(|| self.position.turn())
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.turn().map(|seat| self.clocks.deadline(seat))
    }

    /// Each seat's time as of the turn's start.
    pub fn remaining(&self) -> &[Millis] {
        &self.clocks.banks
    }

    pub fn offers(&self) -> &[Offer] {
        if self.ending.is_some() { &[] } else { &self.offers.open }
    }

    pub fn takebacks_left(&self, seat: Seat) -> u32 {
        let used = self.takebacks_used.get(seat).copied().unwrap_or(0);
        self.terms().takebacks.saturating_sub(used)
    }

    pub fn state(&self, viewer: Viewer) -> State {
        self.position.view(viewer)
    }

    pub fn legal_moves(&self, viewer: Viewer) -> Vec<String> {
        if viewer.is_some() && viewer == self.turn() { self.position.legal_moves() } else { vec![] }
    }
}
