//! What a quiet position is worth, in centipawns.
//!
//! It is a sum over *features*, such as a knight on the fifth rank. Each has one weight for the
//! middle game and one for the ending, which are blended by the pieces that are left.

mod endings;
mod features;
mod terms;
#[rustfmt::skip]
mod weights;

use rand::{Rng, RngExt};
use shakmaty::{Board, Chess, Position, Role};

pub use endings::{FULL_SHARE, winnable_share};
pub use features::{Tally, count_features};
pub use terms::{FEATURES, Term};

use super::exchange::worth;

/// The [`phase`] of the starting position.
pub const OPENING: i32 = 24;
/// Far below the value of any mate.
const MOST: i32 = 15_000;

/// For each feature, its weights in the middle game and in the ending.
#[derive(Clone)]
pub struct Weights(pub [[i16; 2]; FEATURES]);

impl Weights {
    pub fn tuned() -> Self {
        Self(weights::TUNED)
    }

    /// Where tuning starts: the textbook values of the pieces, and nothing else.
    pub fn plain() -> Self {
        let mut weights = [[0; 2]; FEATURES];
        for (index, role) in Role::ALL.into_iter().enumerate() {
            weights[Term::Material.start() + index] = [worth(role) as i16; 2];
        }
        Self(weights)
    }

    /// With a random liking for each piece's squares, of up to `blur` centipawns either way.
    pub fn blurred(mut self, blur: i16, rng: &mut impl Rng) -> Self {
        for [middle, _] in &mut self.0[Term::Square.features()] {
            *middle += rng.random_range(-blur..=blur);
        }
        self
    }
}

struct Sum<'a> {
    weights: &'a Weights,
    middle: i32,
    end: i32,
}

impl Tally for Sum<'_> {
    #[inline]
    fn add(&mut self, feature: usize, times: i32) {
        let [middle, end] = self.weights.0[feature];
        self.middle += i32::from(middle) * times;
        self.end += i32::from(end) * times;
    }
}

/// From [`OPENING`] down to 0, where only kings and pawns are left.
pub fn phase(board: &Board) -> i32 {
    let minors = (board.knights() | board.bishops()).count();
    ((minors + 2 * board.rooks().count() + 4 * board.queens().count()) as i32).min(OPENING)
}

/// For the player to move.
pub fn evaluate(weights: &Weights, position: &Chess) -> i32 {
    let (board, turn) = (position.board(), position.turn());
    let mut sum = Sum { weights, middle: 0, end: 0 };
    count_features(position, &mut sum);
    let phase = phase(board);
    let lead = (sum.middle * phase + sum.end * (OPENING - phase)) / OPENING;
    let leader = if lead >= 0 { turn } else { !turn };
    let lead = lead + lead.signum() * endings::king_hunt(board, leader);
    (lead * winnable_share(board, leader) / FULL_SHARE).clamp(-MOST, MOST)
}
