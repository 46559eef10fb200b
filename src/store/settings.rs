//! What all the servers of a database share.

use super::args::args;
use super::{Error, Reader, Result, Transaction};
use crate::rules::Millis;

/// A setting's value. The first server to ask decides it.
pub async fn get_or_set(db: &mut Transaction, name: &str, value: &str) -> Result<String> {
    let sql = "INSERT INTO settings (name, value) VALUES ($1, $2)
        ON CONFLICT (name) DO UPDATE SET value = settings.value RETURNING value";
    db.value(sql, args![name, value]).await?.ok_or_else(Error::unreadable::<String>)
}

pub(super) async fn set(db: &mut Transaction, name: &str, value: &str) -> Result<()> {
    let sql = "INSERT INTO settings (name, value) VALUES ($1, $2)
        ON CONFLICT (name) DO UPDATE SET value = $2";
    db.run(sql, args![name, value]).await.map(drop)
}

/// The database's own time, if it has one.
pub async fn time(db: &mut Reader) -> Result<Option<Millis>> {
    if !db.is_postgres() {
        return Ok(None);
    }
    db.value("SELECT (extract(epoch FROM clock_timestamp()) * 1000)::bigint", args![]).await
}

/// False on a standby, and on any other node of PostgreSQL that takes no writes.
pub async fn is_writable(db: &mut Reader) -> Result<bool> {
    let condition =
        if db.is_postgres() { "current_setting('transaction_read_only') = 'off'" } else { "TRUE" };
    Ok(db.count(&format!("SELECT count(*) FROM settings WHERE {condition}"), args![]).await? > 0)
}
