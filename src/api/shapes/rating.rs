//! Ratings.

use serde::Serialize;
use utoipa::ToSchema;

use super::{Time, list};
use crate::games::Kind;
use crate::model::{self, GameId};

/// A Glicko-2 rating in one kind of game.
#[derive(Serialize, ToSchema)]
pub struct Rating {
    #[schema(example = 1500)]
    rating: i64,
    /// Whether it comes from rated games. Until then, `rating` is only a start.
    has_rating: bool,
    /// How uncertain `rating` is. It is null only in games that release 0.1.0 stored.
    #[schema(example = 350)]
    deviation: Option<i64>,
    /// Whether the deviation is above 110.
    provisional: bool,
}

impl From<model::Rating> for Rating {
    fn from(rating: model::Rating) -> Self {
        let model::Rating { points, deviation, is_earned } = rating;
        let provisional = rating.is_provisional();
        Self { rating: points, has_rating: is_earned, deviation, provisional }
    }
}

/// A user's rating after one rated game.
#[derive(Serialize, ToSchema)]
pub struct RatingChange {
    kind: Kind,
    /// Null for a private game that the caller did not play in.
    #[schema(value_type = Option<String>)]
    game_id: Option<GameId>,
    #[schema(example = 1500)]
    rating_before: i64,
    #[serde(flatten)]
    after: Rating,
    finished_at: Time,
}

list!(RatingChangeList of RatingChange);

impl From<model::RatingChange> for RatingChange {
    fn from(model::RatingChange { kind, game_id, before, after, at }: model::RatingChange) -> Self {
        Self { kind, game_id, rating_before: before, after: after.into(), finished_at: Time(at) }
    }
}
