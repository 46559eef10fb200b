//! What a list is asked to hold, and in which order.

use serde::Deserialize;
use utoipa::ToSchema;

use super::{ChallengeStatus, GameStatus, Role, UserId, Whereabouts};
use crate::games::Kind;
use crate::rules::{Millis, Outcome};

/// Whose games, challenges or results a list has.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Whose {
    #[default]
    Anyone,
    User(UserId),
    /// The filter names a user who does not exist.
    Nobody,
}

impl Whose {
    pub fn user_id(self) -> Option<UserId> {
        match self {
            Self::User(id) => Some(id),
            Self::Anyone | Self::Nobody => None,
        }
    }
}

#[derive(Debug, Clone, Default)]
pub struct UserFilter {
    /// Only those who were there in the last minute.
    pub at: Option<Whereabouts>,
    /// What the name begins with.
    pub search: String,
    pub only_staff: bool,
    /// It needs `at`, since no index holds them.
    pub only_bot_accounts: bool,
}

impl UserFilter {
    pub fn at(whereabouts: Whereabouts) -> Self {
        Self { at: Some(whereabouts), ..Self::default() }
    }
}

#[derive(Debug, Clone, Default)]
pub struct ChallengeFilter {
    pub viewer: Option<UserId>,
    pub creator: Whose,
    pub kind: Option<Kind>,
    pub role: Option<Role>,
    pub status: Option<ChallengeStatus>,
    /// Only those with a seat that is open to anyone.
    pub free_seat: bool,
}

#[derive(Debug, Clone, Default)]
pub struct GameFilter {
    pub viewer: Option<UserId>,
    pub player: Whose,
    pub kind: Option<Kind>,
    pub status: Option<GameStatus>,
    pub my_turn: bool,
    /// Whether a computer player has a seat. It is known only of active games.
    pub bots: Option<bool>,
    /// Whether the viewer has a seat.
    pub mine: Option<bool>,
}

#[derive(Debug, Clone, Default)]
pub struct ResultFilter {
    pub viewer: Option<UserId>,
    pub player: Whose,
    pub kind: Option<Kind>,
    pub order: ResultOrder,
    /// These need a `player`.
    pub details: ResultDetails,
}

/// Which of one player's results a list has.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct ResultDetails {
    pub opponent: Whose,
    pub outcome: Option<Outcome>,
    pub rated: Option<bool>,
    pub since: Option<Millis>,
    pub before: Option<Millis>,
}

#[derive(Debug, Clone, Default)]
pub struct SaveFilter {
    pub kind: Option<Kind>,
    /// Each of its words must occur in the name or in a tag's value.
    pub search: String,
}

#[derive(Debug, Clone, Copy)]
pub struct LeaderboardFilter {
    pub kind: Kind,
    pub by: Ranking,
    pub with_bot_accounts: bool,
}

/// The order of a list of results.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ResultOrder {
    #[default]
    Recent,
    Score,
}

/// What a leaderboard is ordered by.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Ranking {
    #[default]
    Points,
    Rating,
}
