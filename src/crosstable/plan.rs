//! What is settled before a tournament starts.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{knockout, round_robin};

/// How the players of a tournament are paired.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = TournamentFormat)]
pub enum Format {
    RoundRobin,
    Swiss,
    Knockout,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Plan {
    pub format: Format,
    /// Of a full table: 2 or more, and 2 in a round robin.
    pub seats: usize,
    /// Of the smallest table that the game allows.
    pub fewest_seats: usize,
    /// 0 in the other formats.
    pub swiss_rounds: u32,
    /// 1 to 8, and 1 with more than two seats.
    pub games_per_pair: u32,
}

/// Why a plan does not suit a number of players.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unfit {
    TooFewPlayers {
        least: usize,
    },
    /// A Swiss for two seats has more rounds than a player has opponents.
    TooManyRounds {
        most: u32,
    },
}

impl Plan {
    /// How many rounds are planned for this many starters.
    pub fn rounds(&self, players: usize) -> u32 {
        match self.format {
            Format::RoundRobin => round_robin::rounds_per_cycle(players) * self.games_per_pair,
            Format::Swiss => self.swiss_rounds,
            Format::Knockout => knockout::rounds(self, players),
        }
    }

    pub fn check_field(&self, players: usize) -> Result<(), Unfit> {
        if players < self.fewest() {
            return Err(Unfit::TooFewPlayers { least: self.fewest() });
        }
        let opponents = players as u32 - 1;
        if self.format == Format::Swiss && self.is_for_pairs() && self.swiss_rounds > opponents {
            return Err(Unfit::TooManyRounds { most: opponents });
        }
        Ok(())
    }

    pub(super) fn is_for_pairs(&self) -> bool {
        self.seats <= 2
    }

    /// The fewest players who make a table. Alone, a player has a bye.
    pub(super) fn fewest(&self) -> usize {
        self.fewest_seats.min(self.seats).max(2)
    }

    /// How many games a table plays in a round, sudden death aside.
    pub(super) fn games_per_round(&self) -> usize {
        let has_matches = self.is_for_pairs() && self.format != Format::RoundRobin;
        if has_matches { self.games_per_pair.max(1) as usize } else { 1 }
    }
}
