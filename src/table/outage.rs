//! Giving back the time in which nobody could have moved.

use super::course::Step;
use super::{BadLog, Event, Table};
use crate::rules::Millis;

/// A time in which no server could store a move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Outage {
    pub began: Millis,
    pub ended: Millis,
}

impl Table {
    /// The steps that change the position, which an outage does not.
    pub(super) fn steps_of_play(&self) -> impl DoubleEndedIterator<Item = &Step> {
        self.steps.iter().filter(|step| !matches!(self.entries[step.entry].event, Event::Outage(_)))
    }

    /// Whether outages matter to this game.
    pub fn has_running_clock(&self) -> bool {
        self.terms().clock.is_some() && self.ending.is_none()
    }

    /// Makes up for as much of these outages as lies after the last entry. The new entry lies
    /// after them all, so no time is given twice.
    pub fn give_time_back(&mut self, outages: &[Outage], now: Millis) -> Result<(), BadLog> {
        let since = self.updated_at();
        let lost = |outage: &Outage| (outage.ended - outage.began.max(since)).max(0);
        let lost: Millis = outages.iter().map(lost).sum();
        if lost == 0 || !self.has_running_clock() {
            return Ok(());
        }
        let at = outages.iter().map(|outage| outage.ended).fold(now, Millis::max);
        self.append(Event::Outage(lost), at)
    }
}
