//! The hands that the opponent may hold, and how its betting makes some likelier.

use rand::seq::IndexedRandom;

use super::habits::{Deed, Habits};
use crate::games::holdem::{Card, Strength};
use crate::rules::Rng;

#[derive(Debug, Clone, Copy)]
struct Holding {
    cards: [Card; 2],
    weight: f64,
    /// How good it looks to its holder.
    appeal: f64,
    /// Our share of the pot against it.
    equity: f64,
}

/// Sorted from the least appealing holding to the most.
pub struct Range(Vec<Holding>);

/// A rough order of starting hands: pairs, high cards, and cards that work together.
fn preflop_appeal([first, second]: [Card; 2]) -> f64 {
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

impl Range {
    /// Every holding, with our equity against it from `runouts` random boards each.
    pub fn new(own: [Card; 2], board: &[Card], runouts: usize, rng: &mut Rng) -> Self {
        let unseen: Vec<Card> = Card::all()
            .into_iter()
            .filter(|card| !own.contains(card) && !board.contains(card))
            .collect();
        let runouts = if board.len() == 5 { 1 } else { runouts };
        let mut holdings = Vec::new();
        for (index, &first) in unseen.iter().enumerate() {
            for &second in &unseen[index + 1..] {
                let cards = [first, second];
                let won: f64 =
                    (0..runouts).map(|_| showdown(own, cards, board, &unseen, rng)).sum();
                holdings.push(Holding {
                    cards,
                    weight: 1.0,
                    appeal: 0.0,
                    equity: won / runouts as f64,
                });
            }
        }
        Self(holdings)
    }

    /// Sorts the holdings as they looked with this much of the board.
    pub fn see(&mut self, board: &[Card]) {
        if board.is_empty() {
            self.0.iter_mut().for_each(|holding| holding.appeal = preflop_appeal(holding.cards));
        } else {
            self.0.sort_by_cached_key(|holding| Strength::of(holding.cards.iter().chain(board)));
            let count = self.0.len() as f64;
            for (place, holding) in (0..).zip(&mut self.0) {
                holding.appeal = (f64::from(place) / count).max(draw_appeal(holding.cards, board));
            }
        }
        self.0.sort_by(|one, other| one.appeal.total_cmp(&other.appeal));
    }

    /// Weighs each holding by how likely a player with these habits is to do this with it.
    pub fn observe(&mut self, deed: Deed, habits: &Habits) {
        let (raises, folds) = (habits.raises(), habits.folds());
        let bluffs = 0.08 + 0.9 * raises * raises;
        let total = self.weight();
        let mut below = 0.0;
        for holding in &mut self.0 {
            let percentile = below / total;
            below += holding.weight;
            let above = |share: f64| ((percentile - share) / 0.2 + 0.5).clamp(0.0, 1.0);
            let strong = above(1.0 - 0.8 * raises);
            holding.weight *= match deed {
                Deed::Raise => bluffs + (1.0 - bluffs) * strong,
                Deed::Call => (0.1 + 0.9 * above(folds - 0.1)) * (1.0 - 0.55 * strong),
                Deed::Check | Deed::Fold => 1.0 - 0.6 * strong,
            };
        }
    }

    fn weight(&self) -> f64 {
        self.0.iter().map(|holding| holding.weight).sum()
    }

    /// Our equity against what is left once the weakest `folded` share has folded.
    pub fn equity(&self, folded: f64) -> f64 {
        let mut to_fold = folded * self.weight();
        let (mut weight, mut won) = (f64::MIN_POSITIVE, 0.0);
        for holding in &self.0 {
            let stays = (holding.weight - to_fold).max(0.0);
            to_fold -= holding.weight - stays;
            weight += stays;
            won += stays * holding.equity;
        }
        won / weight
    }
}

fn showdown(
    own: [Card; 2],
    other: [Card; 2],
    board: &[Card],
    unseen: &[Card],
    rng: &mut Rng,
) -> f64 {
    let mut full = [own[0]; 5];
    full[..board.len()].copy_from_slice(board);
    let mut dealt = board.len();
    while dealt < 5
        && let Some(card) = unseen.choose(rng)
    {
        if !other.contains(card) && !full[..dealt].contains(card) {
            full[dealt] = *card;
            dealt += 1;
        }
    }
    let [ours, theirs] = [own, other].map(|hole| Strength::of(hole.iter().chain(&full)));
    f64::from(ours.cmp(&theirs) as i8 + 1) / 2.0
}
