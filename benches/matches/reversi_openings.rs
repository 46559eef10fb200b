//! Varied starts for reversi, where a few lines would otherwise decide a match.

use parlor::games::reversi::Reversi;
use parlor::games::{Kind, Setup};
use parlor::rules::{Chance, Rules};
use rand::SeedableRng;
use rand::rngs::ChaCha12Rng;
use rand::seq::IndexedRandom;
use serde_json::json;

/// No game of reversi ends this soon.
const RANDOM_MOVES: usize = 8;

pub fn setup(seed: u64) -> Setup {
    let (mut game, rng) = (Reversi::default(), &mut ChaCha12Rng::seed_from_u64(seed));
    let turn = |game: &Reversi| game.to_move().lowest().unwrap();
    for _ in 0..RANDOM_MOVES {
        let square = *game.legal_moves(turn(&game)).choose(rng).unwrap();
        game.apply(turn(&game), square, &mut Chance::none());
    }
    let position = format!("{} {}", game.view(None).board, ["X", "O"][turn(&game)]);
    let options = serde_json::from_value(json!({"position": position})).unwrap();
    Kind::of::<Reversi>().read_setup(options).unwrap()
}
