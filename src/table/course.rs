//! The course of a game: its position, and all else that follows from playing its steps.

use super::entry::{Deal, Departure, Entry, Event};
use super::turns::{Moment, Turns};
use super::{BadLog, Start};
use crate::games::{Described, Position};
use crate::rules::{Chance, Millis, Seat, Seats, Version};

/// A deal, a move, a leaving or an outage that has not been taken back.
pub(super) struct Step {
    /// Its index in the table's entries.
    pub entry: usize,
    /// The number of moves once it is done.
    pub ply: u32,
    pub deal: Option<u32>,
    pub mover: Option<Seat>,
    /// When a takeback last returned the game to just after this step.
    pub returned_at: Option<Millis>,
    pub played: Played,
}

/// What playing a step has shown about it.
#[derive(Default)]
pub(super) struct Played {
    /// Whether it is a move that was chosen alone, and in which chance had no part.
    pub is_plain: bool,
    /// Whether some move is sealed once it is done.
    pub leaves_sealed: bool,
    /// The version at which the mover's turn began.
    pub turn_began: Version,
    /// The mover's time after it.
    pub remaining: Millis,
    pub described: Option<Box<Described>>,
}

pub(super) struct Course {
    pub position: Box<dyn Position>,
    pub turns: Turns,
    /// Those who have left, in that order. Several can run out of time together.
    pub leavers: Vec<Seats>,
    /// Those who have not.
    pub playing: Seats,
    /// How many of the table's steps have been played.
    pub steps: usize,
    inherited_plies: u32,
}

impl Course {
    pub fn begin(start: &Start, seats: usize, at: Millis) -> Result<Self, BadLog> {
        let chance = &mut Chance::logged(&start.draws);
        let started = start.terms.setup.start(start.revision, chance);
        let (_, mut position) = started.map_err(|error| BadLog(format!("its setup: {error}")))?;
        if !chance.fits_the_log() {
            return Err(BadLog("the rules refuse entry 0".into()));
        }
        let left = start.carry().map_or(Seats::NONE, |carry| carry.left);
        if let Some((carry, dealing)) = start.carry().zip(position.dealing()) {
            dealing.resume(carry.finished_deals, &carry.totals, left).map_err(BadLog)?;
        }
        let mut course = Self {
            position,
            turns: Turns::new(start, seats),
            leavers: if left.is_empty() { Vec::new() } else { vec![left] },
            playing: Seats::all(seats) - left,
            steps: 0,
            inherited_plies: start.inherited_plies(),
        };
        course.pass_turn(Moment { version: 0, ply: 0, at });
        Ok(course)
    }

    /// Plays the next step. Describing a move, which is working out its notation, costs more.
    pub fn play(&mut self, step: &mut Step, entry: &Entry, describe: bool) -> Result<(), BadLog> {
        let now = Moment { version: entry.seq, ply: step.ply, at: entry.at };
        let played = match &entry.event {
            Event::Move(seat, text, draws) => self.play_move((*seat, text, draws), now, describe),
            Event::Deal(deal) => self.deal(deal, now),
            Event::Leave(seats, why, draws) => self.leave(*seats, *why, draws, now),
            Event::Outage(lost) => {
                self.turns.give_back(*lost);
                Some(Played::default())
            }
            _ => None,
        };
        step.played =
            played.ok_or_else(|| BadLog(format!("the rules refuse entry {}", entry.seq)))?;
        step.played.leaves_sealed = self.turns.seals(step.ply);
        if let Some(at) = step.returned_at {
            self.turns.restart(at);
        }
        self.steps += 1;
        Ok(())
    }

    fn play_move(
        &mut self,
        (seat, text, draws): (Seat, &str, &[u32]),
        now: Moment,
        describe: bool,
    ) -> Option<Played> {
        let turn = self.turns.start_of(seat)?;
        let chose_alone = self.turns.to_move().len() == 1 && turn.ply + 1 == now.ply;
        let is_plain = chose_alone && draws.is_empty();
        let mut played = Played { is_plain, turn_began: turn.version, ..Played::default() };
        let chance = &mut Chance::logged(draws);
        if describe {
            played.described = Some(self.position.play_described(seat, text, chance).ok()?.into());
        } else {
            self.position.play(seat, text, chance).ok()?;
        }
        if now.ply > self.inherited_plies {
            self.turns.punch(seat, now.at);
        } else {
            self.turns.end_turn(seat);
        }
        self.pass_turn(now);
        played.remaining = self.turns.banks()[seat];
        chance.fits_the_log().then_some(played)
    }

    fn deal(&mut self, deal: &Deal, now: Moment) -> Option<Played> {
        let left: Seats = deal.leavers.iter().flat_map(|group| group.iter()).collect();
        let dealing = self.position.dealing()?;
        dealing.resume(deal.number.saturating_sub(1), &deal.totals, left).ok()?;
        dealing.deal(&deal.cards).ok()?;
        self.leavers.clone_from(&deal.leavers);
        self.playing = self.playing - left;
        self.turns.deal(&deal.banks_ms, now.at);
        self.pass_turn(now);
        Some(Played::default())
    }

    fn leave(
        &mut self,
        seats: Seats,
        why: Departure,
        draws: &[u32],
        now: Moment,
    ) -> Option<Played> {
        let chance = &mut Chance::logged(draws);
        if seats & self.playing != seats || !self.position.leave(seats, chance) {
            return None;
        }
        self.leavers.push(seats);
        self.playing = self.playing - seats;
        self.pass_turn(now);
        if why == Departure::Timeout {
            self.turns.flag(seats);
        }
        chance.fits_the_log().then(Played::default)
    }

    fn pass_turn(&mut self, now: Moment) {
        self.turns.pass_to(self.position.to_move() & self.playing, now);
    }
}
