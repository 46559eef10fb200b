//! All that a network is told about a decision. Each number is scaled to lie roughly within ±2.
//!
//! The *rival* is the opponent who matters most: the last to raise, if there is one.

use super::story::Round;
use super::{Leanings, Outlook, Scene, Story};
use crate::games::holdem::{Betting, MOST_SEATS, Street};
use crate::rules::{Seat, Seats};

pub const INPUTS: usize = 76;
pub type Inputs = [f32; INPUTS];

pub fn inputs(
    outlook: &Outlook,
    scene: &Scene,
    story: &Story,
    leanings: &[Leanings; MOST_SEATS],
) -> Inputs {
    let last_to_move = || scene.opponents.round_after(scene.seat).last();
    let rival = story.boldest(scene.opponents).or_else(last_to_move).unwrap_or(scene.seat);
    let (mut inputs, mut filled) = ([0.0; INPUTS], 0);
    let mut add = |part: &[f32]| {
        inputs[filled..][..part.len()].copy_from_slice(part);
        filled += part.len();
    };
    add(&outlook.inputs);
    add(&chips(scene, rival));
    add(&seating(scene, story, rival));
    add(&this_street(scene, story, rival));
    add(&earlier_streets(scene, story, rival));
    add(&leanings[rival]);
    add(&mean_leanings(scene.opponents, leanings));
    debug_assert_eq!(filled, INPUTS);
    inputs
}

pub fn flag(holds: bool) -> f32 {
    holds.into()
}

/// From -2 for nothing, through 0 for `middle`, towards 2 for an amount without end.
fn size(amount: f32, middle: f32) -> f32 {
    2.0 * (amount - middle) / (amount + middle)
}

fn chips(scene: &Scene, rival: Seat) -> [f32; 11] {
    let (pot, left, to_call) = (scene.pot() as f32, scene.left() as f32, scene.to_call as f32);
    let big_blind = scene.stakes.big_blind() as f32;
    [
        flag(to_call > 0.0),
        6.0 * to_call / pot - 1.0,
        size(pot / big_blind, 6.0),
        size(pot / big_blind, 50.0) + 1.0,
        size(left / pot, 1.5) - 1.0,
        size(left / pot, 12.0),
        size(scene.left_against(rival) as f32 / pot, 4.0),
        flag(scene.left_against(rival) == 0),
        2.0 * scene.bets[scene.seat] as f32 / pot,
        2.0 * scene.stakes.ante as f32 / big_blind,
        flag(scene.stakes.betting == Betting::NoLimit),
    ]
}

fn seating(scene: &Scene, story: &Story, rival: Seat) -> [f32; 9] {
    // The order of play after the flop, in which the button is last.
    let turn = |seat: Seat| (seat + MOST_SEATS - 1 - scene.button) % MOST_SEATS;
    let after = |seat: Seat, seats: Seats| seats.filter(|other| turn(other) > turn(seat));
    let with_chips = scene.opponents.filter(|other| scene.stacks[other] > 0);
    let round = &story.rounds[scene.street as usize];
    let done = round.callers | if round.raises == 0 { round.checkers } else { round.leader };
    let (behind, to_move) = (after(scene.seat, with_chips), with_chips - done);
    [
        flag(scene.players.len() == 2),
        size(scene.players.len() as f32, 4.0),
        size(scene.opponents.len() as f32, 1.0),
        flag(behind.is_empty()) * 2.0 - 1.0,
        behind.len() as f32 / 3.0,
        flag(to_move.is_empty()),
        to_move.len() as f32 / 3.0,
        flag(turn(rival) > turn(scene.seat)),
        after(rival, scene.players).len() as f32 / 3.0,
    ]
}

fn this_street(scene: &Scene, story: &Story, rival: Seat) -> [f32; 10] {
    let round = &story.rounds[scene.street as usize];
    [
        flag(scene.street == Street::Turn),
        flag(scene.street == Street::River),
        flag(round.raises >= 1),
        flag(round.raises >= 2),
        flag(round.raises >= 3),
        flag(round.raisers.contains(scene.seat)),
        flag(round.checkers.contains(scene.seat)),
        flag(round.checkers.contains(rival)),
        size(round.callers.len() as f32, 2.0) + 2.0,
        flag(round.raises >= 4),
    ]
}

fn earlier_streets(scene: &Scene, story: &Story, rival: Seat) -> [f32; 12] {
    let (now, none) = (scene.street as usize, Round::default());
    let preflop = if now > 0 { &story.rounds[0] } else { &none };
    let [last, last_but_one] =
        [1, 2].map(|back| if now > back { &story.rounds[now - back] } else { &none });
    let gathered = (scene.put_in[scene.seat] - scene.bets[scene.seat]).max(1) as f32;
    [
        f32::from(preflop.raises.min(4)) - 1.0,
        flag(preflop.leader.contains(scene.seat)),
        flag(preflop.raisers.contains(rival)),
        flag(last.leader.contains(scene.seat)),
        flag(last.raisers.contains(rival)),
        flag(last.checkers.contains(rival)),
        flag(last.raises >= 2),
        2.0 * (last.bet as f32 / gathered).min(1.0),
        flag(last_but_one.leader.contains(scene.seat)),
        flag(last_but_one.raisers.contains(rival)),
        flag(last_but_one.raises >= 2),
        2.0 * (last_but_one.bet as f32 / gathered).min(1.0),
    ]
}

fn mean_leanings(opponents: Seats, leanings: &[Leanings; MOST_SEATS]) -> Leanings {
    let mut sums = Leanings::default();
    for other in opponents.iter() {
        sums.iter_mut().zip(leanings[other]).for_each(|(sum, leaning)| *sum += leaning);
    }
    sums.map(|sum| sum / opponents.len().max(1) as f32)
}
