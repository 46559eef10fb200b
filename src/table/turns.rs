//! Who is on turn, since when, and how much time each seat has.

use super::Start;
use crate::rules::{Millis, Seat, Seats, TimeControl, Version};

/// Time to look at the last deal's end and at the new cards.
const FREE_AFTER_DEAL: Millis = 5_000;

/// A seat that is on turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Turn {
    pub seat: Seat,
    /// When it runs out of time.
    pub deadline: Millis,
}

/// A point in a game: just after one entry of its log.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Moment {
    pub version: Version,
    pub ply: u32,
    pub at: Millis,
}

/// How a seat's turn began. A seat that moves and is on turn again begins a new one.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct TurnStart {
    pub version: Version,
    pub ply: u32,
    /// How many lower seats came on turn at the same moment.
    pub rank: u32,
    clock_runs_from: Millis,
}

#[derive(Debug, Clone)]
pub(super) struct Turns {
    control: Option<TimeControl>,
    to_move: Seats,
    /// Each seat's time, as of its turn's start if it is on turn.
    banks: Vec<Millis>,
    /// By seat. It means nothing for a seat that is not on turn.
    starts: Vec<TurnStart>,
    /// No clock runs before this.
    free_until: Millis,
    free_first_move: Millis,
    /// The seats that have made no move on the clock.
    unmoved: Seats,
}

impl Turns {
    /// With nobody on turn yet.
    pub fn new(start: &Start, seats: usize) -> Self {
        let control = start.terms.clock;
        let seconds = match control {
            Some(TimeControl::Bank { initial_s, .. }) => initial_s,
            Some(TimeControl::PerMove { per_move_s }) => per_move_s,
            None => start.abandon_s,
        };
        Self {
            control,
            to_move: Seats::NONE,
            banks: vec![Millis::from(seconds) * 1000; seats],
            starts: vec![TurnStart::default(); seats],
            free_until: Millis::MIN,
            free_first_move: Millis::from(start.terms.free_first_move_s) * 1000,
            unmoved: Seats::all(seats),
        }
    }

    pub fn set_free_first_move(&mut self, seconds: u32) {
        self.free_first_move = Millis::from(seconds) * 1000;
    }

    pub fn to_move(&self) -> Seats {
        self.to_move
    }

    pub fn banks(&self) -> &[Millis] {
        &self.banks
    }

    /// `longest` cuts the turn short, however much time the seat has, but not its free part.
    pub fn of(&self, seat: Seat, longest: Option<Millis>) -> Turn {
        let free = self.free_time(seat);
        let time = (free + self.banks[seat]).min(longest.unwrap_or(Millis::MAX).max(free));
        Turn { seat, deadline: self.starts[seat].clock_runs_from + time }
    }

    /// What the clock of a seat that is on turn shows.
    pub fn left_at(&self, seat: Seat, at: Millis) -> Millis {
        let used = (at - self.starts[seat].clock_runs_from - self.free_time(seat)).max(0);
        (self.banks[seat] - used).max(0)
    }

    pub fn start_of(&self, seat: Seat) -> Option<TurnStart> {
        self.to_move.contains(seat).then(|| self.starts[seat])
    }

    /// Whether the move with this ply was made while a seat was choosing that still is.
    pub fn seals(&self, ply: u32) -> bool {
        self.to_move.iter().any(|seat| self.starts[seat].ply < ply)
    }

    /// Puts `next` on turn. A seat that is on turn already keeps its turn, and its clock runs on.
    pub fn pass_to(&mut self, next: Seats, now: Moment) {
        for seat in (self.to_move - next).iter() {
            self.charge(seat, now.at);
        }
        for (rank, seat) in (0..).zip((next - self.to_move).iter()) {
            let clock_runs_from = now.at.max(self.free_until);
            self.starts[seat] =
                TurnStart { version: now.version, ply: now.ply, rank, clock_runs_from };
        }
        self.to_move = next;
    }

    /// Ends the turn of a seat that has moved.
    pub fn punch(&mut self, seat: Seat, at: Millis) {
        self.charge(seat, at);
        self.unmoved = self.unmoved - Seats::one(seat);
        if let Some(TimeControl::Bank { increment_s, .. }) = self.control {
            self.banks[seat] += Millis::from(increment_s) * 1000;
        }
        self.end_turn(seat);
    }

    /// Ends a turn, and leaves the seat's time as it is.
    pub fn end_turn(&mut self, seat: Seat) {
        self.to_move = self.to_move - Seats::one(seat);
    }

    /// Ends every turn, for a deal that gives the seats these times.
    pub fn deal(&mut self, banks: &[Millis], at: Millis) {
        self.banks = banks.to_vec();
        self.to_move = Seats::NONE;
        self.free_until = at + self.control.map_or(0, |_| FREE_AFTER_DEAL);
    }

    /// Starts the running clocks anew, after a takeback.
    pub fn restart(&mut self, at: Millis) {
        for seat in self.to_move.iter() {
            self.starts[seat].clock_runs_from = at;
        }
    }

    /// Moves every deadline on, as if the clocks had stood still for this long.
    pub fn give_back(&mut self, lost: Millis) {
        for seat in self.to_move.iter() {
            self.starts[seat].clock_runs_from += lost;
        }
        self.free_until += lost;
    }

    /// Shows fallen flags as no time left.
    pub fn flag(&mut self, seats: Seats) {
        for seat in seats.iter() {
            self.banks[seat] = 0;
        }
    }

    fn charge(&mut self, seat: Seat, at: Millis) {
        if let Some(TimeControl::Bank { .. }) = self.control {
            self.banks[seat] = self.left_at(seat, at);
        }
    }

    fn free_time(&self, seat: Seat) -> Millis {
        if self.unmoved.contains(seat) { self.free_first_move } else { 0 }
    }
}
