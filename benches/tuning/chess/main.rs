//! Learns the weights of `bot:4`'s chess evaluation from self-play. `docs/bots/chess.md` has the
//! steps.
//!
//! - `play WEIGHTS GAMES EFFORT SEED` prints games, one to a line.
//! - `fit WEIGHTS` reads such games, and writes the weights that fit them. Without any games,
//!   those are the textbook values of the pieces.

mod fitting;
mod network;
mod samples;
mod self_play;

use parlor::games::chess::analysis::evaluation::Weights;
use rand::SeedableRng;
use rand::rngs::ChaCha12Rng;

/// One game in so many is kept out of the fit, to judge it by.
const KEPT_OUT: usize = 50;

fn main() {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let number = |word: &str| word.parse::<u32>().expect("a number");
    match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["play", file, games, effort, seed] => {
            let weights = Weights::from_bytes(&std::fs::read(file).expect("weights to read"));
            let rng = &mut ChaCha12Rng::seed_from_u64(number(seed).into());
            for _ in 0..number(games) {
                println!("{}", self_play::play(&weights, number(effort), rng));
            }
        }
        ["fit", file] => fit(file),
        _ => panic!("give `play WEIGHTS GAMES EFFORT SEED` or `fit WEIGHTS`"),
    }
}

fn fit(file: &str) {
    let (mut seen, mut unseen) = (Vec::new(), Vec::new());
    for (index, game) in std::io::stdin().lines().enumerate() {
        let samples = if index % KEPT_OUT == 0 { &mut unseen } else { &mut seen };
        samples.extend(samples::samples_of(&game.expect("games to read")).unwrap_or_default());
    }
    let network = fitting::fit(&mut seen, &mut ChaCha12Rng::seed_from_u64(0));
    std::fs::write(file, network.to_bytes()).expect("a file to write");
    for (name, samples) in [("fitted", seen), ("kept out", unseen)] {
        println!(
            "{} positions {name}, error {:.6}",
            samples.len(),
            network.mean_squared_error(&samples)
        );
    }
}
