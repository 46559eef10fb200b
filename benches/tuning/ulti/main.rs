//! Learns the weights of ulti's `bot:4` from nothing, by self-play:
//!
//! `cargo run --release --example tune-ulti -- 64 src/games/ulti/bot/master/weights.txt`
//!
//! The number is of rounds. Each holds some auctions with the weights so far, and learns from them
//! and from made-up hands. The same number always gives the same file.

mod deals;
mod learner;
mod rivalry;

use parlor::games::ulti::RuleSet;
use parlor::rules::Rng;
use rand::SeedableRng;
use rand::seq::IndexedRandom;

use deals::Auction;
use learner::Learner;
use rivalry::Rivalry;

const AUCTIONS_PER_ROUND: usize = 5_000;
/// The auctions of this many rounds are learnt from.
const ROUNDS_KEPT: usize = 15;
const STEPS_PER_ROUND: usize = 500;
/// For each step: the auctions, and as many made-up hands, that teach the policy and the odds.
const PLAY_LESSONS: usize = 16;
const ODDS_LESSONS: usize = 48;
/// The size of a step falls from the first to the last.
const RATES: (f32, f32) = (0.012, 0.0005);

fn main() {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let [rounds, file] = &words[..] else { panic!("give ROUNDS FILE") };
    let rounds: usize = rounds.parse().expect("a number of rounds");
    let rng = &mut Rng::seed_from_u64(1);
    let (mut learner, mut rivalry) = (Learner::new(rng), Rivalry::default());
    let mut auctions: Vec<Auction> = Vec::new();
    for round in 0..rounds {
        let rate = RATES.0 + (RATES.1 - RATES.0) * round as f32 / (rounds - 1).max(1) as f32;
        for _ in 0..STEPS_PER_ROUND {
            study(&mut learner, &auctions, rng);
            learner.step(rate);
        }
        for rules in [RuleSet::Simple, RuleSet::Standard].repeat(AUCTIONS_PER_ROUND / 2) {
            let auction = Auction::hold(&learner.weights, rules, rng);
            rivalry.count(&auction, &learner.weights);
            auctions.push(auction);
        }
        rivalry.end_round(&mut learner.weights);
        auctions.drain(..auctions.len().saturating_sub(ROUNDS_KEPT * AUCTIONS_PER_ROUND));
        eprint!("{} of {rounds}\r", round + 1);
    }
    let header = format!(
        "# Generated; do not edit. `weights.rs` says what the rows are.\n\
         # cargo run --release --example tune-ulti -- {rounds} src/games/ulti/bot/master/weights.txt"
    );
    std::fs::write(file, format!("{header}\n{}", learner.finish())).expect("a file to write");
}

/// Gathers the lessons for one step. The first round has no auctions yet.
fn study(learner: &mut Learner, auctions: &[Auction], rng: &mut Rng) {
    for lesson in 0..ODDS_LESSONS {
        let auction = auctions.choose(rng);
        if let Some(auction) = auction {
            learner.learn_clues(auction, rng);
        }
        let starts = [auction.map(|it| it.start), deals::made_up(&learner.weights, rng)];
        for start in starts.into_iter().flatten() {
            learner.learn_odds(start);
            if lesson < PLAY_LESSONS {
                learner.learn_play(start, rng);
            }
        }
    }
}
