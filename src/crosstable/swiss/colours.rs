//! Who gets the first seat, which chess calls White.

use std::cmp::Ordering;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Colour {
    White,
    Black,
}

impl Colour {
    pub fn other(self) -> Self {
        if self == Self::White { Self::Black } else { Self::White }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strength {
    Mild,
    Strong,
    /// The other colour would be the third in a row, or the third too many.
    Absolute,
}

/// The colours of the games that a player has played, and what follows from them.
pub struct Colours {
    had: Vec<Colour>,
    imbalance: usize,
    preference: Option<(Colour, Strength)>,
}

impl Colours {
    /// Article 1.7.
    pub fn new(had: Vec<Colour>) -> Self {
        let whites = had.iter().filter(|&&colour| colour == Colour::White).count();
        let blacks = had.len() - whites;
        let rarer = if whites < blacks { Colour::White } else { Colour::Black };
        let imbalance = whites.abs_diff(blacks);
        let preference = match (imbalance, &had[..]) {
            (_, []) => None,
            (2.., _) => Some((rarer, Strength::Absolute)),
            (_, [.., before, last]) if before == last => Some((last.other(), Strength::Absolute)),
            (1, _) => Some((rarer, Strength::Strong)),
            (_, [.., last]) => Some((last.other(), Strength::Mild)),
        };
        Self { had, imbalance, preference }
    }

    pub fn preference(&self) -> Option<(Colour, Strength)> {
        self.preference
    }

    /// If both want the same colour, the strength of the wish that must give way.
    pub fn clash(&self, other: &Self) -> Option<Strength> {
        let ((mine, my_strength), (theirs, their_strength)) = (self.preference?, other.preference?);
        (mine == theirs).then(|| my_strength.min(their_strength))
    }

    /// The colour of the higher ranked of two, unless neither has played (5.2.1 to 5.2.4).
    pub fn against(&self, lower: &Self) -> Option<Colour> {
        let Some((wanted, strength)) = self.preference else {
            return lower.preference.map(|(wanted, _)| wanted.other());
        };
        let Some((_, lowers_strength)) = lower.preference.filter(|&(it, _)| it == wanted) else {
            return Some(wanted);
        };
        Some(match (strength, self.imbalance).cmp(&(lowers_strength, lower.imbalance)) {
            Ordering::Greater => wanted,
            Ordering::Less => wanted.other(),
            Ordering::Equal => {
                let mut backwards = self.had.iter().rev().zip(lower.had.iter().rev());
                backwards.find(|(mine, theirs)| mine != theirs).map_or(wanted, |(_, &it)| it)
            }
        })
    }
}
