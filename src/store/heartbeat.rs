//! The heartbeat: when a server last showed that it could write, and the outages before that.
//!
//! It is one value, which a beat replaces only if it is still the one that was read. So each outage
//! is noted once, and no server holds a lock that the others' beats would wait for.

use serde::{Deserialize, Serialize};

use super::args::{args, to_json};
use super::{Error, Reader, Result, Transaction, settings};
use crate::rules::Millis;
use crate::table::Outage;

#[derive(Debug, Clone, Default)]
pub struct Beat {
    /// By the real time, which a sandbox's jumps don't move.
    pub at: Millis,
    /// Those that some game may not have made up for yet. They go by the games' time.
    pub outages: Vec<Outage>,
}

#[derive(Serialize, Deserialize)]
struct StoredBeat {
    at: Millis,
    outages: Vec<[Millis; 2]>,
}

fn write(Beat { at, outages }: &Beat) -> Result<String> {
    let outages = outages.iter().map(|outage| [outage.began, outage.ended]).collect();
    to_json(&StoredBeat { at: *at, outages })
}

fn read(text: &str) -> Result<Beat> {
    let StoredBeat { at, outages } =
        serde_json::from_str(text).map_err(|_| Error::unreadable::<Beat>())?;
    let outages = outages.into_iter().map(|[began, ended]| Outage { began, ended });
    Ok(Beat { at, outages: outages.collect() })
}

/// With the text that [`replace`] needs.
pub async fn last(db: &mut Reader) -> Result<Option<(Beat, String)>> {
    let text =
        db.value::<String>("SELECT value FROM settings WHERE name = 'heartbeat'", &[]).await?;
    text.map(|text| Ok((read(&text)?, text))).transpose()
}

/// Says whether no other server got in first.
pub async fn replace(db: &mut Transaction, last: Option<&str>, next: &Beat) -> Result<bool> {
    let sql = "INSERT INTO settings (name, value) VALUES ('heartbeat', $1)
        ON CONFLICT (name) DO UPDATE SET value = $1 WHERE settings.value = $2";
    Ok(db.run(sql, args![write(next)?, last]).await? > 0)
}

/// Begins anew with a beat that knows of no outage.
pub async fn restart(db: &mut Transaction, at: Millis) -> Result<()> {
    settings::set(db, "heartbeat", &write(&Beat { at, outages: Vec::new() })?).await
}

/// The time of the newest entry in any game's log.
pub async fn newest_entry(db: &mut Reader) -> Result<Option<Millis>> {
    Ok(db.first("SELECT max(updated_at) FROM games", &[], |row| row.optional(0)).await?.flatten())
}
