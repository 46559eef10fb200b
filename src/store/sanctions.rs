//! Mutes and bans. A user has at most one of each, which may have lapsed.

use super::args::{args, to_json};
use super::listing::newest_first;
use super::row::Row;
use super::{Reader, Result, Transaction};
use crate::model::club::{Sanction, SanctionType};
use crate::model::{Page, Paging, UserId};
use crate::rules::Millis;

/// What [`read_sanction`] needs of `sanctions s`.
pub(super) const SANCTION: &str =
    "s.*, (SELECT username FROM users WHERE id = s.user_id) AS username";

pub(super) fn read_sanction(row: &Row) -> Result<Sanction> {
    Ok(Sanction {
        user_id: row.get("user_id")?,
        username: row.get("username")?,
        of_type: row.get("type")?,
        reason: row.get("reason")?,
        until: row.optional("ends_at")?,
        created_at: row.get("created_at")?,
    })
}

/// Replaces any of the same type, for a user who is locked.
pub async fn put(db: &mut Transaction, sanction: &Sanction, ordinal: i64) -> Result<()> {
    let Sanction { user_id, of_type, reason, until, created_at, .. } = sanction;
    delete(db, *user_id, *of_type).await?;
    let sql = "INSERT INTO sanctions (user_id, type, ordinal, reason, ends_at, unfinished,
        created_at) VALUES ($1, $2, $3, $4, $5, $6, $7)";
    let is_ban = *of_type == SanctionType::Ban;
    db.run(sql, args![user_id, of_type, ordinal, reason, until, is_ban, created_at]).await.map(drop)
}

pub async fn delete(db: &mut Transaction, user_id: UserId, of_type: SanctionType) -> Result<()> {
    let sql = "DELETE FROM sanctions WHERE user_id = $1 AND type = $2";
    db.run(sql, args![user_id, of_type]).await.map(drop)
}

/// Those of these users that hold now.
pub async fn on(db: &mut Reader, user_ids: &[UserId], now: Millis) -> Result<Vec<Sanction>> {
    let sql =
        format!("SELECT {SANCTION} FROM sanctions s WHERE user_id {} ORDER BY type", db.in_ids());
    let mut sanctions = db.all(&sql, args![to_json(user_ids)?], read_sanction).await?;
    sanctions.retain(|sanction| sanction.holds_at(now));
    Ok(sanctions)
}

/// Likewise, but only the bans.
pub async fn bans_on(db: &mut Reader, user_ids: &[UserId], now: Millis) -> Result<Vec<Sanction>> {
    let mut sanctions = on(db, user_ids, now).await?;
    sanctions.retain(|sanction| sanction.of_type == SanctionType::Ban);
    Ok(sanctions)
}

/// All that hold now, or one user's.
pub async fn list(
    db: &mut Reader,
    user_id: Option<UserId>,
    now: Millis,
    paging: &Paging,
) -> Result<Page<Sanction>> {
    let whose = if user_id.is_some() { "AND user_id = $4" } else { "" };
    let query = format!(
        "SELECT {SANCTION} FROM sanctions s WHERE (ends_at IS NULL OR ends_at > $3) {whose}"
    );
    newest_first(db, (&query, args![now, user_id]), paging, read_sanction).await
}

fn read_ban(row: &Row) -> Result<(UserId, i64)> {
    Ok((row.get("user_id")?, row.get("ordinal")?))
}

/// The users that were banned after an ordinal, each with that of its ban.
pub async fn bans_after(db: &mut Reader, ordinal: i64) -> Result<Vec<(UserId, i64)>> {
    let sql = "SELECT user_id, ordinal FROM sanctions WHERE ordinal > $1 AND type = 'ban'
        ORDER BY ordinal";
    db.all(sql, args![ordinal], read_ban).await
}

/// Likewise, some whose challenges and games are not all closed yet.
pub async fn unfinished_bans(db: &mut Reader) -> Result<Vec<(UserId, i64)>> {
    let sql = "SELECT user_id, ordinal FROM sanctions WHERE unfinished LIMIT 16";
    db.all(sql, args![], read_ban).await
}

pub async fn mark_finished(db: &mut Transaction, user_id: UserId, ordinal: i64) -> Result<()> {
    let sql = "UPDATE sanctions SET unfinished = FALSE WHERE user_id = $1 AND ordinal = $2";
    db.run(sql, args![user_id, ordinal]).await.map(drop)
}
