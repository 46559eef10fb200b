//! How the betting of a hand has gone.

use crate::games::holdem::{Play, Street};
use crate::rules::{Seat, Seats};

/// The betting of one street. A bet counts as a raise, and a blind does not.
#[derive(Debug, Clone, Copy, Default)]
pub struct Round {
    pub raises: u8,
    /// The amount of the last raise.
    pub bet: i64,
    /// Whoever made it.
    pub leader: Seats,
    /// Those who have called it, or the big blind if there is none.
    pub callers: Seats,
    pub raisers: Seats,
    pub checkers: Seats,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Story {
    /// By street.
    pub rounds: [Round; 4],
}

impl Story {
    pub fn note(&mut self, street: Street, seat: Seat, play: Play) {
        let (round, mover) = (&mut self.rounds[street as usize], Seats::one(seat));
        match play {
            Play::Fold => {}
            Play::Check => round.checkers = round.checkers | mover,
            Play::Call => round.callers = round.callers | mover,
            Play::RaiseTo(bet) => {
                round.raises = round.raises.saturating_add(1);
                (round.bet, round.leader, round.callers) = (bet, mover, Seats::NONE);
                round.raisers = round.raisers | mover;
            }
        }
    }

    /// Of these opponents, the one who raised last, or else one who has called.
    pub fn boldest(&self, opponents: Seats) -> Option<Seat> {
        let among = |seats: Seats| (seats & opponents).lowest();
        let latest = || self.rounds.iter().rev();
        let raiser = latest().find_map(|round| among(round.leader).or(among(round.raisers)));
        raiser.or_else(|| latest().find_map(|round| among(round.callers)))
    }
}
