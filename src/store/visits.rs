//! Guests that last only as long as a connection.

use super::args::{args, to_json};
use super::{Reader, Result, Transaction};
use crate::model::UserId;
use crate::rules::Millis;

pub async fn insert(db: &mut Transaction, user_id: UserId, now: Millis) -> Result<()> {
    db.run("INSERT INTO visits (user_id, seen_at) VALUES ($1, $2)", args![user_id, now])
        .await
        .map(drop)
}

/// Its user becomes a guest like any other.
pub async fn delete(db: &mut Transaction, user_id: UserId) -> Result<()> {
    db.run("DELETE FROM visits WHERE user_id = $1", args![user_id]).await.map(drop)
}

pub async fn renew(db: &mut Transaction, user_ids: &[UserId], now: Millis) -> Result<()> {
    let sql = format!("UPDATE visits SET seen_at = $2 WHERE user_id {}", db.in_ids());
    db.run(&sql, args![to_json(user_ids)?, now]).await.map(drop)
}

/// Some of those that have not been renewed since a time.
pub async fn lapsed(db: &mut Reader, since: Millis) -> Result<Vec<UserId>> {
    db.column("SELECT user_id FROM visits WHERE seen_at < $1 LIMIT 1024", args![since]).await
}
