//! Telling a retry from a stale or a new command, mostly by the version that the player saw.

use super::entry::{End, Event};
use super::outage::LONG_WAIT;
use super::replay::Describe;
use super::{Act, BadLog, Command, OfferKind, Table};
use crate::rules::{Millis, Seat, Version};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Freshness {
    /// Nothing has happened since that the player had to see first.
    Fresh,
    /// The command is already in the log.
    Retry,
    Stale,
    /// The version is older than the entries at hand.
    Unknown,
}

impl Table {
    /// Whether the command is already in this part of the log.
    pub fn is_retry(&self, seat: Seat, command: &Command) -> Result<bool, BadLog> {
        Ok(self.freshness(seat, command)? == Freshness::Retry)
    }

    /// Whether another seat has an open offer that it made after `version`.
    pub fn has_offer_for(&self, seat: Seat, version: Version) -> bool {
        self.events_after(version).any(|event| match *event {
            Event::Offer(by, kind) => {
                by != seat && self.offers().iter().any(|offer| (offer.by, offer.kind) == (by, kind))
            }
            _ => false,
        })
    }

    pub fn has_takeback_after(&self, version: Version) -> bool {
        self.events_after(version).any(|event| matches!(event, Event::Takeback(..)))
    }

    pub fn has_leaving_after(&self, version: Version) -> bool {
        self.course.last_leaving.is_some_and(|left_at| left_at > version)
    }

    /// Whether the players have lost their takebacks since, to chance or to a secret.
    pub fn has_lost_takebacks_after(&self, version: Version) -> bool {
        self.terms().takebacks > 0 && self.course.closed_at.is_some_and(|at| at > version)
    }

    pub(super) fn events_after(&self, version: Version) -> impl Iterator<Item = &Event> {
        let newer = self.entries.iter().rev().take_while(move |entry| entry.seq > version);
        newer.map(|entry| &entry.event)
    }

    pub(super) fn freshness(&self, seat: Seat, command: &Command) -> Result<Freshness, BadLog> {
        let Some(seen) = command.version else { return Ok(Freshness::Fresh) };
        if seen > self.version() {
            return Ok(Freshness::Stale);
        }
        if self.entries.first().is_some_and(|first| first.seq > 1 && seen < first.seq) {
            return Ok(Freshness::Unknown);
        }
        let is_move = matches!(command.act, Act::Move { .. });
        let mut has_changed = false;
        let known = self.entries.partition_point(|entry| entry.seq <= seen);
        for (index, entry) in self.entries.iter().enumerate().skip(known) {
            if self.records(index, seat, &command.act)? {
                // A move that would have been stale when it was stored is not this one.
                let was_fresh = !has_changed || self.turn_began(index).is_some_and(|at| at <= seen);
                return Ok(if was_fresh { Freshness::Retry } else { Freshness::Stale });
            }
            match entry.event {
                // Others may move or leave while this seat is choosing its own move.
                Event::Move(mover, ..) if is_move && mover != seat => has_changed = true,
                Event::Leave(..) if is_move => has_changed = true,
                Event::Move(..) | Event::Leave(..) | Event::Takeback(..) => {
                    return Ok(Freshness::Stale);
                }
                _ => {}
            }
        }
        let turn = self.course.turns.start_of(seat);
        let on_turn_ever_since = turn.is_some_and(|turn| turn.version <= seen);
        Ok(if has_changed && !on_turn_ever_since { Freshness::Stale } else { Freshness::Fresh })
    }

    /// Whether a move without a version is in the log already: as the seat's last, or as a copy
    /// that overtook it.
    ///
    /// A seat's last move is hardly ever legal again, as `g1h1` is after castling in Chess960. It
    /// then counts as new, unless the log shows that the first was answered late.
    pub(super) fn is_resent(&self, seat: Seat, act: &Act, arrived: Millis) -> Result<bool, BadLog> {
        let own_moves = self.steps.iter().rev().filter(|step| step.mover == Some(seat));
        for (age, step) in own_moves.enumerate() {
            let entry = &self.entries[step.entry];
            let next = self.entries[step.entry + 1..].iter().map(|entry| &entry.event);
            let mut until_reply = next.take_while(|it| !matches!(it, Event::Move(..)));
            let was_late = until_reply.any(|it| matches!(it, Event::Outage(_)));
            let has_overtaken = entry.at > arrived + LONG_WAIT;
            if !has_overtaken && (age > 0 || (!was_late && self.judge(seat, act).is_ok())) {
                break;
            } else if self.records(step.entry, seat, act)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The version at which the turn began that the move at `index` ended, if that move stands.
    fn turn_began(&self, index: usize) -> Option<Version> {
        let step = self.steps.binary_search_by_key(&index, |step| step.entry).ok()?;
        Some(self.steps[step].played.turn_began)
    }

    /// Whether the entry at `index` is what `act` by `seat` wrote.
    fn records(&self, index: usize, seat: Seat, act: &Act) -> Result<bool, BadLog> {
        use OfferKind::{Draw, Takeback};
        Ok(match (act, &self.entries[index].event) {
            (Act::Move { text, .. }, Event::Move(mover, stored, _)) if *mover == seat => {
                // Another spelling of the move only has a meaning in the position before it.
                text == stored || {
                    let before = self.prefix(index, Describe::Last)?;
                    before.position().judge(seat, text).is_ok_and(|canonical| canonical == *stored)
                }
            }
            (Act::Offer(kind), Event::Offer(by, offered)) => (seat, kind) == (*by, offered),
            (Act::Offer(Draw), Event::End(by, End::Agree | End::Claim))
            | (Act::Accept(Draw), Event::End(by, End::Agree)) => by.contains(seat),
            (Act::Accept(Takeback), Event::Takeback(asker, _)) => *asker != seat,
            _ => false,
        })
    }
}
