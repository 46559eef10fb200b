//! Opening a database.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use sqlx::postgres::PgConnectOptions;
use sqlx::sqlite::{SqliteConnectOptions, SqlitePoolOptions};
use sqlx::{ConnectOptions, Connection, PgConnection, SqliteConnection, SqlitePool};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::db::Link;
use super::inline::InlinePool;
use super::postgres::Connections;
use super::{Error, Location, Reader, Result, Transaction, schema};
use crate::limits::cores;

/// How long a request waits for a connection or a lock before it is answered 503.
pub(super) const PATIENCE: Duration = Duration::from_secs(5);
const SQLITE_READERS: u32 = 4;
pub(super) const STATEMENTS_KEPT: usize = 256;

pub(super) const SQLITE_PRAGMAS: [(&str, &str); 5] = [
    ("synchronous", "FULL"),
    ("foreign_keys", "ON"),
    // What is deleted must not stay readable in a free page.
    ("secure_delete", "ON"),
    // Each batch would otherwise journal its statements in a temporary file.
    ("temp_store", "MEMORY"),
    // The pages of running games change again and again, and a checkpoint writes each once.
    ("wal_autocheckpoint", "4000"),
];

#[derive(Clone)]
pub enum Store {
    /// SQLite has one writer at a time, and a pool of one queues them fairly.
    Sqlite {
        readers: SqlitePool,
        writer: SqlitePool,
        /// Only one transaction joins that queue at a time, so a lane never waits for more.
        transactions: Arc<Semaphore>,
        inline: Arc<InlinePool>,
        lanes: Arc<InlinePool>,
    },
    Postgres(Arc<Connections>),
}

impl Store {
    /// Connects, and makes the schema or brings it up to date.
    pub async fn open(location: &Location, connections: u32) -> Result<Self> {
        match location {
            Location::Sqlite(path) => {
                create_private(path)?;
                let mut first = connect_sqlite(path).await?;
                schema::explain(schema::migrator(false).run(&mut first).await)?;
                // It lasts, and it comes second so that a file that is refused stays untouched.
                sqlx::raw_sql("PRAGMA journal_mode = WAL").execute(&mut first).await?;
                first.close().await?;
            }
            Location::Postgres(options) => {
                let mut first = connect_postgres(options).await?;
                schema::explain(schema::migrator(true).run(&mut first).await)?;
                first.close().await?;
            }
        }
        let store = Self::pooled(location, connections);
        schema::fill_in(&store).await?;
        Ok(store)
    }

    /// Connects to a database that is up to date, and changes nothing in it.
    pub async fn open_existing(location: &Location) -> Result<Self> {
        match location {
            Location::Sqlite(path) => connect_sqlite(path).await?.close().await?,
            Location::Postgres(options) => connect_postgres(options).await?.close().await?,
        }
        let store = Self::pooled(location, 2);
        schema::check(&mut store.read().await?).await?;
        Ok(store)
    }

    fn pooled(location: &Location, connections: u32) -> Self {
        match location {
            Location::Sqlite(path) => {
                let pool = |size, options| {
                    let pool = SqlitePoolOptions::new().max_connections(size);
                    let pool = pool.acquire_timeout(PATIENCE).test_before_acquire(false);
                    pool.connect_lazy_with(options)
                };
                Self::Sqlite {
                    readers: pool(SQLITE_READERS, sqlite_options(path).pragma("query_only", "ON")),
                    writer: pool(1, sqlite_options(path)),
                    transactions: Semaphore::new(1).into(),
                    inline: InlinePool::new(path),
                    lanes: InlinePool::new(path),
                }
            }
            Location::Postgres(options) => {
                Self::Postgres(Connections::new(options, connections).into())
            }
        }
    }

    /// This and [`Store::write`] are boxed, so that sqlx's large futures are compiled once.
    pub fn read(&self) -> BoxFuture<'_, Result<Reader>> {
        async move {
            Ok(Reader(match self {
                Self::Sqlite { readers, .. } => Link::Sqlite(readers.acquire().await?),
                Self::Postgres(connections) => {
                    let (link, pool) = connections.acquire().await?;
                    Link::Postgres(link, pool)
                }
            }))
        }
        .boxed()
    }

    /// For reads by id. On SQLite, its statements block the thread.
    pub async fn read_inline(&self) -> Result<Reader> {
        let Self::Sqlite { inline, .. } = self else { return self.read().await };
        Ok(Reader(Link::Inline(inline.take()?)))
    }

    /// The same for a lane. On SQLite it keeps the pages that it has just written in its cache.
    pub async fn read_in_lane(&self) -> Result<Reader> {
        let Self::Sqlite { lanes, .. } = self else { return self.read().await };
        Ok(Reader(Link::Inline(lanes.take()?)))
    }

    /// Whether a read would get a connection without waiting for one.
    pub fn has_spare_reader(&self) -> bool {
        let (open, idle) = match self {
            Self::Sqlite { readers, .. } => (readers.size(), readers.num_idle()),
            Self::Postgres(connections) => {
                let pool = connections.pool();
                (pool.sqlx.size(), pool.sqlx.num_idle())
            }
        };
        idle > 0 || (open as usize) < self.readers()
    }

    /// How many can read at once.
    pub fn readers(&self) -> usize {
        match self {
            Self::Sqlite { .. } => SQLITE_READERS as usize,
            Self::Postgres(connections) => connections.most as usize,
        }
    }

    /// How many lanes of moves are worth having. More make each batch smaller. On SQLite they also
    /// take turns to write, and each write empties the others' caches.
    pub fn lanes(&self) -> usize {
        let worthwhile = if self.is_shared() { cores() } else { cores() / 4 };
        worthwhile.min(self.readers() / 2).max(1)
    }

    pub fn write(&self) -> BoxFuture<'_, Result<Transaction>> {
        async move {
            let link = match self {
                Self::Sqlite { writer, transactions, .. } => {
                    let _room = room_among(transactions).await?;
                    Link::SqliteTransaction {
                        link: writer.begin_with("BEGIN IMMEDIATE").await?,
                        _room,
                    }
                }
                Self::Postgres(connections) => {
                    let room = room_among(&connections.transactions).await?;
                    let (link, pool) = connections.begin().await?;
                    Link::PostgresTransaction { link, pool, _room: Some(room) }
                }
            };
            Ok(Transaction(Reader(link)))
        }
        .boxed()
    }

    /// For a write of one statement. On PostgreSQL it commits as it runs, so a server that hangs
    /// holds no lock.
    pub async fn write_once(&self) -> Result<Transaction> {
        if self.is_shared() { self.read().await.map(Transaction) } else { self.write().await }
    }

    /// Takes a lane from reading to writing, on the same connection if it can. What takes only
    /// `one_statement` is written as by [`Store::write_once`].
    pub async fn write_after(
        &self,
        Reader(link): Reader,
        one_statement: bool,
    ) -> Result<Transaction> {
        match (self, link) {
            (Self::Sqlite { writer, .. }, Link::Inline(link)) => {
                let turn = writer.acquire().await?;
                link.run("BEGIN IMMEDIATE", &[])?;
                Ok(Transaction(Reader(Link::InlineTransaction { link, _turn: turn })))
            }
            (_, link @ Link::Postgres(..)) if one_statement => Ok(Transaction(Reader(link))),
            (Self::Postgres(connections), link) => {
                drop(link);
                let (link, pool) = connections.begin().boxed().await?;
                Ok(Transaction(Reader(Link::PostgresTransaction { link, pool, _room: None })))
            }
            (_, link) => {
                drop(link);
                self.write().await
            }
        }
    }

    pub async fn close(&self) {
        match self {
            Self::Sqlite { readers, writer, inline, lanes, .. } => {
                lanes.close();
                inline.close();
                readers.close().await;
                writer.close().await;
            }
            Self::Postgres(connections) => connections.pool().sqlx.close().await,
        }
    }
}

async fn room_among(transactions: &Arc<Semaphore>) -> sqlx::Result<OwnedSemaphorePermit> {
    let room = tokio::time::timeout(PATIENCE, transactions.clone().acquire_owned()).await;
    room.ok().and_then(|room| room.ok()).ok_or(sqlx::Error::PoolTimedOut)
}

pub(super) fn sqlite_options(path: &Path) -> SqliteConnectOptions {
    let options = SqliteConnectOptions::new().filename(path);
    (SQLITE_PRAGMAS.into_iter().fold(options, |options, (name, value)| options.pragma(name, value)))
        .busy_timeout(PATIENCE)
        .statement_cache_capacity(STATEMENTS_KEPT)
        .disable_statement_logging()
}

pub(super) async fn connect_sqlite(path: &Path) -> Result<SqliteConnection> {
    if !path.exists() {
        return Err(Error::Unfit("there is no such file".into()));
    }
    Ok(sqlite_options(path).connect().await?)
}

/// A pool would retry in silence, and then report a timeout in place of the cause.
pub(super) async fn connect_postgres(options: &PgConnectOptions) -> Result<PgConnection> {
    let options = options.clone().disable_statement_logging();
    let connected = tokio::time::timeout(PATIENCE, options.connect()).await;
    Ok(connected.map_err(std::io::Error::from)??)
}

/// The file holds the signing key and everyone's cards, so only its owner may read it.
pub(super) fn create_private(path: &Path) -> std::io::Result<std::fs::File> {
    let mut options = std::fs::OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.append(true).create(true).open(path)
}
