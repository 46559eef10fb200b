//! A challenge: the invitation that every game starts as.

use serde::{Deserialize, Serialize};
use strum::VariantArray;
use utoipa::ToSchema;

use super::{ChallengeId, Error, GameId, Result, UserId, UserRef};
use crate::games::State;
use crate::rules::{Millis, Seat, Seats};
use crate::table::{Staging, Terms};

/// Who can find a challenge and see its game.
#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    ToSchema,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Visibility {
    #[default]
    Public,
    Private,
}

/// Whether a challenge is open, or how it closed.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    ToSchema,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum ChallengeStatus {
    Open,
    Accepted,
    Declined,
    Withdrawn,
    Expired,
}

/// A user's side of a challenge.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Deserialize, ToSchema, strum::IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Role {
    Sent,
    Received,
}

#[derive(Debug, Clone)]
pub struct Challenge {
    pub id: ChallengeId,
    pub ordinal: i64,
    pub status: ChallengeStatus,
    pub visibility: Visibility,
    pub creator_id: UserId,
    pub terms: Terms,
    pub resumes: Resumes,
    pub staging: Staging,
    pub while_online: bool,
    /// How far a joiner's rating may be from the creator's.
    pub rating_range: Option<u32>,
    pub game_id: Option<GameId>,
    pub created_at: Millis,
    pub expires_at: Millis,
    /// An empty seat is open to anyone.
    pub seats: Vec<Option<Participant>>,
}

/// The position that a challenge's game is played on from.
#[derive(Debug, Clone)]
pub enum Resumes {
    Nothing,
    /// That of a saved game, which has not been replayed yet.
    Unseen,
    From(State),
}

/// A user who has taken a seat, or for whom it is kept.
#[derive(Debug, Clone, Hash)]
pub struct Participant {
    pub user: UserRef,
    pub invited: bool,
    pub accepted: bool,
}

/// That a user has opened a challenge, taken a seat in it or been invited to it.
#[derive(Debug, Clone, Copy)]
pub struct Join {
    /// From 1, for each user.
    pub number: i64,
    pub challenge_id: ChallengeId,
    /// The challenge's game, if the user plays in it.
    pub game_id: Option<GameId>,
    /// Whether the user has taken its seat, and is not merely invited.
    pub is_seated: bool,
    /// Whether that game is active, or the challenge is open and still has the user in it.
    pub goes_on: bool,
}

impl Participant {
    /// Its name is filled in when its account is locked.
    pub fn creator(id: UserId) -> Self {
        Self { user: UserRef::unnamed(id), invited: false, accepted: true }
    }

    /// A bot accepts at once.
    pub fn invited(user: UserRef) -> Self {
        Self { accepted: user.is_bot(), user, invited: true }
    }
}

impl Challenge {
    pub fn participants(&self) -> impl Iterator<Item = &Participant> {
        self.seats.iter().flatten()
    }

    pub fn seat_of(&self, user_id: UserId) -> Option<Seat> {
        self.seats.iter().position(|seat| seat.as_ref().is_some_and(|one| one.user.id == user_id))
    }

    pub fn bots(&self) -> Seats {
        let is_bot = |seat: Seat| self.seats[seat].as_ref().is_some_and(|one| one.user.is_bot());
        Seats::all(self.seats.len()).filter(is_bot)
    }

    pub fn is_custom(&self) -> bool {
        self.terms.setup.module().is_some()
    }

    /// Whether two that resume nothing could swap their games' first tables.
    pub fn starts_like(&self, other: &Self) -> bool {
        (&self.terms, &self.staging, self.bots()) == (&other.terms, &other.staging, other.bots())
    }

    pub fn has_bot(&self) -> bool {
        !self.bots().is_empty()
    }

    pub fn free_seat(&self) -> Option<Seat> {
        self.seats.iter().position(Option::is_none)
    }

    pub fn is_open(&self) -> bool {
        self.status == ChallengeStatus::Open
    }

    /// Whether it has led to a game, or still can.
    pub fn is_alive(&self) -> bool {
        matches!(self.status, ChallengeStatus::Open | ChallengeStatus::Accepted)
    }

    pub fn is_full(&self) -> bool {
        self.free_seat().is_none() && self.participants().all(|one| one.accepted)
    }

    pub fn has_deleted_user(&self) -> bool {
        self.participants().any(|one| one.user.is_deleted())
    }

    pub fn check_open(&self) -> Result<()> {
        if self.is_open() { Ok(()) } else { Err(Error::ChallengeClosed(self.status)) }
    }

    /// The creator withdraws it, an invited user declines it, and anyone else frees a seat.
    pub fn leave(&mut self, user_id: UserId) {
        if self.creator_id == user_id {
            self.status = ChallengeStatus::Withdrawn;
        } else if let Some(seat) = self.seat_of(user_id) {
            match &mut self.seats[seat] {
                Some(Participant { invited: true, accepted, .. }) => {
                    *accepted = false;
                    self.status = ChallengeStatus::Declined;
                }
                taken => *taken = None,
            }
        }
    }
}
