//! Each user's tally and rating in each kind of game.

use skillratings::glicko2::Glicko2Rating;

use super::args::{args, to_json};
use super::row::Row;
use super::users::read_badges;
use super::{Reader, Result, Transaction};
use crate::games::Kind;
use crate::model::{
    FIRST_RATING, LeaderboardFilter, LeaderboardRow, Page, Paging, Ranking, Record, UserId,
};

fn read_record(row: &Row) -> Result<Record> {
    Ok(Record {
        user_id: row.get("user_id")?,
        kind: row.get("kind")?,
        wins: row.get("wins")?,
        draws: row.get("draws")?,
        losses: row.get("losses")?,
        points: row.get("points")?,
        rating: Glicko2Rating {
            rating: row.get("rating")?,
            deviation: row.get("deviation")?,
            volatility: row.get("volatility")?,
        },
        ranked_rating: row.optional("ranked_rating")?,
        seniority: row.get("seniority")?,
    })
}

pub async fn of_users(db: &mut Reader, user_ids: &[UserId]) -> Result<Vec<Record>> {
    let sql = format!("SELECT * FROM records WHERE user_id {} ORDER BY kind", db.in_ids());
    db.all(&sql, args![to_json(user_ids)?], read_record).await
}

/// These users' ratings in one kind of game, as they are shown, in the same order.
pub async fn ratings(db: &mut Reader, kind: Kind, user_ids: &[UserId]) -> Result<Vec<i64>> {
    let earned = earned_ratings(db, kind, user_ids).await?;
    Ok(earned.into_iter().map(|rating| rating.unwrap_or(FIRST_RATING)).collect())
}

/// The same, with none for a user who has played no rated game.
pub async fn earned_ratings(
    db: &mut Reader,
    kind: Kind,
    user_ids: &[UserId],
) -> Result<Vec<Option<i64>>> {
    let records = of_users(db, user_ids).await?;
    let rating = |&id: &UserId| {
        records.iter().find(|record| (record.user_id, record.kind) == (id, kind))?.ranked_rating
    };
    Ok(user_ids.iter().map(rating).collect())
}

pub async fn save(db: &mut Transaction, records: &[Record]) -> Result<()> {
    let mut rows = Vec::new();
    for record in records {
        let Record { user_id, wins, draws, losses, points, seniority, .. } = record;
        let Glicko2Rating { rating, deviation, volatility } = record.rating;
        let (kind, ranked) = (<&str>::from(record.kind), record.ranked_rating);
        rows.push((
            user_id, kind, wins, draws, losses, points, rating, deviation, volatility, ranked,
            seniority,
        ));
    }
    let sql = format!(
        "INSERT INTO records (user_id, kind, wins, draws, losses, points, rating, deviation,
            volatility, ranked_rating, seniority, bot_account)
        SELECT batch.*, (SELECT bot_account FROM users WHERE id = batch.user_id)
        FROM {} WHERE TRUE ON CONFLICT (user_id, kind) DO UPDATE SET
            wins = excluded.wins, draws = excluded.draws, losses = excluded.losses,
            points = excluded.points, rating = excluded.rating, deviation = excluded.deviation,
            volatility = excluded.volatility, ranked_rating = excluded.ranked_rating",
        db.batch(
            "user_id text, kind text, wins bigint, draws bigint, losses bigint, points bigint,
            rating float, deviation float, volatility float, ranked bigint, seniority bigint"
        )
    );
    db.run(&sql, args![to_json(&rows)?]).await.map(drop)
}

/// For a user who is locked, and has become a bot account.
pub async fn mark_bot_account(db: &mut Transaction, user_id: UserId) -> Result<()> {
    let sql = "UPDATE records SET bot_account = TRUE WHERE user_id = $1";
    db.run(sql, args![user_id]).await.map(drop)
}

/// Equals share a rank. The cursor carries the count and rank reached, so no page counts rows.
pub async fn leaderboard(
    db: &mut Reader,
    LeaderboardFilter { kind, by, with_bot_accounts }: LeaderboardFilter,
    paging: &Paging,
) -> Result<Page<LeaderboardRow>> {
    let column = match by {
        Ranking::Points => "points",
        Ranking::Rating => "ranked_rating",
    };
    let order = format!("ORDER BY {column} DESC, seniority DESC LIMIT $4");
    let range = |of_bots: bool| {
        format!(
            "SELECT * FROM (SELECT * FROM records WHERE kind = $1 AND bot_account = {of_bots}
            AND {column} IS NOT NULL AND ({column}, seniority) < ($2, $3) {order}) AS part"
        )
    };
    let bots = if with_bot_accounts { format!("UNION ALL {}", range(true)) } else { String::new() };
    let sql = format!(
        "SELECT r.*, (SELECT coalesce(username, '') FROM users WHERE id = r.user_id) AS username,
            (SELECT role FROM users WHERE id = r.user_id) AS role
        FROM ({} {bots}) AS r {order}",
        range(false)
    );
    let [mut value, seniority] = [0, 1].map(|key| paging.key(key).unwrap_or(i64::MAX));
    let [mut count, mut rank] = [2, 3].map(|key| paging.key(key).unwrap_or(0));
    let rows = db.rows(&sql, args![kind, value, seniority, paging.limit + 1]).await?;
    let mut items = Vec::new();
    for row in rows.iter().take(paging.limit) {
        count = count.saturating_add(1);
        let own_value = row.get(column)?;
        if own_value != value {
            (value, rank) = (own_value, count);
        }
        items.push(LeaderboardRow {
            rank,
            username: row.get("username")?,
            badges: read_badges(row)?,
            record: read_record(row)?,
        });
    }
    let last = items.last().filter(|_| rows.len() > paging.limit);
    let next = last.map(|last| paging.cursor(vec![value, last.record.seniority, count, rank]));
    Ok(Page { items, next })
}
