//! A game put aside, and played on from.

use super::entry::{Event, Inherited};
use super::replay::Describe;
use super::{BadLog, Conditions, Entry, Start, Table, Terms};
use crate::formats::import::Imported;
use crate::games::Setup;
use crate::rules::{Carryover, Chance, Draws, Millis};

/// All that a game can be played on from. It holds no cards, and no sealed move.
#[derive(Debug, Clone, PartialEq)]
pub struct Snapshot {
    pub revision: u32,
    pub setup: Setup,
    /// What chance gave at the start.
    pub draws: Draws,
    pub progress: Progress,
}

/// How far a saved game has come.
#[derive(Debug, Clone, PartialEq)]
pub enum Progress {
    /// Moves that need no more than their text: in canonical form, and separated by commas.
    Moves(String),
    /// The moves and leavings of any other game without deals.
    Steps(Vec<Event>),
    Deals(Carryover),
}

impl Snapshot {
    pub fn imported(game: &Imported<Setup>) -> Self {
        let (setup, progress) = (game.setup.clone(), Progress::Moves(game.moves.clone()));
        Self { revision: setup.kind().revision(), setup, draws: Draws::default(), progress }
    }

    /// The number of moves that it holds.
    pub fn plies(&self) -> u32 {
        let count = match &self.progress {
            Progress::Moves(moves) => moves.split_terminator(',').count(),
            Progress::Steps(steps) => {
                steps.iter().filter(|step| matches!(step, Event::Move(..))).count()
            }
            Progress::Deals(_) => 0,
        };
        count as u32
    }

    pub fn carry(&self) -> Option<&Carryover> {
        match &self.progress {
            Progress::Deals(carry) => Some(carry),
            Progress::Moves(_) | Progress::Steps(_) => None,
        }
    }

    /// A table to look at. A card game stands before its next deal.
    pub fn table(&self, at: Millis) -> Result<Table, BadLog> {
        self.restore(Conditions::without_bots(Terms::casual(self.setup.clone()), 0), at)
    }

    pub(super) fn restore(
        &self,
        Conditions { terms, abandon_s, bots }: Conditions,
        at: Millis,
    ) -> Result<Table, BadLog> {
        let events = match &self.progress {
            Progress::Moves(moves) => {
                let events = self.with_their_seats(moves);
                events.ok_or_else(|| BadLog("the rules refuse a saved game".into()))?
            }
            Progress::Steps(steps) => steps.clone(),
            Progress::Deals(_) => Vec::new(),
        };
        let inherited = Some(Inherited { plies: self.plies(), carry: self.carry().cloned() });
        let (revision, draws) =
            (self.setup.kind().revision_after(self.revision), self.draws.clone());
        let start = Start { revision, terms, abandon_s, bots, draws, inherited };
        let entry = |(index, event)| Entry { seq: index as i64 + 1, at, event };
        Table::replay_from(start, at, events.into_iter().enumerate().map(entry), Describe::Last)
    }

    fn with_their_seats(&self, moves: &str) -> Option<Vec<Event>> {
        let started = self.setup.start(self.revision, &mut Chance::logged(&self.draws));
        let (_, mut position) = started.ok()?;
        let mut events = Vec::new();
        for text in moves.split_terminator(',') {
            let seat = position.to_move().lowest()?;
            position.play(seat, text, &mut Chance::none()).ok()?;
            events.push(Event::Move(seat, text.into(), Draws::default()));
        }
        Some(events)
    }
}

impl Table {
    /// A card game as it stood before the present deal. Any other game with its moves, up to the
    /// last moment at which none was sealed.
    pub fn snapshot(&self) -> Snapshot {
        let carry = self.course.carryover();
        let progress = carry.map_or_else(|| self.unsealed_progress(), Progress::Deals);
        let Start { revision, terms, draws, .. } = &self.start;
        Snapshot { revision: *revision, setup: terms.setup.clone(), draws: draws.clone(), progress }
    }

    fn unsealed_progress(&self) -> Progress {
        let mut steps: Vec<_> = self.steps_of_play().collect();
        if self.course.position.termination().is_none() {
            let last = steps.iter().rposition(|step| !step.played.leaves_sealed);
            steps.truncate(last.map_or(0, |index| index + 1));
        }
        let events = steps.iter().map(|step| &self.entries[step.entry].event);
        let mut plain_moves = Vec::new();
        for (step, event) in steps.iter().zip(events.clone()) {
            match event {
                Event::Move(_, text, _) if step.played.is_plain && !text.contains(',') => {
                    plain_moves.push(text.as_str());
                }
                _ => return Progress::Steps(events.cloned().collect()),
            }
        }
        Progress::Moves(plain_moves.join(","))
    }

    /// Why a new game can't play on from this one, although it is not over.
    pub fn check_resumable(&self) -> Result<(), &'static str> {
        if self.kind().has_secrets() && self.start.carry().is_none() {
            Err("this game has secrets, which another seat in a new game could read")
        } else {
            Ok(())
        }
    }

    /// The moves of the saved game that this one resumes. They are its first entries.
    pub fn inherited_plies(&self) -> u32 {
        self.start.inherited_plies()
    }

    pub fn is_resumed(&self) -> bool {
        self.start.inherited.is_some()
    }
}
