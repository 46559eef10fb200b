//! Results and leaderboards.

use serde::Serialize;
use utoipa::ToSchema;

use super::{Time, list};
use crate::rules::{Kind, Outcome, Score, Seat, Termination};
use crate::store::{self, SeatResult};

/// How a game ended.
#[derive(Serialize, ToSchema)]
pub struct GameResult {
    #[schema(example = "k3VbR0aZ9qLm")]
    game_id: String,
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
    outcome: Outcome,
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
    pub fn of(head: &store::GameSummary) -> Option<Self> {
        let summary = head.result.as_ref()?;
        let players = summary.seats.iter().zip(&head.players).enumerate();
        let players = players.map(|(seat, (result, player))| {
            let SeatResult { outcome, score, points, rating_before, rating_after, .. } = *result;
            let username = player.user.username.clone();
            PlayerResult { seat, username, outcome, score, points, rating_before, rating_after }
        });
        Some(Self {
            game_id: head.id.clone(),
            kind: head.kind,
            termination: summary.termination,
            winner: summary.winner,
            players: players.collect(),
            plies: head.ply,
            deals: summary.deals,
            started_at: Time(head.created_at),
            finished_at: Time(head.updated_at),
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
    #[schema(example = 1500)]
    rating: i64,
    points: i64,
    wins: i64,
    draws: i64,
    losses: i64,
}

list!(Leaderboard of Standing);

impl From<store::LeaderboardRow> for Standing {
    fn from(store::LeaderboardRow { rank, username, record, .. }: store::LeaderboardRow) -> Self {
        let store::Record { points, wins, draws, losses, .. } = record;
        Self { rank, username, rating: record.shown_rating(), points, wins, draws, losses }
    }
}
