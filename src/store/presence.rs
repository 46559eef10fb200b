//! When users were last seen.

use super::args::{args, to_json};
use super::{Result, Transaction};
use crate::model::{UserId, Whereabouts};
use crate::rules::Millis;

/// The value of the column `place`.
pub(super) fn place(whereabouts: &Whereabouts) -> &str {
    match whereabouts {
        Whereabouts::Online => "",
        Whereabouts::Watching(game_id) => game_id.as_str(),
    }
}

pub async fn record(db: &mut Transaction, seen: &[(Whereabouts, UserId, Millis)]) -> Result<()> {
    let mut rows: Vec<_> =
        seen.iter().map(|(at, user_id, time)| (place(at), user_id, time)).collect();
    // So that all servers lock in one order.
    rows.sort_unstable();
    let sql = format!(
        "INSERT INTO presence (place, user_id, seen_at) SELECT * FROM {}
        WHERE EXISTS (SELECT 1 FROM users WHERE id = batch.user_id AND username IS NOT NULL)
        ON CONFLICT (place, user_id) DO UPDATE SET seen_at = excluded.seen_at
        WHERE excluded.seen_at > presence.seen_at",
        db.batch("place text, user_id text, seen_at bigint")
    );
    db.run(&sql, args![to_json(&rows)?]).await.map(drop)
}
