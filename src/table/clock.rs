//! The players' clocks.

use super::Start;
use crate::rules::{Millis, Seat, TimeControl};

/// Time to look at the last deal's end and at the new cards.
const FREE_AFTER_DEAL: Millis = 5_000;

#[derive(Debug, Clone)]
pub(super) struct Clocks {
    control: Option<TimeControl>,
    /// Each seat's time as of the turn's start.
    pub banks: Vec<Millis>,
    running_since: Millis,
}

impl Clocks {
    pub fn new(start: &Start, at: Millis) -> Self {
        let control = start.terms.clock;
        let seconds = match control {
            Some(TimeControl::Bank { initial_s, .. }) => initial_s,
            Some(TimeControl::PerMove { per_move_s }) => per_move_s,
            None => start.abandon_s,
        };
        let banks = vec![Millis::from(seconds) * 1000; start.terms.setup.seats()];
        Self { control, banks, running_since: at }
    }

    pub fn deadline(&self, seat: Seat) -> Millis {
        self.running_since + self.banks[seat]
    }

    pub fn deal(&mut self, banks: &[Millis], at: Millis) {
        self.banks = banks.to_vec();
        self.running_since = at + self.control.map_or(0, |_| FREE_AFTER_DEAL);
    }

    pub fn punch(&mut self, seat: Seat, at: Millis) {
        if let Some(TimeControl::Bank { increment_s, .. }) = self.control {
            let used = (at - self.running_since).max(0);
            self.banks[seat] += Millis::from(increment_s) * 1000 - used;
        }
        self.running_since = self.running_since.max(at);
    }

    /// Gives `seat` the time that it had before a move, and starts the turn anew.
    pub fn restore(&mut self, seat: Seat, bank: Millis, at: Millis) {
        self.banks[seat] = bank;
        self.running_since = at;
    }

    /// Shows a fallen flag as no time left.
    pub fn flag(&mut self, seat: Seat) {
        self.banks[seat] = 0;
    }
}
