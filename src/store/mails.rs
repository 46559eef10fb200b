//! The queue of mails, and their links.

use super::args::args;
use super::listing::newest_first;
use super::row::Row;
use super::{Reader, Result, Transaction};
use crate::model::{Mail, MailId, MailPurpose, Page, Paging, UserId};
use crate::rules::Millis;

/// A mail that has been asked for.
pub struct NewMail {
    pub user_id: UserId,
    pub purpose: MailPurpose,
    pub mailbox_hash: String,
    pub ordinal: i64,
    pub created_at: Millis,
}

pub async fn insert(db: &mut Transaction, mail: &NewMail, send_at: Millis) -> Result<()> {
    let NewMail { user_id, purpose, mailbox_hash, ordinal, created_at } = mail;
    let sql = "INSERT INTO mails (id, ordinal, user_id, purpose, mailbox_hash, send_at, created_at,
        attempts) VALUES ($1, $2, $3, $4, $5, $6, $7, 0)";
    let id = MailId::random();
    let values = args![id, ordinal, user_id, purpose, mailbox_hash, send_at, created_at];
    db.run(sql, values).await.map(drop)
}

/// The mails of the same purpose since a time: those to its mailbox, and those of its user. No more
/// can be added to the first until the transaction ends.
pub async fn count_like(db: &mut Transaction, mail: &NewMail, since: Millis) -> Result<(i64, i64)> {
    db.lock_name(&mail.mailbox_hash).await?;
    let sql = "SELECT
        (SELECT count(*) FROM mails WHERE mailbox_hash = $1 AND purpose = $3 AND created_at > $4),
        (SELECT count(*) FROM mails WHERE user_id = $2 AND purpose = $3 AND created_at > $4)";
    let values = args![mail.mailbox_hash, mail.user_id, mail.purpose, since];
    Ok(db.first(sql, values, |row| Ok((row.get(0)?, row.get(1)?))).await?.unwrap_or_default())
}

/// Ends the links of a user who is locked, sent or not.
pub async fn void(db: &mut Transaction, user_id: UserId, purpose: MailPurpose) -> Result<()> {
    let sql = "UPDATE mails SET send_at = NULL, secret_hash = NULL
        WHERE user_id = $1 AND purpose = $2";
    db.run(sql, args![user_id, purpose]).await.map(drop)
}

/// Whose link has this secret, if it still works.
pub async fn owner_of(
    db: &mut Reader,
    (purpose, secret_hash): (MailPurpose, &str),
    now: Millis,
) -> Result<Option<UserId>> {
    let sql =
        "SELECT user_id FROM mails WHERE secret_hash = $1 AND purpose = $2 AND expires_at > $3";
    db.value(sql, args![secret_hash, purpose, now]).await
}

pub async fn any_due(db: &mut Reader, real_now: Millis) -> Result<bool> {
    let sql = "SELECT 1 FROM mails WHERE send_at <= $1 ORDER BY send_at LIMIT 1";
    Ok(!db.rows(sql, args![real_now]).await?.is_empty())
}

/// Locks the one that has been due longest, of those that nobody else has locked.
pub async fn lock_due(db: &mut Transaction, real_now: Millis) -> Result<Option<Mail>> {
    fn read(row: &Row) -> Result<Mail> {
        Ok(Mail {
            id: row.get("id")?,
            purpose: row.get("purpose")?,
            address: row.optional("email")?.unwrap_or_default(),
            username: row.optional("username")?.unwrap_or_default(),
            attempts: row.get("attempts")?,
        })
    }
    let sql = format!(
        "SELECT id, purpose, attempts, (SELECT email FROM users WHERE id = m.user_id) AS email,
            (SELECT username FROM users WHERE id = m.user_id) AS username
        FROM mails m WHERE send_at <= $1 ORDER BY send_at LIMIT 1 {}",
        if db.is_postgres() { "FOR UPDATE SKIP LOCKED" } else { "" }
    );
    db.first(&sql, args![real_now], read).await
}

/// Gives a mail that is locked a new link, and keeps other servers off it until `leased_until`.
pub async fn begin_attempt(
    db: &mut Transaction,
    id: MailId,
    (secret_hash, expires_at): (&str, Millis),
    leased_until: Millis,
) -> Result<()> {
    let sql = "UPDATE mails SET attempts = attempts + 1, secret_hash = $2, expires_at = $3,
        send_at = $4 WHERE id = $1";
    db.run(sql, args![id, secret_hash, expires_at, leased_until]).await.map(drop)
}

/// A mail that has been voided meanwhile stays so.
pub async fn end_attempt(db: &mut Transaction, id: MailId, next_at: Option<Millis>) -> Result<()> {
    let sql = "UPDATE mails SET send_at = $2 WHERE id = $1 AND send_at IS NOT NULL";
    db.run(sql, args![id, next_at]).await.map(drop)
}

/// What each of a user's mails was for, and when it was asked for.
pub async fn list(
    db: &mut Reader,
    user_id: UserId,
    paging: &Paging,
) -> Result<Page<(MailPurpose, Millis)>> {
    let read = |row: &Row| Ok((row.get("purpose")?, row.get("created_at")?));
    newest_first(db, ("SELECT * FROM mails WHERE user_id = $3", args![user_id]), paging, read).await
}
