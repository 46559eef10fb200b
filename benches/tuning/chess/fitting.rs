//! Fits the weights to positions by least squares, with the gradient descent called Adam.

use parlor::games::chess::analysis::evaluation::{
    FEATURES, FULL_SHARE, OPENING, Tally, Term, Weights, count_features, phase, winnable_share,
};
use rand::rngs::ChaCha12Rng;
use rand::seq::SliceRandom;
use shakmaty::{Chess, Position};

/// The lead, in centipawns, at which a player expects 73% of the point.
const SCALE: f32 = 170.0;
const STEPS: usize = 3_000;
const BATCH: usize = 2_048;
/// The first step's size in centipawns. Later ones shrink to nothing.
const STRIDE: f32 = 1.5;

type Pairs = [[f32; 2]; FEATURES];

/// The share of the point that a lead is worth.
pub fn expectation(lead: f32) -> f32 {
    1.0 / (1.0 + (-lead / SCALE).exp())
}

pub struct Sample {
    /// Each with how often it counts.
    features: Vec<(u16, i16)>,
    /// How much the weights of the middle game count, and those of the ending.
    blend: [f32; 2],
    target: f32,
}

struct Counts([i16; FEATURES]);

impl Tally for Counts {
    fn add(&mut self, feature: usize, times: i32) {
        self.0[feature] += times as i16;
    }
}

impl Sample {
    pub fn of(position: &Chess, lead: i32, target: f32) -> Self {
        let mut counts = Counts([0; FEATURES]);
        count_features(position, &mut counts);
        let features = (0..).zip(counts.0).filter(|&(_, times)| times != 0).collect();
        let leader = if lead >= 0 { position.turn() } else { !position.turn() };
        let share = winnable_share(position.board(), leader) as f32 / FULL_SHARE as f32;
        let middle = phase(position.board()) as f32 / OPENING as f32;
        Self { features, blend: [share * middle, share * (1.0 - middle)], target }
    }

    /// Adds the slope of its squared error.
    fn add_slope(&self, weights: &Pairs, slopes: &mut Pairs) {
        let features = self.features.iter().map(|&(at, times)| (usize::from(at), f32::from(times)));
        let [middle, end] = features.clone().fold([0.0; 2], |sum, (at, times)| {
            [sum[0] + weights[at][0] * times, sum[1] + weights[at][1] * times]
        });
        let expected = expectation(middle * self.blend[0] + end * self.blend[1]);
        let slope = (expected - self.target) * expected * (1.0 - expected) / SCALE;
        for (at, times) in features {
            slopes[at][0] += slope * self.blend[0] * times;
            slopes[at][1] += slope * self.blend[1] * times;
        }
    }
}

/// How strongly a weight is drawn to its plain value, so that a rare feature learns no noise.
fn pull(feature: usize) -> f32 {
    if Term::Square.features().contains(&feature) { 2e-3 } else { 2e-4 }
}

pub fn fit(start: &Weights, samples: &mut [Sample], rng: &mut ChaCha12Rng) -> Weights {
    samples.shuffle(rng);
    let [mut weights, plain] =
        [start, &Weights::plain()].map(|weights| weights.0.map(|pair| pair.map(f32::from)));
    let (mut means, mut squares) = ([[0.0; 2]; FEATURES], [[0.0; 2]; FEATURES]);
    for (step, batch) in samples.chunks(BATCH).cycle().take(STEPS).enumerate() {
        let mut slopes = [[0.0; 2]; FEATURES];
        batch.iter().for_each(|sample| sample.add_slope(&weights, &mut slopes));
        let share = batch.len() as f32 / samples.len() as f32;
        let stride = STRIDE * (1.0 - step as f32 / STEPS as f32);
        for (at, stage) in (0..FEATURES).flat_map(|at| [(at, 0), (at, 1)]) {
            let weight = &mut weights[at][stage];
            let slope = slopes[at][stage] + share * pull(at) * (*weight - plain[at][stage]);
            let (mean, square) = (&mut means[at][stage], &mut squares[at][stage]);
            *mean = 0.9 * *mean + 0.1 * slope;
            *square = 0.99 * *square + 0.01 * slope * slope;
            *weight -= stride * *mean / (square.sqrt() + 1e-9);
        }
    }
    Weights(weights.map(|pair| pair.map(|weight| weight.round() as i16)))
}
