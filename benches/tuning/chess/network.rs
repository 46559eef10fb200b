//! The evaluation's network in floating point, with the slopes of its error.

use std::array::from_fn;

use parlor::games::chess::analysis::evaluation::{FEATURES, FULLY_ON, STAGES, UNITS, WIDTH};

use crate::samples::{SCALE, Sample, expectation};

pub type Row = [f32; WIDTH];

/// A row for each feature, and then one for each stage's outputs. Worths are in units of `SCALE`,
/// and a unit is fully on at 1.
pub struct Network(pub Vec<Row>);

pub const ROWS: usize = FEATURES + STAGES;

/// What the network made of one sample.
struct Pass {
    /// Each unit's input, clipped to between 0 and 1.
    inputs: [f32; 2 * UNITS],
    expected: f32,
}

impl Network {
    fn pass(&self, sample: &Sample) -> Pass {
        let sums = sample.features.each_ref().map(|features| {
            let mut sum = [0.0; WIDTH];
            for &(feature, times) in features {
                add(&mut sum, &self.0[usize::from(feature)], times.into());
            }
            sum
        });
        let inputs: [f32; 2 * UNITS] = from_fn(|unit| {
            let (owner, lane) = (unit / UNITS, STAGES + unit % UNITS);
            (sums[owner][lane] + sums[1 - owner][lane + UNITS]).clamp(0.0, 1.0)
        });
        let value = |stage: usize| {
            let units = inputs.iter().zip(&self.0[FEATURES + stage]);
            let hidden: f32 = units.map(|(input, worth)| input * input * worth).sum();
            sample.blend[stage] * (sums[0][stage] - sums[1][stage] + hidden)
        };
        Pass { inputs, expected: expectation((0..STAGES).map(value).sum()) }
    }

    pub fn mean_squared_error(&self, samples: &[Sample]) -> f64 {
        let error = |sample| f64::from(self.pass(sample).expected - sample.target).powi(2);
        samples.iter().map(error).sum::<f64>() / samples.len() as f64
    }

    /// Adds the slopes of the sample's squared error.
    pub fn add_slopes(&self, sample: &Sample, slopes: &mut [Row]) {
        let Pass { inputs, expected } = self.pass(sample);
        let slope = (expected - sample.target) * expected * (1.0 - expected);
        let (mut by_sum, mut by_input) = ([[0.0; WIDTH]; 2], [0.0; 2 * UNITS]);
        for (stage, share) in sample.blend.map(|share| share * slope).into_iter().enumerate() {
            (by_sum[0][stage], by_sum[1][stage]) = (share, -share);
            let (worths, by_worth) = (&self.0[FEATURES + stage], &mut slopes[FEATURES + stage]);
            for (unit, &input) in inputs.iter().enumerate() {
                by_worth[unit] += share * input * input;
                by_input[unit] +=
                    if input < 1.0 { 2.0 * input * share * worths[unit] } else { 0.0 };
            }
        }
        for (owner, by_input) in by_input.chunks(UNITS).enumerate() {
            by_sum[owner][STAGES..STAGES + UNITS].copy_from_slice(by_input);
            by_sum[1 - owner][STAGES + UNITS..].copy_from_slice(by_input);
        }
        for (features, by_sum) in sample.features.iter().zip(&by_sum) {
            for &(feature, times) in features {
                add(&mut slopes[usize::from(feature)], by_sum, times.into());
            }
        }
    }

    /// As `Weights::from_bytes` reads them.
    pub fn to_bytes(&self) -> Vec<u8> {
        let (inputs, outputs) = self.0.split_at(FEATURES);
        let unit_of = |lane| if lane < STAGES { SCALE } else { FULLY_ON.into() };
        let inputs = inputs.iter().flat_map(|row| (0..WIDTH).map(|lane| row[lane] * unit_of(lane)));
        let outputs = outputs.iter().flat_map(|row| &row[..2 * UNITS]).map(|worth| worth * SCALE);
        inputs.chain(outputs).flat_map(|weight| (weight.round() as i16).to_le_bytes()).collect()
    }
}

#[inline]
pub fn add(sum: &mut Row, row: &Row, times: f32) {
    for lane in 0..WIDTH {
        sum[lane] += row[lane] * times;
    }
}
