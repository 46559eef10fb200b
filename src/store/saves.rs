//! Saved games.

use super::args::{ToArg, args, to_json};
use super::row::Row;
use super::{Found, Reader, Result, Transaction, stored};
use crate::model::{Page, Paging, Save, SaveFilter, SaveId, UserId, search};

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

/// Each comes with the words of its tags, which can be too many to fold while others wait.
pub async fn insert(
    db: &mut Transaction,
    user_id: UserId,
    saves: &[(&Save, String)],
) -> Result<()> {
    let sql = format!(
        "INSERT INTO saved_games (id, ordinal, name, content, created_at, kind, name_words,
            tag_words, user_id) SELECT batch.*, $2 FROM {}",
        db.batch(
            "id text, ordinal bigint, name text, content text, created_at bigint, kind text,
            name_words text, tag_words text"
        )
    );
    for some in saves.chunks(ROWS_PER_INSERT) {
        let mut rows = Vec::new();
        for (Save { id, ordinal, name, content, created_at }, tag_words) in some {
            let (kind, name_words) = (content.snapshot.setup.kind(), search::words([&**name]));
            let content = stored::write(content)?;
            rows.push((id, ordinal, name, content, created_at, kind, name_words, tag_words));
        }
        db.run(&sql, args![to_json(&rows)?, user_id]).await?;
    }
    Ok(())
}

/// Makes some saves from before there was a search findable, and says whether it found one.
pub async fn fill_in_words(db: &mut Transaction) -> Result<bool> {
    fn with_words(row: &Row) -> Result<(SaveId, &'static str, String, String)> {
        // One that can't be read must not keep the server from starting.
        let (kind, tag_words) = read_save(row).map_or_else(
            |_| Default::default(),
            |Save { content, .. }| {
                (content.snapshot.setup.kind().id(), search::words_of_tags(&content.tags))
            },
        );
        Ok((row.get("id")?, kind, search::words(row.text("name")?), tag_words))
    }
    let sql =
        format!("SELECT * FROM saved_games WHERE kind IS NULL ORDER BY id LIMIT $1 {}", db.lock());
    let rows = db.all(&sql, args![ROWS_PER_INSERT], with_words).await?;
    let sql = format!(
        "UPDATE saved_games SET kind = batch.kind, name_words = batch.name_words,
            tag_words = batch.tag_words FROM {} WHERE saved_games.id = batch.save_id",
        db.batch("save_id text, kind text, name_words text, tag_words text")
    );
    Ok(db.run(&sql, args![to_json(&rows)?]).await? > 0)
}

pub async fn count(db: &mut Reader, user_id: UserId) -> Result<i64> {
    db.count("SELECT count(*) FROM saved_games WHERE user_id = $1", args![user_id]).await
}

pub async fn find(db: &mut Reader, user_id: UserId, id: SaveId) -> Result<Option<Save>> {
    let sql = "SELECT * FROM saved_games WHERE id = $1 AND user_id = $2";
    db.first(sql, args![id, user_id], read_save).await
}

/// Says whether it exists.
pub async fn lock(db: &mut Transaction, id: SaveId) -> Result<bool> {
    let sql = format!("SELECT id FROM saved_games WHERE id = $1 {}", db.lock());
    Ok(!db.rows(&sql, args![id]).await?.is_empty())
}

/// Newest first. A filter reads at most the user's own saves, whose number is limited.
pub async fn list(
    db: &mut Reader,
    user_id: UserId,
    filter: &SaveFilter,
    paging: &Paging,
) -> Result<Page<Save>> {
    let position = if db.is_postgres() { "strpos" } else { "instr" };
    let words = search::words([&*filter.search]);
    let words: Vec<&str> = words.split_terminator(' ').collect();
    let mut conditions = String::new();
    for number in (5..).take(words.len()) {
        conditions += &format!(" AND {position}(name_words || ' ' || tag_words, ${number}) > 0");
    }
    let sql = format!(
        "SELECT id, ordinal, name, content, created_at FROM saved_games
        WHERE user_id = $1 AND ordinal < $2 AND ($4 IS NULL OR kind = $4) {conditions}
        ORDER BY ordinal DESC LIMIT $3"
    );
    let (before, limit) = (paging.key(0).unwrap_or(i64::MAX), paging.limit + 1);
    let mut values = args![user_id, before, limit, filter.kind].to_vec();
    values.extend(words.iter().map(ToArg::to_arg));
    let saves = db.all(&sql, &values, read_save).await?;
    Ok(Page::cut(saves, paging, |save| vec![save.ordinal]))
}

/// Some saves whose ids follow `after`, in that order, whoever owns them.
pub async fn next_to_verify(db: &mut Reader, after: Option<SaveId>) -> Result<Found<SaveId, Save>> {
    let sql = "SELECT * FROM saved_games WHERE id > coalesce($1, '') ORDER BY id LIMIT 100";
    db.all(sql, args![after], |row| Ok((row.get("id")?, read_save(row)))).await
}

pub async fn rename(db: &mut Transaction, user_id: UserId, id: SaveId, name: &str) -> Result<()> {
    let sql = "UPDATE saved_games SET name = $3, name_words = $4 WHERE id = $1 AND user_id = $2";
    db.run(sql, args![id, user_id, name, search::words([name])]).await.map(drop)
}

/// Says whether there was one.
pub async fn delete(db: &mut Transaction, user_id: UserId, id: SaveId) -> Result<bool> {
    let sql = "DELETE FROM saved_games WHERE id = $1 AND user_id = $2";
    Ok(db.run(sql, args![id, user_id]).await? > 0)
}

/// Deletes those of them that are the user's.
pub async fn delete_all(db: &mut Transaction, user_id: UserId, ids: &[SaveId]) -> Result<()> {
    // The `||` keeps the planner from walking all the user's saves.
    let sql = format!("DELETE FROM saved_games WHERE id {} AND user_id || '' = $2", db.in_ids());
    db.run(&sql, args![to_json(ids)?, user_id]).await.map(drop)
}
