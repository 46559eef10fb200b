//! Random tables: most are like the default ones, and the rest cover every setup.

use parlor::games::holdem::{Betting, BySeat, MOST_SEATS, Stakes};
use parlor::rules::Seat;
use rand::RngExt;

use crate::Rng;
use crate::styles::Style;

const BIG_BLIND: i64 = 100;

pub struct Table {
    pub seats: usize,
    pub stakes: Stakes,
    /// They are put back after each hand.
    pub stacks: BySeat,
    pub styles: [Style; MOST_SEATS],
    pub first_button: Seat,
}

impl Table {
    pub fn random(rng: &mut Rng) -> Self {
        let seats = match rng.random_range(0..100) {
            0..48 => 2,
            48..66 => 6,
            _ => rng.random_range(3..=MOST_SEATS),
        };
        let small_blind =
            if rng.random_ratio(1, 20) { rng.random_range(1..=BIG_BLIND) } else { 50 };
        let stakes = Stakes {
            blinds: [small_blind, BIG_BLIND],
            ante: if rng.random_ratio(1, 5) { spread(5.0, 100.0, rng) as i64 } else { 0 },
            betting: if rng.random_ratio(2, 5) { Betting::NoLimit } else { Betting::PotLimit },
        };
        let first_button = rng.random_range(0..seats);
        Self { seats, stakes, stacks: stacks(seats, rng), styles: styles(rng), first_button }
    }
}

/// Between two bounds, with each doubling as likely as any other.
pub fn spread(least: f32, most: f32, rng: &mut Rng) -> f32 {
    least * (most / least).powf(rng.random())
}

fn stacks(seats: usize, rng: &mut Rng) -> BySeat {
    let (least, most) = match rng.random_range(0..100) {
        0..40 => (85.0, 115.0),
        40..62 => (25.0, 220.0),
        62..75 => (4.0, 200.0),
        75..87 => (6.0, 22.0),
        87..95 => (1.0, 30.0),
        _ => (100.0, 600.0),
    };
    let mut stack = || (BIG_BLIND as f32 * spread(least, most, rng)) as i64;
    std::array::from_fn(|seat| if seat < seats { stack() } else { 0 })
}

/// Seat 0 always learns.
fn styles(rng: &mut Rng) -> [Style; MOST_SEATS] {
    let mut styles = match rng.random_range(0..100) {
        0..35 => [Style::Learner; MOST_SEATS],
        35..55 => [Style::faulty(rng); MOST_SEATS],
        _ => std::array::from_fn(|_| match rng.random_ratio(1, 3) {
            true => Style::Learner,
            false => Style::faulty(rng),
        }),
    };
    styles[0] = Style::Learner;
    styles
}
