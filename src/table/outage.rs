//! Giving back the time in which nobody could have moved.

use super::course::Step;
use super::{BadLog, Entry, Event, Table};
use crate::rules::{Millis, Version};

/// A shorter wait is not worth an entry.
pub(super) const LONG_WAIT: Millis = 1_000;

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
        let is_timed = |seat| self.terms().clock.is_some() || self.time_to_show_up(seat).is_some();
        self.to_move().iter().any(is_timed)
    }

    /// Makes up for as much of these outages as lies after the clocks last changed. The new entry lies
    /// after them all, so no time is given twice.
    pub fn give_time_back(&mut self, outages: &[Outage], now: Millis) -> Result<(), BadLog> {
        let is_offer = |entry: &&Entry| matches!(entry.event, Event::Offer(..) | Event::Cancel(..));
        let last = self.entries.iter().rfind(|entry| !is_offer(entry));
        let since = last.map_or(self.started_at, |entry| entry.at);
        let lost = |outage: &Outage| (outage.ended - outage.began.max(since)).max(0);
        let lost: Millis = outages.iter().map(lost).sum();
        if lost == 0 || !self.has_running_clock() {
            return Ok(());
        }
        let at = outages.iter().map(|outage| outage.ended).fold(now, Millis::max);
        self.append(Event::Outage(lost), at)
    }

    /// A move or a takeback counts from its arrival. If one since `version` had to wait until `now`,
    /// the next player gets that time back, since it could not have seen its turn.
    pub fn give_wait_back(&mut self, version: Version, now: Millis) -> Result<(), BadLog> {
        let waited = now - self.updated_at();
        let passes_turn = |event: &Event| matches!(event, Event::Move(..) | Event::Takeback(..));
        if waited > LONG_WAIT
            && self.has_running_clock()
            && self.events_after(version).any(passes_turn)
        {
            self.append(Event::Outage(waited), now)?;
        }
        Ok(())
    }
}
