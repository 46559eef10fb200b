//! Each user's tally and rating in each kind of game.

use serde::Deserialize;
use utoipa::ToSchema;

use super::db::{args, to_json};
use super::{Cursor, Db, Page, Paging, Result};
use crate::rules::Kind;

#[derive(Debug, Clone, sqlx::FromRow)]
pub struct Record {
    pub user_id: String,
    #[sqlx(try_from = "String")]
    pub kind: Kind,
    pub wins: i64,
    pub draws: i64,
    pub losses: i64,
    pub points: i64,
    pub rating: f64,
    pub deviation: f64,
    pub volatility: f64,
    /// The rating as it is shown, once there has been a rated game.
    pub ranked_rating: Option<i64>,
    /// Breaks ties on a leaderboard.
    pub seniority: i64,
}

impl Record {
    pub fn shown_rating(&self) -> i64 {
        self.rating.round() as i64
    }
}

impl TryFrom<String> for Kind {
    type Error = strum::ParseError;

    fn try_from(name: String) -> std::result::Result<Self, Self::Error> {
        name.parse()
    }
}

/// What a leaderboard is ordered by.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Ranking {
    #[default]
    Points,
    Rating,
}

/// A line of a leaderboard.
#[derive(Debug, Clone, sqlx::FromRow)]
pub struct LeaderboardRow {
    #[sqlx(skip)]
    pub rank: i64,
    pub username: String,
    #[sqlx(flatten)]
    pub record: Record,
    ranked_by: i64,
}

impl Db {
    pub async fn records(&mut self, user_ids: &[impl serde::Serialize]) -> Result<Vec<Record>> {
        let sql = format!("SELECT * FROM records WHERE user_id {} ORDER BY kind", self.in_ids());
        self.all(&sql, args![&to_json(user_ids)?]).await
    }

    pub async fn save_records(&mut self, records: &[&Record]) -> Result<()> {
        let rows = records.iter().map(|record| {
            let Record { user_id, kind, wins, draws, losses, points, seniority, .. } = record;
            let Record { rating, deviation, volatility, ranked_rating: ranked, .. } = record;
            (
                user_id, kind, wins, draws, losses, points, rating, deviation, volatility, ranked,
                seniority,
            )
        });
        let sql = format!(
            "INSERT INTO records (user_id, kind, wins, draws, losses, points, rating, deviation,
                volatility, ranked_rating, seniority)
            SELECT * FROM {} WHERE TRUE ON CONFLICT (user_id, kind) DO UPDATE SET
                wins = excluded.wins, draws = excluded.draws, losses = excluded.losses,
                points = excluded.points, rating = excluded.rating, deviation = excluded.deviation,
                volatility = excluded.volatility, ranked_rating = excluded.ranked_rating",
            self.batch(
                "user_id text, kind text, wins bigint, draws bigint, losses bigint, points bigint,
                rating float, deviation float, volatility float, ranked bigint, seniority bigint"
            )
        );
        self.run(&sql, args![&to_json(&rows.collect::<Vec<_>>())?]).await.map(drop)
    }

    /// Equals share a rank. The cursor carries the place and rank reached, so no page counts rows.
    pub async fn leaderboard(
        &mut self,
        kind: Kind,
        by: Ranking,
        paging: &Paging,
    ) -> Result<Page<LeaderboardRow>> {
        let column = match by {
            Ranking::Points => "points",
            Ranking::Rating => "ranked_rating",
        };
        let sql = format!(
            "SELECT r.*, {column} AS ranked_by,
                (SELECT coalesce(username, '') FROM users WHERE id = r.user_id) AS username
            FROM records r
            WHERE kind = $1 AND {column} IS NOT NULL AND ({column}, seniority) < ($2, $3)
            ORDER BY {column} DESC, seniority DESC LIMIT $4"
        );
        let [mut value, seniority] = [0, 1].map(|key| paging.key(key).unwrap_or(i64::MAX));
        let [mut place, mut rank] = [2, 3].map(|key| paging.key(key).unwrap_or(0));
        let mut items: Vec<LeaderboardRow> =
            self.all(&sql, args![kind, value, seniority, paging.limit + 1]).await?;
        let more = items.len() > paging.limit;
        items.truncate(paging.limit);
        for row in &mut items {
            place = place.saturating_add(1);
            if row.ranked_by != value {
                (value, rank) = (row.ranked_by, place);
            }
            row.rank = rank;
        }
        let last = items.last().filter(|_| more);
        let next = last.map(|last| Cursor(vec![value, last.record.seniority, place, rank]));
        Ok(Page { items, next })
    }
}
