//! Wake-ups between the servers of one PostgreSQL database.

use std::time::Duration;

use sqlx::postgres::{PgConnectOptions, PgListener, PgPoolOptions};

use super::args::args;
use super::postgres::Outages;
use super::{Result, Store};

const CHANNEL: &str = "parlor";
/// A connection that only listens would never notice that its other end has vanished.
const PING_AFTER: Duration = Duration::from_secs(5);

pub struct Listener {
    options: PgConnectOptions,
    outages: Outages,
    listening: Option<PgListener>,
}

impl Store {
    /// Whether other servers can be using this database.
    pub fn is_shared(&self) -> bool {
        matches!(self, Self::Postgres(..))
    }

    /// Sends up to 8,000 bytes to every listener.
    pub async fn notify(&self, payload: &str) -> Result<()> {
        // A hint need not wait for the disk.
        let sql = "SELECT set_config('synchronous_commit', 'off', true), pg_notify($1, $2)";
        self.read().await?.rows(sql, args![CHANNEL, payload]).await.map(drop)
    }

    /// Listens on a connection of its own.
    pub async fn listen(&self) -> Result<Option<Listener>> {
        let Self::Postgres(pool, outages) = self else { return Ok(None) };
        let options = pool.connect_options().as_ref().clone();
        let mut listener = Listener { options, outages: outages.clone(), listening: None };
        listener.reconnect().await?;
        Ok(Some(listener))
    }
}

impl Listener {
    pub async fn reconnect(&mut self) -> Result<()> {
        self.listening = None;
        // A dead connection could keep its place in a pool that is used again.
        let pool = PgPoolOptions::new().acquire_timeout(PING_AFTER);
        let pool = pool.connect_lazy_with(self.options.clone());
        let mut listening = PgListener::connect_with(&pool).await?;
        listening.eager_reconnect(false);
        self.outages.watch(listening.listen(CHANNEL)).await?;
        self.listening = Some(listening);
        Ok(())
    }

    /// The next payload, or none if the connection was lost and some may have been missed.
    pub async fn next(&mut self) -> Result<Option<String>> {
        let Some(listening) = &mut self.listening else { return Ok(None) };
        loop {
            if let Ok(notice) = tokio::time::timeout(PING_AFTER, listening.try_recv()).await {
                return Ok(notice?.map(|notice| notice.payload().to_owned()));
            }
            self.outages.watch(sqlx::raw_sql("SELECT 1").execute(&mut *listening)).await?;
        }
    }
}
