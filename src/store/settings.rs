//! What all the servers of a database share.

use super::args::args;
use super::row::parse;
use super::{Error, Reader, Result, Transaction};
use crate::rules::Millis;

/// A setting's value. The first server to ask decides it.
pub async fn get_or_set(db: &mut Transaction, name: &str, value: &str) -> Result<String> {
    let sql = "INSERT INTO settings (name, value) VALUES ($1, $2)
        ON CONFLICT (name) DO UPDATE SET value = settings.value RETURNING value";
    db.value(sql, args![name, value]).await?.ok_or_else(Error::unreadable::<String>)
}

/// How far a sandbox's clock has been moved on.
pub async fn clock_advance(db: &mut Reader) -> Result<Millis> {
    let sql = "SELECT value FROM settings WHERE name = 'clock_advance_ms'";
    db.value::<String>(sql, args![]).await?.map_or(Ok(0), |value| parse(&value))
}

/// Gives the new [`clock_advance`].
pub async fn advance_clock(db: &mut Transaction, by: Millis) -> Result<Millis> {
    let sql = "INSERT INTO settings (name, value) VALUES ('clock_advance_ms', CAST($1 AS TEXT))
        ON CONFLICT (name) DO UPDATE SET value = CAST(CAST(settings.value AS BIGINT) + $1 AS TEXT)";
    db.run(sql, args![by]).await?;
    clock_advance(db).await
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
