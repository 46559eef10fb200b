//! Learns reversi's weights from nothing, by self-play:
//!
//! `cargo run --release --example tune-reversi -- src/games/reversi/search/weights.generated.bin`
//!
//! Each round plays games with the weights so far, and then moves the weights towards what the
//! latest games showed. It takes many rounds for what the endings teach to reach the openings.

mod fit;
mod games;

use std::collections::VecDeque;

use parlor::games::reversi::search::Effort;
use parlor::games::reversi::search::weights::Weights;
use parlor::rules::Rng;
use rand::{RngExt, SeedableRng};

use crate::fit::Model;

struct Course {
    rounds: usize,
    positions: u64,
    exact_from: u8,
    /// The share of an error by which a weight moves.
    rate: f32,
    /// How many of the latest samples are learnt from.
    remembered: usize,
}

const COURSES: [Course; 4] = [
    Course { rounds: 60, positions: 1, exact_from: 7, rate: 0.003, remembered: 200_000 },
    Course { rounds: 100, positions: 60, exact_from: 8, rate: 0.002, remembered: 1_500_000 },
    Course { rounds: 80, positions: 100, exact_from: 9, rate: 0.001, remembered: 6_000_000 },
    Course { rounds: 30, positions: 100, exact_from: 9, rate: 0.0003, remembered: 8_000_000 },
];
const GAMES_IN_A_ROUND: usize = 1_000;
/// How often a sample is learnt from, on average.
const REPEATS: usize = 3;

fn main() {
    let path = std::env::args().nth(1).expect("give the file to write");
    let rng = &mut Rng::seed_from_u64(0);
    let (mut model, mut samples) = (Model::zero(), VecDeque::new());
    for Course { rounds, positions, exact_from, rate, remembered } in COURSES {
        let effort = Effort { positions, exact_from, exact_positions: u64::MAX };
        for round in 1..=rounds {
            let weights = Weights::read(&model.bytes());
            let games = (0..GAMES_IN_A_ROUND).flat_map(|_| games::play(&weights, effort, rng));
            let new: Vec<_> = games.collect();
            if round % 20 == 0 {
                println!("off by {:.2} discs in new games", model.error(&new));
            }
            samples.extend(&new);
            samples.drain(..samples.len().saturating_sub(remembered));
            for _ in 0..REPEATS * new.len() {
                model.learn(&samples[rng.random_range(0..samples.len())], rate);
            }
        }
        std::fs::write(&path, model.bytes()).expect("a file that can be written");
    }
}
