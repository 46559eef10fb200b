//! Gathers the slope of each weight from lessons, and climbs it by RMSProp.

use parlor::games::ulti::master::clues::Clues;
use parlor::games::ulti::master::features::Sight;
use parlor::games::ulti::master::odds::{can_win, chances, terms};
use parlor::games::ulti::master::policy::{Playout, Rated};
use parlor::games::ulti::master::weights::{CLUES, ODDS, ROWS, Row, WIDTH, Weights, logistic};
use parlor::games::ulti::{Card, Suit, Tricks};
use parlor::rules::Rng;
use rand::RngExt;

use crate::deals::{Auction, swapped};

/// The reward for keeping the policy's choice open, so that it goes on trying other cards.
const ENTROPY: f32 = 0.012;
/// A little for each card point, so that a deal whose result is settled still teaches something.
const PER_POINT: f32 = 0.002;
/// A weight of the odds or the clues has few lessons, so it takes larger steps.
const TABLE_RATE: f32 = 2.5;
/// The worlds that each auction's true world is compared with.
const FALSE_WORLDS: usize = 12;
/// How hard a clue is pulled towards saying nothing.
const SHRINKAGE: f32 = 0.002;
const FIRST_SQUARE: f32 = 0.05;

pub struct Learner {
    pub weights: Weights,
    slopes: Vec<Row>,
    /// The running mean of each slope's square.
    squares: Vec<Row>,
    /// The first row of a table, some of its patterns, and the squares of their common slope.
    families: Vec<(usize, Vec<usize>, Row)>,
}

impl Learner {
    pub fn new(rng: &mut Rng) -> Self {
        let mut weights = Weights::read("");
        let networks = weights.rows[..ODDS].as_flattened_mut();
        networks.fill_with(|| rng.random_range(-0.2..0.2));
        let squares = [FIRST_SQUARE; WIDTH];
        let tables = [ODDS, CLUES, CLUES + 256].into_iter();
        let families =
            tables.flat_map(|first| families().map(move |family| (first, family, squares)));
        let (slopes, families) = (vec![[0.0; WIDTH]; ROWS], families.collect());
        Self { weights, slopes, squares: vec![squares; ROWS], families }
    }

    pub fn step(&mut self, rate: f32) {
        for (first, family, squares) in &mut self.families {
            let rows = || family.iter().map(|pattern| *first + pattern);
            let mut slopes = [0.0; WIDTH];
            rows().for_each(|row| add(&mut slopes, self.slopes[row]));
            let change = climb(slopes, squares, rate);
            rows().for_each(|row| add(&mut self.weights.rows[row], change));
        }
        for row in 0..ROWS {
            let rate = if row < ODDS { rate } else { TABLE_RATE * rate };
            let change = climb(std::mem::take(&mut self.slopes[row]), &mut self.squares[row], rate);
            add(&mut self.weights.rows[row], change);
        }
    }

    /// Without the random weights of the cases that never came up.
    pub fn finish(mut self) -> Weights {
        for (row, squares) in self.weights.rows[..ODDS].iter_mut().zip(&self.squares) {
            if *squares == [FIRST_SQUARE; WIDTH] {
                *row = [0.0; WIDTH];
            }
        }
        self.weights
    }

    /// Logistic regression on the result of a playout.
    pub fn learn_odds(&mut self, start: Playout) {
        let end = start.finish(&self.weights);
        let (hand, talon, trump) = (end.dealt[end.declarer], end.talon, end.trump);
        let expected = chances(&self.weights, hand, talon, trump);
        for component in end.contract.components().filter(|&it| can_win(it, hand, trump)) {
            let error = f32::from(end.has_won(component)) - expected[component as usize];
            for (row, column) in terms(hand, talon, trump) {
                self.slopes[row][column + component as usize] += error;
            }
        }
    }

    /// Logistic regression on which of two worlds, a swap apart, an auction was held in.
    pub fn learn_clues(&mut self, auction: &Auction, rng: &mut Rng) {
        let Tricks { dealt: [a, b, c], talon, trump, .. } = auction.start.deal;
        let (clues, world) = (Clues::new(&auction.calls, trump), [a, b, c, talon]);
        let fit = clues.fit(&self.weights, &world);
        let mut errors = 0.0;
        for place in (0..4).cycle().take(FALSE_WORLDS) {
            let other = swapped(world, place, rng);
            let error = logistic(clues.fit(&self.weights, &other) - fit);
            clues.terms(&other, |row, column| {
                self.slopes[row][column] -= error + SHRINKAGE * self.weights.rows[row][column];
            });
            errors += error;
        }
        clues.terms(&world, |row, column| self.slopes[row][column] += errors);
    }

    /// Plays a deal by the policy's chances, and at each choice tries every card.
    pub fn learn_play(&mut self, mut position: Playout, rng: &mut Rng) {
        while !position.deal.is_over() {
            let chances = position.chances(&self.weights);
            if chances.len() > 1 {
                self.learn_choice(&position, &chances);
            }
            let mut lot: f32 = rng.random();
            let drawn = chances.iter().find(|(_, chance)| {
                lot -= chance;
                lot < 0.0
            });
            position.play(drawn.unwrap_or(&chances[0]).0);
        }
    }

    /// The policy gradient: a card becomes likelier as far as it does better than the others.
    fn learn_choice(&mut self, position: &Playout, chances: &Rated) {
        let side = if position.deal.turn() == position.deal.declarer { 1.0 } else { -1.0 };
        let value = |&(card, chance): &(Card, f32)| {
            let mut after = *position;
            after.play(card);
            side * reward(&after.finish(&self.weights)) - ENTROPY * chance.max(1e-9).ln()
        };
        let values: Vec<f32> = chances.iter().map(value).collect();
        let mean: f32 = chances.iter().zip(&values).map(|(it, value)| it.1 * value).sum();
        let sight = Sight::of(position);
        for (&(card, chance), value) in chances.iter().zip(values) {
            self.raise_score(&sight, card, chance * (value - mean));
        }
    }

    /// Backpropagation.
    fn raise_score(&mut self, sight: &Sight, card: Card, slope: f32) {
        if slope.abs() < 1e-5 {
            return;
        }
        let rows = sight.deal_rows().into_iter().chain(sight.suit_rows(card.suit()));
        let rows = rows.chain(sight.card_rows(card));
        let hidden = self.weights.add([0.0; WIDTH], rows.clone());
        let (output, mut back) = (sight.output_row(), [0.0; WIDTH]);
        for unit in (0..WIDTH).filter(|&unit| hidden[unit] > 0.0) {
            self.slopes[output][unit] += slope * hidden[unit];
            back[unit] = slope * self.weights.rows[output][unit];
        }
        for row in rows {
            add(&mut self.slopes[row], back);
        }
    }
}

/// The declarer's, about 1 for winning everything whatever the contract.
fn reward(end: &Tricks) -> f32 {
    let at_stake: i64 = end.contract.components().map(|it| 2 * end.contract.worth(it)).sum();
    end.payments(&[])[end.declarer] as f32 / at_stake as f32
        + PER_POINT * end.card_points()[end.declarer] as f32
}

/// The patterns with a given card, with the marriage, and of a given length. The weights of such a
/// family also move together, so that a rare pattern learns from its relatives.
fn families() -> impl Iterator<Item = Vec<usize>> {
    let marriage = Suit::Hearts.marriage().patterns()[0].into();
    let cards = (0..8).map(|card| 1 << card).chain([marriage]);
    let holding = cards.map(|cards| (0..256).filter(|pattern| pattern & cards == cards).collect());
    let of_length = |length| (0..256_usize).filter(|it| it.count_ones() == length).collect();
    holding.chain((0..=8).map(of_length))
}

/// The change for a row of weights. One that had no lesson keeps its square.
fn climb(slopes: Row, squares: &mut Row, rate: f32) -> Row {
    let mut change = [0.0; WIDTH];
    for (column, slope) in slopes.into_iter().enumerate().filter(|it| it.1 != 0.0) {
        squares[column] += 0.01 * (slope * slope - squares[column]);
        change[column] = rate * slope / (squares[column].sqrt() + 0.002);
    }
    change
}

fn add(row: &mut Row, change: Row) {
    row.iter_mut().zip(change).for_each(|(weight, change)| *weight += change);
}
