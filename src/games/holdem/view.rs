//! What each viewer sees of hold'em. A card leaves the rules only through here.

use serde::Serialize;
use utoipa::ToSchema;

use super::betting::{Close, RaiseRange, Street, button};
use super::showdown::ShownHand;
use super::{Card, Category, Hand, Holdem};
use crate::rules::{Seat, Viewer};

/// A hand of hold'em as one viewer may see it.
#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct HoldemState {
    /// The hand's number, from 1.
    pub deal: u32,
    /// The seat that posts the small blind.
    #[schema(value_type = u32)]
    pub button: Seat,
    pub street: Street,
    #[schema(value_type = Vec<String>, example = json!(["2c", "7d", "9h"]))]
    pub board: Vec<Card>,
    /// By seat; null when hidden.
    #[schema(value_type = Vec<Option<Vec<String>>>, example = json!([["As", "Ah"], null]))]
    pub hole_cards: [Option<[Card; 2]>; 2],
    /// Chips behind, by seat.
    pub stacks: [i64; 2],
    /// On this street, by seat.
    pub bets: [i64; 2],
    /// With the bets.
    pub pot: i64,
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
    /// As far as it was dealt.
    #[schema(value_type = Vec<String>)]
    pub board: Vec<Card>,
    /// By seat. After a fold, a player sees only its own.
    #[schema(value_type = Vec<Option<Vec<String>>>)]
    pub hole_cards: [Option<[Card; 2]>; 2],
    /// By seat; null after a fold.
    pub categories: Option<[Category; 2]>,
    /// By seat; empty after a fold.
    pub shown: Vec<ShownHand>,
    /// Whether both had the same category, made of the same ranks, and a side card decided.
    pub kicker: bool,
    /// A seat, or null for a split pot.
    #[schema(value_type = Option<u32>)]
    pub winner: Option<Seat>,
    pub pot: i64,
    /// After the hand, by seat.
    pub stacks: [i64; 2],
}

impl Hand {
    fn shown_down(&self) -> bool {
        self.chips.close == Some(Close::Showdown)
    }

    fn open_board(&self) -> Vec<Card> {
        self.board[..self.chips.street.board_cards()].to_vec()
    }

    fn holes_for(&self, viewer: Viewer) -> [Option<[Card; 2]>; 2] {
        [0, 1].map(|seat| (self.shown_down() || viewer == Some(seat)).then_some(self.holes[seat]))
    }

    pub(super) fn summary(&self, viewer: Viewer) -> HoldemDeal {
        let seats = (0..2).filter(|_| self.shown_down());
        let shown: Vec<_> =
            seats.map(|seat| ShownHand::new(seat, self.holes[seat], self.board)).collect();
        HoldemDeal {
            deal: self.number,
            board: self.open_board(),
            hole_cards: self.holes_for(viewer),
            categories: self.shown_down().then(|| self.strengths().map(|hand| hand.category())),
            kicker: matches!(&shown[..], [one, other] if one.differs_by_kicker(other)),
            shown,
            winner: self.winner(),
            pot: self.chips.pot(),
            stacks: self.chips.paid_out(self.winner()),
        }
    }
}

impl Holdem {
    pub(super) fn state(&self, viewer: Viewer) -> HoldemState {
        let hand = self.hand.as_ref();
        let deal = hand.map_or(self.finished + 1, |hand| hand.number);
        let live = self.betting();
        HoldemState {
            deal,
            button: button(deal),
            street: hand.map_or(Street::Preflop, |hand| hand.chips.street),
            board: hand.map(Hand::open_board).unwrap_or_default(),
            hole_cards: hand.map_or([None; 2], |hand| hand.holes_for(viewer)),
            stacks: live.map_or(self.stacks, |chips| chips.stacks),
            bets: live.map_or([0; 2], |chips| chips.bets),
            pot: live.map_or(0, |chips| chips.pot()),
            to_call: live.map_or(0, |chips| chips.call_cost()),
            raise_to: live.and_then(|chips| chips.raise_range()),
            last_deal: self.last.map(|last| last.summary(viewer)),
        }
    }
}
