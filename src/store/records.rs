//! Each user's tally and rating in each kind of game.

use skillratings::glicko2::Glicko2Rating;

use super::args::{args, to_json};
use super::row::Row;
use super::users::read_badges;
use super::{Reader, Result, Transaction};
use crate::games::Kind;
use crate::model::{
    ESTABLISHED_LEAD, LeaderboardFilter, LeaderboardRow, Page, Paging, Ranking, Rating, Record,
    UserId,
};
use crate::rules::Millis;

/// Keeps each transaction short, so that moves don't wait for it.
const ROWS_AT_ONCE: u64 = 500;

fn read_record(row: &Row) -> Result<Record> {
    Ok(Record {
        user_id: row.get("user_id")?,
        kind: row.get("kind")?,
        wins: row.get("wins")?,
        draws: row.get("draws")?,
        losses: row.get("losses")?,
        points: row.get("points")?,
        glicko: Glicko2Rating {
            rating: row.get("rating")?,
            deviation: row.get("deviation")?,
            volatility: row.get("volatility")?,
        },
        rated_at: row.optional("rated_at")?,
        seniority: row.get("seniority")?,
    })
}

pub async fn of_users(db: &mut Reader, user_ids: &[UserId]) -> Result<Vec<Record>> {
    let sql = format!("SELECT * FROM records WHERE user_id {} ORDER BY kind", db.in_ids());
    db.all(&sql, args![to_json(user_ids)?], read_record).await
}

/// These users' ratings in one kind of game, in the same order.
pub async fn ratings(
    db: &mut Reader,
    kind: Kind,
    user_ids: &[UserId],
    now: Millis,
) -> Result<Vec<Rating>> {
    let records = of_users(db, user_ids).await?;
    let rating = |&id: &UserId| {
        let record = records.iter().find(|record| (record.user_id, record.kind) == (id, kind));
        record.map_or(Rating::FIRST, |record| record.rating_at(now))
    };
    Ok(user_ids.iter().map(rating).collect())
}

pub async fn save(db: &mut Transaction, records: &[Record]) -> Result<()> {
    let mut rows = Vec::new();
    for record in records {
        let Record { user_id, wins, draws, losses, points, rated_at, seniority, .. } = record;
        let Glicko2Rating { rating, deviation, volatility } = record.glicko;
        let (kind, ranked) = (<&str>::from(record.kind), record.earned_points());
        let (until, order) = (record.established_until(), record.rating_order());
        rows.push((
            user_id, kind, wins, draws, losses, points, rating, deviation, volatility, ranked,
            seniority, rated_at, until, order,
        ));
    }
    let sql = format!(
        "INSERT INTO records (user_id, kind, wins, draws, losses, points, rating, deviation,
            volatility, ranked_rating, seniority, rated_at, established_until, rating_order,
            bot_account)
        SELECT batch.*, (SELECT bot_account FROM users WHERE id = batch.user_id)
        FROM {} WHERE TRUE ON CONFLICT (user_id, kind) DO UPDATE SET
            wins = excluded.wins, draws = excluded.draws, losses = excluded.losses,
            points = excluded.points, rating = excluded.rating, deviation = excluded.deviation,
            volatility = excluded.volatility, ranked_rating = excluded.ranked_rating,
            rated_at = excluded.rated_at, established_until = excluded.established_until,
            rating_order = excluded.rating_order",
        db.batch(
            "user_id text, kind text, wins bigint, draws bigint, losses bigint, points bigint,
            rating float, deviation float, volatility float, ranked bigint, seniority bigint,
            rated_at bigint, established_until bigint, rating_order bigint"
        )
    );
    db.run(&sql, args![to_json(&rows)?]).await.map(drop)
}

/// For a user who is locked, and has become a bot account.
pub async fn mark_bot_account(db: &mut Transaction, user_id: UserId) -> Result<()> {
    let sql = "UPDATE records SET bot_account = TRUE WHERE user_id = $1";
    db.run(sql, args![user_id]).await.map(drop)
}

/// Whether idle time has made a rating provisional that is still ranked as established.
pub async fn has_lapsed(db: &mut Reader, now: Millis) -> Result<bool> {
    let sql = "SELECT 1 FROM records WHERE established_until <= $1
        ORDER BY established_until LIMIT 1";
    Ok(!db.rows(sql, args![now]).await?.is_empty())
}

/// Ranks some of those as provisional, and says whether more may be left.
pub async fn rank_lapsed(db: &mut Transaction, now: Millis) -> Result<bool> {
    let sql = format!(
        "UPDATE records SET established_until = NULL, rating_order = ranked_rating
        WHERE (user_id, kind) IN (SELECT user_id, kind FROM records WHERE established_until <= $1
            ORDER BY established_until LIMIT {ROWS_AT_ONCE} {})",
        if db.is_postgres() { "FOR NO KEY UPDATE SKIP LOCKED" } else { "" }
    );
    Ok(db.run(&sql, args![now]).await? == ROWS_AT_ONCE)
}

/// The users with a record whose columns for the leaderboards disagree with their sources.
pub async fn out_of_step(db: &mut Reader) -> Result<Vec<UserId>> {
    let sql = format!(
        "SELECT DISTINCT user_id FROM records r JOIN users u ON u.id = r.user_id
        WHERE r.bot_account <> u.bot_account OR u.username IS NULL
            OR (rated_at IS NULL) <> (rating_order IS NULL)
            OR abs(ranked_rating - rating) > 0.5
            OR rating_order IS DISTINCT FROM ranked_rating
                + CASE WHEN established_until IS NULL THEN 0 ELSE {ESTABLISHED_LEAD} END"
    );
    db.column(&sql, args![]).await
}

/// Equals share a rank. The cursor carries the count and rank reached, so no page counts rows.
pub async fn leaderboard(
    db: &mut Reader,
    LeaderboardFilter { kind, by, with_bot_accounts }: LeaderboardFilter,
    paging: &Paging,
    now: Millis,
) -> Result<Page<LeaderboardRow>> {
    let column = match by {
        Ranking::Points => "points",
        Ranking::Rating => "rating_order",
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
        let record = read_record(row)?;
        items.push(LeaderboardRow {
            rank,
            username: row.get("username")?,
            badges: read_badges(row)?,
            rating: record.rating_at(now),
            record,
        });
    }
    let last = items.last().filter(|_| rows.len() > paging.limit);
    let next = last.map(|last| paging.cursor(vec![value, last.record.seniority, count, rank]));
    Ok(Page { items, next })
}
