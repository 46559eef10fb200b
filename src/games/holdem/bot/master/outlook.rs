//! What a holding is worth, in the numbers that a network is told.

use rand::Rng;
use rand::seq::SliceRandom;

use super::inputs::flag;
use super::standings::{HOLDINGS, Standing, place, standings};
use crate::games::holdem::Card;
use crate::games::holdem::bot::preflop::share_above;

#[derive(Debug, Clone, Copy, Default)]
pub struct Outlook {
    /// From 0 for the worst holding to 1 for the best.
    pub worth: f32,
    pub(super) inputs: [f32; 18],
}

/// Sums over the ways in which the board was completed.
#[derive(Clone, Copy, Default)]
struct Rivers {
    count: f32,
    standing: Standing,
    /// Of the standing to the fourth and the sixteenth power, which is about the chance to beat
    /// that many opponents. A draw does better by these than a weak pair of the same standing.
    strong: f32,
    unbeaten: f32,
}

/// For every holding on a board of three cards or more.
pub struct Outlooks {
    board: Vec<Card>,
    texture: [f32; 7],
    now: Vec<Standing>,
    rivers: Vec<Rivers>,
}

/// A share from 0 to 1, as an input around 0.
fn centred(share: f32) -> f32 {
    4.0 * share - 2.0
}

/// Spreads out the shares near 1, between which the large pots are decided.
fn near_the_top(share: f32) -> f32 {
    -0.7 * (1.004 - share).ln() - 1.0
}

fn height(rank: u8) -> f32 {
    f32::from(rank) / 6.0 - 1.0
}

impl Outlook {
    pub fn before_the_flop(cards: [Card; 2]) -> Self {
        let [high, low] = [cards[0].max(cards[1]), cards[0].min(cards[1])].map(Card::rank);
        let (gap, suited) = (high - low, cards[0].suit() == cards[1].suit());
        let worth = 1.0 - share_above(cards) as f32;
        let inputs = [
            centred(worth),
            near_the_top(worth),
            height(high),
            height(low),
            flag(suited) * 2.0 - 0.5,
            flag(gap == 0) * 2.0,
            flag(gap == 0) * height(high) * 2.0,
            flag(gap == 1),
            flag(gap == 2),
            flag((1..=4).contains(&gap)),
            flag(high == 12),
            flag(high == 11),
            flag(high == 10),
            flag(high == 12 && suited),
            flag(high == 12 && low <= 3),
            flag(low >= 8),
            flag(low >= 10),
            flag(low >= 11),
        ];
        Self { worth, inputs }
    }
}

impl Outlooks {
    pub fn on(board: &[Card], rng: &mut impl Rng) -> Self {
        let (mut now, mut rivers) = (vec![[0.0; 2]; HOLDINGS], vec![Rivers::default(); HOLDINGS]);
        standings(board, |place, standing| now[place] = standing);
        for full in completions(board, rng) {
            standings(&full, |place, standing| rivers[place].add(standing));
        }
        Self { board: board.to_vec(), texture: texture(board), now, rivers }
    }

    pub fn of(&self, cards: [Card; 2]) -> Outlook {
        let ([now, now_against_good], rivers) = (self.now[place(cards)], self.rivers[place(cards)]);
        let mean = |sum: f32| sum / rivers.count.max(1.0);
        let [worth, against_good] = rivers.standing.map(mean);
        let own = [
            centred(now),
            near_the_top(now),
            centred(now_against_good),
            centred(worth),
            near_the_top(worth),
            centred(against_good),
            centred(mean(rivers.strong)) + 1.0,
            centred(mean(rivers.unbeaten)) + 1.5,
            5.0 * (worth - now),
            height(cards[0].max(cards[1]).rank()),
            self.flush_card(cards),
        ];
        let mut inputs = [0.0; 18];
        inputs[..own.len()].copy_from_slice(&own);
        inputs[own.len()..].copy_from_slice(&self.texture);
        Outlook { worth, inputs }
    }

    /// How high a card we hold of a suit that could make a flush. No opponent can have it.
    fn flush_card(&self, cards: [Card; 2]) -> f32 {
        let suited = |own: &&Card| of_suit(&self.board, own.suit()) >= 3;
        cards.iter().filter(suited).max().map_or(0.0, |card| f32::from(card.rank() + 1) / 13.0)
    }
}

impl Rivers {
    fn add(&mut self, [against_all, against_good]: Standing) {
        let fourth_power = |share: f32| (share * share) * (share * share);
        self.count += 1.0;
        self.standing[0] += against_all;
        self.standing[1] += against_good;
        self.strong += fourth_power(against_all);
        self.unbeaten += fourth_power(fourth_power(against_all.max(0.1)));
    }
}

/// Boards of five in which every other card comes equally often: all of them after the turn, and
/// 49 after the flop.
fn completions(board: &[Card], rng: &mut impl Rng) -> Vec<Vec<Card>> {
    let missing = 5_usize.saturating_sub(board.len());
    let mut rest: Vec<Card> = Card::all().into_iter().filter(|it| !board.contains(it)).collect();
    rest.shuffle(rng);
    let from = |first| board.iter().chain(rest.iter().cycle().skip(first).take(missing)).copied();
    (0..if missing == 0 { 1 } else { rest.len() }).map(|first| from(first).collect()).collect()
}

fn of_suit(board: &[Card], suit: u8) -> usize {
    board.iter().filter(|card| card.suit() == suit).count()
}

/// What the board offers to everyone, and what its last card has changed.
fn texture(board: &[Card]) -> [f32; 7] {
    let ranks = board.iter().fold(0_u16, |set, card| set | 1 << card.rank());
    let with_low_ace = ranks << 1 | ranks >> 12;
    let in_a_straight = (0..10).map(|low| (with_low_ace >> low & 0x1F).count_ones()).max();
    let in_a_flush = (0..4).map(|suit| of_suit(board, suit)).max().unwrap_or(0);
    let top = board.iter().map(|card| card.rank()).max().unwrap_or(0);
    let last = board.last().filter(|_| board.len() > 3);
    [
        board.len() as f32 - ranks.count_ones() as f32,
        in_a_straight.unwrap_or(0) as f32 - 2.5,
        in_a_flush as f32 - 2.0,
        height(top),
        board.iter().filter(|card| card.rank() >= 8).count() as f32 / 2.0 - 0.75,
        flag(last.is_some_and(|card| card.rank() == top)),
        flag(last.is_some_and(|card| of_suit(board, card.suit()) >= 3)),
    ]
}
