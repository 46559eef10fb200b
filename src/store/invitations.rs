//! Invitations to sign up.

use super::args::args;
use super::listing::newest_first;
use super::row::Row;
use super::{Reader, Result, Transaction};
use crate::model::club::Invitation;
use crate::model::{InvitationId, Page, Paging, UserId};
use crate::rules::Millis;

fn read_invitation(row: &Row) -> Result<Invitation> {
    Ok(Invitation {
        id: row.get("id")?,
        creator: row.optional("creator")?,
        note: row.optional("note")?,
        used_by: row.optional("username")?,
        created_at: row.get("created_at")?,
        expires_at: row.get("expires_at")?,
    })
}

pub async fn insert(
    db: &mut Transaction,
    invitation: &Invitation,
    (creator_id, secret_hash): (Option<UserId>, &str),
    ordinal: i64,
) -> Result<()> {
    let Invitation { id, note, created_at, expires_at, .. } = invitation;
    let sql = "INSERT INTO invitations (id, ordinal, secret_hash, creator_id, note, created_at,
        expires_at) VALUES ($1, $2, $3, $4, $5, $6, $7)";
    let values = args![id, ordinal, secret_hash, creator_id, note, created_at, expires_at];
    db.run(sql, values).await.map(drop)
}

/// Locks the one with this secret, if it can still be used.
pub async fn lock_usable(
    db: &mut Transaction,
    secret_hash: &str,
    now: Millis,
) -> Result<Option<InvitationId>> {
    let sql = format!(
        "SELECT id FROM invitations WHERE secret_hash = $1 AND used_by IS NULL AND expires_at > $2 {}",
        db.lock()
    );
    db.value(&sql, args![secret_hash, now]).await
}

pub async fn mark_used(db: &mut Transaction, id: InvitationId, user_id: UserId) -> Result<()> {
    let sql = "UPDATE invitations SET used_by = $2 WHERE id = $1";
    db.run(sql, args![id, user_id]).await.map(drop)
}

pub async fn count_usable_of(db: &mut Reader, creator_id: UserId, now: Millis) -> Result<i64> {
    let sql = "SELECT count(*) FROM invitations
        WHERE creator_id = $1 AND used_by IS NULL AND expires_at > $2";
    db.count(sql, args![creator_id, now]).await
}

/// Says whether there was one.
pub async fn delete_unused(db: &mut Transaction, id: InvitationId) -> Result<bool> {
    Ok(db.run("DELETE FROM invitations WHERE id = $1 AND used_by IS NULL", args![id]).await? > 0)
}

pub async fn delete_unused_of(db: &mut Transaction, creator_id: UserId) -> Result<()> {
    let sql = "DELETE FROM invitations WHERE creator_id = $1 AND used_by IS NULL";
    db.run(sql, args![creator_id]).await.map(drop)
}

/// All of them, or those that one user has made or used.
pub async fn list(
    db: &mut Reader,
    user_id: Option<UserId>,
    paging: &Paging,
) -> Result<Page<Invitation>> {
    let own = "(SELECT * FROM invitations WHERE creator_id = $3
        UNION SELECT * FROM invitations WHERE used_by = $3)";
    let query = format!(
        "SELECT i.*, (SELECT username FROM users WHERE id = i.creator_id) AS creator,
            (SELECT username FROM users WHERE id = i.used_by) AS username
        FROM {} AS i WHERE TRUE",
        if user_id.is_some() { own } else { "invitations" }
    );
    newest_first(db, (&query, args![user_id]), paging, read_invitation).await
}
