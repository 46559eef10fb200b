//! The chips of one hand. Nothing here depends on a card.

use serde::Serialize;
use utoipa::ToSchema;

use super::{Betting, HoldemSetup};
use crate::rules::Seat;

/// A round of betting.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, ToSchema, strum::Display,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Street {
    Preflop,
    Flop,
    Turn,
    River,
}

impl Street {
    pub fn board_cards(self) -> usize {
        [0, 3, 4, 5][self as usize]
    }

    fn next(self) -> Option<Self> {
        [Self::Flop, Self::Turn, Self::River].get(self as usize).copied()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Play {
    Fold,
    Check,
    Call,
    RaiseTo(i64),
}

/// The amounts that a player may raise to. Every one between is legal too.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
pub struct RaiseRange {
    pub min: i64,
    pub max: i64,
}

/// How the betting of a hand has ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Close {
    Folded(Seat),
    Showdown,
}

#[derive(Debug, Clone, Copy)]
pub struct Chips {
    setup: HoldemSetup,
    pub button: Seat,
    pub street: Street,
    pub turn: Seat,
    /// Chips behind.
    pub stacks: [i64; 2],
    /// On this street.
    pub bets: [i64; 2],
    /// From earlier streets.
    gathered: i64,
    last_raise: i64,
    acted: [bool; 2],
    pub close: Option<Close>,
}

pub fn button(deal: u32) -> Seat {
    usize::from(deal.is_multiple_of(2))
}

impl Chips {
    /// Posts the blinds. Each stack holds at least the big one.
    pub fn new(setup: &HoldemSetup, deal: u32, stacks: [i64; 2]) -> Self {
        let button = button(deal);
        let mut chips = Self {
            setup: *setup,
            button,
            street: Street::Preflop,
            turn: button,
            stacks,
            bets: [0; 2],
            gathered: 0,
            last_raise: setup.big_blind(),
            acted: [false; 2],
            close: None,
        };
        chips.put_in(button, setup.blinds[0]);
        chips.put_in(1 - button, setup.big_blind());
        chips.pass_turn_to(button);
        chips
    }

    pub fn pot(&self) -> i64 {
        self.gathered + self.bets[0] + self.bets[1]
    }

    /// The bet that the player on turn faces.
    pub fn facing(&self) -> i64 {
        self.bets[1 - self.turn]
    }

    pub fn call_cost(&self) -> i64 {
        (self.facing() - self.bets[self.turn]).min(self.stacks[self.turn])
    }

    /// The bet with which the player on turn is all-in.
    pub fn all_in(&self) -> i64 {
        self.bets[self.turn] + self.stacks[self.turn]
    }

    /// The bet that calls, and then adds the whole pot.
    pub fn pot_raise(&self) -> i64 {
        self.facing() + self.call_cost() + self.pot()
    }

    pub fn raise_range(&self) -> Option<RaiseRange> {
        let possible = self.stacks[1 - self.turn] > 0 && self.all_in() > self.facing();
        let limit = match self.setup.betting {
            Betting::PotLimit => self.pot_raise(),
            Betting::NoLimit => i64::MAX,
        };
        let [min, max] = [self.facing() + self.last_raise, limit].map(|to| to.min(self.all_in()));
        possible.then_some(RaiseRange { min, max })
    }

    pub fn cost(&self, play: Play) -> i64 {
        match play {
            Play::Fold | Play::Check => 0,
            Play::Call => self.call_cost(),
            Play::RaiseTo(amount) => amount - self.bets[self.turn],
        }
    }

    pub fn apply(&mut self, play: Play) {
        let seat = self.turn;
        match play {
            Play::Fold => return self.close = Some(Close::Folded(seat)),
            Play::RaiseTo(amount) => self.last_raise = self.last_raise.max(amount - self.facing()),
            Play::Check | Play::Call => {}
        }
        self.put_in(seat, self.cost(play));
        self.acted[seat] = true;
        self.pass_turn_to(1 - seat);
    }

    fn put_in(&mut self, seat: Seat, amount: i64) {
        self.stacks[seat] -= amount;
        self.bets[seat] += amount;
    }

    fn pass_turn_to(&mut self, seat: Seat) {
        let behind = self.bets[seat] < self.bets[1 - seat];
        let has_option = !self.acted[seat] && self.stacks[1 - seat] > 0;
        if self.stacks[seat] > 0 && (behind || has_option) {
            self.turn = seat;
            return;
        }
        let matched = self.bets[0].min(self.bets[1]);
        for (stack, bet) in self.stacks.iter_mut().zip(&mut self.bets) {
            *stack += std::mem::take(bet) - matched;
        }
        self.gathered += 2 * matched;
        (self.acted, self.last_raise) = ([false; 2], self.setup.big_blind());
        match self.street.next().filter(|_| !self.stacks.contains(&0)) {
            Some(street) => (self.street, self.turn) = (street, 1 - self.button),
            None => (self.street, self.close) = (Street::River, Some(Close::Showdown)),
        }
    }

    /// The stacks once the pot has gone to the winner, or is split.
    pub fn paid_out(&self, winner: Option<Seat>) -> [i64; 2] {
        let share =
            |seat| winner.map_or(self.pot() / 2, |winner| self.pot() * i64::from(winner == seat));
        [0, 1].map(|seat| self.stacks[seat] + share(seat))
    }
}
