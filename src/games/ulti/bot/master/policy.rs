//! A fast way to play the cards: a small network scores each one that may be played.

use arrayvec::ArrayVec;

use super::World;
use super::features::Sight;
use super::weights::{Row, WIDTH, Weights};
use crate::games::ulti::bot::worlds::start;
use crate::games::ulti::tricks::beating;
use crate::games::ulti::{Card, Cards, Contract, Suit, Tricks};
use crate::rules::Seat;

/// Cards, each with a number.
pub type Rated = ArrayVec<(Card, f32), 32>;

/// A deal, with what its play has shown to everyone.
#[derive(Debug, Clone, Copy)]
pub struct Playout {
    pub deal: Tricks,
    pub played: Cards,
    /// The cards that a seat would have had to play, if it held them.
    denied: [Cards; 3],
}

impl Playout {
    pub fn new(bid: (Contract, Seat), trump: Option<Suit>, world: World) -> Self {
        Self { deal: start(bid, trump, world), played: Cards::NONE, denied: [Cards::NONE; 3] }
    }

    /// The cards that everyone knows a seat not to hold.
    pub fn lacks(&self, seat: Seat) -> Cards {
        let lies_open = self.deal.contract.open && self.deal.last_trick.is_some();
        if lies_open { Cards::ALL - self.deal.hands[seat] } else { self.denied[seat] }
    }

    pub fn play(&mut self, card: Card) {
        let (trick, trump, seat) = (self.deal.trick, self.deal.trump, self.deal.turn());
        if let Some((lead, (_, best))) = trick.lead().zip(trick.best(trump)) {
            let (led, winners) = (lead.suit().cards(), beating(best, trump));
            let trumps = trump.map_or(Cards::NONE, Suit::cards);
            let higher = if winners.holds(card) { Cards::NONE } else { winners };
            let denied = match card {
                _ if led.holds(card) => higher & led,
                _ if trumps.holds(card) => led | higher,
                _ => led | trumps,
            };
            self.denied[seat] = self.denied[seat] | denied;
        }
        self.played = self.played | card;
        self.deal.play(card);
    }

    /// The end of the deal, if everyone plays the card with the highest score.
    pub fn finish(mut self, weights: &Weights) -> Tricks {
        while self.deal.trick.lead().is_some() || !self.deal.is_over() {
            let playable = self.deal.playable();
            let Some(first) = playable.iter().next() else { break };
            let mut best = (first, f32::MIN);
            if playable != first.into() {
                self.score(weights, playable, |card, score| {
                    best = if score > best.1 { (card, score) } else { best };
                });
            }
            self.play(best.0);
        }
        self.deal
    }

    /// How likely the player on turn is to play each card.
    pub fn chances(&self, weights: &Weights) -> Rated {
        let (mut rated, playable) = (Rated::new(), self.deal.playable());
        if playable.len() == 1 {
            return playable.iter().map(|card| (card, 1.0)).collect();
        }
        self.score(weights, playable, |card, score| rated.push((card, score)));
        let top = rated.iter().fold(f32::MIN, |top, &(_, score)| top.max(score));
        rated.iter_mut().for_each(|(_, score)| *score = (*score - top).exp());
        let sum: f32 = rated.iter().map(|&(_, share)| share).sum();
        rated.iter_mut().for_each(|(_, share)| *share /= sum);
        rated
    }

    fn score(&self, weights: &Weights, cards: Cards, mut report: impl FnMut(Card, f32)) {
        let sight = Sight::of(self);
        let for_deal = weights.add([0.0; WIDTH], sight.deal_rows());
        let output = &weights.rows[sight.output_row()];
        for suit in Suit::ALL.into_iter().filter(|suit| !(cards & suit.cards()).is_empty()) {
            let for_suit = weights.add(for_deal, sight.suit_rows(suit));
            for card in (cards & suit.cards()).iter() {
                report(card, activate(&weights.add(for_suit, sight.card_rows(card)), output));
            }
        }
    }
}

/// The weighted sum of the hidden units that are above zero. Kept apart and in four sums, so that
/// the compiler adds four weights at a time.
#[inline(never)]
fn activate(hidden: &Row, output: &Row) -> f32 {
    let mut sums = [0.0; 4];
    for unit in 0..WIDTH {
        sums[unit % 4] += if hidden[unit] > 0.0 { hidden[unit] } else { 0.0 } * output[unit];
    }
    (sums[0] + sums[2]) + (sums[1] + sums[3])
}
