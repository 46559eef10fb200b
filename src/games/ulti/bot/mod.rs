//! Ulti by sampling: deal the unseen cards in many ways, and play each deal out.
//!
//! Both defenders gain alike from a playout, so each plays for its partner too.

mod bidding;
pub mod master;
mod playout;
mod worlds;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{
    Card, Cards, Component, Contract, Move, Phase, RuleSet, Tricks, Ulti, UltiSetup, UltiState,
};
use crate::rules::{Bot, BotView, Level, Rng, Seat, best_by};
use bidding::{Bidder, Plan};
use playout::{gain, play_out};
use worlds::{Knowledge, TALON};

/// A seat's part in the present deal.
struct Player<'a> {
    level: Level,
    rules: RuleSet,
    seat: Seat,
    state: &'a UltiState,
    hand: Cards,
    talon: Option<Cards>,
    bid: Option<(Contract, Seat)>,
    /// The moves before the first card, without the others' discards.
    calls: Vec<(Seat, Move)>,
    plays: Vec<(Seat, Card)>,
    legal: Vec<Move>,
}

fn set(cards: &Option<Vec<Card>>) -> Option<Cards> {
    cards.as_ref().map(|cards| cards.iter().copied().collect())
}

impl Bot for Ulti {
    fn choose(level: Level, seen: &BotView<UltiSetup, UltiState>, rng: &mut Rng) -> Option<String> {
        let player = Player::new(level, seen)?;
        let chosen = match seen.state.phase {
            _ if level == Level::Master => master::choose(&player, master::FULL_EFFORT, rng),
            Phase::Auction => player.take_or_pass(rng),
            Phase::Discard | Phase::Bid | Phase::Trump => player.declare(rng),
            Phase::Play | Phase::Rekontra => player.play(rng),
        };
        chosen.map(|chosen| chosen.to_string())
    }
}

impl<'a> Player<'a> {
    fn new(level: Level, seen: &'a BotView<UltiSetup, UltiState>) -> Option<Self> {
        let (rules, state) = (seen.setup.rules, &seen.state);
        let read = |text: &str| Move::parse(text, rules).ok();
        let (mut bid, mut calls, mut plays) = (None, Vec::new(), Vec::new());
        for made in seen.history.iter().filter(|made| made.deal == Some(state.deal)) {
            match read(&made.text) {
                Some(Move::Bid(contract)) => bid = Some((contract, made.seat)),
                Some(Move::Play(card)) => plays.push((made.seat, card)),
                _ => {}
            }
            calls.extend(
                read(&made.text).filter(|_| plays.is_empty()).map(|call| (made.seat, call)),
            );
        }
        let (seat, legal) =
            (seen.seat, seen.legal_moves.iter().filter_map(|text| read(text)).collect());
        let (hand, talon) = (set(&state.hands[seat])?, set(&state.talon));
        Some(Self { level, rules, seat, state, hand, talon, bid, calls, plays, legal })
    }

    fn bidder(&self) -> Bidder {
        Bidder { rules: self.rules, seat: self.seat, above: self.bid.map(|(contract, _)| contract) }
    }

    /// Taking the talon is a promise to outbid, so it must pay with most talons.
    fn take_or_pass(&self, rng: &mut Rng) -> Option<Move> {
        let ((contract, declarer), bidder) = (self.bid?, self.bidder());
        let (talons, deals) = self.level.pick([(0, 0), (3, 4), (16, 14)]);
        let unseen = Knowledge::new(self.seat, self.hand, self.talon.unwrap_or_default());
        let mut earned = 0.0;
        for _ in 0..talons {
            let mut unseen = unseen.clone();
            unseen.heed_bid(contract, declarer, None);
            let twelve = self.hand | unseen.sample(rng)[TALON];
            earned += bidder.best(twelve, bidder.plans(twelve, None, 1), deals, rng)?.1;
        }
        // A defender loses to a bid that was made freely, but only half of what a declarer gains.
        let by_passing = match self.talon.filter(|_| declarer == self.seat) {
            Some(talon) => {
                bidder.best(self.hand, own_plans(contract, talon), 4 * deals + 1, rng)?.1
            }
            None => -0.2 * (contract.value() - 1) as f64,
        };
        let worth_it = talons > 0 && earned / f64::from(talons) > by_passing.max(0.0) + 0.6;
        Some(if worth_it { Move::Take } else { Move::Pass })
    }

    fn declare(&self, rng: &mut Rng) -> Option<Move> {
        let (bidder, (deals, variety)) =
            (self.bidder(), self.level.pick([(2, 1), (8, 1), (120, 3)]));
        let mut plans = match self.state.phase {
            Phase::Trump => own_plans(self.bid?.0, self.talon?),
            _ => bidder.plans(self.hand, self.talon, variety),
        };
        if self.level == Level::Beginner {
            plans.truncate(3);
        }
        let (plan, _) = bidder.best(self.hand, plans, deals, rng)?;
        let mut talon = plan.talon.iter();
        Some(match self.state.phase {
            Phase::Discard => Move::Discard(talon.next()?, talon.next()?),
            Phase::Bid => Move::Bid(plan.contract),
            _ => Move::Trump(plan.trump?),
        })
    }

    /// The deal as it stands, with the unseen cards dealt in many ways.
    fn worlds(&self, rng: &mut Rng) -> Option<Vec<Tricks>> {
        let ((contract, declarer), trump) = (self.bid?, self.state.trump);
        let mut known = Knowledge::new(self.seat, self.hand, self.talon.unwrap_or_default());
        for (seat, hand) in self.state.hands.iter().enumerate() {
            known.placed[seat] = set(hand).unwrap_or_default();
        }
        known.see_plays(&self.plays, trump);
        if self.level >= Level::Strong {
            known.heed_bid(contract, declarer, trump);
        }
        let world = |_| {
            let mut deal = worlds::start((contract, declarer), trump, known.sample(rng));
            self.plays.iter().for_each(|&(_, card)| deal.play(card));
            deal
        };
        Some((0..self.level.pick([1, 5, 160])).map(world).collect())
    }

    fn play(&self, rng: &mut Rng) -> Option<Move> {
        let worlds = self.worlds(rng)?;
        if let Some(doubling) = self.doubling(&worlds) {
            return Some(doubling);
        } else if self.state.phase == Phase::Rekontra {
            return Some(Move::Pass);
        }
        let cards: Vec<Card> = worlds.first()?.playable().iter().collect();
        if self.level == Level::Beginner && rng.random_ratio(1, 2) {
            return cards.choose(rng).copied().map(Move::Play);
        }
        let expected = |&card: &Card| {
            let gains = worlds.iter().map(|&(mut deal)| {
                deal.play(card);
                gain(&play_out(deal), &self.state.kontras, self.seat)
            });
            gains.sum::<f64>()
        };
        best_by(cards, expected).map(|(card, _)| Move::Play(card))
    }

    /// A kontra or rekontra on a component whose fate is nearly certain.
    fn doubling(&self, worlds: &[Tricks]) -> Option<Move> {
        let is_doubling = |chosen: &&Move| !matches!(chosen, Move::Play(_) | Move::Pass);
        let mut doublings = self.legal.iter().filter(is_doubling).peekable();
        doublings.peek().filter(|_| self.level >= Level::Strong)?;
        let ends: Vec<Tricks> = worlds.iter().copied().map(play_out).collect();
        let made = |component: Component| {
            100 * ends.iter().filter(|end| end.has_won(component)).count() / ends.len()
        };
        let first = self.bid?.0.components().next()?;
        doublings.copied().find(|doubling| match *doubling {
            Move::Kontra(component) => made(component) < 20,
            Move::Rekontra(component) => made(component) > 92,
            _ => made(first) > 92,
        })
    }
}

/// The ways to play a contract that has been bid.
fn own_plans(contract: Contract, talon: Cards) -> Vec<Plan> {
    bidding::trumps_for(contract).into_iter().map(|trump| Plan { contract, trump, talon }).collect()
}
