//! The cards of a hand. Working out a board costs as much as many hands, so boards are used again.

use parlor::games::holdem::master::{Outlook, Outlooks};
use parlor::games::holdem::{Card, MOST_SEATS};
use rand::RngExt;
use rand::seq::SliceRandom;

use crate::Rng;

const BOARDS_IN_USE: usize = 100;
const HANDS_PER_BOARD: u32 = 400;

struct Board {
    cards: [Card; 5],
    /// On the flop, the turn and the river.
    outlooks: [Outlooks; 3],
}

pub struct Dealer(Vec<Board>);

pub struct Deal {
    pub board: [Card; 5],
    pub holes: Vec<[Card; 2]>,
    /// The rest of the deck.
    pub stub: Vec<Card>,
    /// By seat and street.
    pub outlooks: [[Outlook; 4]; MOST_SEATS],
}

impl Board {
    fn random(rng: &mut Rng) -> Self {
        let mut deck = Card::all();
        deck.shuffle(rng);
        let outlooks = [3, 4, 5].map(|count| Outlooks::on(&deck[..count], rng));
        Self { cards: std::array::from_fn(|place| deck[place]), outlooks }
    }
}

impl Dealer {
    pub fn new(rng: &mut Rng) -> Self {
        Self((0..BOARDS_IN_USE).map(|_| Board::random(rng)).collect())
    }

    pub fn deal(&mut self, seats: usize, rng: &mut Rng) -> Deal {
        let board = &mut self.0[rng.random_range(0..BOARDS_IN_USE)];
        if rng.random_ratio(1, HANDS_PER_BOARD) {
            *board = Board::random(rng);
        }
        let mut stub = Card::all().to_vec();
        stub.retain(|card| !board.cards.contains(card));
        let mut card = |()| stub.swap_remove(rng.random_range(0..stub.len()));
        let holes: Vec<_> = (0..seats).map(|_| [(); 2].map(&mut card)).collect();
        let mut outlooks = [[Outlook::default(); 4]; MOST_SEATS];
        for (seat, &hole) in holes.iter().enumerate() {
            let [flop, turn, river] = board.outlooks.each_ref().map(|it| it.of(hole));
            outlooks[seat] = [Outlook::before_the_flop(hole), flop, turn, river];
        }
        Deal { board: board.cards, holes, stub, outlooks }
    }
}
