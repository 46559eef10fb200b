//! From log entries to a table.
//!
//! Recording an entry only keeps the books. The steps are played afterwards, so a move that was
//! taken back is never played, and only moves that someone will see are described.

use super::course::{Course, Played, Step};
use super::entry::{Deal, Departure, End, Event};
use super::{BadLog, Ending, Entry, Offer, OfferKind, Offers, Start, Table};
use crate::rules::{Millis, Seat, Seats, Version};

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
            course: Course::begin(&start, seats, at)?,
            start,
            started_at: at,
            entries: Vec::with_capacity(entries.len() + 2),
            steps: Vec::with_capacity(entries.len() + 2),
            returned_to_start_at: None,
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
        if self.deal.is_none() {
            return 1;
        }
        let (mut first, mut deals, mut has_last_move) = (1, 0, self.ply == 0);
        for entry in self.entries.iter().rev() {
            match entry.event {
                Event::Move(..) => has_last_move = true,
                Event::Deal(_) if deals > 0 && has_last_move => return entry.seq,
                Event::Deal(_) => (deals, first) = (deals + 1, entry.seq),
                _ => {}
            }
        }
        first
    }

    fn record(&mut self, entry: Entry) -> Result<(), BadLog> {
        let may_skip = self.entries.is_empty() && matches!(entry.event, Event::Deal(_));
        let in_order = entry.seq == self.version() + 1 || may_skip;
        let misplaced = || BadLog(format!("entry {} is out of place", entry.seq));
        if !in_order || !entry.event.fits(self.seats()) {
            return Err(misplaced());
        }
        match entry.event {
            Event::Start(_) => return Err(misplaced()),
            Event::Deal(ref deal) => self.record_deal(deal),
            Event::Move(seat, ..) => self.record_move(seat),
            Event::Leave(..) | Event::Outage(_) => self.push_step(None),
            Event::Offer(by, kind) => {
                let to_ply = self.ply_before_move_of(by).filter(|_| kind == OfferKind::Takeback);
                self.offers.make(Offer { kind, by, to_ply });
            }
            Event::Cancel(seat, kind) => self.offers.cancel(seat, kind),
            Event::Takeback(seat, to_ply) => self.record_takeback(seat, to_ply, entry.at)?,
            Event::End(seats, end) => self.record_end(seats, end),
        }
        self.entries.push(entry);
        Ok(())
    }

    fn record_deal(&mut self, deal: &Deal) {
        self.ply = deal.ply;
        self.deal = Some(deal.number());
        self.moved.clone_from(&deal.moved);
        self.push_step(None);
    }

    fn record_move(&mut self, seat: Seat) {
        if self.ply >= self.start.inherited_plies() {
            self.offers.after_move(seat);
            self.moved[seat] = true;
        }
        self.ply += 1;
        self.push_step(Some(seat));
    }

    fn record_end(&mut self, seats: Seats, end: End) {
        // Only two can agree, and the entry names the one who accepted.
        if let (End::Agree, Some(other)) = (end, (Seats::all(self.seats()) - seats).lowest()) {
            self.offers.accept(other, OfferKind::Draw);
        }
        self.ended_by = Some((seats, end));
    }

    fn push_step(&mut self, mover: Option<Seat>) {
        let (entry, ply, deal) = (self.entries.len(), self.ply, self.deal);
        self.steps.push(Step {
            entry,
            ply,
            deal,
            mover,
            returned_at: None,
            played: Played::default(),
        });
    }

    fn record_takeback(&mut self, asker: Seat, to_ply: u32, at: Millis) -> Result<(), BadLog> {
        self.steps.truncate(self.steps.partition_point(|step| step.ply <= to_ply));
        self.ply = to_ply;
        self.moved =
            (0..self.seats()).map(|seat| self.ply_before_move_of(seat).is_some()).collect();
        self.takebacks_used[asker] += 1;
        self.offers.accept(asker, OfferKind::Takeback);
        if self.course.steps > 0 {
            self.course = Course::begin(&self.start, self.seats(), self.started_at)?;
        }
        match self.steps.last_mut() {
            Some(step) => step.returned_at = Some(at),
            None => self.returned_to_start_at = Some(at),
        }
        Ok(())
    }

    pub(super) fn ply_before_move_of(&self, seat: Seat) -> Option<u32> {
        let last = self.steps.iter().rfind(|step| step.mover == Some(seat));
        last.map(|step| step.ply - 1).filter(|&ply| ply >= self.start.inherited_plies())
    }

    fn catch_up(&mut self, describe: Describe) -> Result<(), BadLog> {
        if let Some(at) = self.returned_to_start_at.filter(|_| self.course.steps == 0) {
            self.course.turns.restart(at);
        }
        let last_move = self.steps.iter().rposition(|step| step.mover.is_some());
        for (index, step) in self.steps.iter_mut().enumerate().skip(self.course.steps) {
            let entry = &self.entries[step.entry];
            self.course.play(step, entry, describe == Describe::All || Some(index) == last_move)?;
        }
        self.ending = match self.ended_by {
            Some((seats, end)) => Some(self.end_by(seats, end)),
            None => Ending::by_rules(&mut self.course),
        };
        Ok(())
    }

    fn end_by(&mut self, seats: Seats, end: End) -> Ending {
        if matches!(end, End::Timeout | End::Drawn(Departure::Timeout) | End::NoShow) {
            self.course.turns.flag(seats);
        }
        Ending::by_seats(&mut self.course, seats, end, self.start.terms.clock.is_some())
    }
}
