//! What each viewer sees of hold'em. A card leaves the rules only through here.

use serde::Serialize;
use utoipa::ToSchema;

use super::betting::{RaiseRange, Street};
use super::pots::{Pot, WonPot};
use super::showdown::ShownHand;
use super::{Card, Category, Chips, Hand, Holdem};
use crate::rules::{Seat, Seats, Viewer};

/// A hand of hold'em as one viewer may see it.
#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct HoldemState {
    /// The hand's number, from 1.
    pub deal: u32,
    /// The seat that acts last after the flop. Of two players, it posts the small blind.
    #[schema(value_type = u32)]
    pub button: Seat,
    pub street: Street,
    #[schema(value_type = Vec<String>, example = json!(["2c", "7d", "9h"]))]
    pub board: Vec<Card>,
    /// By seat; null when hidden.
    #[schema(value_type = Vec<Option<Vec<String>>>, example = json!([["As", "Ah"], null]))]
    pub hole_cards: Vec<Option<[Card; 2]>>,
    /// Chips behind, by seat.
    pub stacks: Vec<i64>,
    /// On this street, by seat.
    pub bets: Vec<i64>,
    /// By seat. It is true of a seat that was not dealt in, too.
    pub folded: Vec<bool>,
    /// By seat: whether it is in the hand with no chips behind.
    pub all_in: Vec<bool>,
    /// By seat: whether it is bust or has left.
    pub out: Vec<bool>,
    /// All of `pots` and `bets`.
    pub pot: i64,
    /// From the antes and earlier streets: the main pot, and then any side pots.
    pub pots: Vec<Pot>,
    /// For the player on turn.
    pub to_call: i64,
    /// For the player on turn; null if it can't raise.
    pub raise_to: Option<RaiseRange>,
    pub last_deal: Option<HoldemDeal>,
}

/// A finished hand of hold'em.
#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
#[serde(tag = "kind", rename = "holdem")]
pub struct HoldemDeal {
    pub deal: u32,
    #[schema(value_type = u32)]
    pub button: Seat,
    /// As far as it was dealt.
    #[schema(value_type = Vec<String>)]
    pub board: Vec<Card>,
    /// By seat: a player's own, and those of a showdown.
    #[schema(value_type = Vec<Option<Vec<String>>>)]
    pub hole_cards: Vec<Option<[Card; 2]>>,
    /// By seat. It is true of a seat that was not dealt in, too.
    pub folded: Vec<bool>,
    /// By seat; null unless every seat showed.
    pub categories: Option<Vec<Category>>,
    /// Those who came to the showdown, by rising seat.
    pub shown: Vec<ShownHand>,
    /// Whether a side card decided the main pot, between hands that were otherwise equal.
    pub kicker: bool,
    /// The seat that won everything, or null.
    #[schema(value_type = Option<u32>)]
    pub winner: Option<Seat>,
    /// All of `pots`.
    pub pot: i64,
    /// The main pot, and then any side pots.
    pub pots: Vec<WonPot>,
    /// What each seat gained or lost.
    pub net: Vec<i64>,
    /// After the hand, by seat.
    pub stacks: Vec<i64>,
    /// For a file, which lists only those who were dealt in.
    #[serde(skip)]
    pub dealt: Seats,
}

fn flags(count: usize, seats: Seats) -> Vec<bool> {
    (0..count).map(|seat| seats.contains(seat)).collect()
}

impl Hand {
    fn open_board(&self) -> Vec<Card> {
        self.board[..self.chips.street.board_cards()].to_vec()
    }

    fn holes_for(&self, seats: usize, viewer: Viewer) -> Vec<Option<[Card; 2]>> {
        let owner = viewer.filter(|&seat| self.chips.dealt.contains(seat));
        let hole = |seat| (self.shows(seat) || owner == Some(seat)).then_some(self.holes[seat]);
        (0..seats).map(hole).collect()
    }

    pub(super) fn summary(&self, seats: usize, viewer: Viewer) -> HoldemDeal {
        let showing = (0..seats).filter(|&seat| self.shows(seat));
        let shown: Vec<_> =
            showing.map(|seat| ShownHand::new(seat, self.holes[seat], self.board)).collect();
        let pots: Vec<_> = self.won_pots().collect();
        let stacks = self.paid_out(pots.iter().copied());
        let winners: Seats = pots.iter().map(|pot| pot.winners).collect();
        let categories = || shown.iter().map(|hand| hand.category).collect();
        HoldemDeal {
            deal: self.number,
            button: self.chips.button,
            board: self.open_board(),
            hole_cards: self.holes_for(seats, viewer),
            folded: flags(seats, Seats::all(seats) - self.chips.live),
            categories: (shown.len() == seats).then(categories),
            kicker: pots.first().is_some_and(|main| won_by_kicker(main, &shown)),
            shown,
            winner: winners.lowest().filter(|_| winners.len() == 1),
            pot: self.chips.pot(),
            pots,
            net: (0..seats).map(|seat| stacks[seat] - self.chips.brought(seat)).collect(),
            stacks: stacks[..seats].to_vec(),
            dealt: self.chips.dealt,
        }
    }
}

fn won_by_kicker(pot: &WonPot, shown: &[ShownHand]) -> bool {
    let best = shown.iter().find(|hand| pot.winners.contains(hand.seat));
    best.is_some_and(|best| shown.iter().any(|other| best.differs_by_kicker(other)))
}

impl Holdem {
    pub(super) fn state(&self, viewer: Viewer) -> HoldemState {
        let (seats, all) = (self.seats, Seats::all(self.seats));
        // Whoever is out of a table of three or more is a spectator.
        let viewer = viewer.filter(|&seat| seats == 2 || self.playing.contains(seat));
        let (hand, betting) = (self.hand.as_ref(), self.betting());
        let all_in = betting.map_or(Seats::NONE, |chips| chips.live - chips.with_chips());
        HoldemState {
            deal: hand.map_or(self.finished + 1, |hand| hand.number),
            button: hand.map_or(self.button, |hand| hand.chips.button),
            street: hand.map_or(Street::Preflop, |hand| hand.chips.street),
            board: hand.map(Hand::open_board).unwrap_or_default(),
            hole_cards: hand.map_or_else(|| vec![None; seats], |it| it.holes_for(seats, viewer)),
            stacks: betting.map_or(&self.stacks, |chips| &chips.stacks)[..seats].to_vec(),
            bets: betting.map_or_else(Default::default, |chips| chips.bets)[..seats].to_vec(),
            folded: flags(seats, all - hand.map_or(self.playing, |hand| hand.chips.live)),
            all_in: flags(seats, all_in),
            out: flags(seats, all - self.playing),
            pot: betting.map_or(0, Chips::pot),
            pots: betting.map(|chips| chips.pots().collect()).unwrap_or_default(),
            to_call: betting.map_or(0, Chips::call_cost),
            raise_to: betting.and_then(|chips| chips.raise_range().ok()),
            last_deal: self.last.as_ref().map(|last| last.summary(seats, viewer)),
        }
    }
}
