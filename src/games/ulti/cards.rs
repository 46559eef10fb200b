//! The 32 Hungarian cards.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};
use std::str::FromStr;

use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use crate::formats::deck;

/// From high to low, as they rank with trumps.
const RANKS: &[u8; 8] = b"ATKOU987";

/// Hearts, bells, leaves or acorns.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Suit {
    #[serde(rename = "h")]
    Hearts,
    #[serde(rename = "b")]
    Bells,
    #[serde(rename = "l")]
    Leaves,
    #[serde(rename = "a")]
    Acorns,
}

impl Suit {
    pub const ALL: [Self; 4] = [Self::Hearts, Self::Bells, Self::Leaves, Self::Acorns];

    pub fn letter(self) -> char {
        ['h', 'b', 'l', 'a'][self as usize]
    }

    pub fn cards(self) -> Cards {
        Cards(0xFF << (8 * self as u8))
    }

    pub fn seven(self) -> Card {
        Card(8 * self as u8 + 7)
    }

    /// The king and the over.
    pub fn marriage(self) -> Cards {
        Cards(0b1100 << (8 * self as u8))
    }
}

/// Eight times the suit, plus the place in [`RANKS`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Card(u8);

impl Card {
    pub fn suit(self) -> Suit {
        Suit::ALL[usize::from(self.0 / 8 % 4)]
    }

    /// Its place in its suit, from 0 for the ace. Without trumps, the ten falls below the under.
    pub fn order(self, with_trumps: bool) -> u8 {
        let rank = self.0 % 8;
        if with_trumps { rank } else { [0, 4, 1, 2, 3, 5, 6, 7][usize::from(rank)] }
    }

    /// The cards of its suit that beat it.
    pub fn betters(self, with_trumps: bool) -> Cards {
        const WITHOUT_TRUMPS: [u32; 8] = [0, 0b11101, 0b1, 0b101, 0b1101, 0x1F, 0x3F, 0x7F];
        let rank = self.0 % 8;
        let above = if with_trumps { (1 << rank) - 1 } else { WITHOUT_TRUMPS[usize::from(rank)] };
        Cards(above << (self.0 - rank))
    }
}

impl fmt::Display for Card {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{}", char::from(RANKS[usize::from(self.0 % 8)]), self.suit().letter())
    }
}

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl FromStr for Card {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let card = deck::indexes(text, RANKS, b"hbla").map(|(rank, suit)| Self(suit * 8 + rank));
        card.ok_or_else(|| format!("{text:?} is not a card: one of 789UOKTA, then one of hbla"))
    }
}

/// A set of cards.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Cards(u32);

impl Cards {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u32::MAX);
    pub const ACES: Self = Self(0x0101_0101);
    pub const TENS: Self = Self(0x0202_0202);

    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn holds(self, cards: impl Into<Self>) -> bool {
        (cards.into() - self).is_empty()
    }

    /// These cards or, if there are none, the others.
    pub fn or(self, others: Self) -> Self {
        if self.is_empty() { others } else { self }
    }

    pub fn points(self) -> u32 {
        10 * (self & (Self::ACES | Self::TENS)).len()
    }

    /// For each suit, a bit for each card, with the ace's lowest.
    pub fn patterns(self) -> [u8; 4] {
        self.0.to_le_bytes()
    }

    pub fn iter(self) -> impl Iterator<Item = Card> + Clone {
        let rests = std::iter::successors(Some(self.0), |rest| Some(rest & rest.wrapping_sub(1)));
        rests.take_while(|&rest| rest != 0).map(|rest| Card(rest.trailing_zeros() as u8))
    }

    /// By suit, and from high to low.
    pub fn sorted(self, with_trumps: bool) -> Vec<Card> {
        let mut cards: Vec<Card> = self.iter().collect();
        cards.sort_by_key(|card| (card.suit() as u8, card.order(with_trumps)));
        cards
    }
}

impl From<Card> for Cards {
    fn from(card: Card) -> Self {
        Self(1 << card.0)
    }
}

impl FromIterator<Card> for Cards {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        cards.into_iter().fold(Self::NONE, |set, card| set | card)
    }
}

impl<T: Into<Self>> BitOr<T> for Cards {
    type Output = Self;

    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl BitAnd for Cards {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl<T: Into<Self>> Sub<T> for Cards {
    type Output = Self;

    fn sub(self, other: T) -> Self {
        Self(self.0 & !other.into().0)
    }
}
