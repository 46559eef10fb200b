//! What a hand can make. Each contract that looks possible is tried on sampled deals.

use super::playout::play_out;
use super::worlds::{Knowledge, start};
use crate::games::ulti::{Card, Cards, Component, Contract, RuleSet, Suit};
use crate::rules::{Rng, Seat, best_by};

/// The playouts see all the cards, which flatters a declarer. So every lost one counts extra.
const CAUTION: f64 = 1.6;

#[derive(Debug, Clone, Copy)]
pub struct Plan {
    pub contract: Contract,
    pub trump: Option<Suit>,
    pub talon: Cards,
}

pub struct Bidder {
    pub rules: RuleSet,
    pub seat: Seat,
    /// The bid to beat.
    pub above: Option<Contract>,
}

pub fn trumps_for(contract: Contract) -> Vec<Option<Suit>> {
    match (contract.has_trumps(), contract.red) {
        (false, _) => vec![None],
        (true, true) => vec![Some(Suit::Hearts)],
        (true, false) => Suit::ALL[1..].iter().copied().map(Some).collect(),
    }
}

/// The cards that could be made to take a trick, if their suit is led from below.
fn betli_risks(hand: Cards) -> Cards {
    let is_risky = |card: &Card| {
        let lower = card.suit().cards() - card.betters(false) - *card;
        (lower - hand).len() > (lower & hand).len()
    };
    hand.iter().filter(is_risky).collect()
}

/// The cards that lose a trick unless the higher ones fall.
fn losers(hand: Cards, with_trumps: bool) -> Cards {
    let loses = |card: &Card| {
        let (higher, outside) = (card.betters(with_trumps), card.suit().cards() - hand);
        !hand.holds(higher) && (higher & hand).len() < outside.len().min(3)
    };
    hand.iter().filter(loses).collect()
}

/// Whether it is worth trying. `spare` cards are still to be discarded.
fn looks_possible(contract: Contract, trump: Option<Suit>, hand: Cards, spare: u32) -> bool {
    let trumps = trump.map_or(0, |trump| (hand & trump.cards()).len());
    let strength = trumps + (hand & Cards::ACES).len();
    let married = |in_trumps| {
        Suit::ALL
            .into_iter()
            .any(|suit| (trump == Some(suit)) == in_trumps && hand.holds(suit.marriage()))
    };
    let possible = |component| match component {
        Component::Game => trumps >= 3,
        Component::Forty => married(true) && trumps >= 4 && strength >= 5,
        Component::Twenty => married(false) && trumps >= 4 && strength >= 7,
        Component::Ulti => {
            trump.is_some_and(|trump| hand.holds(trump.seven())) && trumps >= 4 && strength >= 5
        }
        Component::Aces => hand.holds(Cards::ACES) && trumps >= 4,
        Component::Betli => betli_risks(hand).len() <= spare + 1,
        Component::Durchmars => trumps >= 5 && losers(hand, true).len() <= spare,
        Component::NtDurchmars => losers(hand, false).len() <= spare,
    };
    !contract.open && contract.components().all(possible)
}

/// How well ten cards suit a contract, at a glance.
fn shape(contract: Contract, trump: Option<Suit>, hand: Cards) -> i32 {
    let count = |cards: Cards| cards.len() as i32;
    let height: i32 = hand.iter().map(|card| 7 - i32::from(card.order(trump.is_some()))).sum();
    if contract.bids(Component::Betli) {
        return -40 * count(betli_risks(hand)) - height;
    }
    let sweeps = contract.bids(Component::Durchmars) || contract.bids(Component::NtDurchmars);
    let suit_value = |suit: Suit| {
        let held = hand & suit.cards();
        let marriage = if trump.is_some() && held.holds(suit.marriage()) { 30 } else { 0 };
        let bare_ten = held.len() == 1 && Cards::TENS.holds(held);
        let length = if trump == Some(suit) {
            60 * count(held)
        } else {
            [14, 5, 0].get(held.len() as usize).copied().unwrap_or(0)
        };
        marriage + length + 2 * held.points() as i32 - 14 * i32::from(bare_ten)
    };
    let loser = if sweeps { 100 } else { 3 };
    Suit::ALL.into_iter().map(suit_value).sum::<i32>() + height
        - loser * count(losers(hand, trump.is_some()))
}

/// The discards that leave the best shape, best first.
fn discards(contract: Contract, trump: Option<Suit>, twelve: Cards) -> Vec<Cards> {
    let pairs = |first| {
        twelve
            .iter()
            .filter(move |&second| first < second)
            .map(move |second| Cards::from(first) | second)
    };
    let mut all: Vec<Cards> = twelve.iter().flat_map(pairs).collect();
    all.sort_by_cached_key(|&talon| -shape(contract, trump, twelve - talon));
    all
}

impl Bidder {
    /// The plans for twelve cards, with up to `variety` discards each; or for ten and their talon.
    pub fn plans(&self, hand: Cards, laid: Option<Cards>, variety: usize) -> Vec<Plan> {
        let biddable = Contract::all(self.rules).iter().copied();
        let biddable =
            biddable.filter(|contract| self.above.is_none_or(|above| contract.outranks(above)));
        let options = biddable.flat_map(|contract| {
            trumps_for(contract).into_iter().map(move |trump| (contract, trump))
        });
        let mut options: Vec<_> = options.collect();
        let possible =
            |&(contract, trump): &_| looks_possible(contract, trump, hand, hand.len() - 10);
        if options.iter().any(possible) {
            options.retain(possible);
        }
        // With nothing in reach, the cheapest ways to lose are the first.
        options.truncate(10);
        let plans = options.into_iter().flat_map(|(contract, trump)| {
            let talons = laid.map_or_else(|| discards(contract, trump, hand), |talon| vec![talon]);
            talons.into_iter().take(variety).map(move |talon| Plan { contract, trump, talon })
        });
        plans.collect()
    }

    /// The plan that brings the most from each defender, and how much.
    pub fn best(
        &self,
        hand: Cards,
        plans: Vec<Plan>,
        deals: usize,
        rng: &mut Rng,
    ) -> Option<(Plan, f64)> {
        let unseen =
            plans.first().map(|plan| Knowledge::new(self.seat, hand - plan.talon, plan.talon))?;
        let worlds: Vec<[Cards; 4]> = (0..deals).map(|_| unseen.sample(rng)).collect();
        best_by(plans, |plan| {
            let earned = worlds.iter().map(|&(mut world)| {
                (world[self.seat], world[3]) = (hand - plan.talon, plan.talon);
                let end = play_out(start((plan.contract, self.seat), plan.trump, world));
                let paid = end.payments(&[])[self.seat] as f64 / 2.0;
                f64::from(end.card_points()[self.seat]) / 400.0
                    + if paid < 0.0 { paid * CAUTION } else { paid }
            });
            earned.sum::<f64>() / deals as f64
        })
    }
}
