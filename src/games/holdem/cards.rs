//! The 52 cards, and what a hand of them is worth. rs_poker does the ranking.

use std::fmt;
use std::str::FromStr;

use arrayvec::ArrayString;
use rs_poker::core::{self as poker, CoreRank, Rank, SevenCardAccum};
use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use crate::formats::deck;

const RANKS: &[u8; 13] = b"23456789TJQKA";
const SUITS: &[u8; 4] = b"cdhs";

/// Four times the rank, plus the suit.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Card(u8);

impl Card {
    pub fn all() -> [Self; 52] {
        std::array::from_fn(|index| Self(index as u8))
    }

    /// Its place in [`Card::all`].
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// From 0 for a two to 12 for an ace.
    pub fn rank(self) -> u8 {
        self.0 / 4
    }

    pub fn suit(self) -> u8 {
        self.0 % 4
    }

    fn ranked(self) -> poker::Card {
        let value = poker::Value::values()[usize::from(self.rank())];
        poker::Card { value, suit: poker::Suit::suits()[usize::from(self.suit())] }
    }

    fn text(self) -> ArrayString<2> {
        let letters = [RANKS[usize::from(self.rank())], SUITS[usize::from(self.suit())]];
        ArrayString::from_byte_string(&letters).unwrap_or_default()
    }
}

impl fmt::Display for Card {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.text())
    }
}

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.text())
    }
}

impl FromStr for Card {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let card = deck::indexes(text, RANKS, SUITS).map(|(rank, suit)| Self(rank * 4 + suit));
        card.ok_or_else(|| format!("{text:?} is not a card; cards are written As, Td, 2c"))
    }
}

/// The worth of the best five among five to seven cards. The greater wins.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Strength(Rank);

/// The kinds of poker hand.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, ToSchema, strum::Display,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[schema(as = HandCategory)]
pub enum Category {
    HighCard,
    Pair,
    TwoPair,
    ThreeOfAKind,
    Straight,
    Flush,
    FullHouse,
    FourOfAKind,
    StraightFlush,
    RoyalFlush,
}

impl Strength {
    pub fn of<'a>(cards: impl IntoIterator<Item = &'a Card>) -> Self {
        Self(
            cards.into_iter().fold(SevenCardAccum::new(), |hand, card| hand + card.ranked()).rank(),
        )
    }

    /// For ranking many pairs of hole cards with one board.
    pub fn on(board: &[Card]) -> impl Fn([Card; 2]) -> Self {
        let board = board.iter().fold(SevenCardAccum::new(), |hand, card| hand + card.ranked());
        move |[first, second]| Self((board + first.ranked() + second.ranked()).rank())
    }

    pub fn category(self) -> Category {
        let royal = || Self::of(&[8, 9, 10, 11, 12].map(|rank| Card(rank * 4)));
        match self.0.category() {
            CoreRank::HighCard => Category::HighCard,
            CoreRank::OnePair => Category::Pair,
            CoreRank::TwoPair => Category::TwoPair,
            CoreRank::ThreeOfAKind => Category::ThreeOfAKind,
            CoreRank::Straight => Category::Straight,
            CoreRank::Flush => Category::Flush,
            CoreRank::FullHouse => Category::FullHouse,
            CoreRank::FourOfAKind => Category::FourOfAKind,
            CoreRank::StraightFlush if self == royal() => Category::RoyalFlush,
            CoreRank::StraightFlush => Category::StraightFlush,
        }
    }
}
