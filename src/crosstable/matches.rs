//! A match is all that one table plays in one round: often a single game.

use std::collections::BTreeMap;

use super::{Crosstable, Format, Pairing, Player, Points};

/// How many games a tied knockout match gets, before it goes to the higher seed.
const SUDDEN_DEATH_GAMES: usize = 2;

pub struct Match<'a> {
    /// In order, and at least one.
    pub games: Vec<&'a Pairing>,
}

impl Match<'_> {
    /// By their seats in the first game.
    pub fn players(&self) -> &[Player] {
        &self.games[0].players
    }

    /// Whether each game so far has ended.
    pub fn is_decided(&self) -> bool {
        self.games.iter().all(|game| game.outcome.is_some())
    }

    pub fn points_of(&self, player: Player) -> Points {
        self.games.iter().map(|game| game.points_of(player)).sum()
    }

    pub fn next_game(&self) -> Pairing {
        let last = self.games[self.games.len() - 1];
        let players = last.players.iter().rev().copied().collect();
        Pairing { round: last.round, table: last.table, players, outcome: None }
    }
}

impl Crosstable {
    /// In the order of their tables.
    pub(super) fn matches_of(&self, round: u32) -> Vec<Match<'_>> {
        let mut tables = BTreeMap::<u32, Vec<&Pairing>>::new();
        for pairing in self.pairings.iter().filter(|pairing| pairing.round == round) {
            tables.entry(pairing.table).or_default().push(pairing);
        }
        tables.into_values().map(|games| Match { games }).collect()
    }

    pub(super) fn needs_a_game(&self, so_far: &Match) -> bool {
        let (&[one, other], true) = (so_far.players(), self.plan.is_for_pairs()) else {
            return false;
        };
        let (games, planned) = (so_far.games.len(), self.plan.games_per_round());
        if self.plan.format != Format::Knockout {
            return games < planned;
        }
        let lead = Points(so_far.points_of(one).0.abs_diff(so_far.points_of(other).0));
        let can_be_caught_up = lead <= Points::WIN.times(planned.saturating_sub(games));
        let is_deserted = !self.is_in(one) && !self.is_in(other);
        can_be_caught_up && games < planned + SUDDEN_DEATH_GAMES && !is_deserted
    }
}
