//! The pairings seen player by player, in columns as on a printed cross table. A round has as
//! many columns as its longest match has games.

use super::{Crosstable, Pairing, Player, Points};

pub struct Scorecard<'a> {
    pub player: Player,
    /// `None` where the player was not paired.
    pub columns: Vec<Option<&'a Pairing>>,
}

impl Scorecard<'_> {
    pub fn pairings(&self) -> impl Iterator<Item = &Pairing> {
        self.columns.iter().flatten().copied()
    }

    pub fn points(&self) -> Points {
        self.pairings().map(|pairing| pairing.points_of(self.player)).sum()
    }

    pub fn opponents(&self, pairing: &Pairing) -> impl Iterator<Item = Player> {
        pairing.players.iter().copied().filter(|&other| other != self.player)
    }
}

impl Crosstable {
    /// By player.
    pub(super) fn scorecards(&self) -> Vec<Scorecard<'_>> {
        let blank = |player| Scorecard { player, columns: Vec::new() };
        let mut cards: Vec<Scorecard> = (0..self.players()).map(blank).collect();
        let mut pairings: Vec<&Pairing> = self.pairings.iter().collect();
        pairings.sort_by_key(|pairing| pairing.round);
        for round in pairings.chunk_by(|one, next| one.round == next.round) {
            for &pairing in round {
                for &player in &pairing.players {
                    cards[player].columns.push(Some(pairing));
                }
            }
            let width = cards.iter().map(|card| card.columns.len()).max().unwrap_or(0);
            cards.iter_mut().for_each(|card| card.columns.resize(width, None));
        }
        cards
    }
}
