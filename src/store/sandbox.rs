//! A sandbox's controls, which are two of the settings, and emptying its database.

use serde::{Deserialize, Serialize};

use super::args::{args, to_json};
use super::row::parse;
use super::users::IS_PERSON;
use super::{Error, Reader, Result, Transaction, settings};
use crate::model::UserId;
use crate::model::sandbox::{Controls, Fault};
use crate::rules::Millis;

/// All but `modules`, `settings` and `users`, each before those that it refers to.
const TABLES: [&str; 25] = [
    "reviews",
    "rulings",
    "pairings",
    "entrants",
    "tournaments",
    "mails",
    "invitations",
    "blocks",
    "reports",
    "sanctions",
    "audit",
    "joins",
    "seats",
    "challenges",
    "messages",
    "results",
    "players",
    "moves",
    "games",
    "records",
    "saved_games",
    "receipts",
    "visits",
    "presence",
    "tokens",
];

#[derive(Default, Serialize, Deserialize)]
struct StoredControls {
    start_time: Option<Millis>,
    resets: u64,
    faults: Vec<StoredFault>,
}

#[derive(Serialize, Deserialize)]
struct StoredFault {
    operation: String,
    fault: String,
    times: u32,
    delay_ms: Option<u32>,
    user: Option<(UserId, String)>,
}

pub async fn controls(db: &mut Reader) -> Result<Controls> {
    // One statement, so that both are of one moment.
    let sql = "SELECT (SELECT value FROM settings WHERE name = 'clock_advance_ms'),
        (SELECT value FROM settings WHERE name = 'sandbox')";
    let both =
        db.first(sql, &[], |row| Ok((row.optional::<String>(0)?, row.optional::<String>(1)?)));
    let (advance, rest) = both.await?.unwrap_or_default();
    let rest = rest.as_deref().map(serde_json::from_str).transpose();
    let StoredControls { start_time, resets, faults } =
        rest.map_err(|_| Error::unreadable::<Controls>())?.unwrap_or_default();
    let read = |StoredFault { operation, fault, times, delay_ms, user }| {
        Ok(Fault { operation, fault: parse(&fault)?, times, delay_ms, user })
    };
    Ok(Controls {
        start_time,
        clock_advance: advance.map_or(Ok(0), |advance| parse(&advance))?,
        resets,
        faults: faults.into_iter().map(read).collect::<Result<_>>()?,
    })
}

/// The controls, which nobody else can change until the transaction ends.
pub async fn lock_controls(db: &mut Transaction) -> Result<Controls> {
    db.lock_name("sandbox controls").await?;
    controls(db).await
}

pub async fn save_controls(db: &mut Transaction, controls: &Controls) -> Result<()> {
    let Controls { start_time, clock_advance, resets, faults } = controls.clone();
    let write = |Fault { operation, fault, times, delay_ms, user }| StoredFault {
        operation,
        fault: <&str>::from(fault).to_owned(),
        times,
        delay_ms,
        user,
    };
    let faults = faults.into_iter().map(write).collect();
    settings::set(db, "clock_advance_ms", &clock_advance.to_string()).await?;
    settings::set(db, "sandbox", &to_json(&StoredControls { start_time, resets, faults })?).await
}

pub async fn has_people(db: &mut Reader) -> Result<bool> {
    Ok(db.count(&format!("SELECT count(*) FROM users WHERE {IS_PERSON}"), args![]).await? > 0)
}

/// Leaves only the bots, the modules and the settings. It fails soon if others are writing, and can
/// be tried again.
pub async fn empty(db: &mut Transaction) -> Result<()> {
    if db.is_postgres() {
        // Giving up early makes this, and not a request, the loser of any deadlock. Those are rare,
        // since most writers begin with `users` too.
        db.run("SET LOCAL lock_timeout = '200ms'", &[]).await?;
        db.run(&format!("LOCK users, {} IN EXCLUSIVE MODE", TABLES.join(", ")), &[]).await?;
    }
    // On a test's few rows, this is much quicker than TRUNCATE.
    for table in TABLES {
        db.run(&format!("DELETE FROM {table}"), &[]).await?;
    }
    db.run(&format!("DELETE FROM users WHERE {IS_PERSON}"), &[]).await.map(drop)
}
