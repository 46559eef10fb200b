//! Making what has been deleted unreadable in SQLite's files.
//!
//! `secure_delete` overwrites a deleted row. Old copies of it remain in the write-ahead log, and
//! now and then in the unused part of a page from which SQLite once moved it.

use std::sync::Arc;
use std::time::Duration;

use rusqlite::Connection;

use super::args::args;
use super::inline::InlinePool;
use super::{Result, Store};

/// Moves wait meanwhile.
const PATIENCE_WITH_READERS: Duration = Duration::from_millis(20);
/// Moves wait during a rebuild too, and for a larger file that would be felt.
const LARGEST_REBUILT: i64 = 32 << 20;

impl Store {
    /// Empties the write-ahead log, and says whether it could. A long read, such as a backup,
    /// prevents it.
    pub async fn empty_log(&self) -> Result<bool> {
        let Self::Sqlite { writer, inline, .. } = self else { return Ok(true) };
        // This does most of the work, and holds up nobody.
        aside(inline, |db| checkpoint(db, "PASSIVE")).await?;
        let _turn = writer.acquire().await?;
        aside(inline, |db| checkpoint(db, "TRUNCATE")).await
    }

    /// Writes a small file anew if an account has been deleted since the last time.
    pub async fn rebuild_if_due(&self) -> Result<()> {
        let Self::Sqlite { writer, inline, .. } = self else { return Ok(()) };
        let sql = "SELECT count(*) FROM settings, pragma_page_count, pragma_page_size
            WHERE name = 'rebuild_due' AND page_count * page_size <= $1";
        if self.read().await?.count(sql, args![LARGEST_REBUILT]).await? == 0 {
            return Ok(());
        }
        let _turn = writer.acquire().await?;
        let rebuild = |db: &Connection| {
            // If a reader keeps the log from being emptied, a rebuild would only fill it.
            if checkpoint(db, "TRUNCATE")? {
                db.execute_batch("VACUUM")?;
                if checkpoint(db, "TRUNCATE")? {
                    db.execute_batch("DELETE FROM settings WHERE name = 'rebuild_due'")?;
                }
            }
            Ok(())
        };
        aside(inline, rebuild).await
    }
}

fn checkpoint(db: &Connection, mode: &str) -> rusqlite::Result<bool> {
    let sql = format!("PRAGMA wal_checkpoint({mode})");
    db.query_row(&sql, [], |row| row.get(0).map(|is_busy: bool| !is_busy))
}

async fn aside<T: Send + 'static>(
    pool: &Arc<InlinePool>,
    work: fn(&Connection) -> rusqlite::Result<T>,
) -> Result<T> {
    let pool = pool.clone();
    let task = tokio::task::spawn_blocking(move || {
        let db = pool.connect()?;
        db.busy_timeout(PATIENCE_WITH_READERS)?;
        work(&db)
    });
    Ok(task.await.map_err(std::io::Error::from)??)
}
