//! The entries of a game's log.

use smol_str::SmolStr;

use super::{OfferKind, Terms};
use crate::rules::{Carryover, Draws, Millis, Seat, Seats, Version};

#[derive(Debug, Clone, PartialEq)]
pub struct Entry {
    pub seq: Version,
    pub at: Millis,
    pub event: Event,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Event {
    Start(Box<Start>),
    Deal(Box<Deal>),
    /// A replay reads many of these, and nearly all fit without an allocation.
    Move(Seat, SmolStr, Draws),
    /// The seats have left, and the others play on.
    Leave(Seats, Departure, Draws),
    Offer(Seat, OfferKind),
    /// The seat declined or withdrew an offer.
    Cancel(Seat, OfferKind),
    /// The seat was granted a return to this ply.
    Takeback(Seat, u32),
    /// Nobody could move for this long, so the running clocks get it back.
    Outage(Millis),
    /// Only a timeout can be that of several seats.
    End(Seats, End),
}

/// The ways to leave a game that goes on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Departure {
    Resign,
    Timeout,
}

/// The ways to end a game other than by a move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum End {
    Agree,
    Claim,
    Resign,
    Abort,
    Timeout,
    /// A resignation or a timeout against opponents who could not have won.
    Drawn(Departure),
    /// A timeout of a player who could still have aborted.
    NoShow,
    /// In a sandbox, a bot's script had a move that the rules refuse.
    BadScript,
}

/// Entry 0.
#[derive(Debug, Clone, PartialEq)]
pub struct Start {
    /// The revision of the rules that the game is played by.
    pub revision: u32,
    pub terms: Terms,
    /// The time for a move if there is no clock.
    pub abandon_s: u32,
    /// The game ends when only these seats remain.
    pub bots: Seats,
    /// What chance gave the first position.
    pub draws: Draws,
    pub inherited: Option<Inherited>,
}

impl Start {
    pub(super) fn carry(&self) -> Option<&Carryover> {
        self.inherited.as_ref()?.carry.as_ref()
    }

    pub(super) fn inherited_plies(&self) -> u32 {
        self.inherited.as_ref().map_or(0, |inherited| inherited.plies)
    }
}

/// What a game has taken over from a snapshot.
#[derive(Debug, Clone, PartialEq)]
pub struct Inherited {
    /// These moves use no time, and can't be taken back.
    pub plies: u32,
    pub carry: Option<Carryover>,
}

/// A deal's cards, with all that a replay needs in order to start here.
#[derive(Debug, Clone, PartialEq)]
pub struct Deal {
    pub before: Carryover,
    pub ply: u32,
    pub cards: String,
    pub banks_ms: Vec<Millis>,
    /// Which seats have made a move.
    pub moved: Vec<bool>,
}

impl Deal {
    pub fn number(&self) -> u32 {
        self.before.finished_deals.saturating_add(1)
    }
}

/// A stored log that this build can't replay.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("unreadable game log: {0}")]
pub struct BadLog(pub String);

impl Event {
    /// Whether it could be an event at a table of this size.
    pub(super) fn fits(&self, seats: usize) -> bool {
        match self {
            Self::Start(_) | Self::Outage(_) => true,
            Self::Deal(deal) => {
                [deal.before.totals.len(), deal.banks_ms.len(), deal.moved.len()] == [seats; 3]
            }
            Self::Move(seat, ..)
            | Self::Offer(seat, _)
            | Self::Cancel(seat, _)
            | Self::Takeback(seat, _) => *seat < seats,
            Self::Leave(some, ..) | Self::End(some, _) => some.iter().all(|seat| seat < seats),
        }
    }
}
