//! Results and leaderboards.

use serde::Serialize;
use utoipa::ToSchema;

use super::rating::Rating;
use super::user::Badges;
use super::{Time, list};
use crate::games::Kind;
use crate::model::{self, GameId};
use crate::rules::{Outcome, Place, Score, Seat, Termination};

/// How a game ended.
#[derive(Serialize, ToSchema)]
pub struct GameResult {
    #[schema(value_type = String, example = "k3VbR0aZ9qLm")]
    game_id: GameId,
    kind: Kind,
    termination: Termination,
    /// A seat, or null for a draw.
    #[schema(value_type = Option<u32>)]
    winner: Option<Seat>,
    players: Vec<PlayerResult>,
    plies: u32,
    /// The finished deals of a card game; else null.
    deals: Option<u32>,
    started_at: Time,
    finished_at: Time,
}

list!(GameResultList of GameResult);

/// How a game ended for one player.
#[derive(Serialize, ToSchema)]
struct PlayerResult {
    #[schema(value_type = u32)]
    seat: Seat,
    /// Null once the account is deleted.
    #[schema(example = "north")]
    username: Option<String>,
    #[serde(flatten)]
    badges: Badges,
    outcome: Outcome,
    /// From 1. Equals share a place.
    #[schema(value_type = u32, example = 1)]
    place: Place,
    /// 1, 0.5 or 0; or discs, chips or the sum of payments.
    #[schema(value_type = f64)]
    score: Score,
    /// 100 for a win, 5 for a draw and 1 for a loss; 0 if the game does not count.
    points: i64,
    /// Null unless the game was rated.
    rating_before: Option<i64>,
    rating_after: Option<i64>,
}

impl GameResult {
    pub fn of(summary: &model::GameSummary) -> Option<Self> {
        let result = summary.result.as_ref()?;
        let players = result.seats.iter().zip(&summary.players).enumerate();
        let players = players.map(|(seat, (result, player))| PlayerResult {
            seat,
            username: player.user.username.clone(),
            badges: player.user.badges.into(),
            outcome: result.outcome,
            place: result.place,
            score: result.score,
            points: result.points,
            rating_before: result.rating_before,
            rating_after: result.rating_after,
        });
        Some(Self {
            game_id: summary.id,
            kind: summary.kind,
            termination: result.termination,
            winner: result.winner,
            players: players.collect(),
            plies: summary.ply,
            deals: result.deals,
            started_at: Time(summary.created_at),
            finished_at: Time(summary.updated_at),
        })
    }
}

/// A line of a leaderboard.
#[derive(Serialize, ToSchema)]
pub struct Standing {
    /// From 1. Equals share a rank.
    rank: i64,
    #[schema(example = "north")]
    username: String,
    #[serde(flatten)]
    badges: Badges,
    #[serde(flatten)]
    rating: Rating,
    points: i64,
    wins: i64,
    draws: i64,
    losses: i64,
}

list!(Leaderboard of Standing);

impl From<model::LeaderboardRow> for Standing {
    fn from(row: model::LeaderboardRow) -> Self {
        let model::LeaderboardRow { rank, username, badges, record, rating } = row;
        let model::Record { points, wins, draws, losses, .. } = record;
        let (badges, rating) = (badges.into(), rating.into());
        Self { rank, username, badges, rating, points, wins, draws, losses }
    }
}
