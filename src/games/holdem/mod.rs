//! Heads-up Texas hold'em.

mod betting;
mod bot;
mod cards;
mod moves;
mod phh;
mod setup;
mod showdown;
mod stored;
mod text;
mod view;

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use rand::seq::SliceRandom;

pub use betting::{Chips, Close, Play};
pub use cards::{Card, Category, Strength};
pub use setup::{Betting, HoldemSetup};
pub use view::{HoldemDeal, HoldemState};

use crate::formats::deck;
use crate::rules::{
    BETWEEN_DEALS, BadMove, BadSetup, Chance, Dealing, FinishedDeal, MAX_DEALS, Outcome, Rules,
    Score, Seat, Seats, Termination, Viewer,
};

#[derive(Debug, Clone, Copy)]
struct Hand {
    number: u32,
    holes: [[Card; 2]; 2],
    board: [Card; 5],
    chips: Chips,
}

impl Hand {
    fn strengths(&self) -> [Strength; 2] {
        self.holes.map(|hole| Strength::of(hole.iter().chain(&self.board)))
    }

    fn winner(&self) -> Option<Seat> {
        if let Some(Close::Folded(seat)) = self.chips.close {
            return Some(1 - seat);
        }
        let [first, second] = self.strengths();
        match first.cmp(&second) {
            Ordering::Greater => Some(0),
            Ordering::Equal => None,
            Ordering::Less => Some(1),
        }
    }
}

#[derive(Debug, Clone)]
pub struct Holdem {
    setup: HoldemSetup,
    /// After the last finished hand.
    stacks: [i64; 2],
    finished: u32,
    hand: Option<Hand>,
    last: Option<Hand>,
    cut_short: bool,
}

impl Holdem {
    /// The chips of the hand that is being played.
    fn betting(&self) -> Option<&Chips> {
        let chips = &self.hand.as_ref()?.chips;
        (chips.close.is_none() && !self.cut_short).then_some(chips)
    }

    fn settle_if_closed(&mut self) {
        if let Some(hand) = self.hand.filter(|hand| hand.chips.close.is_some()) {
            self.stacks = hand.chips.paid_out(hand.winner());
            (self.finished, self.last) = (hand.number, Some(hand));
        }
    }
}

impl Rules for Holdem {
    type Setup = HoldemSetup;
    type StoredSetup = stored::Options;
    type Move = Play;
    type State = HoldemState;

    const ID: &'static str = "holdem";
    const NAME: &'static str = "Heads-up Texas hold'em";
    const SEATS: RangeInclusive<usize> = 2..=2;
    const HAS_SECRETS: bool = true;

    fn roles(_setup: &HoldemSetup) -> Vec<&'static str> {
        vec!["player"; 2]
    }

    fn start(
        &setup: &HoldemSetup,
        _revision: u32,
        _chance: &mut Chance,
    ) -> Result<(HoldemSetup, Self), BadSetup> {
        setup.check()?;
        let stacks = setup.stacks;
        Ok((setup, Self { setup, stacks, finished: 0, hand: None, last: None, cut_short: false }))
    }

    fn to_move(&self) -> Seats {
        self.betting().map_or(Seats::NONE, |chips| Seats::one(chips.turn))
    }

    fn legal_moves(&self, _seat: Seat) -> Vec<Play> {
        self.betting().map(Chips::plays).unwrap_or_default()
    }

    fn read_move(&self, _seat: Seat, text: &str) -> Result<Play, BadMove> {
        self.betting().ok_or_else(|| BadMove::illegal(BETWEEN_DEALS))?.read(text)
    }

    fn write_move(&self, play: Play) -> String {
        play.to_string()
    }

    fn notation(&self, play: Play) -> String {
        self.betting().map(|chips| chips.notation(play)).unwrap_or_default()
    }

    fn apply(&mut self, _seat: Seat, play: Play, _chance: &mut Chance) {
        if let Some(hand) = &mut self.hand {
            hand.chips.apply(play);
        }
        self.settle_if_closed();
    }

    fn termination(&self) -> Option<Termination> {
        if self.stacks.iter().any(|&stack| stack < self.setup.big_blind()) {
            return Some(Termination::Bust);
        }
        (self.finished >= self.setup.deals.unwrap_or(MAX_DEALS)).then_some(Termination::Completed)
    }

    fn totals(&self) -> Vec<i64> {
        self.stacks.to_vec()
    }

    fn scores(&self, _outcomes: &[Outcome]) -> Vec<Score> {
        self.stacks.map(Score::whole).to_vec()
    }

    fn view(&self, viewer: Viewer) -> HoldemState {
        self.state(viewer)
    }

    fn dealing(&mut self) -> Option<&mut dyn Dealing> {
        Some(self)
    }

    fn sample_setups() -> Vec<HoldemSetup> {
        let usual = HoldemSetup::default();
        vec![
            HoldemSetup { stacks: [45, 200], betting: Betting::NoLimit, deals: Some(20), ..usual },
            HoldemSetup { stacks: [10, 30], blinds: [10, 10], ..usual },
        ]
    }

    fn is_sound(&self) -> bool {
        let HoldemState { stacks, bets, pot, .. } = self.state(None);
        let conserved = stacks.iter().sum::<i64>() + pot == self.setup.stacks.iter().sum::<i64>();
        conserved && stacks.iter().chain(&bets).all(|&chips| chips >= 0)
    }
}

impl Dealing for Holdem {
    fn next_deal(&self) -> Option<u32> {
        let due = self.betting().is_none() && !self.cut_short && self.termination().is_none();
        due.then_some(self.finished + 1)
    }

    fn shuffle(&self, rng: &mut dyn rand::Rng) -> String {
        let mut cards = Card::all();
        cards.shuffle(rng);
        deck::write(&cards[..9])
    }

    fn resume(&mut self, carry: &crate::rules::Carryover) -> Result<(), String> {
        self.stacks = carry.totals[..].try_into().map_err(|_| "hold'em has two stacks")?;
        (self.finished, self.hand) = (carry.finished_deals, None);
        Ok(())
    }

    fn deal(&mut self, cards: &str) -> Result<(), String> {
        let [a, b, c, d, board @ ..] = <[Card; 9]>::try_from(deck::read(cards, 9)?).unwrap();
        let number = self.finished + 1;
        let chips = Chips::new(&self.setup, number, self.stacks);
        self.hand = Some(Hand { number, holes: [[a, b], [c, d]], board, chips });
        self.settle_if_closed();
        Ok(())
    }

    fn cut_short(&mut self) {
        self.cut_short = true;
    }

    fn finished_deals(&self) -> u32 {
        self.finished
    }

    fn last_deal(&self, viewer: Viewer) -> Option<FinishedDeal> {
        self.last.map(|last| FinishedDeal::new(last.summary(viewer)))
    }
}

#[cfg(test)]
mod tests;
