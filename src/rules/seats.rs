//! Seats, and sets of them.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};
use std::str::FromStr;

use serde::{Serialize, Serializer};

/// Where a player sits at the table, from 0.
pub type Seat = usize;

/// Whose eyes a view is for: a seat's, or a spectator's.
pub type Viewer = Option<Seat>;

/// The most seats that a game can have.
pub const MAX_SEATS: usize = u32::BITS as usize;

/// A set of seats. As text it is their numbers with commas between them: `0,2`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Seats(u32);

impl Seats {
    pub const NONE: Self = Self(0);

    pub fn one(seat: Seat) -> Self {
        Self(if seat < MAX_SEATS { 1 << seat } else { 0 })
    }

    /// Every seat of a table of this size.
    pub fn all(count: usize) -> Self {
        (0..count).collect()
    }

    pub fn contains(self, seat: Seat) -> bool {
        !(self & Self::one(seat)).is_empty()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn lowest(self) -> Option<Seat> {
        (!self.is_empty()).then(|| self.0.trailing_zeros() as Seat)
    }

    /// From the lowest up.
    pub fn iter(mut self) -> impl Iterator<Item = Seat> {
        std::iter::from_fn(move || {
            let seat = self.lowest()?;
            self = self - Self::one(seat);
            Some(seat)
        })
    }

    /// Round the table by rising seat, from the one after `seat`. That seat itself comes last.
    pub fn round_after(self, seat: Seat) -> impl Iterator<Item = Seat> {
        let later = Self(self.0 & (!1u32).checked_shl(seat as u32).unwrap_or(0));
        later.iter().chain((self - later).iter())
    }

    /// Those that pass a test.
    pub fn filter(self, test: impl Fn(Seat) -> bool) -> Self {
        self.iter().filter(|&seat| test(seat)).collect()
    }
}

impl Serialize for Seats {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl BitOr for Seats {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Seats {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Seats {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        seats.into_iter().map(Self::one).collect()
    }
}

impl FromIterator<Self> for Seats {
    fn from_iter<I: IntoIterator<Item = Self>>(groups: I) -> Self {
        groups.into_iter().fold(Self::NONE, BitOr::bitor)
    }
}

impl FromStr for Seats {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let seat = |number: &str| number.parse::<Seat>().ok().filter(|&seat| seat < MAX_SEATS);
        text.split(',').map(seat).collect::<Option<Self>>().ok_or("it is not a list of seats")
    }
}

impl fmt::Display for Seats {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let numbers: Vec<String> = self.iter().map(|seat| seat.to_string()).collect();
        out.write_str(&numbers.join(","))
    }
}

impl fmt::Debug for Seats {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_set().entries(self.iter()).finish()
    }
}
