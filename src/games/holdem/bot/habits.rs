//! How often the opponent has raised and folded lately.

use crate::rules::PlayedMove;
use crate::rules::Seat;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Deed {
    Fold,
    Check,
    Call,
    Raise,
}

impl Deed {
    pub fn of(made: &PlayedMove) -> Self {
        match made.text.as_str() {
            "fold" => Self::Fold,
            "check" => Self::Check,
            "call" => Self::Call,
            _ => Self::Raise,
        }
    }
}

/// Each rate starts at what is usual, and a few hands are enough to move it.
#[derive(Debug, Default)]
pub struct Habits {
    moves: f64,
    raises: f64,
    bets_faced: f64,
    folds: f64,
}

impl Habits {
    pub fn of(seat: Seat, history: &[PlayedMove]) -> Self {
        let mut habits = Self::default();
        let mut last = None;
        for made in history {
            let deed = Deed::of(made);
            // Giving up the small blind says little about facing a bet.
            let faces_bet = last == Some((made.deal, Deed::Raise));
            if made.seat == seat {
                habits.moves += 1.0;
                habits.raises += f64::from(deed == Deed::Raise);
                habits.bets_faced += f64::from(faces_bet);
                habits.folds += f64::from(faces_bet && deed == Deed::Fold);
            }
            last = Some((made.deal, deed));
        }
        habits
    }

    pub fn raises(&self) -> f64 {
        (self.raises + 1.8) / (self.moves + 6.0)
    }

    /// When it faces a bet.
    pub fn folds(&self) -> f64 {
        (self.folds + 1.5) / (self.bets_faced + 4.0)
    }
}
