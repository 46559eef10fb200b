//! Least squares, by stochastic gradient descent.

use arrayvec::ArrayVec;
use parlor::games::reversi::Board;
use parlor::games::reversi::search::patterns::{Coded, FEATURES, weight_numbers};
use parlor::games::reversi::search::weights::{PER_DISC, STAGES, shares};

use crate::games::Sample;

/// In discs, the most that a byte holds.
const LARGEST: f32 = i8::MAX as f32 / PER_DISC as f32;

/// Each weight's early and late value, in discs.
pub struct Model(Vec<[f32; 2]>);

/// The weights that apply to a board, and how much their early and late values count.
struct Terms {
    numbers: ArrayVec<usize, FEATURES>,
    shares: [f32; 2],
}

impl From<Board> for Terms {
    fn from(board: Board) -> Self {
        let (mut numbers, all) = (ArrayVec::new(), weight_numbers());
        Coded::from(board).for_each_feature(board.moves(), |feature| numbers.push(all[feature]));
        Self { numbers, shares: shares(board).map(|share| share as f32 / STAGES as f32) }
    }
}

impl Model {
    pub fn zero() -> Self {
        Self(vec![[0.0; 2]; weight_numbers().iter().max().unwrap() + 1])
    }

    /// As `Weights::read` takes them.
    pub fn bytes(&self) -> Vec<u8> {
        let byte = |discs: &f32| ((discs * PER_DISC as f32).round() as i8).cast_unsigned();
        self.0.iter().flatten().map(byte).collect()
    }

    fn lead(&self, Terms { numbers, shares }: &Terms) -> f32 {
        let weights = numbers.iter().map(|&number| self.0[number]);
        weights.map(|[early, late]| early * shares[0] + late * shares[1]).sum()
    }

    /// The root of the mean square, in discs.
    pub fn error(&self, samples: &[Sample]) -> f64 {
        let miss = |sample: &Sample| f64::from(sample.lead - self.lead(&sample.board.into()));
        let squares: f64 = samples.iter().map(|sample| miss(sample).powi(2)).sum();
        (squares / samples.len() as f64).sqrt()
    }

    pub fn learn(&mut self, sample: &Sample, rate: f32) {
        let terms = Terms::from(sample.board);
        let step = rate * (sample.lead - self.lead(&terms));
        let moved = |value: f32, share: f32| (value + step * share).clamp(-LARGEST, LARGEST);
        for &number in &terms.numbers {
            let [early, late] = self.0[number];
            self.0[number] = [moved(early, terms.shares[0]), moved(late, terms.shares[1])];
        }
    }
}
