//! Offers of a draw or a takeback.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::rules::Seat;

/// What is offered.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    ToSchema,
    strum::Display,
    strum::EnumString,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[schema(as = OfferType)]
pub enum OfferKind {
    Draw,
    Takeback,
}

/// An offer that waits for the other player's answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
pub struct Offer {
    #[serde(rename = "type")]
    pub kind: OfferKind,
    /// The seat that made it.
    #[schema(value_type = u32)]
    pub by: Seat,
    /// The ply that a takeback returns to.
    pub to_ply: Option<u32>,
}

/// An offer that no longer stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
pub struct ClosedOffer {
    #[serde(rename = "type")]
    pub kind: OfferKind,
    /// The seat that made it.
    #[schema(value_type = u32)]
    pub by: Seat,
    pub outcome: OfferOutcome,
}

/// What became of an offer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum OfferOutcome {
    Accepted,
    Declined,
    Withdrawn,
}

impl Offer {
    fn dropped_by(self, seat: Seat) -> ClosedOffer {
        let outcome =
            if seat == self.by { OfferOutcome::Withdrawn } else { OfferOutcome::Declined };
        ClosedOffer { kind: self.kind, by: self.by, outcome }
    }
}

#[derive(Debug, Clone, Default)]
pub(super) struct Offers {
    pub open: Vec<Offer>,
    /// Declined or withdrawn since the last move.
    spent: Vec<Offer>,
    /// The latest that was answered, until the next move or offer.
    pub closed: Option<ClosedOffer>,
}

impl Offers {
    pub fn of_kind(&self, kind: OfferKind) -> Option<Offer> {
        self.open.iter().copied().find(|offer| offer.kind == kind)
    }

    pub fn is_spent(&self, seat: Seat, kind: OfferKind) -> bool {
        self.spent.iter().any(|offer| offer.by == seat && offer.kind == kind)
    }

    pub fn make(&mut self, offer: Offer) {
        self.open.push(offer);
        self.closed = None;
    }

    pub fn cancel(&mut self, seat: Seat, kind: OfferKind) {
        self.closed = self.of_kind(kind).map(|offer| offer.dropped_by(seat));
        self.spent.extend(self.open.extract_if(.., |offer| offer.kind == kind));
    }

    /// The offer need not be open: a move lets it lapse, even if it brings an offer that agrees.
    pub fn accept(&mut self, by: Seat, kind: OfferKind) {
        self.open.retain(|offer| offer.kind != kind);
        self.closed = Some(ClosedOffer { kind, by, outcome: OfferOutcome::Accepted });
    }

    /// Only the mover's own draw offer outlasts a move.
    pub fn after_move(&mut self, mover: Seat) {
        let lapses = |offer: &mut Offer| offer.kind != OfferKind::Draw || offer.by != mover;
        self.closed = self.open.extract_if(.., lapses).last().map(|offer| offer.dropped_by(mover));
        self.spent.clear();
    }
}
