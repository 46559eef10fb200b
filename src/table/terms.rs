//! What the players agree on before a game starts.

use crate::games::Setup;
use crate::rules::{Seats, TimeControl};

#[derive(Debug, Clone, PartialEq)]
pub struct Terms {
    pub setup: Setup,
    pub clock: Option<TimeControl>,
    pub rated: bool,
    /// For each player.
    pub takebacks: u32,
    pub abortable: bool,
    /// In a tournament: the time for a seat's first move. Nobody can abort such a game.
    pub no_show_s: Option<u32>,
    /// How long each seat's first move may take before its clock runs.
    pub free_first_move_s: u32,
}

impl Terms {
    /// With no clock, rating or takebacks.
    pub fn casual(setup: Setup) -> Self {
        Self {
            setup,
            clock: None,
            rated: false,
            takebacks: 0,
            abortable: false,
            no_show_s: None,
            free_first_move_s: 0,
        }
    }

    /// It changes nothing for a kind that has no such time.
    pub fn grant_free_first_move(&mut self) {
        self.free_first_move_s = self.setup.kind().free_first_move_s();
    }
}

/// The terms, with what the server adds to them when it opens a table.
pub struct Conditions {
    pub terms: Terms,
    /// The time for a move if there is no clock.
    pub abandon_s: u32,
    /// The game ends when only these remain.
    pub bots: Seats,
}

impl Conditions {
    pub fn without_bots(terms: Terms, abandon_s: u32) -> Self {
        Self { terms, abandon_s, bots: Seats::NONE }
    }
}
