//! The course of a game: its position, and all else that follows from playing its steps.

use std::cmp::Reverse;

use super::entry::{Deal, Departure, Entry, Event};
use super::turns::{Moment, Turns};
use super::{BadLog, Start};
use crate::games::{Described, Position};
use crate::rules::{BadMove, Carryover, Chance, Millis, Seat, Seats, Termination, Version};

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
    /// Those who have left or been knocked out, in that order. Several can go together.
    pub leavers: Vec<Seats>,
    /// Those who have not.
    pub playing: Seats,
    /// The entry with which `playing` last shrank.
    pub last_leaving: Option<Version>,
    /// The entry with which the position ceased to be open.
    pub closed_at: Option<Version>,
    bots: Seats,
    /// How many of the table's steps have been played.
    pub steps: usize,
    inherited_plies: u32,
}

impl Course {
    pub fn begin(start: &Start, seats: usize, at: Millis) -> Result<Self, BadLog> {
        let chance = &mut Chance::logged(&start.draws);
        let started = start.terms.setup.start(start.revision, chance);
        let (_, position) = started.map_err(|error| BadLog(format!("its setup: {error}")))?;
        if !chance.fits_the_log() {
            return Err(BadLog("the rules refuse entry 0".into()));
        }
        let closed_at = (!position.is_open()).then_some(0);
        let mut course = Self {
            position,
            turns: Turns::new(start, seats),
            leavers: Vec::new(),
            playing: Seats::all(seats),
            last_leaving: None,
            closed_at,
            bots: start.bots,
            steps: 0,
            inherited_plies: start.inherited_plies(),
        };
        if let Some(carry) = start.carry() {
            course.resume(carry).map_err(BadLog)?;
        }
        course.pass_turn(Moment { version: 0, ply: 0, at });
        course.last_leaving = (!course.leavers.is_empty()).then_some(0);
        Ok(course)
    }

    /// What a card game takes into its present deal, or else into the next.
    pub fn carryover(&self) -> Option<Carryover> {
        let mut position = self.position.copy();
        let dealing = position.dealing()?;
        let (finished_deals, dealer) = (dealing.finished_deals(), dealing.dealer());
        let (totals, leavers) = (position.totals(), self.leavers.clone());
        Some(Carryover { finished_deals, totals, leavers, dealer })
    }

    fn resume(&mut self, carry: &Carryover) -> Result<(), String> {
        self.position.dealing().ok_or("it has no deals")?.resume(carry)?;
        self.leavers.clone_from(&carry.leavers);
        self.playing = self.playing - carry.left();
        Ok(())
    }

    /// Why the game is over, if the moves have ended it.
    pub fn termination(&self) -> Option<Termination> {
        let knockout = || self.position.knockout();
        let out = self.position.knocked_out();
        self.position.termination().or_else(|| self.leaves_only_bots(out).then(knockout))
    }

    /// Whether only bots would remain without these seats.
    pub fn leaves_only_bots(&self, seats: Seats) -> bool {
        !self.bots.is_empty() && (self.playing - seats - self.bots).is_empty()
    }

    /// Plays the next step. Describing a move, which is working out its notation, costs more.
    pub fn play(&mut self, step: &mut Step, entry: &Entry, describe: bool) -> Result<(), BadLog> {
        let now = Moment { version: entry.seq, ply: step.ply, at: entry.at };
        let playing = self.playing;
        let played = match &entry.event {
            Event::Move(seat, text, draws) => {
                match self.play_move((*seat, text, draws), now, describe) {
                    Err(BadMove::Fault(fault)) => {
                        return Err(BadLog(format!("entry {}: {fault}", entry.seq)));
                    }
                    played => played.ok().flatten(),
                }
            }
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
        if self.playing != playing {
            self.last_leaving = Some(entry.seq);
        }
        if self.closed_at.is_none() && !self.position.is_open() {
            self.closed_at = Some(entry.seq);
        }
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
    ) -> Result<Option<Played>, BadMove> {
        let Some(turn) = self.turns.start_of(seat) else { return Ok(None) };
        let chose_alone = self.turns.to_move().len() == 1 && turn.ply + 1 == now.ply;
        let is_plain = chose_alone && draws.is_empty();
        let mut played = Played { is_plain, turn_began: turn.version, ..Played::default() };
        let chance = &mut Chance::logged(draws);
        if describe {
            played.described = Some(self.position.play_described(seat, text, chance)?.into());
        } else {
            self.position.play(seat, text, chance)?;
        }
        if now.ply > self.inherited_plies {
            self.turns.punch(seat, now.at);
        } else {
            self.turns.end_turn(seat);
        }
        self.pass_turn(now);
        played.remaining = self.turns.banks()[seat];
        Ok(chance.fits_the_log().then_some(played))
    }

    fn deal(&mut self, deal: &Deal, now: Moment) -> Option<Played> {
        self.resume(&deal.before).ok()?;
        self.position.dealing()?.deal(&deal.cards).ok()?;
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

    /// Counts those whom the last step has knocked out of a game that goes on among the leavers.
    fn note_knockouts(&mut self) {
        let out = self.position.knocked_out() & self.playing;
        if out.is_empty() || self.termination().is_some() {
            return;
        }
        let places = self.position.places(&self.leavers);
        let mut seats: Vec<Seat> = out.iter().collect();
        seats.sort_by_key(|&seat| Reverse(places.get(seat)));
        let equals = seats.chunk_by(|&one, &other| places.get(one) == places.get(other));
        self.leavers.extend(equals.map(|group| group.iter().copied().collect::<Seats>()));
        self.playing = self.playing - out;
    }

    fn pass_turn(&mut self, now: Moment) {
        self.note_knockouts();
        self.turns.pass_to(self.position.to_move() & self.playing, now);
    }
}
