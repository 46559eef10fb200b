//! What the auction says about the hands and the talon.
//!
//! A clue is a column of weights. For each pattern of a suit, it has the logarithm of how much
//! likelier that pattern is in the place that the clue is about.

use arrayvec::ArrayVec;

use super::World;
use super::odds::{COMPONENTS, can_win};
use super::weights::{CLUES, WIDTH, Weights};
use crate::games::ulti::bot::worlds::TALON;
use crate::games::ulti::{Cards, Component, Contract, Move, Suit};
use crate::rules::Seat;

/// The first columns are for a seat that has bid each component.
const BID_RED_GAME: usize = COMPONENTS;
const WAS_OUTBID: usize = COMPONENTS + 1;
const PASSED_A_GAME: usize = COMPONENTS + 2;
const PASSED_MORE: usize = COMPONENTS + 3;
const LAID_FOR_GAME: usize = COMPONENTS + 4;
const LAID_FOR_BETLI: usize = COMPONENTS + 5;
const LAID_FOR_NT_DURCHMARS: usize = COMPONENTS + 6;
const LAID_FOR_TRUMPS: usize = COMPONENTS + 7;

#[derive(Debug, Clone, Default)]
pub struct Clues {
    /// For each place.
    columns: [ArrayVec<usize, WIDTH>; 4],
    /// Each seat's last bid, which it made with the hand that it has now.
    bids: [Option<Contract>; 3],
    declarer: Seat,
    /// The declarer's, once they are known.
    trump: Option<Suit>,
}

impl Clues {
    pub fn new(calls: &[(Seat, Move)], trump: Option<Suit>) -> Self {
        let mut clues = Self { trump, ..Self::default() };
        for &(seat, call) in calls {
            match (call, clues.bids[clues.declarer]) {
                (Move::Bid(contract), _) => clues.hear_bid(seat, contract),
                (Move::Pass, Some(highest)) => clues.hear_pass(seat, highest),
                _ => {}
            }
        }
        clues
    }

    fn hear_bid(&mut self, seat: Seat, contract: Contract) {
        (self.bids[seat], self.declarer) = (Some(contract), seat);
        let is_game = contract.is_only(Component::Game);
        let named = contract.components().filter(|&component| contract.bids(component));
        self.columns[seat] = match is_game && contract.red {
            true => ArrayVec::from_iter([BID_RED_GAME]),
            false => named.map(|component| component as usize).collect(),
        };
        self.columns[TALON] = ArrayVec::from_iter([match contract {
            _ if is_game => LAID_FOR_GAME,
            _ if contract.bids(Component::Betli) => LAID_FOR_BETLI,
            _ if contract.bids(Component::NtDurchmars) => LAID_FOR_NT_DURCHMARS,
            _ => LAID_FOR_TRUMPS,
        }]);
    }

    /// The first pass says the most, since it is of the lowest bid.
    fn hear_pass(&mut self, seat: Seat, highest: Contract) {
        let columns = &mut self.columns[seat];
        if columns.is_empty() {
            columns.push(if highest.is_only(Component::Game) {
                PASSED_A_GAME
            } else {
                PASSED_MORE
            });
        } else if self.bids[seat].is_some()
            && seat != self.declarer
            && !columns.contains(&WAS_OUTBID)
        {
            columns.push(WAS_OUTBID);
        }
    }

    /// The suit that a seat has in mind. For one that has not bid, hearts matter most.
    pub fn trump_of(&self, seat: Seat, world: &World) -> Option<Suit> {
        match self.bids[seat] {
            Some(_) if seat == self.declarer && self.trump.is_some() => self.trump,
            Some(contract) if !contract.has_trumps() => None,
            Some(contract) if !contract.red => likely_trump(contract, world[seat]),
            _ => Some(Suit::Hearts),
        }
    }

    /// Hands over the row and the column of each weight that bears on a world.
    pub fn terms(&self, world: &World, mut term: impl FnMut(usize, usize)) {
        let [a, b, c] = [0, 1, 2].map(|seat| self.trump_of(seat, world));
        let trumps = [a, b, c, [a, b, c][self.declarer]];
        for ((columns, cards), trump) in self.columns.iter().zip(world).zip(trumps) {
            for &column in columns {
                for (suit, pattern) in Suit::ALL.into_iter().zip(cards.patterns()) {
                    let first = if trump == Some(suit) { CLUES + 256 } else { CLUES };
                    term(first + usize::from(pattern), column);
                }
            }
        }
    }

    /// The logarithm of how well a world explains the auction.
    pub fn fit(&self, weights: &Weights, world: &World) -> f32 {
        let mut fit = 0.0;
        self.terms(world, |row, column| fit += weights.rows[row][column]);
        fit
    }
}

/// Of the suits other than hearts in which the contract can be won, the longest and then highest.
fn likely_trump(contract: Contract, hand: Cards) -> Option<Suit> {
    Suit::ALL[1..].iter().copied().max_by_key(|&suit| {
        let needs = [Component::Ulti, Component::Forty, Component::Twenty];
        let is_met = |need| !contract.bids(need) || can_win(need, hand, Some(suit));
        let pattern = hand.patterns()[suit as usize];
        (needs.into_iter().all(is_met), pattern.count_ones(), pattern.reverse_bits())
    })
}
