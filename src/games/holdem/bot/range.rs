//! The hands that each opponent may hold, and how its betting makes some likelier.

use rand::RngExt;

use super::habits::{Deed, Habits};
use super::samples::{Deck, Guess};
use crate::games::holdem::{Card, Strength};
use crate::rules::{Rng, Seat};

#[derive(Debug, Clone, Copy)]
struct Holding {
    cards: [Card; 2],
    /// Its place in a list of weights, which sorting leaves alone.
    index: usize,
    /// How good it looks to its holder.
    appeal: f64,
    /// Our share of the pot against it alone, once that has been sampled.
    equity: f64,
}

pub struct Ranges {
    /// Sorted from the least appealing to the most.
    holdings: Vec<Holding>,
    /// By seat, how likely each holding is.
    weights: Vec<Vec<f64>>,
}

/// A rough order of starting hands: pairs, high cards, and cards that work together.
pub fn preflop_appeal([first, second]: [Card; 2]) -> f64 {
    let (high, low) =
        (f64::from(first.rank().max(second.rank())), f64::from(first.rank().min(second.rank())));
    let suited = if first.suit() == second.suit() { 2.5 } else { 0.0 };
    if high == low {
        26.0 + 2.2 * high
    } else {
        2.0 * high + low + suited + (3.0 - (high - low)).max(0.0)
    }
}

/// A draw is played like a made hand that beats this share of all.
fn draw_appeal(cards: [Card; 2], board: &[Card]) -> f64 {
    let all = || cards.iter().chain(board);
    let four_flush =
        cards.iter().any(|own| all().filter(|card| card.suit() == own.suit()).count() == 4);
    let has_run = |ranks: u16| (0..9).any(|low| ranks >> low & 0xF == 0xF);
    let ranks =
        |cards: &mut dyn Iterator<Item = &Card>| cards.fold(0, |set, card| set | 1 << card.rank());
    let open_ended = has_run(ranks(&mut all())) && !has_run(ranks(&mut board.iter()));
    if board.len() < 5 && (four_flush || open_ended) { 0.72 } else { 0.0 }
}

impl Ranges {
    /// Any seat may hold any two of the unseen cards.
    pub fn new(deck: &Deck, seats: usize) -> Self {
        let mut holdings = Vec::new();
        for (place, &first) in deck.unseen.iter().enumerate() {
            for &second in &deck.unseen[place + 1..] {
                let (cards, index) = ([first, second], holdings.len());
                holdings.push(Holding { cards, index, appeal: 0.0, equity: 0.0 });
            }
        }
        Self { weights: vec![vec![1.0; holdings.len()]; seats], holdings }
    }

    /// Finds our equity against each holding from `runouts` random boards.
    pub fn sample_equities(&mut self, deck: &Deck, runouts: usize, rng: &mut Rng) {
        let runouts = if deck.board.len() == 5 { 1 } else { runouts };
        for holding in &mut self.holdings {
            let won: f64 = (0..runouts).map(|_| deck.showdown(holding.cards, rng)).sum();
            holding.equity = won / runouts as f64;
        }
    }

    /// Sorts the holdings as they looked with this much of the board.
    pub fn see(&mut self, board: &[Card]) {
        let holdings = &mut self.holdings;
        if board.is_empty() {
            holdings.iter_mut().for_each(|holding| holding.appeal = preflop_appeal(holding.cards));
        } else {
            holdings.sort_by_cached_key(|holding| Strength::of(holding.cards.iter().chain(board)));
            let count = holdings.len() as f64;
            for (place, holding) in (0..).zip(holdings.iter_mut()) {
                holding.appeal = (f64::from(place) / count).max(draw_appeal(holding.cards, board));
            }
        }
        holdings.sort_by(|one, other| one.appeal.total_cmp(&other.appeal));
    }

    /// Weighs each holding by how likely a player with these habits is to do this with it.
    pub fn observe(&mut self, seat: Seat, deed: Deed, habits: &Habits) {
        let (raises, folds) = (habits.raises, habits.folds);
        let bluffs = 0.08 + 0.9 * raises * raises;
        let total: f64 = self.of(seat).map(|(_, weight)| weight).sum();
        let mut below = 0.0;
        for holding in &self.holdings {
            let weight = &mut self.weights[seat][holding.index];
            let percentile = below / total;
            below += *weight;
            let above = |share: f64| ((percentile - share) / 0.2 + 0.5).clamp(0.0, 1.0);
            let strong = above(1.0 - 0.8 * raises);
            *weight *= match deed {
                Deed::Raise => bluffs + (1.0 - bluffs) * strong,
                Deed::Call => (0.1 + 0.9 * above(folds - 0.1)) * (1.0 - 0.55 * strong),
                Deed::Check | Deed::Fold => 1.0 - 0.6 * strong,
            };
        }
    }

    /// Leaves a seat mostly with this share of all holdings, the most appealing.
    pub fn keep_best(&mut self, seat: Seat, share: f64) {
        let count = self.holdings.len() as f64;
        for (better, holding) in (0..).zip(self.holdings.iter().rev()) {
            let beyond = f64::from(better) / count / share;
            self.weights[seat][holding.index] *= (1.5 - beyond).clamp(0.1 * share, 1.0);
        }
    }

    fn of(&self, seat: Seat) -> impl Iterator<Item = (&Holding, f64)> {
        self.holdings.iter().map(move |holding| (holding, self.weights[seat][holding.index]))
    }

    /// Our equity against a seat's range once the weakest `folded` share of it has folded.
    pub fn equity(&self, seat: Seat, folded: f64) -> f64 {
        let mut to_fold = folded * self.of(seat).map(|(_, weight)| weight).sum::<f64>();
        let (mut left, mut won) = (f64::MIN_POSITIVE, 0.0);
        for (holding, weight) in self.of(seat) {
            let stays = (weight - to_fold).max(0.0);
            to_fold -= weight - stays;
            left += stays;
            won += stays * holding.equity;
        }
        won / left
    }

    /// Draws from a seat's range.
    pub fn guesser(&self, seat: Seat) -> impl Fn(&mut Rng) -> Guess {
        let mut total = 0.0;
        let running_total = |(_, weight)| {
            total += weight;
            total
        };
        let totals: Vec<f64> = self.of(seat).map(running_total).collect();
        move |rng| {
            let percentile: f64 = rng.random();
            let place = totals.partition_point(|&below| below < percentile * total);
            Guess { cards: self.holdings[place.min(totals.len() - 1)].cards, percentile }
        }
    }
}
