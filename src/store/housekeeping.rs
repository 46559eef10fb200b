//! Finding and removing what nobody can use any more.

use super::args::args;
use super::{Reader, Result, Transaction};
use crate::model::UserId;
use crate::rules::Millis;

/// Keeps each transaction short, so that moves don't wait for it.
const ROWS_AT_ONCE: usize = 200;

/// Rows that are of no use once they are old enough.
#[derive(Debug, Clone, Copy)]
pub enum OldRows {
    Logins,
    UnplayedChallenges,
    Receipts,
    Spectators,
    Mails,
    UnusedInvitations,
    Sanctions,
}

/// Deletes some of those from before a time, and says whether more may be left.
pub async fn delete_some(db: &mut Transaction, rows: OldRows, before: Millis) -> Result<bool> {
    let (table, key, condition) = match rows {
        OldRows::Logins => ("tokens", "id", "name IS NULL AND rotated_at < $1"),
        OldRows::UnplayedChallenges => ("challenges", "id", "game_id IS NULL AND expires_at < $1"),
        OldRows::Receipts => ("receipts", "user_id, key", "created_at < $1"),
        OldRows::Spectators => ("presence", "place, user_id", "place > '' AND seen_at < $1"),
        OldRows::Sanctions => ("sanctions", "user_id, type", "ends_at < $1 AND NOT unfinished"),
        OldRows::UnusedInvitations => ("invitations", "id", "used_by IS NULL AND expires_at < $1"),
        OldRows::Mails => ("mails", "id", "created_at < $1"),
    };
    let sql = format!(
        "DELETE FROM {table} WHERE ({key}) IN (SELECT {key} FROM {table} WHERE {condition}
            LIMIT {ROWS_AT_ONCE} {})",
        if db.is_postgres() { "FOR UPDATE SKIP LOCKED" } else { "" }
    );
    Ok(db.run(&sql, args![before]).await? == ROWS_AT_ONCE as u64)
}

/// Some guests who were last seen before a time, and have no token to come back with.
pub async fn gone_guests(db: &mut Reader, before: Millis) -> Result<Vec<UserId>> {
    let sql = format!(
        "SELECT id FROM users u
        WHERE password_hash IS NULL AND ordinal IS NOT NULL AND created_at < $1
            AND NOT EXISTS (SELECT 1 FROM tokens WHERE user_id = u.id)
            AND NOT EXISTS
                (SELECT 1 FROM presence WHERE place = '' AND user_id = u.id AND seen_at >= $1)
        ORDER BY created_at LIMIT {ROWS_AT_ONCE}"
    );
    db.column(&sql, args![before]).await
}
