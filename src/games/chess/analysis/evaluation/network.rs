//! The network that values features. It uses whole numbers, so it is the same on every machine.
//!
//! A feature has a plain worth, and also feeds hidden *units*. A unit stays off until its inputs
//! add up, so it can stand for what only counts together, such as the parts of an attack. Each
//! player has the same units, which are fed by its own features and by its enemy's.

use std::array::from_fn;
use std::sync::LazyLock;

use rand::{Rng, RngExt};

use super::features::Tally;
use super::{FEATURES, Term};

/// The middle game and the ending.
pub const STAGES: usize = 2;
/// For each player.
pub const UNITS: usize = 31;
/// A feature's worth at each stage, what it feeds its owner's units, and what it feeds the enemy's.
pub const WIDTH: usize = STAGES + 2 * UNITS;
/// The input beyond which a unit gives no more.
pub const FULLY_ON: i16 = 512;

#[derive(Clone)]
pub struct Weights {
    /// A row for each feature.
    inputs: Vec<[i16; WIDTH]>,
    /// For each stage, the worth of each unit: first those of the player to move.
    outputs: [[i16; 2 * UNITS]; STAGES],
}

impl Weights {
    /// `benches/tuning/chess` makes the file.
    pub fn tuned() -> &'static Self {
        const BYTES: &[u8; 2 * (FEATURES * WIDTH + STAGES * 2 * UNITS)] =
            include_bytes!("weights.generated.bin");
        static TUNED: LazyLock<Weights> = LazyLock::new(|| Weights::from_bytes(BYTES));
        &TUNED
    }

    /// The inputs and then the outputs, two bytes each. Those that are missing are 0.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut numbers = bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
        let mut next = |_| numbers.next().unwrap_or(0);
        let inputs = (0..FEATURES).map(|_| from_fn(&mut next)).collect();
        Self { inputs, outputs: from_fn(|_| from_fn(&mut next)) }
    }

    /// With a random liking for each piece's squares, of up to `blur` centipawns either way.
    pub fn blurred(&self, blur: i16, rng: &mut impl Rng) -> Self {
        let mut blurred = self.clone();
        for [middle, ..] in &mut blurred.inputs[Term::Square.features()] {
            *middle += rng.random_range(-blur..=blur);
        }
        blurred
    }

    /// For the player to move, at each stage.
    pub(super) fn values(&self, [ours, theirs]: &[Tally; 2]) -> [i32; STAGES] {
        let (ours, theirs) = (self.sum(ours), self.sum(theirs));
        let mut strengths = [0; 2 * UNITS];
        for unit in 0..UNITS {
            let (own, enemy) = (STAGES + unit, STAGES + UNITS + unit);
            strengths[unit] = strength(ours[own].wrapping_add(theirs[enemy]));
            strengths[UNITS + unit] = strength(theirs[own].wrapping_add(ours[enemy]));
        }
        let mut values = [0; STAGES];
        for (stage, outputs) in self.outputs.iter().enumerate() {
            let mut hidden = 0;
            for unit in 0..2 * UNITS {
                hidden += i32::from(strengths[unit]) * i32::from(outputs[unit]);
            }
            let plain = i32::from(ours[stage]) - i32::from(theirs[stage]);
            values[stage] = plain + hidden / i32::from(FULLY_ON);
        }
        values
    }

    /// Only a board full of queens could make a sum wrap.
    fn sum(&self, tally: &Tally) -> [i16; WIDTH] {
        let mut sum = [0_i16; WIDTH];
        for &(feature, times) in tally.entries() {
            let row = &self.inputs[usize::from(feature)];
            for lane in 0..WIDTH {
                sum[lane] = sum[lane].wrapping_add(row[lane].wrapping_mul(times));
            }
        }
        sum
    }
}

/// It grows with the square of the input, from 0 to [`FULLY_ON`].
#[inline]
fn strength(input: i16) -> i16 {
    let input = i32::from(input.clamp(0, FULLY_ON));
    (input * input / i32::from(FULLY_ON)) as i16
}
