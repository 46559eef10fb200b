//! Notices between the servers of one PostgreSQL database, on a connection of their own.

use std::sync::Arc;
use std::time::Duration;

use sqlx::Connection;
use sqlx::postgres::{PgListener, PgPoolOptions};
use tokio::time::sleep;

use super::args::args;
use super::connect::{PATIENCE, connect_postgres};
use super::postgres::{Connections, silence};
use super::{Result, Store};

const CHANNEL: &str = "parlor";
/// A hint need not wait for the disk.
const NOTIFY: &str = "SELECT set_config('synchronous_commit', 'off', true), pg_notify($1, $2)";
/// How long a notice may take before a new connection is tried.
const SUSPICIOUS: Duration = Duration::from_secs(1);
/// After a pause of the database, the old connection answers about when a new one does.
const LAST_CHANCE: Duration = Duration::from_millis(500);

pub struct Listener {
    connections: Arc<Connections>,
    listening: PgListener,
}

impl Store {
    /// Whether other servers can be using this database.
    pub fn is_shared(&self) -> bool {
        matches!(self, Self::Postgres(..))
    }

    /// As [`Listener::tell`], for a server that has lost that connection.
    pub async fn tell(&self, payload: &str) -> Result<()> {
        self.read().await?.rows(NOTIFY, args![CHANNEL, payload]).await.map(drop)
    }

    /// None unless the database is shared.
    pub async fn listen(&self) -> Result<Option<Listener>> {
        let Self::Postgres(connections) = self else { return Ok(None) };
        // A dead connection could keep its place in a pool that is used again.
        let own = PgPoolOptions::new().acquire_timeout(PATIENCE);
        let own = own.connect_lazy_with(connections.options.clone());
        let mut listening = PgListener::connect_with(&own).await?;
        listening.eager_reconnect(false);
        connections.pool().watch_outsider(listening.listen(CHANNEL)).await?;
        Ok(Some(Listener { connections: connections.clone(), listening }))
    }
}

impl Listener {
    /// Sends up to 8,000 bytes to every listener. If this connection stays silent while a new one
    /// works, the database has moved, and the server gives up all its connections.
    pub async fn tell(&mut self, payload: &str) -> Result<()> {
        let notice = sqlx::query(NOTIFY).bind(CHANNEL).bind(payload).execute(&mut self.listening);
        let pool = self.connections.pool();
        tokio::select! {
            biased;
            told = pool.watch_outsider(notice) => Ok(told.map(drop)?),
            () = a_new_connection_works(&self.connections) => {
                pool.give_up();
                Err(silence().into())
            }
        }
    }

    /// The next payload. After an error, some may have been missed. It can be dropped at any time.
    pub async fn next(&mut self) -> Result<String> {
        let notice = async { self.listening.try_recv().await?.ok_or_else(lost) };
        Ok(self.connections.pool().watch_outsider(notice).await?.payload().to_owned())
    }
}

fn lost() -> sqlx::Error {
    sqlx::Error::Io(std::io::ErrorKind::ConnectionAborted.into())
}

async fn a_new_connection_works(connections: &Connections) {
    loop {
        sleep(SUSPICIOUS).await;
        if let Ok(new) = Box::pin(connect_postgres(&connections.options)).await {
            new.close().await.ok();
            return sleep(LAST_CHANCE).await;
        }
    }
}
