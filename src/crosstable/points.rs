//! What a game is worth to those who sat at it.

use std::fmt;
use std::iter::Sum;
use std::ops::Add;

/// In hundredths of a point.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Points(pub u32);

impl Points {
    pub const WIN: Self = Self(100);
    pub const DRAW: Self = Self(50);
    pub const LOSS: Self = Self(0);

    pub fn as_f64(self) -> f64 {
        f64::from(self.0) / 100.0
    }

    /// For each seat, the share of the others that it beat, a tie counting half. The best place
    /// is 1, and equals share a place.
    pub fn by_places(places: &[u32]) -> Vec<Self> {
        let others = places.len().saturating_sub(1) as u32;
        let share = |place: &u32| {
            let beaten = places.iter().filter(|&other| other > place).count() as u32;
            let tied = places.iter().filter(|&other| other == place).count() as u32 - 1;
            let sum = beaten * Self::WIN.0 + tied * Self::DRAW.0;
            (sum + others / 2).checked_div(others).map_or(Self::WIN, Self)
        };
        places.iter().map(share).collect()
    }

    pub(super) fn times(self, count: usize) -> Self {
        Self(self.0.saturating_mul(count as u32))
    }
}

impl Add for Points {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
        points.fold(Self::LOSS, Add::add)
    }
}

impl fmt::Display for Points {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.as_f64().fmt(formatter)
    }
}

/// How a pairing ended, by seat.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Outcome {
    pub points: Vec<Points>,
    /// Who forfeited.
    pub absent: Vec<bool>,
}

impl Outcome {
    /// The absent get nothing, and the others share first place.
    pub fn forfeit(absent: Vec<bool>) -> Self {
        let places: Vec<u32> = absent.iter().map(|&is_absent| 1 + u32::from(is_absent)).collect();
        let shares = Points::by_places(&places).into_iter().zip(&absent);
        let points = shares.map(|(share, &is_absent)| if is_absent { Points::LOSS } else { share });
        Self { points: points.collect(), absent }
    }

    pub fn is_forfeit(&self) -> bool {
        self.absent.contains(&true)
    }
}
