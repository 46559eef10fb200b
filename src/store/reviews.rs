//! Reviews, and the queue of those that are still running.

use super::args::args;
use super::row::Row;
use super::{Reader, Result, Transaction, stored};
use crate::model::{Review, ReviewId, SaveId, UserId};
use crate::rules::Millis;

/// Only each user's oldest is worked on, so that users take turns.
const NEXT_DUE: &str = "SELECT id FROM reviews r WHERE due_at <= $1 AND NOT EXISTS
    (SELECT 1 FROM reviews WHERE user_id = r.user_id AND ordinal < r.ordinal)
    ORDER BY due_at LIMIT 1";

/// Who has asked for a review, and when.
pub struct Request {
    pub user_id: UserId,
    pub save_id: Option<SaveId>,
    pub ordinal: i64,
    pub real_now: Millis,
}

/// Says whether it is new.
pub async fn insert(db: &mut Transaction, review: &Review, request: Request) -> Result<bool> {
    let Request { user_id, save_id, ordinal, real_now } = request;
    let sql = "INSERT INTO reviews (id, ordinal, save_id, snapshot, evaluations, user_id, due_at)
        VALUES ($1, $2, $3, $4, '[]', $5, $6) ON CONFLICT DO NOTHING";
    let snapshot = stored::write(&review.snapshot)?;
    Ok(db.run(sql, args![review.id, ordinal, save_id, snapshot, user_id, real_now]).await? > 0)
}

pub async fn find(db: &mut Reader, id: ReviewId) -> Result<Option<Review>> {
    let read = |row: &Row| {
        Ok(Review {
            id: row.get("id")?,
            snapshot: stored::read(row.text("snapshot")?.unwrap_or_default())?,
            evaluations: stored::read(row.text("evaluations")?.unwrap_or_default())?,
        })
    };
    db.first("SELECT id, snapshot, evaluations FROM reviews WHERE id = $1", args![id], read).await
}

/// How many are running: the user's, and everyone's.
pub async fn count_running(db: &mut Reader, user_id: UserId) -> Result<(i64, i64)> {
    let sql = "SELECT (SELECT count(*) FROM reviews WHERE user_id = $1),
        (SELECT count(*) FROM reviews WHERE due_at IS NOT NULL)";
    let read = |row: &Row| Ok((row.get(0)?, row.get(1)?));
    Ok(db.first(sql, args![user_id], read).await?.unwrap_or_default())
}

pub async fn any_due(db: &mut Reader, real_now: Millis) -> Result<bool> {
    Ok(!db.rows(NEXT_DUE, args![real_now]).await?.is_empty())
}

/// Keeps other servers off the one that has waited longest, until `until`.
pub async fn lease(
    db: &mut Transaction,
    real_now: Millis,
    until: Millis,
) -> Result<Option<ReviewId>> {
    let skip = if db.is_postgres() { "FOR UPDATE SKIP LOCKED" } else { "" };
    let sql = format!("UPDATE reviews SET due_at = $2 WHERE id = ({NEXT_DUE} {skip}) RETURNING id");
    db.value(&sql, args![real_now, until]).await
}

/// Stores how far it has come, unless a server that took it over has come further.
pub async fn advance(db: &mut Transaction, review: &Review, real_now: Millis) -> Result<()> {
    let due_at = (!review.is_done()).then_some(real_now);
    let sql = "UPDATE reviews SET evaluations = $2, due_at = $3,
            user_id = CASE WHEN $4 THEN NULL ELSE user_id END
        WHERE id = $1 AND due_at IS NOT NULL AND ($4 OR length(evaluations) < length($2))";
    let evaluations = stored::write(&review.evaluations)?;
    db.run(sql, args![review.id, evaluations, due_at, review.is_done()]).await.map(drop)
}

pub async fn delete(db: &mut Transaction, id: ReviewId) -> Result<()> {
    db.run("DELETE FROM reviews WHERE id = $1", args![id]).await.map(drop)
}

pub async fn next_to_verify(db: &mut Reader, last: Option<ReviewId>) -> Result<Vec<ReviewId>> {
    let sql = "SELECT id FROM reviews WHERE id > coalesce($1, '') ORDER BY id LIMIT 500";
    db.column(sql, args![last]).await
}
