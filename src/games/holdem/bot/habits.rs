//! What the players have done lately, and how often each raises and folds.

use crate::games::holdem::betting::Street;
use crate::games::holdem::{MOST_SEATS, Play};
use crate::rules::{PlayedMove, Seat, Seats};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Deed {
    Fold,
    Check,
    Call,
    Raise,
}

/// A move, with what led up to it.
#[derive(Debug, Clone, Copy)]
pub struct Action {
    pub deal: u32,
    pub street: Street,
    pub seat: Seat,
    pub deed: Deed,
    /// Whether someone had bet or raised on this street. A blind is neither.
    pub faces_bet: bool,
    /// The last bet or raise of this street, this move included, or 0.
    pub bet: i64,
}

impl Action {
    pub fn play(&self) -> Play {
        match self.deed {
            Deed::Fold => Play::Fold,
            Deed::Check => Play::Check,
            Deed::Call => Play::Call,
            Deed::Raise => Play::RaiseTo(self.bet),
        }
    }
}

/// The street comes from a move's notation. A replay could not tell it, because a player who
/// leaves folds without a move.
pub fn actions(history: &[PlayedMove]) -> Vec<Action> {
    let mut last: Option<Action> = None;
    let read = |made: &PlayedMove| {
        let (deal, street) = (made.deal?, made.notation.split_once(':')?.0.parse().ok()?);
        let before = last.filter(|last| (last.deal, last.street) == (deal, street));
        let faced = before.map_or(0, |before| before.bet);
        let (deed, bet) = match Play::from_stored(&made.text)? {
            Play::Fold => (Deed::Fold, faced),
            Play::Check => (Deed::Check, faced),
            Play::Call => (Deed::Call, faced),
            Play::RaiseTo(amount) => (Deed::Raise, amount),
        };
        last = Some(Action { deal, street, seat: made.seat, deed, faces_bet: faced > 0, bet });
        last
    };
    history.iter().filter_map(read).collect()
}

#[derive(Debug, Clone, Copy)]
pub struct Habits {
    /// The share of its moves that bet or raise.
    pub raises: f64,
    /// How often it folds to a bet.
    pub folds: f64,
}

/// What is usual at a table of three or more.
pub const BEFORE_THE_FLOP: Habits = Habits { raises: 0.17, folds: 0.65 };
const AFTER_THE_FLOP: Habits = Habits { raises: 0.25, folds: 0.4 };

/// Of some players' moves.
#[derive(Default)]
struct Counts {
    moves: f64,
    raises: f64,
    bets_faced: f64,
    folds: f64,
}

impl Counts {
    fn of<'a>(actions: impl Iterator<Item = &'a Action>, blinds_are_bets: bool) -> Self {
        let mut counts = Self::default();
        for action in actions {
            let faces_bet = action.faces_bet || blinds_are_bets && action.deed != Deed::Check;
            counts.moves += 1.0;
            counts.raises += f64::from(action.deed == Deed::Raise);
            counts.bets_faced += f64::from(faces_bet);
            counts.folds += f64::from(faces_bet && action.deed == Deed::Fold);
        }
        counts
    }

    /// Each rate starts at what is usual, and a few hands are enough to move it.
    fn habits(&self, usual: Habits) -> Habits {
        Habits {
            raises: (self.raises + 6.0 * usual.raises) / (self.moves + 6.0),
            folds: (self.folds + 6.0 * usual.folds) / (self.bets_faced + 6.0),
        }
    }
}

impl Habits {
    /// Over all streets. Giving up the small blind says little about facing a bet.
    pub fn heads_up(seat: Seat, actions: &[Action]) -> Self {
        let counts = Counts::of(actions.iter().filter(|action| action.seat == seat), false);
        Self {
            raises: (counts.raises + 1.8) / (counts.moves + 6.0),
            folds: (counts.folds + 1.5) / (counts.bets_faced + 4.0),
        }
    }

    /// By seat, before the flop or after it. Each player sees few flops, so until it shows
    /// otherwise it is taken to play like the rest of `others`.
    pub fn at_table(others: Seats, actions: &[Action], preflop: bool) -> [Self; MOST_SEATS] {
        let counts = |seats: Seats| {
            let counted = |action: &&Action| {
                seats.contains(action.seat) && (action.street == Street::Preflop) == preflop
            };
            Counts::of(actions.iter().filter(counted), preflop)
        };
        let usual = counts(others).habits(if preflop { BEFORE_THE_FLOP } else { AFTER_THE_FLOP });
        std::array::from_fn(|seat| counts(Seats::one(seat)).habits(usual))
    }

    /// The share of its range that folds to a bet of this share of the pot.
    pub fn folds_to(&self, size: f64, has_bet: bool) -> f64 {
        // Whoever has just bet is less ready to fold.
        let committed = if has_bet { 0.7 } else { 1.0 };
        (self.folds * committed * (size / 0.75).sqrt()).min(0.8)
    }
}
