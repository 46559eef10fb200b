//! One hand: its cards, with its chips.

use super::pots::WonPot;
use super::{BySeat, Card, Chips, Close, MOST_SEATS, Strength};
use crate::formats::deck;
use crate::rules::Seat;

const BOARD: usize = 5;

/// Two cards for every seat, out or not, and then the board.
pub fn deck_size(seats: usize) -> usize {
    2 * seats + BOARD
}

#[derive(Debug, Clone, Copy)]
pub struct Hand {
    pub number: u32,
    pub holes: [[Card; 2]; MOST_SEATS],
    pub board: [Card; BOARD],
    pub chips: Chips,
}

impl Hand {
    pub fn deal(number: u32, seats: usize, deck: &str, chips: Chips) -> Result<Self, String> {
        let cards: Vec<Card> = deck::read(deck, deck_size(seats))?;
        let board = std::array::from_fn(|index| cards[2 * seats + index]);
        let mut holes = [[board[0]; 2]; MOST_SEATS];
        holes[..seats].copy_from_slice(cards[..2 * seats].as_chunks().0);
        Ok(Self { number, holes, board, chips })
    }

    /// Whether a seat's cards were turned over at a showdown.
    pub fn shows(&self, seat: Seat) -> bool {
        self.chips.close == Some(Close::Showdown) && self.chips.live.contains(seat)
    }

    /// The pots of a finished hand, the main pot first.
    pub fn won_pots(&self) -> impl Iterator<Item = WonPot> {
        let strengths: [_; MOST_SEATS] = std::array::from_fn(|seat| {
            self.shows(seat).then(|| Strength::of(self.holes[seat].iter().chain(&self.board)))
        });
        self.chips.pots().map(move |pot| pot.award(|seat| strengths[seat]))
    }

    /// The stacks once its pots are paid.
    pub fn paid_out(&self, pots: impl Iterator<Item = WonPot>) -> BySeat {
        let mut stacks = self.chips.stacks;
        pots.for_each(|pot| pot.pay(self.chips.button, &mut stacks));
        stacks
    }
}
