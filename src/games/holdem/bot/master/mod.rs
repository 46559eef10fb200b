//! `bot:4`: small neural networks, which have learned by self-play how often to make each move.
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
use super::samples::Deck;
use super::spot::Spot;
use crate::games::holdem::{MOST_SEATS, Play, Strength};
use crate::rules::Rng;

/// The networks learn by trying everything now and then, and what is left of that only costs
/// chips. So a choice is never made if it has less than this share of the odds.
const RARE: f32 = 0.1;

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
    let mut open = scene.open_choices();
    open[Choice::Fold as usize] &= !cannot_lose(&spot.deck);
    let odds = without_rare(odds(&scores, open));
    // With no betting to come there is nothing to hide, and the middle lot takes the likelier of
    // a fold and a call.
    let lot = if scene.left() == 0 { 0.5 } else { rng.random() };
    scene.play(draw(&odds, lot), rng.random())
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

/// When the board is the best hand, everyone ties, which looks to a network like a middling hand.
fn cannot_lose(deck: &Deck) -> bool {
    let (strength, unseen) = (Strength::on(deck.board), &deck.unseen);
    let mut others =
        (0..unseen.len()).flat_map(|one| (0..one).map(move |two| [unseen[one], unseen[two]]));
    deck.board.len() == 5 && others.all(|other| strength(other) <= strength(deck.own))
}

/// A size is rare only among the raises, or a bluff that comes in several would never be made.
fn without_rare(odds: Odds) -> Odds {
    let first_raise = Choice::SmallRaise as usize;
    let raises: f32 = odds[first_raise..].iter().sum();
    let is_rare = |choice: usize| match choice < first_raise {
        true => odds[choice] < RARE,
        false => raises < RARE || odds[choice] < RARE * raises,
    };
    std::array::from_fn(|choice| if is_rare(choice) { 0.0 } else { odds[choice] })
}

#[cfg(test)]
mod tests;
