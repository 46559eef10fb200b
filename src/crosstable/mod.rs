//! The arithmetic of a tournament: who meets whom, and who stands where. The rules are in
//! `docs/api/pairing.md` and `standings.md`. All of it follows from a [`Crosstable`], so every
//! server comes to the same answer.

mod knockout;
mod matches;
mod plan;
mod points;
mod round_robin;
mod scorecards;
mod standings;
mod swiss;
mod tables;
#[cfg(test)]
mod tests;
mod tie_breaks;
mod trf;

pub use plan::{Format, Plan, Unfit};
pub use points::{Outcome, Points};
pub use standings::Standing;
pub use tie_breaks::TieBreaks;
pub use trf::{Entrant, Heading};

/// A start number less one, so the lower is the higher seed.
pub type Player = usize;

/// One game, or a bye.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Pairing {
    /// From 1.
    pub round: u32,
    /// From 1 in its round. The games of a match share it. In a knockout for two seats, tables
    /// 2k-1 and 2k feed table k of the next round.
    pub table: u32,
    /// By seat. A bye has one.
    pub players: Vec<Player>,
    /// `None` while the game is played.
    pub outcome: Option<Outcome>,
}

impl Pairing {
    fn is_bye(&self) -> bool {
        self.players.len() == 1
    }

    /// Whether the game has ended, and nobody forfeited it.
    fn was_played(&self) -> bool {
        !self.is_bye() && self.outcome.as_ref().is_some_and(|outcome| !outcome.is_forfeit())
    }

    fn seat_of(&self, player: Player) -> Option<usize> {
        self.players.iter().position(|&seated| seated == player)
    }

    fn points_of(&self, player: Player) -> Points {
        let points = || self.outcome.as_ref()?.points.get(self.seat_of(player)?).copied();
        points().unwrap_or_default()
    }

    fn was_absent(&self, player: Player) -> bool {
        let absent = || self.outcome.as_ref()?.absent.get(self.seat_of(player)?).copied();
        absent().unwrap_or_default()
    }
}

/// The players of each table of a round, by seat. One who is alone has a bye.
type Seating = Vec<Vec<Player>>;

/// All that has happened in a tournament.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Crosstable {
    pub plan: Plan,
    /// By player. A late entrant is appended, and has no pairing in the rounds that it missed.
    pub withdrawn: Vec<bool>,
    /// In the order in which they were made.
    pub pairings: Vec<Pairing>,
}

impl Crosstable {
    /// The next game of each match of the latest round that is ready for one.
    pub fn further_games(&self) -> Vec<Pairing> {
        let matches = self.matches_of(self.latest_round());
        let unfinished = matches.iter().filter(|it| it.is_decided() && self.needs_a_game(it));
        unfinished.map(matches::Match::next_game).collect()
    }

    /// True also before the first round.
    pub fn is_round_over(&self) -> bool {
        self.pairings.iter().all(|pairing| pairing.outcome.is_some())
            && self.further_games().is_empty()
    }

    /// The first games of the next round, and its byes with their outcomes. `None` means that the
    /// tournament is over. It may be slow.
    pub fn next_round(&self) -> Option<Vec<Pairing>> {
        let round = self.latest_round() + 1;
        if round > self.plan.rounds(self.players()) || self.still_in().len() < self.plan.fewest() {
            return None;
        }
        let seating = match self.plan.format {
            Format::RoundRobin => round_robin::seating(self.players(), round),
            Format::Swiss => swiss::seating(self)?,
            Format::Knockout => knockout::seating(self)?,
        };
        let tables = seating.into_iter().zip(1..);
        Some(tables.flat_map(|(players, table)| self.open_table(round, table, players)).collect())
    }

    fn open_table(&self, round: u32, table: u32, players: Vec<Player>) -> Vec<Pairing> {
        let (points, count) = match self.plan.format {
            _ if players.len() > 1 => (None, 1),
            Format::RoundRobin => (Some(Points::LOSS), 1),
            // It stands for each game of a match.
            Format::Swiss => (Some(Points::WIN), self.plan.games_per_round()),
            Format::Knockout => (Some(Points::WIN), 1),
        };
        let outcome = points.map(|points| Outcome { points: vec![points], absent: vec![false] });
        vec![Pairing { round, table, players, outcome }; count]
    }

    fn players(&self) -> usize {
        self.withdrawn.len()
    }

    fn is_in(&self, player: Player) -> bool {
        self.withdrawn.get(player) == Some(&false)
    }

    fn still_in(&self) -> Vec<Player> {
        (0..self.players()).filter(|&player| self.is_in(player)).collect()
    }

    /// 0 before the first.
    fn latest_round(&self) -> u32 {
        self.pairings.iter().map(|pairing| pairing.round).max().unwrap_or(0)
    }
}
