//! Saved games.

use serde::{Deserialize, Serialize};

use super::db::{args, from_json, to_json};
use super::{Db, Error, Page, Paging, Result, Visibility};
use crate::formats::Tags;
use crate::table::{Millis, Snapshot};

/// Keeps one statement's JSON small, whatever the size of an import.
const ROWS_PER_INSERT: usize = 250;

#[derive(Debug, Clone)]
pub struct Save {
    pub id: String,
    pub ordinal: i64,
    pub name: String,
    pub content: SaveContent,
    pub created_at: Millis,
}

/// This is a stored format.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct SaveContent {
    pub snapshot: Snapshot,
    /// The original's user ids, by seat. An imported game has none.
    pub players: Vec<String>,
    /// The original's, which a resumed game keeps by default.
    pub visibility: Option<Visibility>,
    /// An imported file's header.
    pub tags: Tags,
    /// What else an export says, such as the result.
    pub export_tags: Tags,
}

type SaveRow = (String, i64, String, String, Millis);
const COLUMNS: &str = "id, ordinal, name, content, created_at";

impl TryFrom<SaveRow> for Save {
    type Error = Error;

    fn try_from((id, ordinal, name, content, created_at): SaveRow) -> Result<Self> {
        Ok(Self { id, ordinal, name, content: from_json(&content)?, created_at })
    }
}

impl Db {
    pub async fn insert_saves(&mut self, user_id: &str, saves: &[Save]) -> Result<()> {
        let sql = format!(
            "INSERT INTO saved_games ({COLUMNS}, user_id) SELECT batch.*, $2 FROM {}",
            self.batch("id text, ordinal bigint, name text, content text, created_at bigint")
        );
        for some in saves.chunks(ROWS_PER_INSERT) {
            let rows = some.iter().map(|save| {
                Ok((&save.id, save.ordinal, &save.name, to_json(&save.content)?, save.created_at))
            });
            self.run(&sql, args![&to_json(&rows.collect::<Result<Vec<_>>>()?)?, user_id]).await?;
        }
        Ok(())
    }

    pub async fn count_saves(&mut self, user_id: &str) -> Result<i64> {
        self.count("SELECT count(*) FROM saved_games WHERE user_id = $1", args![user_id]).await
    }

    pub async fn save(&mut self, user_id: &str, id: &str) -> Result<Option<Save>> {
        let sql = format!("SELECT {COLUMNS} FROM saved_games WHERE id = $1 AND user_id = $2");
        self.first::<SaveRow>(&sql, args![id, user_id]).await?.map(Save::try_from).transpose()
    }

    pub async fn saves(&mut self, user_id: &str, paging: &Paging) -> Result<Page<Save>> {
        let sql = format!(
            "SELECT {COLUMNS} FROM saved_games WHERE user_id = $1 AND ordinal < $2
            ORDER BY ordinal DESC LIMIT $3"
        );
        let before = paging.key(0).unwrap_or(i64::MAX);
        let rows: Vec<SaveRow> = self.all(&sql, args![user_id, before, paging.limit + 1]).await?;
        let saves = rows.into_iter().map(Save::try_from).collect::<Result<_>>()?;
        Ok(Page::cut(saves, paging, |save| vec![save.ordinal]))
    }

    /// Some saves whose ids follow `after`, in that order, whoever owns them.
    pub async fn all_saves(&mut self, after: &str) -> Result<Vec<(String, Result<Save>)>> {
        let sql = format!("SELECT {COLUMNS} FROM saved_games WHERE id > $1 ORDER BY id LIMIT 100");
        let rows: Vec<SaveRow> = self.all(&sql, args![after]).await?;
        Ok(rows.into_iter().map(|row| (row.0.clone(), row.try_into())).collect())
    }

    pub async fn rename_save(&mut self, user_id: &str, id: &str, name: &str) -> Result<()> {
        let sql = "UPDATE saved_games SET name = $3 WHERE id = $1 AND user_id = $2";
        self.run(sql, args![id, user_id, name]).await.map(drop)
    }

    pub async fn delete_save(&mut self, user_id: &str, id: &str) -> Result<bool> {
        let sql = "DELETE FROM saved_games WHERE id = $1 AND user_id = $2";
        Ok(self.run(sql, args![id, user_id]).await? > 0)
    }
}
