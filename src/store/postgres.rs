//! Noticing that PostgreSQL is gone, so that requests fail in time and the server recovers.

use std::io::ErrorKind;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use sqlx::Error;
use sqlx::pool::PoolConnectionMetadata;
use sqlx::postgres::PgDatabaseError;
use sqlx::postgres::PgSeverity::{Fatal, Panic};

use crate::limits::locked;

/// Longer than PostgreSQL lets a statement run, so only a dead connection is this silent.
const LONGEST_SILENCE: Duration = Duration::from_secs(12);

/// When a connection was last lost. The older ones are then most likely dead too.
#[derive(Clone, Default)]
pub struct Outages(Arc<Mutex<Option<Instant>>>);

impl Outages {
    /// Bounds the wait for an answer, and notes if the connection was lost.
    pub(super) async fn watch<T>(
        &self,
        exchange: impl Future<Output = sqlx::Result<T>>,
    ) -> sqlx::Result<T> {
        let answer = tokio::time::timeout(LONGEST_SILENCE, exchange).await;
        let answer = answer.unwrap_or_else(|_| Err(Error::Io(ErrorKind::TimedOut.into())));
        if answer.as_ref().is_err_and(is_lost_connection) {
            *locked(&self.0) = Some(Instant::now());
        }
        answer
    }

    /// For the pool's hooks. An error drops the connection without waiting for its goodbye.
    pub(super) fn spared(&self, connection: &PoolConnectionMetadata) -> sqlx::Result<bool> {
        match *locked(&self.0) {
            Some(outage) if connection.age > outage.elapsed() => {
                Err(Error::Io(ErrorKind::ConnectionAborted.into()))
            }
            _ => Ok(true),
        }
    }
}

pub(super) fn is_lost_connection(error: &Error) -> bool {
    match error {
        Error::Database(error) => error
            .try_downcast_ref::<PgDatabaseError>()
            .is_some_and(|error| matches!(error.severity(), Fatal | Panic)),
        other => matches!(other, Error::Io(_)),
    }
}
