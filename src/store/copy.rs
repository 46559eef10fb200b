//! Moving a SQLite database to PostgreSQL.

use std::path::Path;

use futures_util::TryStreamExt;
use serde_json::Value;
use sqlx::postgres::PgConnectOptions;
use sqlx::{
    AssertSqlSafe, ConnectOptions, Connection, Decode, PgConnection, Row, SqliteConnection, Type,
};

use super::args::to_json;
use super::connect::{connect_postgres, sqlite_options};
use super::users::IS_PERSON;
use super::{Error, Location, Result, Store};

const ROWS_PER_INSERT: usize = 2_000;

/// How far the work on a table has come.
pub struct Progress<'a> {
    pub step: &'static str,
    pub table: &'a str,
    pub done: usize,
    pub rows: usize,
}

struct SqlTable {
    name: String,
    /// Each with its SQL type.
    columns: Vec<(String, String)>,
    /// Reads all rows, in the same order on both engines.
    select: String,
    rows: usize,
}

/// Copies every row and compares it, in one transaction. It gives the number of rows.
pub async fn copy(from: &Location, to: &Location, report: impl Fn(Progress)) -> Result<usize> {
    let (Location::Sqlite(path), Location::Postgres(options)) = (from, to) else {
        return Err(Error::Unfit("--from must be sqlite://FILE, and --to postgres://…".into()));
    };
    Store::open_existing(from).await?.close().await;
    let mut source = lock(path).await?;
    let tables = tables(&mut source).await?;
    Store::open(to, 1).await?;
    let mut target = clear(options, &tables).await?;
    for table in &tables {
        table.transfer(&mut source, &mut target, &report).await?;
        table.compare(&mut source, &mut target, &report).await?;
    }
    sqlx::raw_sql("ANALYZE; COMMIT").execute(&mut target).await?;
    source.close().await?;
    Ok(tables.iter().map(|table| table.rows).sum())
}

/// A move that a server stored after the copy began would be lost.
async fn lock(path: &Path) -> Result<SqliteConnection> {
    let options = sqlite_options(path).busy_timeout(std::time::Duration::from_secs(1));
    let alone = async {
        let mut source = options.connect().await?;
        sqlx::raw_sql("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
            .execute(&mut source)
            .await?;
        Ok(source)
    };
    let in_use = |cause: sqlx::Error| format!("stop the server that uses the file first ({cause})");
    alone.await.map_err(|cause| Error::Unfit(in_use(cause)))
}

/// In the order in which they were made, so each comes after those that it refers to.
async fn tables(source: &mut SqliteConnection) -> Result<Vec<SqlTable>> {
    let sql = "SELECT name FROM sqlite_schema
        WHERE type = 'table' AND name NOT GLOB '_sqlx*' AND name NOT GLOB 'sqlite*' ORDER BY rowid";
    let names: Vec<String> = sqlx::query_scalar(sql).fetch_all(&mut *source).await?;
    let mut tables = Vec::new();
    for name in names {
        let columns = sqlx::query_as("SELECT name, type FROM pragma_table_info($1)");
        let columns: Vec<(String, String)> = columns.bind(&name).fetch_all(&mut *source).await?;
        let key = "SELECT string_agg(name, ', ' ORDER BY pk) FROM pragma_table_info($1) WHERE pk";
        let key: String = sqlx::query_scalar(key).bind(&name).fetch_one(&mut *source).await?;
        let count = sqlx::query_scalar(AssertSqlSafe(format!("SELECT count(*) FROM {name}")));
        let rows: i64 = count.fetch_one(&mut *source).await?;
        let list: Vec<&str> = columns.iter().map(|(column, _)| column.as_str()).collect();
        let select = format!("SELECT {} FROM {name} ORDER BY {key}", list.join(", "));
        tables.push(SqlTable { name, columns, select, rows: rows as usize });
    }
    Ok(tables)
}

/// Begins the transaction, and removes the few rows that a new database has.
async fn clear(options: &PgConnectOptions, tables: &[SqlTable]) -> Result<PgConnection> {
    let mut target = connect_postgres(options).await?;
    let names = tables.iter().map(|table| table.name.as_str()).collect::<Vec<_>>().join(", ");
    sqlx::raw_sql(AssertSqlSafe(format!("BEGIN; LOCK {names}"))).execute(&mut target).await?;
    let is_used = format!("SELECT EXISTS (SELECT FROM users WHERE {IS_PERSON})");
    if sqlx::query_scalar(AssertSqlSafe(is_used)).fetch_one(&mut target).await? {
        return Err(Error::Unfit("the target has users already; give an empty database".into()));
    }
    sqlx::raw_sql(AssertSqlSafe(format!("TRUNCATE {names}"))).execute(&mut target).await?;
    Ok(target)
}

impl SqlTable {
    async fn transfer(
        &self,
        source: &mut SqliteConnection,
        target: &mut PgConnection,
        report: impl Fn(Progress),
    ) -> Result<()> {
        let Self { name, select, .. } = self;
        let insert = format!(
            "INSERT INTO {name} SELECT * FROM json_populate_recordset(NULL::{name}, $1::json)"
        );
        let rows = sqlx::query(AssertSqlSafe(select.as_str())).fetch(source);
        let (mut chunks, mut done) = (rows.try_chunks(ROWS_PER_INSERT), 0);
        while let Some(chunk) = chunks.try_next().await.map_err(|error| error.1)? {
            let rows = chunk.iter().map(|row| self.read(row)).collect::<Result<Vec<_>>>()?;
            let insert = sqlx::query(AssertSqlSafe(insert.as_str())).bind(to_json(&rows)?);
            insert.execute(&mut *target).await?;
            done += rows.len();
            report(Progress { step: "copied", table: name, done, rows: self.rows });
        }
        Ok(())
    }

    async fn compare(
        &self,
        source: &mut SqliteConnection,
        target: &mut PgConnection,
        report: impl Fn(Progress),
    ) -> Result<()> {
        let Self { name, select, .. } = self;
        let mut originals = sqlx::query(AssertSqlSafe(select.as_str())).fetch(source);
        let mut copies = sqlx::query(AssertSqlSafe(select.as_str())).fetch(target);
        for done in 1.. {
            let original = originals.try_next().await?.map(|row| self.read(&row)).transpose()?;
            let copy = copies.try_next().await?.map(|row| self.read(&row)).transpose()?;
            if original != copy {
                return Err(Error::Unfit(format!("row {done} of {name} differs in the copy")));
            } else if original.is_none() {
                break;
            } else if done % ROWS_PER_INSERT == 0 || done == self.rows {
                report(Progress { step: "verified", table: name, done, rows: self.rows });
            }
        }
        Ok(())
    }

    fn read<'r, R: Row>(&self, row: &'r R) -> Result<Value>
    where
        usize: sqlx::ColumnIndex<R>,
        String: Decode<'r, R::Database> + Type<R::Database>,
        i64: Decode<'r, R::Database> + Type<R::Database>,
        f64: Decode<'r, R::Database> + Type<R::Database>,
        bool: Decode<'r, R::Database> + Type<R::Database>,
    {
        let field = |(index, (name, sql_type)): (usize, &(String, String))| {
            let value: Value = match sql_type.as_str() {
                "BIGINT" => row.try_get::<Option<i64>, _>(index)?.into(),
                "DOUBLE PRECISION" => row.try_get::<Option<f64>, _>(index)?.into(),
                "BOOLEAN" => row.try_get::<Option<bool>, _>(index)?.into(),
                _ => row.try_get::<Option<String>, _>(index)?.into(),
            };
            Ok((name.clone(), value))
        };
        self.columns.iter().enumerate().map(field).collect()
    }
}
