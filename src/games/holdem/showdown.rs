//! Why a showdown went as it did. A replay needs none of this, so only a view works it out.

use std::cmp::Reverse;

use arrayvec::ArrayVec;
use serde::Serialize;
use utoipa::ToSchema;

use super::{Card, Category, Strength};
use crate::rules::Seat;

/// A player's best hand at a showdown.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, ToSchema)]
pub struct ShownHand {
    #[schema(value_type = u32)]
    pub seat: Seat,
    pub category: Category,
    /// The five that count, the most telling first.
    #[schema(value_type = Vec<String>, example = json!(["9h", "9c", "As", "Jd", "7d"]))]
    pub cards: [Card; 5],
}

impl ShownHand {
    pub fn new(seat: Seat, hole: [Card; 2], board: [Card; 5]) -> Self {
        let mut cards: ArrayVec<Card, 7> = hole.into_iter().chain(board).collect();
        let best = Strength::of(&cards);
        // Hole cards are tried first, so of two that serve equally well, the board's is kept.
        let mut index = 0;
        while cards.len() > 5 && index < cards.len() {
            if Strength::of(cards[..index].iter().chain(&cards[index + 1..])) == best {
                cards.remove(index);
            } else {
                index += 1;
            }
        }
        let cards = cards.as_slice().try_into().unwrap_or(board);
        let category = best.category();
        Self { seat, category, cards: most_telling_first(cards, category) }
    }

    /// The ranks of the cards that make the category, and those of the side cards.
    fn ranks(&self) -> (Vec<u8>, Vec<u8>) {
        let made = match self.category {
            Category::HighCard => 1,
            Category::Pair => 2,
            Category::ThreeOfAKind => 3,
            Category::TwoPair | Category::FourOfAKind => 4,
            Category::Straight
            | Category::Flush
            | Category::FullHouse
            | Category::StraightFlush
            | Category::RoyalFlush => 5,
        };
        let ranks = self.cards.map(Card::rank);
        (ranks[..made].to_vec(), ranks[made..].to_vec())
    }

    /// Whether the two hands differ, and only in their side cards.
    pub fn differs_by_kicker(&self, other: &Self) -> bool {
        let ((made, side), (other_made, other_side)) = (self.ranks(), other.ranks());
        self.category == other.category && made == other_made && side != other_side
    }
}

fn most_telling_first(five: [Card; 5], category: Category) -> [Card; 5] {
    let alike = |card: Card| five.iter().filter(|other| other.rank() == card.rank()).count();
    let mut cards = five;
    cards.sort_by_key(|&card| Reverse((alike(card), card)));
    // In the straight up to the five, the ace is the lowest card.
    let is_straight = matches!(category, Category::Straight | Category::StraightFlush);
    if is_straight && cards[0].rank() != cards[1].rank() + 1 {
        cards.rotate_left(1);
    }
    cards
}
