//! All of a tournament, and what must happen in it next.

use std::collections::HashMap;

use super::{Entrant, EntrantStatus, Pairing, Tournament, TournamentStatus};
use crate::crosstable::{self, Crosstable, Player, Standing};
use crate::model::{PairingId, UserId};
use crate::rules::Millis;

pub struct Scoresheet {
    pub tournament: Tournament,
    /// By start number.
    pub entrants: Vec<Entrant>,
    /// By number.
    pub pairings: Vec<Pairing>,
}

/// What [`Scoresheet::step`] has changed, beside the tournament itself.
#[derive(Default)]
pub struct Step {
    /// The pairings that are news no more.
    pub seen: Vec<PairingId>,
    pub withdrawn: Vec<UserId>,
    pub paired: Vec<Pairing>,
    /// Whether the tournament or its standings now look different.
    pub looks_different: bool,
}

impl Step {
    pub fn is_empty(&self) -> bool {
        self.seen.is_empty() && self.paired.is_empty() && !self.looks_different
    }
}

impl Scoresheet {
    pub(super) fn crosstable(&self) -> Crosstable {
        let paired = |pairing: &Pairing| crosstable::Pairing {
            round: pairing.round,
            table: pairing.table,
            players: pairing.players.clone(),
            outcome: pairing.outcome(),
        };
        Crosstable {
            plan: self.tournament.settings.plan(),
            withdrawn: self.entrants.iter().map(Entrant::is_out).collect(),
            pairings: self.pairings.iter().map(paired).collect(),
        }
    }

    /// The best first.
    pub fn standings(&self) -> Vec<(Standing, Entrant)> {
        let named = |it: Standing| self.entrants.get(it.player).cloned().map(|one| (it, one));
        self.crosstable().standings().into_iter().filter_map(named).collect()
    }

    /// Takes in the new results, and pairs whatever is due. Pairing a round can take long.
    pub fn step(&mut self, now: Millis) -> Step {
        let shown = |it: &Tournament| (it.status, it.round, it.next_round_at);
        let before = shown(&self.tournament);
        let seen = self.pairings.iter().filter(|it| it.is_news).map(|it| it.id).collect();
        if !self.tournament.is_running() {
            return Step { seen, ..Step::default() };
        }
        let withdrawn = self.withdraw_no_shows();
        self.tournament.next_round_at = None;
        let numbered = (self.pairings.len() as u32 + 1..).zip(self.pair(now));
        let paired: Vec<_> = numbered.map(|(number, it)| Pairing::new(number, it, now)).collect();
        self.pairings.extend_from_slice(&paired);
        if self.awaits_games() {
            self.tournament.wake_at = Some(now);
        } else {
            self.tournament.wake_at = self.tournament.next_round_at;
            self.tournament.round = self.pairings.last().map_or(0, |pairing| pairing.round);
        }
        let looks_different = shown(&self.tournament) != before || !withdrawn.is_empty();
        Step { seen, withdrawn, paired, looks_different }
    }

    pub fn awaits_games(&self) -> bool {
        self.pairings.iter().any(Pairing::awaits_game)
    }

    /// What is wrong with it, if anything.
    pub fn fault(&self) -> Option<&'static str> {
        let mut numbers = self.entrants.iter().map(|entrant| entrant.start_number).zip(1..);
        let mut tables = HashMap::new();
        let sits_once = |pairing: &Pairing| {
            let Pairing { round, table, players, .. } = pairing;
            players.iter().all(|&it| *tables.entry((*round, it)).or_insert(*table) == *table)
        };
        if self.tournament.started_at.is_some() && numbers.any(|(own, due)| own != Some(due)) {
            Some("its start numbers have a gap")
        } else if self.pairings.iter().zip(1..).any(|(pairing, due)| pairing.number != due) {
            Some("a pairing is missing, or was made twice")
        } else if !self.pairings.iter().all(sits_once) {
            Some("a player sits at two tables in one round")
        } else {
            None
        }
    }

    /// Takes out whoever has just missed its second game in a row.
    fn withdraw_no_shows(&mut self) -> Vec<UserId> {
        let news = self.pairings.iter().filter(|pairing| pairing.is_news);
        let players = news
            .flat_map(|it| it.players.iter().filter(|&&one| it.was_missed_by(one) == Some(true)));
        let gone: Vec<Player> = players.copied().filter(|&it| self.has_missed_two(it)).collect();
        let mut withdrawn = Vec::new();
        for player in gone {
            if let Some(entrant) = self.entrants.get_mut(player).filter(|it| !it.is_out()) {
                entrant.status = EntrantStatus::Withdrawn;
                withdrawn.push(entrant.user.id);
            }
        }
        withdrawn
    }

    fn has_missed_two(&self, player: Player) -> bool {
        let latest_first = self.pairings.iter().rev().filter_map(|it| it.was_missed_by(player));
        latest_first.take(2).eq([true, true])
    }

    /// The pairings that are due. If there are none, the tournament may pause or end instead.
    fn pair(&mut self, now: Millis) -> Vec<crosstable::Pairing> {
        let crosstable = self.crosstable();
        if !crosstable.is_round_over() {
            return crosstable.further_games();
        }
        self.tournament.next_round_at = self.end_of_break().filter(|&end| now < end);
        if self.tournament.next_round_at.is_some() {
            return Vec::new();
        }
        crosstable.next_round().unwrap_or_else(|| {
            self.tournament.end(TournamentStatus::Finished, now);
            Vec::new()
        })
    }

    /// None before the first round and after the last.
    fn end_of_break(&self) -> Option<Millis> {
        let round = self.pairings.last()?.round;
        let latest = self.pairings.iter().filter(|pairing| pairing.round == round);
        let began = latest.filter_map(Pairing::decided_at).max()?;
        let length = Millis::from(self.tournament.settings.round_break_s) * 1000;
        (round < self.tournament.rounds()).then_some(began + length)
    }
}
