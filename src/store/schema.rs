//! The migrations, and which of them a database has.

use sqlx::SqlStr;
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};

use super::args::args;
use super::{Error, Reader, Result, Store, saves, users};

/// A migration's name, and its text for SQLite and for PostgreSQL.
macro_rules! migration {
    ($file:literal) => {
        (
            $file,
            include_str!(concat!("../../migrations/sqlite/", $file, ".sql")),
            include_str!(concat!("../../migrations/postgres/", $file, ".sql")),
        )
    };
}

/// In order, numbered from 1. sqlx's own macro would have all of sqlx compiled a second time.
const MIGRATIONS: &[(&str, &str, &str)] = &[
    migration!("0001_schema"),
    migration!("0002_seats"),
    migration!("0003_looks"),
    migration!("0004_resumed_plies"),
    migration!("0005_visits"),
    migration!("0006_rating_range"),
    migration!("0007_chat_edits"),
    migration!("0008_joins"),
    migration!("0009_list_filters"),
    migration!("0010_has_rating"),
    migration!("0011_saved_game_search"),
    migration!("0012_modules"),
    migration!("0013_badges"),
    migration!("0014_ratings"),
    migration!("0015_opponents"),
    migration!("0016_scopes"),
    migration!("0017_audit"),
    migration!("0018_sanctions"),
    migration!("0019_reports"),
    migration!("0020_blocks"),
    migration!("0021_invitations"),
    migration!("0022_mails"),
    migration!("0023_tournaments"),
    migration!("0024_master"),
    migration!("0025_reviews"),
];

const NEWER: &str = "a newer release of Parlor has used it; run that release, or restore a backup";

pub(super) fn migrator(for_postgres: bool) -> Migrator {
    let mut migrations = Vec::new();
    for (version, &(file, sqlite, postgres)) in (1..).zip(MIGRATIONS) {
        let name = file.split_once('_').map_or(file, |(_, name)| name);
        let sql = SqlStr::from_static(if for_postgres { postgres } else { sqlite });
        migrations.push(Migration::new(version, name.into(), MigrationType::Simple, sql, false));
    }
    Migrator::with_migrations(migrations)
}

/// An unknown migration is found before any is applied, so the database is left as it was.
pub(super) fn explain(migrated: std::result::Result<(), MigrateError>) -> Result<()> {
    match migrated {
        Err(MigrateError::VersionMissing(_)) => Err(Error::Unfit(NEWER.into())),
        other => Ok(other?),
    }
}

/// The part of the migrations that SQL can't work out.
pub(super) async fn fill_in(store: &Store) -> Result<()> {
    let mut more = true;
    while more {
        let mut db = store.write().await?;
        more = users::fill_in_looks(&mut db).await? || saves::fill_in_words(&mut db).await?;
        db.commit().await?;
    }
    Ok(())
}

/// Refuses any schema but this release's.
pub(super) async fn check(db: &mut Reader) -> Result<()> {
    let applied = db.column::<usize>("SELECT version FROM _sqlx_migrations", args![]).await;
    let cause = match applied {
        Err(error) if error.is_refusal() => format!("it is no database of Parlor's ({error})"),
        Err(error) => return Err(error),
        Ok(applied) if applied.iter().any(|&version| version > MIGRATIONS.len()) => NEWER.into(),
        Ok(applied) if applied.len() < MIGRATIONS.len() => {
            "it is from an older release; start this release's server on it first".into()
        }
        Ok(_) => return Ok(()),
    };
    Err(Error::Unfit(cause))
}
