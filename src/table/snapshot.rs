//! A game put aside, and played on from.

use super::entry::Event;
use super::replay::Describe;
use super::{BadLog, Entry, Start, Table, Terms};
use crate::formats::import::Imported;
use crate::games::Setup;
use crate::rules::Millis;

/// All that a game can be played on from. It holds no cards.
#[derive(Debug, Clone, PartialEq)]
pub struct Snapshot {
    pub revision: u32,
    pub setup: Setup,
    /// A board game's, in canonical form and separated by commas.
    pub moves: String,
    pub carry: Option<Carryover>,
}

/// What lasts between the deals of a card game.
#[derive(Debug, Clone, PartialEq)]
pub struct Carryover {
    pub finished_deals: u32,
    pub totals: Vec<i64>,
}

/// What a game has taken over from a snapshot.
#[derive(Debug, Clone, PartialEq)]
pub struct Inherited {
    /// These moves use no time, and can't be taken back.
    pub plies: u32,
    pub carry: Option<Carryover>,
}

impl Snapshot {
    pub fn imported(game: &Imported<Setup>) -> Self {
        let (setup, moves) = (game.setup.clone(), game.moves.clone());
        Self { revision: setup.kind().revision(), setup, moves, carry: None }
    }

    pub fn moves(&self) -> impl Iterator<Item = &str> {
        self.moves.split_terminator(',')
    }

    /// A table to look at. A card game stands before its next deal.
    pub fn table(&self, at: Millis) -> Result<Table, BadLog> {
        let setup = self.setup.clone();
        let terms = Terms { setup, clock: None, rated: false, takebacks: 0, abortable: false };
        let start = Start { revision: self.revision, terms, abandon_s: 0, inherited: None };
        self.restore(start, at)
    }

    pub(super) fn restore(&self, mut start: Start, at: Millis) -> Result<Table, BadLog> {
        let refused = || BadLog("the rules refuse a saved game".into());
        let (_, mut position) = self.setup.start().map_err(|_| refused())?;
        let mut entries = Vec::new();
        for (seq, text) in (1..).zip(self.moves()) {
            entries.push(Entry { seq, at, event: Event::Move(position.turn(), text.into()) });
            position.play(text).map_err(|_| refused())?;
        }
        start.revision = self.revision;
        start.inherited =
            Some(Inherited { plies: entries.len() as u32, carry: self.carry.clone() });
        Table::replay_from(start, at, entries.into_iter(), Describe::Last)
    }
}

impl Table {
    /// A board game with all its moves; a card game as it stood before the present deal.
    pub fn snapshot(&self) -> Result<Snapshot, BadLog> {
        let mut copy = self.prefix(self.entries.len(), Describe::Last)?;
        let totals = copy.position.totals();
        let finished_deals = copy.position.dealing().map(|dealing| dealing.finished_deals());
        let carry = finished_deals.map(|finished_deals| Carryover { finished_deals, totals });
        let moves = self.steps.iter().filter_map(|step| match &self.entries[step.entry].event {
            Event::Move(_, text) if carry.is_none() => Some(text.as_str()),
            _ => None,
        });
        let moves = moves.collect::<Vec<_>>().join(",");
        Ok(Snapshot {
            revision: self.start.revision,
            setup: self.terms().setup.clone(),
            moves,
            carry,
        })
    }

    pub fn is_resumed(&self) -> bool {
        self.start.inherited.is_some()
    }

    pub(super) fn inherited_plies(&self) -> u32 {
        self.start.inherited.as_ref().map_or(0, |inherited| inherited.plies)
    }
}

impl Start {
    pub(super) fn carry(&self) -> Option<&Carryover> {
        self.inherited.as_ref()?.carry.as_ref()
    }
}
