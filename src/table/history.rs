//! Looking back through a game.

use super::course::Step;
use super::entry::Event;
use super::replay::Describe;
use super::{BadLog, Entry, Purpose, Table};
use crate::games::{Setup, State};
use crate::rules::{BotView, PastDeal, PlayedMove, Seat, Version, Viewer};

/// What everyone but the mover sees of a move while others are still choosing.
const SEALED: &str = "?";

impl Table {
    /// What a seeded bot draws its lots for. It does not depend on who else has moved meanwhile.
    pub fn bot_purpose(&self, seat: Seat) -> Purpose {
        let start = self.course.turns.start_of(seat).unwrap_or_default();
        Purpose::Bot { ply: start.ply, rank: start.rank }
    }

    pub fn bot_view(&self, seat: Seat) -> Result<BotView<Setup, State>, BadLog> {
        let viewer = Some(seat);
        Ok(BotView {
            setup: self.terms().setup.clone(),
            seat,
            state: self.state(viewer),
            totals: if self.deal.is_some() { self.totals() } else { Vec::new() },
            legal_moves: self.legal_moves(viewer),
            history: self.moves(viewer)?,
        })
    }

    pub fn last_move(&self, viewer: Viewer) -> Option<PlayedMove> {
        self.steps.iter().rev().find_map(|step| self.shown(step, viewer))
    }

    /// The replayed moves that were not taken back.
    pub fn moves(&self, viewer: Viewer) -> Result<Vec<PlayedMove>, BadLog> {
        let table = self.prefix(self.entries.len(), Describe::All)?;
        Ok(table.steps.iter().filter_map(|step| table.shown(step, viewer)).collect())
    }

    /// The text of each move that stands, without a replay. None if the game hides anything.
    pub fn open_moves(&self) -> Option<Vec<&str>> {
        let text = |step: &Step| match &self.entries[step.entry].event {
            Event::Move(_, text, _) => Some(text.as_str()),
            _ => None,
        };
        self.position().is_open().then(|| self.steps.iter().filter_map(text).collect())
    }

    /// The moves that were made after a version, if that is at most one and so takes no replay.
    pub fn moves_without_replay(&self, viewer: Viewer, after: Version) -> Option<Vec<PlayedMove>> {
        let newer = self.steps.iter().rev().take_while(|step| self.version_of(step) > after);
        let mut moves = newer.filter(|step| step.mover.is_some());
        match (moves.next(), moves.next()) {
            (None, _) => Some(Vec::new()),
            (Some(only), None) => Some(vec![self.shown(only, viewer)?]),
            (Some(_), Some(_)) => None,
        }
    }

    /// The version of the first move that is sealed for this viewer. So are all later ones but its
    /// own.
    pub fn first_sealed(&self, viewer: Viewer) -> Option<Version> {
        let sealed = self.steps.iter().rev().take_while(|step| self.is_sealed(step));
        let first = sealed.filter(|step| step.mover.is_some() && step.mover != viewer).last()?;
        Some(self.version_of(first))
    }

    /// The game as it stood after `ply` moves, with the deal or the leavings that followed them.
    pub fn at_ply(&self, ply: u32) -> Result<Self, BadLog> {
        let last = self.steps.iter().rfind(|step| step.ply <= ply);
        self.prefix(last.map_or(0, |step| step.entry + 1), Describe::Last)
    }

    /// The replayed deals that were played to their end.
    pub fn deals(&self, viewer: Viewer) -> Result<Vec<PastDeal>, BadLog> {
        let mut deals = Vec::new();
        for entries in self.entries.chunk_by(|_, next| !matches!(next.event, Event::Deal(_))) {
            let Entry { seq, event: Event::Deal(deal), .. } = &entries[0] else { continue };
            let (start, own) = (self.start.clone(), entries.iter().cloned());
            let mut alone = Self::replay_from(start, self.started_at, own, Describe::Last)?;
            let summary =
                alone.course.position.dealing().and_then(|dealing| dealing.last_deal(viewer));
            let (version, totals) = (*seq, deal.before.totals.clone());
            deals.extend(summary.map(|summary| PastDeal { version, totals, summary }));
        }
        Ok(deals)
    }

    fn version_of(&self, step: &Step) -> Version {
        self.entries[step.entry].seq
    }

    fn is_sealed(&self, step: &Step) -> bool {
        self.ending.is_none() && self.course.turns.seals(step.ply)
    }

    fn shown(&self, step: &Step, viewer: Viewer) -> Option<PlayedMove> {
        let (seat, described) = (step.mover?, step.played.described.as_ref()?);
        let mask = match viewer {
            Some(viewer) if viewer == seat => None,
            _ if self.is_sealed(step) => Some(SEALED),
            _ => described.mask.as_deref(),
        };
        let was_timed = self.terms().clock.is_some() && step.ply > self.start.inherited_plies();
        let entry = &self.entries[step.entry];
        Some(PlayedMove {
            ply: step.ply,
            version: entry.seq,
            deal: step.deal,
            seat,
            text: mask.unwrap_or(&described.text).to_owned(),
            notation: mask.unwrap_or(&described.notation).to_owned(),
            at: entry.at,
            remaining: was_timed.then_some(step.played.remaining),
        })
    }
}
