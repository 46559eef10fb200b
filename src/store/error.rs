//! What can go wrong with a database, and what a client is told of it.

use rusqlite::{ErrorCode, ffi};

use super::postgres::{self, is_lost_connection};
use crate::model;
use crate::table::BadLog;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Database(#[from] sqlx::Error),
    #[error(transparent)]
    Inline(#[from] rusqlite::Error),
    #[error(transparent)]
    Migration(#[from] sqlx::migrate::MigrateError),
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error(transparent)]
    Log(#[from] BadLog),
    #[error("unreadable stored value: {0}")]
    Unreadable(String),
    /// The database is not fit for what an operator asked of it.
    #[error("{0}")]
    Unfit(String),
}

impl Error {
    /// Whether the database was reached, and refused a statement.
    pub fn is_refusal(&self) -> bool {
        match self {
            Self::Database(error @ sqlx::Error::Database(_)) => !is_lost_connection(error),
            other => matches!(other, Self::Inline(rusqlite::Error::SqliteFailure(..))),
        }
    }

    pub(super) fn unreadable<T>() -> Self {
        Self::Unreadable(std::any::type_name::<T>().to_owned())
    }

    /// Whether trying again could help. It can't if a statement or what is stored is at fault.
    fn may_pass(&self) -> bool {
        use sqlx::Error::{Database, Io, PoolClosed, PoolTimedOut, Protocol, Tls, WorkerCrashed};
        match self {
            Self::Database(Database(error)) => match error.try_downcast_ref() {
                Some(error) => postgres::may_pass(error),
                None => {
                    error.code().and_then(|code| code.parse().ok()).is_some_and(sqlite_may_pass)
                }
            },
            Self::Database(error) => {
                matches!(
                    error,
                    Io(_) | PoolClosed | PoolTimedOut | Protocol(_) | Tls(_) | WorkerCrashed
                )
            }
            Self::Inline(error) => error.sqlite_extended_error_code().is_some_and(sqlite_may_pass),
            _ => false,
        }
    }

    fn is_duplicate_in(&self, column: &str) -> bool {
        let Self::Database(sqlx::Error::Database(error)) = self else { return false };
        error.is_unique_violation()
            && error.constraint().unwrap_or(error.message()).contains(column)
    }
}

fn sqlite_may_pass(code: i32) -> bool {
    use ErrorCode::*;
    matches!(
        ffi::Error::new(code).code,
        DatabaseBusy
            | DatabaseLocked
            | FileLockingProtocolFailed
            | CannotOpen
            | ReadOnly
            | DiskFull
            | SystemIoFailure
            | OutOfMemory
            | OperationInterrupted
    )
}

impl From<Error> for model::Error {
    fn from(error: Error) -> Self {
        if error.is_duplicate_in("username_key") {
            Self::UsernameTaken
        } else if error.is_duplicate_in("email_key") {
            Self::EmailTaken
        } else if matches!(error, Error::Database(sqlx::Error::PoolClosed)) {
            Self::Unavailable("the server is stopping")
        } else if error.may_pass() {
            tracing::warn!(cause = %error, "the database failed");
            Self::Unavailable("the database is not answering")
        } else {
            Self::internal(error)
        }
    }
}
