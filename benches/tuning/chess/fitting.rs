//! Fits the network to samples by least squares, with the gradient descent called AdamW.

use std::array::from_fn;

use parlor::games::chess::analysis::evaluation::{FEATURES, STAGES, Term, WIDTH};
use rand::RngExt;
use rand::rngs::ChaCha12Rng;
use rand::seq::SliceRandom;

use crate::network::{Network, ROWS, Row, add};
use crate::samples::{SCALE, Sample};

/// How often it goes through the samples.
const EPOCHS: usize = 8;
const BATCH: usize = 2_048;
/// The first step's size. Later ones shrink to nothing.
const STRIDE: f32 = 0.002;
/// How strongly weights are drawn to 0, so that a rare feature learns no noise.
const DECAY: f32 = 0.4;

/// Related features share parts, so that a rare one learns from the common ones. A row of the
/// network is the sum of its parts. These are where the shared parts begin.
const BY_ROLE: usize = ROWS;
const BY_RANK: usize = BY_ROLE + 6;
const BY_FILE: usize = BY_RANK + 6 * 8;
const BY_FREEDOM: usize = BY_FILE + 6 * 8;
const PARTS: usize = BY_FREEDOM + 4;

/// The parts of a row, each with how much it counts.
fn parts_of(row: usize) -> Vec<(usize, f32)> {
    let mut parts = vec![(row, 1.0)];
    let within = |term: Term| term.features().position(|feature| feature == row);
    if let Some(index) = within(Term::Square) {
        let role = index / 64;
        let shared = [BY_ROLE + role, BY_RANK + index / 8, BY_FILE + role * 8 + index % 8];
        parts.extend(shared.map(|part| (part, 1.0)));
    } else if let Some(index) = within(Term::Mobility) {
        parts.push((BY_FREEDOM + index / 16, (index % 16) as f32 / 4.0 - 1.5));
    }
    parts
}

/// The pieces have their textbook values. Each king is always there, and turns the units half on.
fn start(rng: &mut ChaCha12Rng) -> Vec<Row> {
    let mut parts = vec![[0.0; WIDTH]; PARTS];
    for part in &mut parts[FEATURES..ROWS] {
        *part = from_fn(|_| rng.random_range(-0.1..0.1));
    }
    for (role, worth) in [100.0, 300.0, 300.0, 500.0, 900.0, 0.0].into_iter().enumerate() {
        let hidden = if role == 5 { 0.1..0.3 } else { -0.03..0.03 };
        parts[BY_ROLE + role] = from_fn(|_| rng.random_range(hidden.clone()));
        parts[BY_ROLE + role][..STAGES].fill(worth / SCALE);
    }
    parts
}

/// How far a part steps, beside the others, and how strongly it decays.
fn pace_of(part: usize, lane: usize) -> (f32, f32) {
    let decay = if lane < STAGES { DECAY / 10.0 } else { DECAY };
    match part {
        FEATURES..BY_ROLE => (3.0, 0.0),
        BY_ROLE..BY_RANK => (1.0, 0.0),
        _ if Term::Square.features().contains(&part) => (1.0, 5.0 * decay),
        _ => (1.0, decay),
    }
}

pub fn fit(samples: &mut [Sample], rng: &mut ChaCha12Rng) -> Network {
    let (recipes, mut parts) = ((0..ROWS).map(parts_of).collect::<Vec<_>>(), start(rng));
    let (mut means, mut squares) = (vec![[0.0; WIDTH]; PARTS], vec![[0.0; WIDTH]; PARTS]);
    let (mut step, steps) = (0.0, (EPOCHS * samples.len().div_ceil(BATCH)) as f32);
    for _ in 0..EPOCHS {
        samples.shuffle(rng);
        for batch in samples.chunks(BATCH) {
            let slopes = slopes_of(&parts, &recipes, batch);
            // The first steps are short, until the means have settled.
            let stride = STRIDE * f32::min(step / 50.0, 1.0 - step / steps);
            for (part, weights) in parts.iter_mut().enumerate() {
                for (lane, weight) in weights.iter_mut().enumerate() {
                    let (slope, (speed, decay)) = (slopes[part][lane], pace_of(part, lane));
                    let (mean, square) = (&mut means[part][lane], &mut squares[part][lane]);
                    *mean = 0.9 * *mean + 0.1 * slope;
                    *square = 0.99 * *square + 0.01 * slope * slope;
                    *weight -=
                        stride * (speed * *mean / (f32::sqrt(*square) + 1e-4) + decay * *weight);
                }
            }
            step += 1.0;
        }
    }
    assembled(&parts, &recipes)
}

fn assembled(parts: &[Row], recipes: &[Vec<(usize, f32)>]) -> Network {
    let mut rows = vec![[0.0; WIDTH]; ROWS];
    for (row, recipe) in rows.iter_mut().zip(recipes) {
        recipe.iter().for_each(|&(part, times)| add(row, &parts[part], times));
    }
    Network(rows)
}

fn slopes_of(parts: &[Row], recipes: &[Vec<(usize, f32)>], batch: &[Sample]) -> Vec<Row> {
    let (network, mut by_row) = (assembled(parts, recipes), vec![[0.0; WIDTH]; ROWS]);
    batch.iter().for_each(|sample| network.add_slopes(sample, &mut by_row));
    let mut by_part = vec![[0.0; WIDTH]; PARTS];
    for (slope, recipe) in by_row.iter().zip(recipes) {
        recipe.iter().for_each(|&(part, times)| add(&mut by_part[part], slope, times));
    }
    by_part
}
