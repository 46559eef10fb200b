//! The first answers to requests with an idempotency key. Those from before `since` don't count.

use serde_json::Value;

use super::args::{args, to_json};
use super::row::Row;
use super::{Reader, Result, Transaction};
use crate::model::{Answer, Receipt, RequestKey, UserId};
use crate::rules::Millis;

fn read_receipt(row: &Row) -> Result<Receipt> {
    Ok(Receipt {
        request: RequestKey {
            user_id: row.get("user_id")?,
            key: row.get("key")?,
            fingerprint: row.get("fingerprint")?,
        },
        answer: Answer {
            status: row.get("status")?,
            location: row.optional("location")?,
            body: row.get("body")?,
        },
        created_at: row.get("created_at")?,
    })
}

pub async fn find(db: &mut Reader, request: &RequestKey, since: Millis) -> Result<Option<Receipt>> {
    let sql = "SELECT * FROM receipts WHERE user_id = $1 AND key = $2 AND created_at > $3";
    db.first(sql, args![request.user_id, request.key, since], read_receipt).await
}

pub async fn bytes_of(db: &mut Reader, user_id: UserId, since: Millis) -> Result<i64> {
    let sql = "SELECT CAST(coalesce(sum(octet_length(body)), 0) AS BIGINT) FROM receipts
        WHERE user_id = $1 AND created_at > $2";
    db.count(sql, args![user_id, since]).await
}

/// Stores it unless its key has one already, and says whether it did.
pub async fn insert(db: &mut Transaction, receipt: &Receipt, since: Millis) -> Result<bool> {
    let RequestKey { user_id, key, fingerprint } = &receipt.request;
    let Answer { status, location, body } = &receipt.answer;
    let sql = "DELETE FROM receipts WHERE user_id = $1 AND key = $2 AND created_at <= $3";
    db.run(sql, args![user_id, key, since]).await?;
    let sql = "INSERT INTO receipts (user_id, key, fingerprint, status, location, body, created_at)
        VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING";
    let values = args![user_id, key, fingerprint, status, location, body, receipt.created_at];
    Ok(db.run(sql, values).await? > 0)
}

/// Takes a name out of the `players` of the saved games that others were answered with.
pub(super) async fn unname_in_saves(db: &mut Transaction, username: &str) -> Result<()> {
    // Without the lock, another player's deletion could write this name back.
    let sql = format!(
        "SELECT * FROM receipts WHERE location LIKE '/v1/saved-games/%'
            AND replace(body, $1, '') <> body ORDER BY location {}",
        db.lock()
    );
    for Receipt { request, answer, .. } in
        db.all(&sql, args![to_json(username)?], read_receipt).await?
    {
        let Ok(mut save) = serde_json::from_str::<Value>(&answer.body) else { continue };
        let players = save.get_mut("players").and_then(Value::as_array_mut).into_iter().flatten();
        players.filter(|name| *name == username).for_each(|name| *name = Value::Null);
        let sql = "UPDATE receipts SET body = $3 WHERE user_id = $1 AND key = $2";
        db.run(sql, args![request.user_id, request.key, to_json(&save)?]).await?;
    }
    Ok(())
}
