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

#[derive(Debug, Clone, Default)]
pub(super) struct Offers {
    pub open: Vec<Offer>,
    /// Declined or withdrawn since the last move.
    spent: Vec<Offer>,
}

impl Offers {
    pub fn of_kind(&self, kind: OfferKind) -> Option<Offer> {
        self.open.iter().copied().find(|offer| offer.kind == kind)
    }

    pub fn is_spent(&self, seat: Seat, kind: OfferKind) -> bool {
        self.spent.iter().any(|offer| offer.by == seat && offer.kind == kind)
    }

    pub fn cancel(&mut self, kind: OfferKind) {
        self.spent.extend(self.open.extract_if(.., |offer| offer.kind == kind));
    }

    pub fn grant_takeback(&mut self) {
        self.open.retain(|offer| offer.kind != OfferKind::Takeback);
    }

    /// Only the mover's own draw offer outlasts a move.
    pub fn after_move(&mut self, mover: Seat) {
        self.open.retain(|offer| offer.kind == OfferKind::Draw && offer.by == mover);
        self.spent.clear();
    }
}
