//! Saved games.

use super::args::{args, to_json};
use super::row::Row;
use super::{Found, Reader, Result, Transaction, stored};
use crate::model::{Page, Paging, Save, SaveId, UserId};

/// Keeps one statement's JSON small, whatever the size of an import.
const ROWS_PER_INSERT: usize = 250;

fn read_save(row: &Row) -> Result<Save> {
    Ok(Save {
        id: row.get("id")?,
        ordinal: row.get("ordinal")?,
        name: row.get("name")?,
        content: stored::read(row.text("content")?.unwrap_or_default())?,
        created_at: row.get("created_at")?,
    })
}

pub async fn insert(db: &mut Transaction, user_id: UserId, saves: &[Save]) -> Result<()> {
    let sql = format!(
        "INSERT INTO saved_games (id, ordinal, name, content, created_at, user_id)
        SELECT batch.*, $2 FROM {}",
        db.batch("id text, ordinal bigint, name text, content text, created_at bigint")
    );
    for some in saves.chunks(ROWS_PER_INSERT) {
        let mut rows = Vec::new();
        for Save { id, ordinal, name, content, created_at } in some {
            rows.push((id, ordinal, name, stored::write(content)?, created_at));
        }
        db.run(&sql, args![to_json(&rows)?, user_id]).await?;
    }
    Ok(())
}

pub async fn count(db: &mut Reader, user_id: UserId) -> Result<i64> {
    db.count("SELECT count(*) FROM saved_games WHERE user_id = $1", args![user_id]).await
}

pub async fn find(db: &mut Reader, user_id: UserId, id: SaveId) -> Result<Option<Save>> {
    let sql = "SELECT * FROM saved_games WHERE id = $1 AND user_id = $2";
    db.first(sql, args![id, user_id], read_save).await
}

/// Newest first.
pub async fn list(db: &mut Reader, user_id: UserId, paging: &Paging) -> Result<Page<Save>> {
    let sql = "SELECT * FROM saved_games WHERE user_id = $1 AND ordinal < $2
        ORDER BY ordinal DESC LIMIT $3";
    let before = paging.key(0).unwrap_or(i64::MAX);
    let saves = db.all(sql, args![user_id, before, paging.limit + 1], read_save).await?;
    Ok(Page::cut(saves, paging, |save| vec![save.ordinal]))
}

/// Some saves whose ids follow `after`, in that order, whoever owns them.
pub async fn next_to_verify(db: &mut Reader, after: Option<SaveId>) -> Result<Found<SaveId, Save>> {
    let sql = "SELECT * FROM saved_games WHERE id > coalesce($1, '') ORDER BY id LIMIT 100";
    db.all(sql, args![after], |row| Ok((row.get("id")?, read_save(row)))).await
}

pub async fn rename(db: &mut Transaction, user_id: UserId, id: SaveId, name: &str) -> Result<()> {
    let sql = "UPDATE saved_games SET name = $3 WHERE id = $1 AND user_id = $2";
    db.run(sql, args![id, user_id, name]).await.map(drop)
}

/// Says whether there was one.
pub async fn delete(db: &mut Transaction, user_id: UserId, id: SaveId) -> Result<bool> {
    let sql = "DELETE FROM saved_games WHERE id = $1 AND user_id = $2";
    Ok(db.run(sql, args![id, user_id]).await? > 0)
}
