//! All that was learnt from self-play, as one table of rows.

use std::fmt;
use std::sync::LazyLock;

use super::features::{NETWORK_ROWS, NETWORKS};

pub const WIDTH: usize = 16;
pub type Row = [f32; WIDTH];

/// The policy's networks come first. Then the odds: a row for each pattern of a suit, and one for
/// each number of aces and tens in the talon.
pub const ODDS: usize = NETWORKS * NETWORK_ROWS;
/// The clues: a row for each pattern of a plain suit, and one for each pattern of the trumps.
pub const CLUES: usize = ODDS + 256 + 3;
/// How bids are outbid: a row for each value up to [`HIGH_BID`].
pub const RIVALRY: usize = CLUES + 2 * 256;
pub const HIGH_BID: usize = 20;
pub const ROWS: usize = RIVALRY + HIGH_BID + 1;

/// The file holds whole numbers, which are the weights times this.
const SCALE: f32 = 32.0;

pub static TUNED: LazyLock<Weights> = LazyLock::new(|| Weights::read(include_str!("weights.txt")));

#[derive(Debug, Clone)]
pub struct Weights {
    pub rows: Vec<Row>,
}

impl Weights {
    /// A line is a row. What is left out is zero.
    pub fn read(text: &str) -> Self {
        let mut rows = vec![[0.0; WIDTH]; ROWS];
        for (row, line) in rows.iter_mut().zip(text.lines().filter(|line| !line.starts_with('#'))) {
            for (weight, word) in row.iter_mut().zip(line.split(' ')) {
                *weight = word.parse().unwrap_or(0.0) / SCALE;
            }
        }
        Self { rows }
    }

    /// `start`, with these rows added.
    #[inline]
    pub fn add(&self, mut start: Row, rows: impl IntoIterator<Item = usize>) -> Row {
        for row in rows {
            let row = &self.rows[row];
            for column in 0..WIDTH {
                start[column] += row[column];
            }
        }
        start
    }
}

impl fmt::Display for Weights {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rows.iter().try_for_each(|row| {
            let whole = row.map(|weight| (weight * SCALE).round() as i32);
            let used = whole.iter().rposition(|&weight| weight != 0).map_or(0, |last| last + 1);
            writeln!(out, "{}", crate::formats::text::joined(&whole[..used], " "))
        })
    }
}

/// The chance that has these log odds.
pub fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}
