//! The main pot and the side pots, and who gets them.

use serde::Serialize;
use utoipa::ToSchema;

use super::{BySeat, Chips};
use crate::rules::{Seat, Seats};

/// Chips that the same players can win.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, ToSchema)]
pub struct Pot {
    pub amount: i64,
    /// Those who can win it.
    #[schema(value_type = Vec<u32>)]
    pub seats: Seats,
}

/// A pot of a finished hand.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, ToSchema)]
pub struct WonPot {
    pub amount: i64,
    /// Those who could win it.
    #[schema(value_type = Vec<u32>)]
    pub seats: Seats,
    /// Those who share it.
    #[schema(value_type = Vec<u32>)]
    pub winners: Seats,
}

impl Chips {
    /// What has been gathered, the main pot first. From each opponent, a player can win as much
    /// as it has put in itself. The last pot also has what those who folded put in beyond that.
    pub fn pots(&self) -> impl Iterator<Item = Pot> {
        let (mut next_seats, mut floor) = (self.live, 0);
        let layers = std::iter::from_fn(move || {
            let seats = next_seats;
            let least = seats.iter().map(|seat| self.gathered[seat]).min()?;
            next_seats = seats.filter(|seat| self.gathered[seat] > least);
            let ceiling = if next_seats.is_empty() { i64::MAX } else { least };
            let amount = self.gathered.iter().map(|put_in| put_in.clamp(&floor, &ceiling) - floor);
            let pot = Pot { amount: amount.sum(), seats };
            floor = least;
            Some(pot)
        });
        layers.filter(|pot| pot.amount > 0)
    }
}

impl Pot {
    /// Gives it to those of its seats who have the most `strength`.
    pub fn award<T: Ord>(self, strength: impl Fn(Seat) -> T) -> WonPot {
        let Self { amount, seats } = self;
        let best = seats.iter().map(&strength).max();
        WonPot { amount, seats, winners: seats.filter(|seat| Some(strength(seat)) == best) }
    }
}

impl WonPot {
    /// The odd chips go one each to the first winners after the button (TDA rule 20).
    pub fn pay(&self, button: Seat, stacks: &mut BySeat) {
        let winners = self.winners.len() as i64;
        for (index, seat) in (0..).zip(self.winners.round_after(button)) {
            stacks[seat] += self.amount / winners + i64::from(index < self.amount % winners);
        }
    }
}
