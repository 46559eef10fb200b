//! What can go wrong with a database, and what a client is told of it.

use super::postgres::is_lost_connection;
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

    /// Whether the database failed, as opposed to holding something that we can't read.
    fn is_transient(&self) -> bool {
        use sqlx::Error::{ColumnDecode, ColumnNotFound, Decode};
        match self {
            Self::Database(ColumnDecode { .. } | ColumnNotFound(_) | Decode(_)) => false,
            other => matches!(
                other,
                Self::Database(_) | Self::Inline(rusqlite::Error::SqliteFailure(..))
            ),
        }
    }

    fn is_duplicate_in(&self, column: &str) -> bool {
        let Self::Database(sqlx::Error::Database(error)) = self else { return false };
        error.is_unique_violation()
            && error.constraint().unwrap_or(error.message()).contains(column)
    }
}

impl From<Error> for model::Error {
    fn from(error: Error) -> Self {
        if error.is_duplicate_in("username_key") {
            Self::UsernameTaken
        } else if error.is_duplicate_in("email_key") {
            Self::EmailTaken
        } else if error.is_transient() {
            tracing::warn!(cause = %error, "the database failed");
            Self::Unavailable("the database is not answering")
        } else {
            Self::internal(error)
        }
    }
}
