//! Deals of the unseen cards that fit what a seat has seen.

use rand::RngExt;
use rand::seq::SliceRandom;

use crate::games::ulti::{Card, Cards, Component, Contract, Suit, Trick, Tricks};
use crate::rules::{Rng, Seat};

/// The fourth place that a card can be in, after the three hands.
pub const TALON: usize = 3;
const ATTEMPTS: usize = 30;

/// What is known of where the cards are.
#[derive(Debug, Clone)]
pub struct Knowledge {
    /// The cards that were certainly in each place when play started.
    pub placed: [Cards; 4],
    /// The cards that a hand can't hold, or its player would have had to play otherwise.
    ruled_out: [Cards; 4],
    /// Its bid says something of the declarer's hand.
    hints: Option<(Contract, Seat, Option<Suit>)>,
}

impl Knowledge {
    pub fn new(seat: Seat, hand: Cards, talon: Cards) -> Self {
        let mut placed = [Cards::NONE, Cards::NONE, Cards::NONE, talon];
        placed[seat] = hand;
        Self { placed, ruled_out: [Cards::NONE; 4], hints: None }
    }

    pub fn heed_bid(&mut self, contract: Contract, declarer: Seat, trump: Option<Suit>) {
        self.hints = Some((contract, declarer, trump));
    }

    pub fn see_plays(&mut self, plays: &[(Seat, Card)], trump: Option<Suit>) {
        for plays in plays.chunks(3) {
            let mut trick = Trick::led_by(plays[0].0);
            for &(seat, card) in plays {
                let forbids =
                    |other: &Card| !trick.duties(Cards::from(card) | *other, trump).1.holds(card);
                self.ruled_out[seat] =
                    self.ruled_out[seat] | Cards::ALL.iter().filter(forbids).collect::<Cards>();
                self.placed[seat] = self.placed[seat] | card;
                trick.add(card);
            }
        }
    }

    pub fn rule_out(&mut self, cards: Cards, place: usize) {
        self.ruled_out[place] = self.ruled_out[place] | cards;
    }

    pub fn allows(&self, card: Card, place: usize) -> bool {
        !self.ruled_out[place].holds(card)
    }

    /// How much likelier than by chance a card is in a place.
    fn likelihood(&self, card: Card, place: usize) -> f64 {
        let Some((contract, declarer, trump)) = self.hints else { return 1.0 };
        let is_trump = trump == Some(card.suit());
        let height = f64::from(7 - card.order(trump.is_some()));
        let promised = trump.is_some_and(|trump| {
            (contract.bids(Component::Ulti) && card == trump.seven())
                || (contract.bids(Component::Forty) && trump.marriage().holds(card))
        });
        match (contract.bids(Component::Betli), place) {
            (true, TALON) => 0.3 + 0.3 * height,
            (true, _) if place == declarer => 2.6 - 0.34 * height,
            (false, TALON) if is_trump || Cards::ACES.holds(card) => 0.03,
            (false, _) if place == declarer && promised => 100.0,
            (false, _) if place == declarer && is_trump => 2.8,
            (false, _) if place == declarer && height == 7.0 => 1.6,
            _ => 1.0,
        }
    }

    /// The three hands as play started, and the talon.
    pub fn sample(&self, rng: &mut Rng) -> [Cards; 4] {
        let unseen = self.placed.iter().fold(Cards::ALL, |rest, &cards| rest - cards);
        let mut cards: Vec<Card> = unseen.iter().collect();
        for _ in 0..ATTEMPTS {
            cards.shuffle(rng);
            // The cards with the fewest places go first, so that they still find one.
            cards.sort_by_key(|&card| self.ruled_out.iter().filter(|out| !out.holds(card)).count());
            if let Some(world) = self.deal(&cards, &self.ruled_out, rng) {
                return world;
            }
        }
        self.deal(&cards, &[Cards::NONE; 4], rng).unwrap_or(self.placed)
    }

    fn deal(&self, cards: &[Card], ruled_out: &[Cards; 4], rng: &mut Rng) -> Option<[Cards; 4]> {
        let mut world = self.placed;
        for &card in cards {
            let weights = [0, 1, 2, TALON].map(|place| {
                let room =
                    if place == TALON { 2_u32 } else { 10 }.saturating_sub(world[place].len());
                if ruled_out[place].holds(card) {
                    0.0
                } else {
                    f64::from(room) * self.likelihood(card, place)
                }
            });
            let mut lot = rng.random::<f64>() * weights.iter().sum::<f64>();
            let place = weights.iter().position(|weight| {
                lot -= weight;
                lot < 0.0
            })?;
            world[place] = world[place] | card;
        }
        Some(world)
    }
}

pub fn start(bid: (Contract, Seat), trump: Option<Suit>, [a, b, c, talon]: [Cards; 4]) -> Tricks {
    Tricks::new(bid, trump, [a, b, c], talon)
}
