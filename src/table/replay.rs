//! From log entries to a table.
//!
//! Recording an entry only keeps the books. The position catches up afterwards, so a move that was
//! taken back is never played, and only moves that someone will see are described.

use super::entry::{Deal, End, Event};
use super::{BadLog, Clocks, Ending, Entry, Offer, OfferKind, Offers, Start, Table};
use crate::games::{Described, Position};
use crate::rules::Seat;
use crate::rules::{Millis, Version};

/// A deal or a move that still stands.
pub(super) struct Step {
    /// Its index in the table's entries.
    pub entry: usize,
    /// The number of moves once it is done.
    pub ply: u32,
    pub deal: Option<u32>,
    pub mover: Option<Seat>,
    /// The mover's time before and after the move.
    pub bank: (Millis, Millis),
    pub described: Option<Box<Described>>,
}

/// Which moves a replay works out the notation of.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Describe {
    Last,
    All,
}

impl Table {
    /// Replays entry 0 and an unbroken run of entries that begins at entry 1 or at a deal.
    pub fn replay(log: Vec<Entry>) -> Result<Self, BadLog> {
        let mut log = log.into_iter();
        let Some(Entry { at, event: Event::Start(start), .. }) = log.next() else {
            return Err(BadLog("it has no start".into()));
        };
        Self::replay_from(*start, at, log, Describe::Last)
    }

    pub(super) fn replay_from(
        start: Start,
        at: Millis,
        entries: impl ExactSizeIterator<Item = Entry>,
        describe: Describe,
    ) -> Result<Self, BadLog> {
        let seats = start.terms.setup.seats();
        if start.revision > start.terms.setup.kind().revision() {
            return Err(BadLog("it follows rules that this build does not know".into()));
        }
        let mut table = Self {
            position: first_position(&start)?,
            clocks: Clocks::new(&start, at),
            start,
            started_at: at,
            entries: Vec::with_capacity(entries.len() + 2),
            steps: Vec::with_capacity(entries.len() + 2),
            applied: 0,
            ply: 0,
            deal: None,
            moved: vec![false; seats],
            takebacks_used: vec![0; seats],
            offers: Offers::default(),
            ended_by: None,
            ending: None,
        };
        for entry in entries {
            table.record(entry)?;
        }
        table.catch_up(describe)?;
        Ok(table)
    }

    /// This table with only the first `count` of its entries.
    pub(super) fn prefix(&self, count: usize, describe: Describe) -> Result<Self, BadLog> {
        let entries = self.entries.iter().take(count).cloned();
        Self::replay_from(self.start.clone(), self.started_at, entries, describe)
    }

    pub(super) fn append(&mut self, event: Event, at: Millis) -> Result<(), BadLog> {
        self.record(Entry { seq: self.version() + 1, at, event })?;
        self.catch_up(Describe::Last)
    }

    /// The entries above `version`, each with the number of moves that stand once it is done.
    pub fn entries_after(&self, version: Version) -> Vec<(Entry, u32)> {
        let mut entries = Vec::new();
        if version < 0 {
            let event = Event::Start(self.start.clone().into());
            entries.push((Entry { seq: 0, at: self.started_at, event }, 0));
        }
        let first = self.entries.partition_point(|entry| entry.seq <= version);
        for (index, entry) in self.entries.iter().enumerate().skip(first) {
            let steps = &self.steps[..self.steps.partition_point(|step| step.entry <= index)];
            entries.push((entry.clone(), steps.last().map_or(0, |step| step.ply)));
        }
        entries
    }

    /// The first entry that a replay needs in order to show the last deal and the last move.
    pub fn replay_start(&self) -> Version {
        let deals_before =
            |end: usize| (0..end).rev().filter(|&index| self.steps[index].mover.is_none());
        let last_move = self.steps.iter().rposition(|step| step.mover.is_some());
        let holding_last_move = last_move.and_then(|index| deals_before(index).next());
        let previous = deals_before(self.steps.len()).take(2).last();
        let first = previous.into_iter().chain(holding_last_move).min();
        first.map_or(1, |index| self.entries[self.steps[index].entry].seq)
    }

    fn record(&mut self, entry: Entry) -> Result<(), BadLog> {
        let may_skip = self.entries.is_empty() && matches!(entry.event, Event::Deal(_));
        let in_order = entry.seq == self.version() + 1 || may_skip;
        let seated = entry.event.seat().is_none_or(|seat| seat < self.moved.len());
        let misplaced = || BadLog(format!("entry {} is out of place", entry.seq));
        if !in_order || !seated {
            return Err(misplaced());
        }
        match entry.event {
            Event::Start(_) => return Err(misplaced()),
            Event::Deal(ref deal) => self.record_deal(deal, entry.at).ok_or_else(misplaced)?,
            Event::Move(seat, _) => self.record_move(seat, entry.at),
            Event::Offer(by, kind) => {
                let to_ply = self.ply_before_move_of(by).filter(|_| kind == OfferKind::Takeback);
                self.offers.open.push(Offer { kind, by, to_ply });
            }
            Event::Cancel(_, kind) => self.offers.cancel(kind),
            Event::Takeback(seat, to_ply) => self.record_takeback(seat, to_ply, entry.at)?,
            Event::End(seat, end) => {
                if matches!(end, End::Timeout | End::NoShow) {
                    self.clocks.flag(seat);
                }
                self.ended_by = Some((seat, end));
            }
        }
        self.entries.push(entry);
        Ok(())
    }

    fn record_deal(&mut self, deal: &Deal, at: Millis) -> Option<()> {
        let lengths = [deal.totals.len(), deal.banks_ms.len(), deal.moved.len()];
        (lengths == [self.moved.len(); 3]).then(|| {
            self.ply = deal.ply;
            self.deal = Some(deal.number);
            self.moved.clone_from(&deal.moved);
            self.clocks.deal(&deal.banks_ms, at);
            self.push_step(None, (0, 0));
        })
    }

    fn record_move(&mut self, seat: Seat, at: Millis) {
        let before = self.clocks.banks[seat];
        if self.ply >= self.inherited_plies() {
            self.clocks.punch(seat, at);
            self.offers.after_move(seat);
            self.moved[seat] = true;
        }
        self.ply += 1;
        self.push_step(Some(seat), (before, self.clocks.banks[seat]));
    }

    fn push_step(&mut self, mover: Option<Seat>, bank: (Millis, Millis)) {
        let (entry, ply, deal) = (self.entries.len(), self.ply, self.deal);
        self.steps.push(Step { entry, ply, deal, mover, bank, described: None });
    }

    fn record_takeback(&mut self, asker: Seat, to_ply: u32, at: Millis) -> Result<(), BadLog> {
        while let Some(step) = self.steps.pop_if(|step| step.ply > to_ply) {
            if let Some(mover) = step.mover {
                self.clocks.restore(mover, step.bank.0, at);
            }
        }
        self.ply = to_ply;
        self.moved = (0..self.moved.len()).map(|s| self.ply_before_move_of(s).is_some()).collect();
        self.takebacks_used[asker] += 1;
        self.offers.grant_takeback();
        if self.applied > 0 {
            self.position = first_position(&self.start)?;
            self.applied = 0;
        }
        Ok(())
    }

    pub(super) fn ply_before_move_of(&self, seat: Seat) -> Option<u32> {
        let last = self.steps.iter().rfind(|step| step.mover == Some(seat));
        last.map(|step| step.ply - 1).filter(|&ply| ply >= self.inherited_plies())
    }

    fn catch_up(&mut self, describe: Describe) -> Result<(), BadLog> {
        let last_move = self.steps.iter().rposition(|step| step.mover.is_some());
        for (index, step) in self.steps.iter_mut().enumerate().skip(self.applied) {
            let entry = &self.entries[step.entry];
            let position = self.position.as_mut();
            let accepted = match &entry.event {
                Event::Move(seat, _) if *seat != position.turn() => false,
                Event::Move(_, text) if describe == Describe::All || Some(index) == last_move => {
                    step.described = position.play_described(text).ok().map(Box::new);
                    step.described.is_some()
                }
                Event::Move(_, text) => position.play(text).is_ok(),
                Event::Deal(deal) => position.dealing().is_some_and(|dealing| {
                    let resumed = dealing.resume(deal.number.saturating_sub(1), &deal.totals);
                    resumed.and_then(|()| dealing.deal(&deal.cards)).is_ok()
                }),
                _ => false,
            };
            if !accepted {
                return Err(BadLog(format!("the rules refuse entry {}", entry.seq)));
            }
        }
        self.applied = self.steps.len();
        let (position, timed) = (self.position.as_mut(), self.start.terms.clock.is_some());
        self.ending = match self.ended_by {
            Some((seat, end)) => Some(Ending::by_seat(position, seat, end, timed)),
            None => Ending::by_rules(position),
        };
        Ok(())
    }
}

fn first_position(start: &Start) -> Result<Box<dyn Position>, BadLog> {
    let started = start.terms.setup.start();
    let (_, mut position) = started.map_err(|error| BadLog(format!("its setup: {error}")))?;
    if let Some((carry, dealing)) = start.carry().zip(position.dealing()) {
        dealing.resume(carry.finished_deals, &carry.totals).map_err(BadLog)?;
    }
    Ok(position)
}
