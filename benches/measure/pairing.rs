//! Pairing a Swiss round of 500 players against one of 100. It needs no server.

use parlor::crosstable::{Crosstable, Format, Outcome, Plan, Points};
use rand::rngs::ChaCha12Rng;
use rand::{RngExt, SeedableRng};

use crate::{compare, timed};

const ROUNDS: u32 = 9;
const REPEATS: usize = 5;

pub fn run() {
    let mut rng = ChaCha12Rng::seed_from_u64(1);
    each_round("results by chance", |_| rng.random_range(1..=3));
    // This is hard, since whole groups on equal points must have the same colour.
    each_round("the first seat wins", |seat| seat as u32 + 1);
}

/// `place` gives a seat's place in a game.
fn each_round(label: &str, mut place: impl FnMut(usize) -> u32) {
    let format = Format::Swiss;
    let plan = Plan { format, seats: 2, fewest_seats: 2, swiss_rounds: ROUNDS, games_per_pair: 1 };
    let mut fields = [100, 500].map(|players| Crosstable {
        plan,
        withdrawn: vec![false; players],
        pairings: Vec::new(),
    });
    for round in 1..=ROUNDS {
        compare(&format!("{label}, round {round}: 100 players, 500"), REPEATS, |side, _| {
            timed(|| fields[side].next_round())
        });
        for field in &mut fields {
            for mut game in field.next_round().unwrap() {
                let points = Points::by_places(&[place(0), place(1)]);
                game.outcome = Some(Outcome { points, absent: vec![false; 2] });
                field.pairings.push(game);
            }
        }
    }
}
