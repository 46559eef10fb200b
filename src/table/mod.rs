//! What all games share: the log, its replay, clocks, offers and takebacks.
//!
//! A [`Table`] is a replayed log. Time and randomness are inputs, so all of this is pure.

mod chance;
mod course;
mod decide;
mod ending;
mod entry;
mod export;
mod history;
mod leaving;
mod offers;
mod outage;
mod replay;
mod retry;
mod screen;
mod snapshot;
mod staging;
mod terms;
mod turns;

pub use chance::{Purpose, Randomness};
pub use decide::{Act, Action, Command, Refusal};
pub use ending::{Abort, AbortCause, Ending};
pub use entry::{BadLog, Deal, Departure, End, Entry, Event, Inherited, Start};
pub use offers::{ClosedOffer, Offer, OfferKind, OfferOutcome};
pub use outage::Outage;
pub use screen::Screen;
pub use snapshot::{Progress, Snapshot};
pub use staging::Staging;
pub use terms::{Conditions, Terms};
pub use turns::Turn;

use crate::games::{Kind, Position, State};
use crate::rules::{Millis, Outcome, Seat, Seats, Verdict, Version, Viewer};
use course::{Course, Step};
use offers::Offers;

/// A game as its log leaves it.
pub struct Table {
    start: Start,
    started_at: Millis,
    /// The entries after the start. A card game's may begin at any deal.
    entries: Vec<Entry>,
    /// The deals, moves, leavings and outages that still stand.
    steps: Vec<Step>,
    course: Course,
    /// When a takeback last undid every step.
    returned_to_start_at: Option<Millis>,
    ply: u32,
    deal: Option<u32>,
    moved: Vec<bool>,
    takebacks_used: Vec<u32>,
    offers: Offers,
    ended_by: Option<(Seats, End)>,
    ending: Option<Ending>,
}

impl Table {
    pub fn terms(&self) -> &Terms {
        &self.start.terms
    }

    /// For a table that has just been opened, and so has no entry in the log yet.
    pub fn grant_free_first_move(&mut self) {
        self.start.terms.grant_free_first_move();
        self.course.turns.set_free_first_move(self.start.terms.free_first_move_s);
    }

    pub fn kind(&self) -> Kind {
        self.terms().setup.kind()
    }

    pub fn version(&self) -> Version {
        self.entries.last().map_or(0, |entry| entry.seq)
    }

    /// Each seat's total after the finished deals.
    pub fn totals(&self) -> Vec<i64> {
        self.course.position.totals()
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
            Ending::Aborted(_) => None,
        }
    }

    /// How a game for two has ended for the first seat.
    pub fn first_outcome(&self) -> Option<Outcome> {
        match self.verdict()?.outcomes[..] {
            [first, _] => Some(first),
            _ => None,
        }
    }

    pub fn aborted(&self) -> Option<Abort> {
        match self.ending()? {
            Ending::Aborted(abort) => Some(*abort),
            Ending::Finished(_) => None,
        }
    }

    pub fn seats(&self) -> usize {
        self.moved.len()
    }

    pub fn position(&self) -> &dyn Position {
        self.course.position.as_ref()
    }

    /// The seats on turn; none once the game is over.
    pub fn to_move(&self) -> Seats {
        if self.ending.is_some() { Seats::NONE } else { self.course.turns.to_move() }
    }

    /// The same, each with its deadline.
    pub fn turns(&self) -> impl Iterator<Item = Turn> {
        self.to_move().iter().map(|seat| self.course.turns.of(seat, self.time_to_show_up(seat)))
    }

    /// None once the seat has moved, and outside a tournament.
    fn time_to_show_up(&self, seat: Seat) -> Option<Millis> {
        let seconds = self.terms().no_show_s.filter(|_| !self.moved[seat])?;
        Some(Millis::from(seconds) * 1000)
    }

    /// The seats that have made no move.
    pub fn unmoved(&self) -> Seats {
        Seats::all(self.seats()).filter(|seat| !self.moved[seat])
    }

    /// The seats that ran out of time before their first move.
    pub fn no_shows(&self) -> Seats {
        self.unmoved().filter(|seat| self.remaining()[seat] == 0)
    }

    pub fn next_deadline(&self) -> Option<Millis> {
        self.turns().map(|turn| turn.deadline).min()
    }

    /// The seats that left while the game went on.
    pub fn left(&self) -> Seats {
        Seats::all(self.seats()) - self.course.playing
    }

    /// Each seat's time, as of its turn's start if it is on turn.
    pub fn remaining(&self) -> &[Millis] {
        self.course.turns.banks()
    }

    /// What a seat's clock shows at this time.
    pub fn remaining_at(&self, seat: Seat, now: Millis) -> Millis {
        let turns = &self.course.turns;
        if self.to_move().contains(seat) { turns.left_at(seat, now) } else { turns.banks()[seat] }
    }

    pub fn offers(&self) -> &[Offer] {
        if self.ending.is_some() { &[] } else { &self.offers.open }
    }

    /// The latest offer that was answered, until the next move or offer.
    pub fn closed_offer(&self) -> Option<ClosedOffer> {
        self.offers.closed
    }

    pub fn takebacks_left(&self, seat: Seat) -> u32 {
        let used = self.takebacks_used.get(seat).copied().unwrap_or(0);
        if self.position().is_open() { self.terms().takebacks.saturating_sub(used) } else { 0 }
    }

    pub fn state(&self, viewer: Viewer) -> State {
        self.course.position.view(viewer)
    }

    pub fn legal_moves(&self, viewer: Viewer) -> Vec<String> {
        let on_turn = viewer.filter(|&seat| self.to_move().contains(seat));
        on_turn.map(|seat| self.course.position.legal_moves(seat)).unwrap_or_default()
    }
}
