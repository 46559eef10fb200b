//! Ways that the unseen cards could lie, and what each would win.

use std::cmp::Ordering;

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::games::holdem::{BySeat, Card, MOST_SEATS, Strength};
use crate::rules::{Rng, Seat, Seats};

/// The cards as one player knows them.
pub struct Deck<'a> {
    pub own: [Card; 2],
    pub board: &'a [Card],
    pub unseen: Vec<Card>,
}

/// What an opponent might hold.
pub struct Guess {
    pub cards: [Card; 2],
    /// The share of that opponent's range that is weaker.
    pub percentile: f64,
}

/// A showdown against a guess for each opponent.
#[derive(Default)]
pub struct Sample {
    ahead: Seats,
    tied: Seats,
    pub percentiles: [f64; MOST_SEATS],
}

/// Narrow ranges may all want the same cards. After so many tries, two opponents share one.
const TRIES: usize = 8;

fn bits(cards: &[Card]) -> u64 {
    cards.iter().fold(0, |set, card| set | 1 << (4 * card.rank() + card.suit()))
}

impl<'a> Deck<'a> {
    pub fn new(own: [Card; 2], board: &'a [Card]) -> Self {
        let is_unseen = |card: &Card| !own.contains(card) && !board.contains(card);
        Self { own, board, unseen: Card::all().into_iter().filter(is_unseen).collect() }
    }

    pub fn any_two(&self, rng: &mut Rng) -> [Card; 2] {
        let count = self.unseen.len();
        let first = rng.random_range(0..count);
        [first, (first + rng.random_range(1..count)) % count].map(|index| self.unseen[index])
    }

    /// Completes the board with cards that are not `taken`.
    fn run_out(&self, mut taken: u64, rng: &mut Rng) -> [Card; 5] {
        let mut full = [self.own[0]; 5];
        full[..self.board.len()].copy_from_slice(self.board);
        let mut dealt = self.board.len();
        while dealt < 5
            && let Some(&card) = self.unseen.choose(rng)
        {
            if taken & bits(&[card]) == 0 {
                taken |= bits(&[card]);
                full[dealt] = card;
                dealt += 1;
            }
        }
        full
    }

    /// Our share of the pot against one holding, on one random board.
    pub fn showdown(&self, other: [Card; 2], rng: &mut Rng) -> f64 {
        let board = self.run_out(bits(&other), rng);
        let [ours, theirs] = [self.own, other].map(|hole| Strength::of(hole.iter().chain(&board)));
        f64::from(ours.cmp(&theirs) as i8 + 1) / 2.0
    }

    pub fn sample(&self, guessers: &[(Seat, impl Fn(&mut Rng) -> Guess)], rng: &mut Rng) -> Sample {
        let (mut sample, mut holes, mut taken) = (Sample::default(), [self.own; MOST_SEATS], 0);
        for (seat, guesser) in guessers {
            let free = (1..TRIES).map(|_| guesser(rng)).find(|it| bits(&it.cards) & taken == 0);
            let guess = free.unwrap_or_else(|| guesser(rng));
            taken |= bits(&guess.cards);
            (holes[*seat], sample.percentiles[*seat]) = (guess.cards, guess.percentile);
        }
        let board = self.run_out(taken, rng);
        let ours = Strength::of(self.own.iter().chain(&board));
        for &(seat, _) in guessers {
            match Strength::of(holes[seat].iter().chain(&board)).cmp(&ours) {
                Ordering::Greater => sample.ahead = sample.ahead | Seats::one(seat),
                Ordering::Equal => sample.tied = sample.tied | Seats::one(seat),
                Ordering::Less => {}
            }
        }
        sample
    }
}

impl Sample {
    /// Our share of a pot that every opponent plays for.
    pub fn share(&self) -> f64 {
        if self.ahead.is_empty() { 1.0 / (1 + self.tied.len()) as f64 } else { 0.0 }
    }

    /// What `seat` wins against `rivals`: the side pots that no better hand has paid into.
    pub fn winnings(&self, seat: Seat, rivals: Seats, put_in: &BySeat) -> f64 {
        let lost = (self.ahead & rivals).iter().map(|rival| put_in[rival]).max().unwrap_or(0);
        let won: i64 = put_in.iter().map(|&chips| (chips.min(put_in[seat]) - lost).max(0)).sum();
        won as f64 / (1 + (self.tied & rivals).len()) as f64
    }
}
