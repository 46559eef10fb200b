//! Deals of the unseen cards, each about as often as it explains what the others have done.

use rand::RngExt;

use super::clues::Clues;
use super::odds::can_win;
use super::policy::Playout;
use super::{Master, World};
use crate::games::ulti::bot::set;
use crate::games::ulti::bot::worlds::{Knowledge, TALON};
use crate::games::ulti::{Card, Cards, Component, Move, RuleSet, Suit};
use crate::rules::{Rng, Seat};

/// A walk starts from a random world, and tries swaps of two cards to get to likely ones.
const WORLDS_PER_WALK: usize = 50;
const SWAPS_AT_FIRST: usize = 200;
const SWAPS_BETWEEN: usize = 10;
/// Others don't bid quite as the clues were learnt, nor play quite as the policy does.
const TRUST_IN_CLUES: f32 = 0.85;
const TRUST_IN_POLICY: f32 = 0.7;
/// What a world's fit loses for each marriage that differs from those announced.
const WRONG_MARRIAGE: f32 = 10.0;
/// And for each component that was bid without the cards for it, which the tuner's players do too
/// often for the clues to be sure.
const EMPTY_BID: f32 = 2.0;

impl Master<'_> {
    pub(super) fn clues(&self) -> Clues {
        Clues::new(&self.player.calls, self.player.state.trump)
    }

    fn knowledge(&self) -> Knowledge {
        let player = self.player;
        // With twelve cards, any two can stand for the talon.
        let talon = player.talon.unwrap_or_else(|| player.hand.iter().skip(10).collect());
        let mut known = Knowledge::new(player.seat, player.hand - talon, talon);
        for (seat, hand) in player.state.hands.iter().enumerate() {
            known.placed[seat] = set(hand).unwrap_or_default() - talon;
        }
        known.see_plays(&player.plays, player.state.trump);
        let (laid, holders) = follow_discard(&player.calls);
        for seat in (0..3).filter(|&seat| !holders[seat]) {
            known.rule_out(laid, seat);
        }
        known
    }

    /// How far a world's marriages are from those that have been announced.
    fn wrong_marriages(&self, world: &World) -> usize {
        let (player, state) = (self.player, self.player.state);
        let has_game = player.bid.is_some_and(|(contract, _)| contract.contains(Component::Game));
        if player.rules != RuleSet::Standard || !has_game {
            return 0;
        }
        let wrong = |&(seat, _): &(Seat, Card)| {
            let mut surplus = [0_isize; 2];
            for suit in Suit::ALL.into_iter().filter(|suit| world[seat].holds(suit.marriage())) {
                surplus[usize::from(state.trump == Some(suit))] += 1;
            }
            for marriage in state.marriages.iter().filter(|marriage| marriage.seat == seat) {
                surplus[usize::from(marriage.value == 40)] -= 1;
            }
            surplus[0].unsigned_abs() + surplus[1].unsigned_abs()
        };
        player.plays.iter().take(3).map(wrong).sum()
    }

    /// How many components of the highest bid can't be won in a world.
    fn empty_bids(&self, clues: &Clues, world: &World) -> usize {
        let Some((contract, declarer)) = self.player.bid else { return 0 };
        let is_empty = |&need: &Component| {
            contract.bids(need) && !can_win(need, world[declarer], clues.trump_of(declarer, world))
        };
        [Component::Ulti, Component::Forty, Component::Twenty].into_iter().filter(is_empty).count()
    }

    /// Worlds that allow for the auction, by the Metropolis algorithm.
    pub(super) fn worlds(&self, count: usize, rng: &mut Rng) -> Vec<World> {
        let (known, clues) = (self.knowledge(), self.clues());
        let unseen = known.placed.iter().fold(Cards::ALL, |rest, &cards| rest - cards);
        let unseen: Vec<Card> = unseen.iter().collect();
        let fit = |world: &World| {
            TRUST_IN_CLUES * clues.fit(self.weights, world)
                - WRONG_MARRIAGE * self.wrong_marriages(world) as f32
                - EMPTY_BID * self.empty_bids(&clues, world) as f32
        };
        let mut now = (known.placed, 0.0);
        let next = |index| {
            let is_new_walk = index % WORLDS_PER_WALK == 0;
            if is_new_walk {
                let world = known.sample(rng);
                now = (world, fit(&world));
            }
            for _ in 0..if is_new_walk { SWAPS_AT_FIRST } else { SWAPS_BETWEEN } {
                let Some(world) = swapped(now.0, &known, &unseen, rng) else { continue };
                let fit = fit(&world);
                if fit >= now.1 || rng.random::<f32>() < (fit - now.1).exp() {
                    now = (world, fit);
                }
            }
            now.0
        };
        (0..count).map(next).collect()
    }

    /// The deal as it stands in worlds that allow for the play too, with shares that add up to 1.
    pub(super) fn positions(&self, count: usize, rng: &mut Rng) -> Vec<(Playout, f32)> {
        let mut worlds = self.worlds(4 * count, rng);
        worlds.sort_unstable_by_key(|world| world.map(Cards::patterns));
        let weighed = worlds.chunk_by(|one, other| one == other).filter_map(|same| {
            let (position, likelihood) = self.replay(same[0])?;
            Some((position, likelihood * same.len() as f64))
        });
        thin_out(weighed.collect(), count, rng)
    }

    /// The deal as it stands in a world, and how likely the others were to play as they did there.
    fn replay(&self, world: World) -> Option<(Playout, f64)> {
        let player = self.player;
        let (mut position, mut likelihood) =
            (Playout::new(player.bid?, player.state.trump, world), 1.0);
        for &(seat, card) in &player.plays {
            if seat != player.seat {
                let chances = position.chances(self.weights);
                let by_chance = (1.0 - TRUST_IN_POLICY) / chances.len() as f32;
                let chosen = chances.iter().find(|chance| chance.0 == card);
                likelihood *=
                    chosen.map_or(1e-9, |it| f64::from(TRUST_IN_POLICY * it.1 + by_chance));
            }
            position.play(card);
        }
        Some((position, likelihood))
    }
}

/// The last two cards that a seat laid down, and the seats that have taken the talon since.
fn follow_discard(calls: &[(Seat, Move)]) -> (Cards, [bool; 3]) {
    let (mut laid, mut holders) = (Cards::NONE, [false; 3]);
    for &(seat, call) in calls {
        match call {
            Move::Discard(first, second) => {
                (laid, holders) = (Cards::from(first) | second, [false; 3])
            }
            Move::Take => holders[seat] = true,
            _ => {}
        }
    }
    (laid, holders)
}

/// The world with two random unseen cards swapped, if that is another world and a possible one.
fn swapped(mut world: World, known: &Knowledge, unseen: &[Card], rng: &mut Rng) -> Option<World> {
    let lots = rng.random::<u32>() as usize;
    let pick = |lot: usize| {
        let card = *unseen.get((lot * unseen.len()) >> 16)?;
        Some((card, (0..=TALON).find(|&place| world[place].holds(card))?))
    };
    let ((one, here), (other, there)) = (pick(lots >> 16)?, pick(lots & 0xFFFF)?);
    (here != there && known.allows(one, there) && known.allows(other, here)).then(|| {
        (world[here], world[there]) = ((world[here] - one) | other, (world[there] - other) | one);
        world
    })
}

/// At most `count` of the items, drawn at even steps through their weights.
fn thin_out<T>(items: Vec<(T, f64)>, count: usize, rng: &mut Rng) -> Vec<(T, f32)> {
    let step = items.iter().map(|item| item.1).sum::<f64>() / count as f64;
    let mut reached: f64 = rng.random();
    let drawn = items.into_iter().filter_map(|(item, weight)| {
        reached += weight / step;
        let times = reached.floor();
        reached -= times;
        (times > 0.0).then(|| (item, times as f32 / count as f32))
    });
    drawn.collect()
}
