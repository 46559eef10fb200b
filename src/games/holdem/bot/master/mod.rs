//! `bot:4`: a small neural network, which has learned by playing itself how often to make each move.
//!
//! It is told what its cards are worth, how the chips lie, how the betting has gone, and how its
//! opponents have played lately. This module is public for the tuner, in `benches/tuning/holdem`.

mod inputs;
mod network;
mod outlook;
mod profile;
mod scene;
mod standings;
mod story;

use std::sync::LazyLock;

use rand::RngExt;

pub use inputs::{INPUTS, Inputs, inputs};
pub use network::{Layer, Network, Networks, Odds, Signals, draw, odds};
pub use outlook::{Outlook, Outlooks};
pub use profile::{Leanings, Profile};
pub use scene::{CHOICES, Choice, Scene};
pub use story::Story;

use super::habits::actions;
use super::spot::Spot;
use crate::games::holdem::{MOST_SEATS, Play};
use crate::rules::Rng;

/// A choice is never made if it is less likely than this share of the likeliest. The networks
/// learn by trying everything now and then, and what is left of that only costs chips.
const RARE: f32 = 0.2;

static NETWORKS: LazyLock<Networks> = LazyLock::new(|| Networks::read(include_str!("weights.txt")));

pub(super) fn choose(spot: &Spot, rng: &mut Rng) -> Play {
    let scene = Scene::of_spot(spot);
    let outlook = match spot.deck.board {
        [] => Outlook::before_the_flop(spot.deck.own),
        board => Outlooks::on(board, rng).of(spot.deck.own),
    };
    let mut story = Story::default();
    spot.actions.iter().for_each(|action| story.note(action.street, action.seat, action.play()));
    let inputs = inputs(&outlook, &scene, &story, &leanings(spot));
    let scores = NETWORKS.on(scene.street).signals(&inputs).scores;
    let odds = without_rare(odds(&scores, scene.open_choices()));
    scene.play(draw(&odds, rng.random()), rng.random())
}

/// By seat, from the earlier hands.
fn leanings(spot: &Spot) -> [Leanings; MOST_SEATS] {
    let history = match spot.others.lowest() {
        Some(other) if spot.others.len() == 1 => spot.history_with(other),
        _ => spot.history,
    };
    let mut profiles = [Profile::default(); MOST_SEATS];
    for action in actions(history).iter().filter(|action| action.deal < spot.state.deal) {
        profiles[action.seat].note(action.street, action.faces_bet, action.play());
    }
    profiles.map(|profile| profile.leanings(spot.others.len() + 1))
}

fn without_rare(odds: Odds) -> Odds {
    let least = RARE * odds.into_iter().fold(0.0, f32::max);
    odds.map(|chance| if chance < least { 0.0 } else { chance })
}

#[cfg(test)]
mod tests;
