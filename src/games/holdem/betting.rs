//! The chips of one hand. Nothing here depends on a card.

use serde::Serialize;
use utoipa::ToSchema;

use super::{Betting, BySeat, Stakes};
use crate::rules::{Seat, Seats};

/// A round of betting.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    ToSchema,
    strum::Display,
    strum::EnumString,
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
    /// All but one have folded.
    Folds,
    Showdown,
}

#[derive(Debug, Clone, Copy)]
pub struct Chips {
    stakes: Stakes,
    /// Those who were dealt in.
    pub dealt: Seats,
    /// Those of them who have not folded.
    pub live: Seats,
    pub button: Seat,
    pub street: Street,
    pub turn: Seat,
    /// Chips behind.
    pub stacks: BySeat,
    /// On this street.
    pub bets: BySeat,
    /// From the antes and earlier streets.
    pub gathered: BySeat,
    highest_bet: i64,
    /// The largest bet or raise of this street, and at least the big blind.
    full_raise: i64,
    /// What the antes left the blinds short of.
    unposted: i64,
    acted: Seats,
    pub close: Option<Close>,
}

/// The seats of the small blind and the big one. Of two players, the button posts the small one.
pub fn blind_seats(dealt: Seats, button: Seat) -> [Seat; 2] {
    let mut order = dealt.round_after(button);
    let [first, second] = [(); 2].map(|()| order.next().unwrap_or(button));
    if dealt.len() == 2 { [button, first] } else { [first, second] }
}

impl Chips {
    /// Posts the antes, and then the blinds. Each of `dealt` holds at least the big blind.
    pub fn new(stakes: Stakes, dealt: Seats, button: Seat, stacks: BySeat) -> Self {
        let blind_seats = blind_seats(dealt, button);
        let mut chips = Self {
            stakes,
            dealt,
            live: dealt,
            button,
            street: Street::Preflop,
            turn: button,
            stacks,
            bets: BySeat::default(),
            gathered: BySeat::default(),
            highest_bet: 0,
            full_raise: stakes.big_blind(),
            unposted: 0,
            acted: Seats::NONE,
            close: None,
        };
        for seat in dealt.iter() {
            chips.stacks[seat] -= stakes.ante;
            chips.gathered[seat] = stakes.ante;
        }
        for (seat, blind) in blind_seats.into_iter().zip(stakes.blinds) {
            chips.put_in(seat, blind.min(chips.stacks[seat]));
            chips.unposted += blind - chips.bets[seat];
        }
        chips.pass_turn_from(blind_seats[1]);
        chips
    }

    /// With the bets.
    pub fn pot(&self) -> i64 {
        self.gathered.iter().chain(&self.bets).sum()
    }

    /// The stack that a seat began the hand with.
    pub fn brought(&self, seat: Seat) -> i64 {
        self.gathered[seat] + self.bets[seat] + self.stacks[seat]
    }

    /// The live players who are not all-in.
    pub fn with_chips(&self) -> Seats {
        self.live.filter(|seat| self.stacks[seat] > 0)
    }

    /// The largest bet that any opponent of the player on turn could come to.
    fn opponents_reach(&self) -> i64 {
        let opponents = (self.live - Seats::one(self.turn)).iter();
        opponents.map(|seat| self.bets[seat] + self.stacks[seat]).max().unwrap_or(0)
    }

    /// The bet that the player on turn faces. A short big blind counts in full, as far as any
    /// opponent could match it.
    pub fn facing(&self) -> i64 {
        let big_blind = self.stakes.big_blind();
        if self.street == Street::Preflop && self.highest_bet < big_blind {
            self.opponents_reach().clamp(self.highest_bet, big_blind)
        } else {
            self.highest_bet
        }
    }

    pub fn call_cost(&self) -> i64 {
        self.facing().min(self.all_in()) - self.bets[self.turn]
    }

    /// The bet with which the player on turn is all-in.
    pub fn all_in(&self) -> i64 {
        self.bets[self.turn] + self.stacks[self.turn]
    }

    /// The bet that calls, and then adds the whole pot. Before the flop, the blinds count in full
    /// (TDA rule 54).
    pub fn pot_raise(&self) -> i64 {
        self.facing() + self.call_cost() + self.pot() + self.unposted
    }

    /// What the player on turn may raise to, or why it can't raise.
    pub fn raise_range(&self) -> Result<RaiseRange, &'static str> {
        let facing = self.facing();
        if self.opponents_reach() <= facing {
            return Err(if self.with_chips().len() == 1 {
                "you can't raise a player who is all-in; call or fold"
            } else {
                "nobody has the chips to call a raise"
            });
        } else if self.all_in() <= facing {
            return Err("you have too few chips to raise; call or fold");
        } else if self.acted.contains(self.turn) && self.call_cost() < self.full_raise {
            // TDA rule 47. Several short all-ins add up in what there is to call.
            return Err(
                "an all-in short of a full raise does not reopen the betting; call or fold",
            );
        }
        let limit = match self.stakes.betting {
            Betting::PotLimit => self.pot_raise(),
            Betting::NoLimit => i64::MAX,
        };
        let [min, max] = [facing + self.full_raise, limit].map(|to| to.min(self.all_in()));
        Ok(RaiseRange { min, max })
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
            Play::Fold => return self.fold(seat),
            Play::RaiseTo(amount) => self.full_raise = self.full_raise.max(amount - self.facing()),
            Play::Check | Play::Call => {}
        }
        self.put_in(seat, self.cost(play));
        self.acted = self.acted | Seats::one(seat);
        self.pass_turn_from(seat);
    }

    /// Folds a seat, on turn or not. Its bet stands.
    pub fn fold(&mut self, seat: Seat) {
        self.live = self.live - Seats::one(seat);
        if self.live.len() < 2 {
            self.gather_bets();
            self.end(Close::Folds);
        } else if !self.has_choice(self.turn, self.with_chips()) {
            self.pass_turn_from(self.turn);
        }
    }

    fn put_in(&mut self, seat: Seat, amount: i64) {
        self.stacks[seat] -= amount;
        self.bets[seat] += amount;
        self.highest_bet = self.highest_bet.max(self.bets[seat]);
    }

    /// Whether a seat has a bet to answer, or has yet to act and someone to bet against.
    fn has_choice(&self, seat: Seat, with_chips: Seats) -> bool {
        let may_open = !self.acted.contains(seat) && with_chips.len() > 1;
        with_chips.contains(seat) && (self.bets[seat] < self.highest_bet || may_open)
    }

    fn pass_turn_from(&mut self, seat: Seat) {
        let with_chips = self.with_chips();
        match with_chips.round_after(seat).find(|&next| self.has_choice(next, with_chips)) {
            Some(next) => self.turn = next,
            None => self.end_street(),
        }
    }

    fn end_street(&mut self) {
        self.return_uncalled_bet();
        self.gather_bets();
        (self.acted, self.full_raise) = (Seats::NONE, self.stakes.big_blind());
        match self.street.next().filter(|_| self.with_chips().len() > 1) {
            Some(street) => {
                self.street = street;
                self.pass_turn_from(self.button);
            }
            None => {
                self.street = Street::River;
                self.end(Close::Showdown);
            }
        }
    }

    /// Someone who has left gets back only what nobody has matched, and no live player could have.
    fn end(&mut self, close: Close) {
        self.close = Some(close);
        let most = self.dealt.iter().max_by_key(|&seat| self.gathered[seat]);
        let Some(leaver) = most.filter(|&seat| !self.live.contains(seat)) else { return };
        let stake = |seat| match self.live.contains(seat) {
            true => self.brought(seat),
            false => self.gathered[seat],
        };
        let matched = (self.dealt - Seats::one(leaver)).iter().map(stake).max().unwrap_or(0);
        let beyond = (self.gathered[leaver] - matched).max(0);
        self.gathered[leaver] -= beyond;
        self.stacks[leaver] += beyond;
    }

    fn return_uncalled_bet(&mut self) {
        let Some(bettor) = self.live.iter().max_by_key(|&seat| self.bets[seat]) else { return };
        let others = (self.dealt - Seats::one(bettor)).iter();
        let called = others.map(|seat| self.bets[seat]).max().unwrap_or(0);
        let uncalled = (self.bets[bettor] - called).max(0);
        self.bets[bettor] -= uncalled;
        self.stacks[bettor] += uncalled;
    }

    fn gather_bets(&mut self) {
        for (gathered, bet) in self.gathered.iter_mut().zip(&mut self.bets) {
            *gathered += std::mem::take(bet);
        }
        (self.highest_bet, self.unposted) = (0, 0);
    }
}
