//! What each viewer sees of ulti. A card leaves the rules only through here.

use serde::Serialize;
use utoipa::ToSchema;

use super::deal::{Deal, opener};
use super::{
    Card, Component, Contract, Kontra, Marriage, Phase, RuleSet, SettlementLine, Suit, Trick,
    Tricks, Ulti,
};
use crate::rules::{Seat, Viewer};

/// A deal of ulti as one viewer may see it.
#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct UltiState {
    /// From 1.
    pub deal: u32,
    pub phase: Phase,
    /// The seat that was dealt twelve cards.
    #[schema(value_type = u32)]
    pub opener: Seat,
    /// By seat; null when hidden. Sorted by suit, from high to low in the order that applies.
    #[schema(value_type = Vec<Option<Vec<String>>>, example = json!([["Ah", "7b"], null, null]))]
    pub hands: [Option<Vec<Card>>; 3],
    pub hand_sizes: [u32; 3],
    /// Null for all but the player who laid it.
    #[schema(value_type = Option<Vec<String>>)]
    pub talon: Option<Vec<Card>>,
    /// The highest bid so far.
    pub contract: Option<Bid>,
    /// Null until play starts, and without trumps.
    pub trump: Option<Suit>,
    pub trick: Vec<PlayedCard>,
    pub last_trick: Vec<PlayedCard>,
    /// The seat that took it.
    #[schema(value_type = Option<u32>)]
    pub last_trick_winner: Option<Seat>,
    pub tricks_won: [u32; 3],
    pub kontras: Vec<Kontra>,
    /// Those that the viewer may know.
    pub marriages: Vec<Marriage>,
    /// The sum of each seat's payments.
    pub scores: [i64; 3],
    #[schema(value_type = Option<UltiDeal>)]
    pub last_deal: Option<Box<UltiDeal>>,
}

/// A contract, with the seat that bid it.
#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct Bid {
    #[schema(example = "red ulti")]
    pub name: String,
    /// Without an implied game.
    pub value: i64,
    #[schema(value_type = u32)]
    pub declarer: Seat,
}

/// A card in a trick.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, ToSchema)]
pub struct PlayedCard {
    #[schema(value_type = u32)]
    pub seat: Seat,
    #[schema(value_type = String, example = "Ah")]
    pub card: Card,
}

/// A finished deal of ulti. Everyone sees the same.
#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
#[serde(tag = "kind", rename = "ulti")]
pub struct UltiDeal {
    pub deal: u32,
    pub contract: Bid,
    pub trump: Option<Suit>,
    pub components: Vec<ComponentResult>,
    pub tricks_won: [u32; 3],
    /// In each seat's tricks, with ten for the tenth. The talon's go to the defenders' total.
    pub card_points: [u32; 3],
    pub marriages: Vec<Marriage>,
    /// The declarer's and the defenders', with marriages and the talon.
    pub totals: [u32; 2],
    pub kontras: Vec<Kontra>,
    /// Whether a total of 100 doubled the payment for the game.
    pub silent_hundred: bool,
    /// What each defender paid the declarer for an unannounced trump seven; it may be negative.
    pub silent_ulti: i64,
    pub last_trick: Vec<PlayedCard>,
    /// The seat that took it.
    #[schema(value_type = Option<u32>)]
    pub last_trick_winner: Option<Seat>,
    #[schema(value_type = Vec<String>)]
    pub talon: Vec<Card>,
    /// One for each item and defender. They add up to `payments`.
    pub lines: Vec<SettlementLine>,
    /// Each seat's gain. They sum to zero.
    pub payments: [i64; 3],
}

/// How a component of a contract ended for the declarer.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, ToSchema)]
pub struct ComponentResult {
    pub name: Component,
    /// After red and open, and before any kontra.
    pub value: i64,
    pub won: bool,
}

fn bid((contract, declarer): (Contract, Seat)) -> Bid {
    Bid { name: contract.to_string(), value: contract.value(), declarer }
}

fn cards_of(trick: Option<Trick>) -> Vec<PlayedCard> {
    trick.into_iter().flat_map(Trick::plays).map(|(seat, card)| PlayedCard { seat, card }).collect()
}

fn last_winner(tricks: Tricks) -> Option<Seat> {
    tricks.last_trick?.best(tricks.trump).map(|(seat, _)| seat)
}

impl Deal {
    pub(super) fn summary(&self) -> Option<UltiDeal> {
        let tricks = self.tricks.filter(Tricks::is_over)?;
        let contract = tricks.contract;
        let result =
            |name| ComponentResult { name, value: contract.worth(name), won: tricks.has_won(name) };
        Some(UltiDeal {
            deal: self.number,
            contract: bid((contract, tricks.declarer)),
            trump: tricks.trump,
            components: contract.components().map(result).collect(),
            tricks_won: tricks.won(),
            card_points: tricks.card_points(),
            marriages: tricks.marriages(),
            totals: tricks.totals(),
            kontras: self.kontras.clone(),
            silent_hundred: tricks.has_silent_hundred(),
            silent_ulti: tricks.silent_ulti(),
            last_trick: cards_of(tricks.last_trick),
            last_trick_winner: last_winner(tricks),
            talon: tricks.talon.sorted(contract.has_trumps()),
            lines: tricks.lines(&self.kontras),
            payments: tricks.payments(&self.kontras),
        })
    }

    fn lies_open(&self) -> bool {
        // A deal that ends with its first trick has no rest in which to show the hands.
        let shown = |tricks: Tricks| tricks.completed() > u32::from(tricks.is_over());
        self.phase == Phase::Play && self.tricks.is_some_and(|now| now.contract.open && shown(now))
    }

    fn marriages_for(&self, viewer: Viewer) -> Vec<Marriage> {
        let Some(tricks) = self.tricks else { return Vec::new() };
        let announced =
            self.rules == RuleSet::Standard && tricks.contract.contains(Component::Game);
        let mut marriages = tricks.marriages();
        marriages.retain(|&Marriage { seat, .. }| {
            viewer == Some(seat) || (announced && tricks.hands[seat] != tricks.dealt[seat])
        });
        marriages
    }
}

impl Ulti {
    pub(super) fn state(&self, viewer: Viewer) -> UltiState {
        let deal = self.deal.as_ref();
        let number = deal.map_or(self.finished + 1, |deal| deal.number);
        let (highest, tricks) = (deal.and_then(|deal| deal.bid), deal.and_then(|deal| deal.tricks));
        let with_trumps = highest.is_none_or(|(contract, _)| contract.has_trumps());
        let hand = |seat: Seat| {
            let seen = deal.filter(|deal| viewer == Some(seat) || deal.lies_open());
            seen.map(|deal| deal.hands[seat].sorted(with_trumps))
        };
        let talon = deal.and_then(|deal| deal.talon).filter(|&(_, layer)| viewer == Some(layer));
        UltiState {
            deal: number,
            phase: deal.map_or(Phase::Discard, |deal| deal.phase),
            opener: opener(number),
            hands: [0, 1, 2].map(hand),
            hand_sizes: deal.map_or([0; 3], |deal| deal.hands.map(|hand| hand.len())),
            talon: talon.map(|(cards, _)| cards.sorted(with_trumps)),
            contract: highest.map(bid),
            trump: tricks.and_then(|tricks| tricks.trump),
            trick: cards_of(tricks.map(|tricks| tricks.trick)),
            last_trick: cards_of(tricks.and_then(|tricks| tricks.last_trick)),
            last_trick_winner: tricks.and_then(last_winner),
            tricks_won: tricks.map_or([0; 3], |tricks| tricks.won()),
            kontras: deal.map(|deal| deal.kontras.clone()).unwrap_or_default(),
            marriages: deal.map(|deal| deal.marriages_for(viewer)).unwrap_or_default(),
            scores: self.scores,
            last_deal: self.last.clone().map(Box::new),
        }
    }
}
