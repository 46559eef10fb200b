//! Choosing a card, and doubling.

use super::Master;
use super::exact::Solver;
use super::policy::Playout;
use crate::games::ulti::bot::playout::gain;
use crate::games::ulti::{Card, Component, Move, Phase};
use crate::rules::{Rng, best_by};

/// With this many cards in hand, each world is also solved.
const ENDGAME: u32 = 4;
/// The share of the solved result in a card's value. The rest is the policy's, which knows that
/// the others can't see the cards.
const SOLVED_SHARE: f64 = 0.55;
/// The declarer's chance below which to call kontra. It is under a half, for fear of a rekontra.
const KONTRA_BELOW: f32 = 0.4;
/// The chance above which to answer. It is high, since the worlds don't allow for the kontra.
const REKONTRA_ABOVE: f32 = 0.85;

impl Master<'_> {
    pub(super) fn play(&self, rng: &mut Rng) -> Option<Move> {
        let positions = self.positions(6 * self.effort, rng);
        if let Some(doubling) = self.doubling(&positions) {
            return Some(doubling);
        } else if self.player.state.phase == Phase::Rekontra {
            return Some(Move::Pass);
        }
        let cards: Vec<Card> = positions.first()?.0.deal.playable().iter().collect();
        let solved = self.solved(&positions, &cards).unwrap_or_else(|| vec![0.0; cards.len()]);
        let value = |&(card, solved): &(Card, f64)| {
            SOLVED_SHARE * solved + (1.0 - SOLVED_SHARE) * self.played_out(&positions, card)
        };
        best_by(cards.into_iter().zip(solved), value).map(|((card, _), _)| Move::Play(card))
    }

    /// What a card brings if the policy plays the rest.
    fn played_out(&self, positions: &[(Playout, f32)], card: Card) -> f64 {
        let gains = positions.iter().map(|&(mut position, share)| {
            position.play(card);
            let end = position.finish(self.weights);
            f64::from(share) * gain(&end, &self.player.state.kontras, self.player.seat)
        });
        gains.sum()
    }

    /// What each card brings with perfect play, if the deal is near its end or lies open.
    fn solved(&self, positions: &[(Playout, f32)], cards: &[Card]) -> Option<Vec<f64>> {
        let (player, (_, declarer)) = (self.player, self.player.bid?);
        if player.hand.len() > ENDGAME && player.state.hands.iter().any(Option::is_none) {
            return None;
        }
        let mut solver = Solver { kontras: &player.state.kontras, positions: 40_000 * self.effort };
        let own_part = if player.seat == declarer { 1.0 } else { -0.5 };
        let value = |&card: &Card| {
            let gains = positions.iter().map(|&(Playout { mut deal, .. }, share)| {
                deal.play(card);
                Some(own_part * f64::from(share) * solver.solve(&deal)? as f64)
            });
            gains.sum::<Option<f64>>()
        };
        cards.iter().map(value).collect()
    }

    fn doubling(&self, positions: &[(Playout, f32)]) -> Option<Move> {
        let is_doubling = |chosen: &&Move| !matches!(chosen, Move::Play(_) | Move::Pass);
        let mut doublings = self.player.legal.iter().filter(is_doubling).peekable();
        doublings.peek()?;
        let finish = |&(position, share): &(Playout, f32)| (position.finish(self.weights), share);
        let ends: Vec<_> = positions.iter().map(finish).collect();
        let made = |component: Component| -> f32 {
            ends.iter().filter(|(end, _)| end.has_won(component)).map(|(_, share)| share).sum()
        };
        let first = self.player.bid?.0.components().next()?;
        doublings.copied().find(|doubling| match *doubling {
            Move::Kontra(component) => made(component) < KONTRA_BELOW,
            Move::Rekontra(component) => made(component) > REKONTRA_ABOVE,
            _ => made(first) > REKONTRA_ABOVE,
        })
    }
}
