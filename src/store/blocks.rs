//! Who has blocked whom. A block changes only while both its users are locked.

use super::args::{args, to_json};
use super::listing::newest_first;
use super::row::Row;
use super::{Found, Reader, Result, Transaction};
use crate::model::{Block, Blocker, Page, Paging, UserId};
use crate::rules::Millis;

/// The SQL for whether either of two users has blocked the other.
pub(super) fn between(one: &str, other: &str) -> String {
    let has_blocked =
        |by, whom| format!("(SELECT 1 FROM blocks WHERE user_id = {by} AND blocked_id = {whom})");
    format!("coalesce({}, {}) IS NOT NULL", has_blocked(one, other), has_blocked(other, one))
}

pub async fn insert(
    db: &mut Transaction,
    (user_id, blocked_id): (UserId, UserId),
    ordinal: i64,
    now: Millis,
) -> Result<()> {
    let sql = "INSERT INTO blocks (user_id, blocked_id, ordinal, created_at)
        VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING";
    let changed = db.run(sql, args![user_id, blocked_id, ordinal, now]).await?;
    count_edits(db, user_id, changed).await
}

pub async fn delete(db: &mut Transaction, (user_id, blocked_id): (UserId, UserId)) -> Result<()> {
    let sql = "DELETE FROM blocks WHERE user_id = $1 AND blocked_id = $2";
    let changed = db.run(sql, args![user_id, blocked_id]).await?;
    count_edits(db, user_id, changed).await
}

async fn count_edits(db: &mut Transaction, user_id: UserId, changed: u64) -> Result<()> {
    let sql = "UPDATE users SET block_edits = block_edits + $2 WHERE id = $1";
    db.run(sql, args![user_id, changed as i64]).await.map(drop)
}

pub async fn count(db: &mut Reader, user_id: UserId) -> Result<i64> {
    db.count("SELECT count(*) FROM blocks WHERE user_id = $1", args![user_id]).await
}

/// Whether there is a block between a user and any of some others.
pub async fn any_between(db: &mut Reader, user_id: UserId, others: &[UserId]) -> Result<bool> {
    let sql = format!(
        "SELECT count(*) FROM users u WHERE id {} AND {}",
        db.in_ids(),
        between("u.id", "$2")
    );
    Ok(!others.is_empty() && db.count(&sql, args![to_json(others)?, user_id]).await? > 0)
}

/// Those of these users that have ever blocked someone.
pub async fn blockers(db: &mut Reader, ids: &[UserId]) -> Result<Found<UserId, Blocker>> {
    let read = |row: &Row| {
        let user_id = row.get(0)?;
        Ok((user_id, row.get(1).map(|edits| Blocker { user_id, edits })))
    };
    db.by_ids("SELECT id, block_edits FROM users WHERE block_edits > 0 AND id", ids, read).await
}

pub async fn list(db: &mut Reader, user_id: UserId, paging: &Paging) -> Result<Page<Block>> {
    let query = "SELECT b.*, (SELECT username FROM users WHERE id = b.blocked_id) AS username
        FROM blocks b WHERE user_id = $3";
    let read = |row: &Row| {
        Ok(Block { username: row.get("username")?, created_at: row.get("created_at")? })
    };
    newest_first(db, (query, args![user_id]), paging, read).await
}
