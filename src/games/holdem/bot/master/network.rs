//! The networks, their weights as text, and how their scores become a choice.

use strum::VariantArray;

use super::{CHOICES, Choice, INPUTS, Inputs};
use crate::games::holdem::Street;

const FIRST: usize = 48;
const SECOND: usize = 24;
/// As text, a weight is a whole number of these parts of one.
const PARTS: f32 = 256.0;

/// How likely each [`Choice`] is.
pub type Odds = [f32; CHOICES];

#[derive(Clone)]
pub struct Layer<const IN: usize, const OUT: usize> {
    pub weights: [[f32; OUT]; IN],
    pub biases: [f32; OUT],
}

#[derive(Clone, Default)]
pub struct Network {
    pub first: Layer<INPUTS, FIRST>,
    pub second: Layer<FIRST, SECOND>,
    pub last: Layer<SECOND, CHOICES>,
}

/// What each layer of a network puts out.
pub struct Signals {
    pub first: [f32; FIRST],
    pub second: [f32; SECOND],
    pub scores: [f32; CHOICES],
}

/// One for before the flop, and one for after it.
#[derive(Clone, Default)]
pub struct Networks(pub [Network; 2]);

impl<const IN: usize, const OUT: usize> Default for Layer<IN, OUT> {
    fn default() -> Self {
        Self { weights: [[0.0; OUT]; IN], biases: [0.0; OUT] }
    }
}

impl<const IN: usize, const OUT: usize> Layer<IN, OUT> {
    #[inline]
    fn sums(&self, inputs: &[f32; IN]) -> [f32; OUT] {
        let mut sums = self.biases;
        for (input, weights) in inputs.iter().zip(&self.weights) {
            for out in 0..OUT {
                sums[out] += input * weights[out];
            }
        }
        sums
    }

    fn rows(&mut self) -> impl Iterator<Item = &mut [f32]> {
        self.weights.iter_mut().chain([&mut self.biases]).map(|row| &mut row[..])
    }
}

impl Network {
    #[inline]
    pub fn signals(&self, inputs: &Inputs) -> Signals {
        let first = self.first.sums(inputs).map(|sum| sum.max(0.0));
        let second = self.second.sums(&first).map(|sum| sum.max(0.0));
        Signals { first, second, scores: self.last.sums(&second) }
    }

    /// Layer by layer, the weights of each input and then the biases.
    pub fn rows(&mut self) -> impl Iterator<Item = &mut [f32]> {
        self.first.rows().chain(self.second.rows()).chain(self.last.rows())
    }
}

impl Networks {
    pub fn on(&self, street: Street) -> &Network {
        &self.0[usize::from(street != Street::Preflop)]
    }

    /// A row to a line, after any comments.
    pub fn read(text: &str) -> Self {
        let mut networks = Self::default();
        let lines = text.lines().filter(|line| !line.starts_with('#'));
        for (row, line) in networks.0.iter_mut().flat_map(Network::rows).zip(lines) {
            for (weight, parts) in row.iter_mut().zip(line.split(' ')) {
                *weight = parts.parse::<f32>().unwrap_or_default() / PARTS;
            }
        }
        networks
    }

    pub fn write(mut self) -> String {
        let parts = |weight: &f32| ((weight * PARTS).round() as i32).to_string();
        let line = |row: &mut [f32]| row.iter().map(parts).collect::<Vec<_>>().join(" ") + "\n";
        self.0.iter_mut().flat_map(Network::rows).map(line).collect()
    }
}

/// The softmax of the scores of the choices that are open.
pub fn odds(scores: &[f32; CHOICES], open: [bool; CHOICES]) -> Odds {
    let best = (0..CHOICES).filter(|&it| open[it]).map(|it| scores[it]).fold(f32::MIN, f32::max);
    let odds: Odds = std::array::from_fn(|it| match open[it] {
        true => (scores[it] - best).max(-30.0).exp(),
        false => 0.0,
    });
    let total: f32 = odds.iter().sum();
    odds.map(|chance| chance / total)
}

/// The choice that a lot from 0 to 1 falls on. The odds need not add up to 1.
pub fn draw(odds: &Odds, lot: f32) -> Choice {
    let mut left = lot * odds.iter().sum::<f32>();
    let falls_on = |chance: &f32| {
        left -= chance;
        left < 0.0
    };
    odds.iter().position(falls_on).map_or(Choice::Stay, |place| Choice::VARIANTS[place])
}
