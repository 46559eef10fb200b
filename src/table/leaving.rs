//! Resigning, aborting and running out of time. A seat that resigns or runs out leaves the game,
//! and the rules say whether the others play on.

use super::entry::{Departure, End, Event};
use super::{BadLog, Purpose, Randomness, Table};
use crate::rules::{Chance, Millis, Seats};

impl Table {
    /// Takes out the seats that have run out of time, the earliest first.
    pub fn enforce_deadlines(
        &mut self,
        now: Millis,
        randomness: &mut Randomness,
    ) -> Result<(), BadLog> {
        let now = now.max(self.updated_at());
        while let Some(due) = self.next_deadline().filter(|&due| due <= now) {
            let late = self.turns().filter(|turn| turn.deadline == due).map(|turn| turn.seat);
            let late: Seats = late.collect();
            let event = match self.may_abort_unmoved(late) {
                Ok(()) => Event::End(late, End::NoShow),
                Err(_) => self.departure(late, Departure::Timeout, randomness),
            };
            self.advance(event, now, randomness)?;
        }
        Ok(())
    }

    /// The entry for seats that leave: the game either goes on without them, or ends.
    pub(super) fn departure(
        &self,
        seats: Seats,
        why: Departure,
        randomness: &mut Randomness,
    ) -> Event {
        let (can_go_on, draws) = randomness
            .draw(Purpose::Step(self.ply), |chance| self.can_go_on_without(seats, chance));
        match why {
            _ if can_go_on && !self.course.leaves_only_bots(seats) => {
                Event::Leave(seats, why, draws)
            }
            _ if !self.others_could_win(seats) => Event::End(seats, End::Drawn(why)),
            Departure::Resign => Event::End(seats, End::Resign),
            Departure::Timeout => Event::End(seats, End::Timeout),
        }
    }

    /// Whether these seats may call the game off because they have not begun to play.
    pub(super) fn may_abort_unmoved(&self, seats: Seats) -> Result<(), &'static str> {
        if self.terms().rated && self.deal.is_some() {
            Err("a rated card game can't be aborted once the cards are dealt")
        } else if self.terms().rated && !self.position().is_open() {
            Err("a rated game can't be aborted once it has used chance or hidden anything")
        } else if seats.iter().any(|seat| self.moved[seat]) {
            Err("you have already moved")
        } else if !self.left().is_empty() {
            Err("a player has left, and the game has a result for it")
        } else if self.two_remain_without(seats) && self.position().outlasts(seats) {
            Err("the others can play on without you")
        } else {
            Ok(())
        }
    }

    fn others_could_win(&self, seats: Seats) -> bool {
        let others = self.course.playing - seats;
        others.is_empty() || others.iter().any(|other| self.position().could_win(other))
    }

    fn can_go_on_without(&self, seats: Seats, chance: &mut Chance) -> bool {
        self.two_remain_without(seats) && self.position().copy().leave(seats, chance)
    }

    fn two_remain_without(&self, seats: Seats) -> bool {
        (self.course.playing - seats).len() >= 2
    }
}
