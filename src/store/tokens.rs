//! Logins and personal tokens. A token is valid while its row exists.

use super::args::args;
use super::listing::newest_first;
use super::row::{Row, parse};
use super::sanctions::{SANCTION, read_sanction};
use super::{Found, Reader, Result, Transaction};
use crate::formats::text::joined;
use crate::model::club::Sanction;
use crate::model::{Page, Paging, Scopes, Token, TokenId, UserId};

/// What a token that has not been revoked allows.
#[derive(Debug, Clone)]
pub struct Grant {
    pub scopes: Scopes,
    /// Its user's, which may have lapsed.
    pub ban: Option<Sanction>,
}

fn read_scopes(row: &Row) -> Result<Scopes> {
    row.text("scopes")?.map_or(Ok(Scopes::ALL), |list| list.split(' ').map(parse).collect())
}

fn read_token(row: &Row) -> Result<Token> {
    Ok(Token {
        id: row.get("id")?,
        user_id: row.get("user_id")?,
        ordinal: row.get("ordinal")?,
        name: row.optional("name")?,
        scopes: read_scopes(row)?,
        generation: row.get("generation")?,
        rotated_at: row.get("rotated_at")?,
        created_at: row.get("created_at")?,
    })
}

pub async fn insert(db: &mut Transaction, token: &Token) -> Result<()> {
    let Token { id, user_id, ordinal, name, scopes, generation, rotated_at, created_at } = token;
    let scopes = (*scopes != Scopes::ALL).then(|| joined(scopes.iter(), " "));
    let sql = "INSERT INTO tokens (id, user_id, ordinal, name, scopes, generation, rotated_at,
        created_at) VALUES ($1, $2, $3, $4, $5, $6, $7, $8)";
    let values = args![id, user_id, ordinal, name, scopes, generation, rotated_at, created_at];
    db.run(sql, values).await.map(drop)
}

pub async fn grants(db: &mut Reader, ids: &[TokenId]) -> Result<Found<TokenId, Grant>> {
    fn read_grant(row: &Row) -> Result<Grant> {
        let ban = row.text("type")?.map(|_| read_sanction(row)).transpose()?;
        Ok(Grant { scopes: read_scopes(row)?, ban })
    }
    let query = format!(
        "SELECT t.id, scopes, {SANCTION} FROM tokens t
        LEFT JOIN sanctions s ON s.user_id = t.user_id AND s.type = 'ban' WHERE t.id"
    );
    db.by_ids(&query, ids, |row| Ok((row.get("id")?, read_grant(row)))).await
}

pub async fn lock(db: &mut Transaction, id: TokenId) -> Result<Option<Token>> {
    let sql = format!("SELECT * FROM tokens WHERE id = $1 {}", db.lock());
    db.first(&sql, args![id], read_token).await
}

pub async fn rotate(db: &mut Transaction, token: &Token) -> Result<()> {
    let sql = "UPDATE tokens SET generation = $2, rotated_at = $3 WHERE id = $1";
    db.run(sql, args![token.id, token.generation, token.rotated_at]).await.map(drop)
}

pub async fn delete(db: &mut Transaction, id: TokenId) -> Result<()> {
    db.run("DELETE FROM tokens WHERE id = $1", args![id]).await.map(drop)
}

/// Says whether there was one.
pub async fn delete_personal(db: &mut Transaction, user_id: UserId, id: TokenId) -> Result<bool> {
    let sql = "DELETE FROM tokens WHERE id = $1 AND user_id = $2 AND name IS NOT NULL";
    Ok(db.run(sql, args![id, user_id]).await? > 0)
}

pub async fn delete_all(db: &mut Transaction, user_id: UserId, but: Option<TokenId>) -> Result<()> {
    let sql = "DELETE FROM tokens WHERE user_id = $1 AND id <> coalesce($2, '')";
    db.run(sql, args![user_id, but]).await.map(drop)
}

pub async fn count_personal(db: &mut Reader, user_id: UserId) -> Result<i64> {
    let sql = "SELECT count(*) FROM tokens WHERE user_id = $1 AND name IS NOT NULL";
    db.count(sql, args![user_id]).await
}

/// Newest first.
pub async fn list_personal(
    db: &mut Reader,
    user_id: UserId,
    paging: &Paging,
) -> Result<Page<Token>> {
    let query = "SELECT * FROM tokens WHERE user_id = $3 AND name IS NOT NULL";
    newest_first(db, (query, args![user_id]), paging, read_token).await
}

pub async fn list_logins(db: &mut Reader, user_id: UserId, paging: &Paging) -> Result<Page<Token>> {
    let query = "SELECT * FROM tokens WHERE user_id = $3 AND name IS NULL";
    newest_first(db, (query, args![user_id]), paging, read_token).await
}
