//! The deals to learn from.

use parlor::games::ulti::master::odds::{Contest, Planner, chances};
use parlor::games::ulti::master::policy::Playout;
use parlor::games::ulti::master::weights::Weights;
use parlor::games::ulti::master::{Bidder, World};
use parlor::games::ulti::{Card, Cards, Component, Contract, Move, RuleSet, Suit};
use parlor::rules::{Rng, Seat};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use strum::VariantArray;

const TALON: usize = 3;
/// A player guesses from this many talons what taking would bring. So it sometimes errs.
const TALONS_TRIED: usize = 4;
/// The share of a bid's value, over that of a game, that a defender expects to pay.
const COST_OF_DEFENDING: f32 = 0.5;
/// A player picks at random among its best few plans, if they are this close to the best.
const WHIM: f32 = 0.4;
const SWAPS_TRIED: usize = 60;

fn shuffled(rng: &mut Rng) -> World {
    let mut cards: Vec<Card> = Cards::ALL.iter().collect();
    cards.shuffle(rng);
    std::array::from_fn(|place| cards.iter().copied().skip(10 * place).take(10).collect())
}

fn any_card(cards: Cards, rng: &mut Rng) -> Card {
    cards.iter().nth(rng.random_range(0..cards.len() as usize)).unwrap()
}

/// The world with a random card of one place swapped for one of another.
pub fn swapped(mut world: World, here: usize, rng: &mut Rng) -> World {
    let (one, other) = (any_card(world[here], rng), any_card(Cards::ALL - world[here], rng));
    let there = world.iter().position(|cards| cards.holds(other)).unwrap();
    (world[here], world[there]) = ((world[here] - one) | other, (world[there] - other) | one);
    world
}

/// An auction among three players who go by the odds alone.
pub struct Auction {
    /// The bids and the passes.
    pub calls: Vec<(Seat, Move)>,
    pub start: Playout,
}

impl Auction {
    pub fn hold(weights: &Weights, rules: RuleSet, rng: &mut Rng) -> Self {
        let (mut world, mut calls, mut seat) = (shuffled(rng), Vec::new(), 0);
        loop {
            let above = calls.iter().rev().find_map(|call| match *call {
                (_, Move::Bid(contract)) => Some(contract),
                _ => None,
            });
            let twelve = world[seat] | world[TALON];
            let plans =
                Planner::new(weights, &Bidder { rules, seat, above }).plans(twelve, None, WHIM);
            let (plan, _) = *plans[..plans.len().min(3)].choose(rng).unwrap();
            (world[seat], world[TALON]) = (twelve - plan.talon, plan.talon);
            calls.push((seat, Move::Bid(plan.contract)));
            let planner =
                Planner::new(weights, &Bidder { rules, seat, above: Some(plan.contract) });
            let taker = [1, 2].into_iter().find_map(|places| {
                let other = (seat + places) % 3;
                let cost = COST_OF_DEFENDING * (plan.contract.value() - 1) as f32;
                let passing = Contest::over(weights, plan.contract, 2 - places as i32).gain(-cost);
                let takes = taking(&planner, world[other], rng) > passing;
                calls.extend((!takes).then_some((other, Move::Pass)));
                takes.then_some(other)
            });
            let Some(taker) = taker else {
                return Self {
                    calls,
                    start: Playout::new((plan.contract, seat), plan.trump, world),
                };
            };
            seat = taker;
        }
    }
}

/// What a hand may expect from taking the talon. Aces and tens are seldom laid down.
fn taking(planner: &Planner, hand: Cards, rng: &mut Rng) -> f32 {
    let gains = (0..TALONS_TRIED).map(|_| {
        let mut twelve = hand;
        while twelve.len() < 12 {
            let card = any_card(Cards::ALL - twelve, rng);
            if Cards::from(card).points() == 0 || rng.random_ratio(1, 5) {
                twelve = twelve | card;
            }
        }
        planner.best(twelve).map_or(f32::NEG_INFINITY, |(_, gain)| gain)
    });
    gains.sum::<f32>() / TALONS_TRIED as f32
}

/// A random contract, and a hand that was changed until it had about a random chance of making it.
/// Auctions alone would teach nothing about rare contracts, or about hands that should not bid.
pub fn made_up(weights: &Weights, rng: &mut Rng) -> Option<Playout> {
    let rules = *[RuleSet::Simple, RuleSet::Standard].choose(rng)?;
    let [first, second] = [(); 2].map(|()| *Component::VARIANTS.choose(rng).unwrap());
    let named = if rng.random_ratio(1, 3) { vec![first, second] } else { vec![first] };
    let contract = Contract::new(rules, (true, false), &named).ok()?;
    let open = Contract::new(rules, (false, true), &named).ok().filter(|_| rng.random_ratio(1, 8));
    let trump = contract.has_trumps().then_some(Suit::Hearts);
    let chance = |world: &World| {
        let chances = chances(weights, world[0], world[TALON], trump);
        named.iter().map(|&component| chances[component as usize]).product::<f32>()
    };
    let (mut world, aim) = (shuffled(rng), rng.random_range(0.05..0.95));
    let mut reached = chance(&world);
    for _ in 0..SWAPS_TRIED {
        if reached >= aim {
            break;
        }
        let other = swapped(world, 0, rng);
        let better = chance(&other);
        if better >= reached {
            (world, reached) = (other, better);
        }
    }
    (reached > 0.0).then(|| Playout::new((open.unwrap_or(contract), 0), trump, world))
}
