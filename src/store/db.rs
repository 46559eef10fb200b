//! One way to run a statement on SQLite or PostgreSQL.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use serde::Serialize;
use sqlx::pool::PoolConnection;
use sqlx::{AssertSqlSafe, PgConnection, Postgres, Sqlite, SqliteConnection};
use tokio::sync::OwnedSemaphorePermit;

use super::Result;
use super::args::{Arg, ToArg, args, to_json};
use super::inline::Inline;
use super::postgres::Pool;
use super::row::{Row, Value};
use crate::model;

/// A connection that can only read.
pub struct Reader(pub(super) Link);

/// A connection in a transaction, which can also write and lock. Dropping it rolls back.
pub struct Transaction(pub(super) Reader);

pub(super) enum Link {
    Sqlite(PoolConnection<Sqlite>),
    Inline(Inline),
    /// It holds sqlx's one writing connection, only to take turns with the other writers.
    InlineTransaction {
        link: Inline,
        _turn: PoolConnection<Sqlite>,
    },
    SqliteTransaction {
        link: sqlx::Transaction<'static, Sqlite>,
        _room: OwnedSemaphorePermit,
    },
    Postgres(PoolConnection<Postgres>, Arc<Pool>),
    PostgresTransaction {
        link: sqlx::Transaction<'static, Postgres>,
        pool: Arc<Pool>,
        _room: Option<OwnedSemaphorePermit>,
    },
}

enum Connection<'a> {
    Sqlite(&'a mut SqliteConnection),
    Inline(&'a mut Inline),
    Postgres(&'a mut PgConnection, &'a Pool),
}

impl Link {
    fn connection(&mut self) -> Connection<'_> {
        match self {
            Self::Sqlite(link) => Connection::Sqlite(link),
            Self::Inline(link) | Self::InlineTransaction { link, .. } => Connection::Inline(link),
            Self::SqliteTransaction { link, .. } => Connection::Sqlite(link),
            Self::Postgres(link, pool) => Connection::Postgres(link, pool),
            Self::PostgresTransaction { link, pool, .. } => Connection::Postgres(link, pool),
        }
    }
}

/// It is a macro because the two databases' queries have different types.
macro_rules! query {
    ($sql:expr, $args:expr) => {
        $args.iter().fold(sqlx::query(AssertSqlSafe($sql)), |query, arg| match *arg {
            Arg::Text(text) => query.bind(text),
            Arg::Int(number) => query.bind(number),
            Arg::Bool(flag) => query.bind(flag),
        })
    };
}

impl Reader {
    /// It is boxed and not generic, so that sqlx's large futures are compiled once.
    pub(super) fn rows<'a>(
        &'a mut self,
        sql: &'a str,
        args: &'a [Arg<'a>],
    ) -> BoxFuture<'a, Result<Vec<Row>>> {
        async move {
            Ok(match self.0.connection() {
                Connection::Sqlite(link) => {
                    let rows = query!(sql, args).fetch_all(link).await?;
                    rows.into_iter().map(Row::Sqlite).collect()
                }
                Connection::Inline(link) => {
                    link.rows(sql, args)?.into_iter().map(Row::Inline).collect()
                }
                Connection::Postgres(link, pool) => {
                    let rows = pool.watch(query!(sql, args).fetch_all(link)).await?;
                    rows.into_iter().map(Row::Postgres).collect()
                }
            })
        }
        .boxed()
    }

    pub(super) async fn all<T>(
        &mut self,
        sql: &str,
        args: &[Arg<'_>],
        read: fn(&Row) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.rows(sql, args).await?.iter().map(read).collect()
    }

    pub(super) async fn first<T>(
        &mut self,
        sql: &str,
        args: &[Arg<'_>],
        read: fn(&Row) -> Result<T>,
    ) -> Result<Option<T>> {
        self.rows(sql, args).await?.first().map(read).transpose()
    }

    /// The rows for some ids. `query` ends with the column that holds them.
    pub(super) async fn by_ids<T>(
        &mut self,
        query: &str,
        ids: &[impl ToArg + Serialize + Sync],
        read: fn(&Row) -> Result<T>,
    ) -> Result<Vec<T>> {
        match ids {
            [id] => self.all(&format!("{query} = $1"), args![id], read).await,
            _ => self.all(&format!("{query} {}", self.in_ids()), args![to_json(ids)?], read).await,
        }
    }

    /// The values of a query with one column.
    pub(super) async fn column<T: Value>(&mut self, sql: &str, args: &[Arg<'_>]) -> Result<Vec<T>> {
        self.all(sql, args, |row| row.get(0)).await
    }

    pub(super) async fn value<T: Value>(
        &mut self,
        sql: &str,
        args: &[Arg<'_>],
    ) -> Result<Option<T>> {
        self.first(sql, args, |row| row.get(0)).await
    }

    pub(super) async fn count(&mut self, sql: &str, args: &[Arg<'_>]) -> Result<i64> {
        Ok(self.value(sql, args).await?.unwrap_or(0))
    }

    pub(super) fn is_postgres(&self) -> bool {
        matches!(self.0, Link::Postgres(..) | Link::PostgresTransaction { .. })
    }

    /// A table named `batch`, from the JSON array of rows in `$1`, so that any number of rows take
    /// one round trip and one prepared statement. `columns` reads `id text, version bigint`.
    pub(super) fn batch(&self, columns: &str) -> String {
        self.batch_in("$1", columns)
    }

    pub(super) fn batch_in(&self, parameter: &str, columns: &str) -> String {
        let columns = columns.split(',').filter_map(|column| column.trim().split_once(' '));
        let select: Vec<String> = (0..)
            .zip(columns)
            .map(|(index, (name, sql_type))| {
                format!("CAST(value ->> {index} AS {sql_type}) AS {name}")
            })
            .collect();
        let rows = if self.is_postgres() {
            format!("jsonb_array_elements({parameter}::jsonb)")
        } else {
            format!("json_each({parameter})")
        };
        format!("(SELECT {} FROM {rows}) AS batch", select.join(", "))
    }

    /// The test for being in the JSON array of strings in `$1`.
    pub(super) fn in_ids(&self) -> &'static str {
        if self.is_postgres() {
            // With `IN`, a plan that was made for a small table may walk all of it.
            "= ANY (ARRAY(SELECT jsonb_array_elements_text($1::jsonb)))"
        } else {
            "IN (SELECT value FROM json_each($1))"
        }
    }
}

impl Transaction {
    /// Runs a statement, and gives the number of rows that it changed.
    pub(super) fn run<'a>(
        &'a mut self,
        sql: &'a str,
        args: &'a [Arg<'a>],
    ) -> BoxFuture<'a, Result<u64>> {
        async move {
            Ok(match self.0.0.connection() {
                Connection::Sqlite(link) => query!(sql, args).execute(link).await?.rows_affected(),
                Connection::Inline(link) => link.run(sql, args)?,
                Connection::Postgres(link, pool) => {
                    pool.watch(query!(sql, args).execute(link)).await?.rows_affected()
                }
            })
        }
        .boxed()
    }

    /// The clause that locks the selected rows. A SQLite transaction already holds them all.
    pub(super) fn lock(&self) -> &'static str {
        if self.is_postgres() { "FOR NO KEY UPDATE" } else { "" }
    }

    /// Locks something that has no row, until the transaction ends.
    pub async fn lock_name(&mut self, name: &str) -> Result<()> {
        if self.is_postgres() {
            self.run("SELECT pg_advisory_xact_lock(hashtextextended($1, 0))", args![name]).await?;
        }
        Ok(())
    }

    pub fn commit(self) -> BoxFuture<'static, Result<()>> {
        async move {
            match self.0.0 {
                Link::SqliteTransaction { link, _room } => link.commit().await?,
                Link::InlineTransaction { link, _turn } => link.run("COMMIT", &[]).map(drop)?,
                Link::PostgresTransaction { link, pool, _room } => {
                    pool.watch(link.commit()).await?;
                }
                Link::Sqlite(_) | Link::Inline(_) | Link::Postgres(..) => {}
            }
            Ok(())
        }
        .boxed()
    }

    /// Commits, and gives the connection back if it was in no transaction.
    pub async fn commit_and_keep(self) -> Result<Option<Reader>> {
        if let Link::Postgres(..) = self.0.0 {
            return Ok(Some(self.0));
        }
        self.commit().await.map(|()| None)
    }

    /// Commits, and then does `after`. Both happen even if the client has gone by then.
    pub async fn commit_then(self, after: impl FnOnce() + Send + 'static) -> model::Result<()> {
        let task = async move {
            let committed = self.commit().await;
            // A commit that reports an error may have happened all the same.
            after();
            committed
        };
        Ok(tokio::spawn(task.boxed()).await.map_err(model::Error::internal)??)
    }
}

impl Deref for Transaction {
    type Target = Reader;

    fn deref(&self) -> &Reader {
        &self.0
    }
}

impl DerefMut for Transaction {
    fn deref_mut(&mut self) -> &mut Reader {
        &mut self.0
    }
}
