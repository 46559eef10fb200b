//! The audit list. It is only ever appended to.

use super::args::args;
use super::listing::newest_first;
use super::row::Row;
use super::{Reader, Result, Transaction};
use crate::model::club::{AuditEntry, Deed};
use crate::model::{AuditId, Page, Paging, UserId};
use crate::rules::Millis;

const ENTRIES: &str = "SELECT a.*, (SELECT username FROM users WHERE id = a.actor_id) AS actor,
    (SELECT username FROM users WHERE id = a.user_id) AS username FROM";

fn read_entry(row: &Row) -> Result<AuditEntry> {
    Ok(AuditEntry {
        id: row.get("id")?,
        deed: Deed {
            action: row.get("action")?,
            actor_id: row.optional("actor_id")?,
            user_id: row.optional("user_id")?,
            reason: row.optional("reason")?,
            role: row.optional("role")?,
            until: row.optional("ends_at")?,
            game_id: row.optional("game_id")?,
            item_id: row.optional("item_id")?,
        },
        actor: row.optional("actor")?,
        username: row.optional("username")?,
        created_at: row.get("created_at")?,
    })
}

pub async fn insert(db: &mut Transaction, deed: &Deed, ordinal: i64, now: Millis) -> Result<()> {
    let Deed { action, actor_id, user_id, reason, role, until, game_id, item_id } = deed;
    let sql = "INSERT INTO audit (id, ordinal, action, actor_id, user_id, reason, role, ends_at,
        game_id, item_id, created_at) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)";
    let id = AuditId::random();
    let values =
        args![id, ordinal, action, actor_id, user_id, reason, role, until, game_id, item_id, now];
    db.run(sql, values).await.map(drop)
}

/// All that was done, or all that was done to one user. It leaves out the closing of reports about
/// `reported`.
pub async fn list(
    db: &mut Reader,
    user_id: Option<UserId>,
    reported: Option<UserId>,
    paging: &Paging,
) -> Result<Page<AuditEntry>> {
    let condition = if user_id.is_some() { "user_id = $3" } else { "TRUE" };
    let query = format!(
        "{ENTRIES} audit a WHERE {condition}
        AND (action <> 'close_report' OR user_id <> coalesce($4, ''))"
    );
    newest_first(db, (&query, args![user_id, reported]), paging, read_entry).await
}

/// What a user did, and what was done to it.
pub async fn list_with(
    db: &mut Reader,
    user_id: UserId,
    paging: &Paging,
) -> Result<Page<AuditEntry>> {
    // With an `OR`, the planner would walk everyone's entries in their order.
    let query = format!(
        "{ENTRIES} (SELECT * FROM audit WHERE actor_id = $3
            UNION SELECT * FROM audit WHERE user_id = $3) AS a WHERE TRUE"
    );
    newest_first(db, (&query, args![user_id]), paging, read_entry).await
}
