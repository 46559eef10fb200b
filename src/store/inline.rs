//! Running SQLite on the thread that asks, for moves and for reads by id.
//!
//! sqlx runs every statement on the connection's own thread, and sends each row back from there.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use rusqlite::types::{Value, ValueRef};
use rusqlite::{CachedStatement, Connection, OpenFlags, Statement};
use smol_str::SmolStr;

use super::args::Arg;
use super::connect::{PATIENCE, SQLITE_PRAGMAS, STATEMENTS_KEPT};
use super::{Error, Result};
use crate::limits::locked;

/// Whoever holds a connection keeps a thread busy, so the threads bound their number.
pub struct InlinePool {
    path: PathBuf,
    idle: Mutex<Vec<Connection>>,
}

/// A connection that goes back to its pool when it is dropped.
pub(super) struct Inline {
    connection: Option<Connection>,
    pool: Arc<InlinePool>,
}

pub(super) struct InlineRow {
    names: Arc<[SmolStr]>,
    values: Vec<Value>,
}

impl InlinePool {
    pub(super) fn new(path: &Path) -> Arc<Self> {
        Arc::new(Self { path: path.to_owned(), idle: Mutex::default() })
    }

    pub(super) fn take(self: &Arc<Self>) -> Result<Inline> {
        let idle = locked(&self.idle).pop();
        Ok(Inline {
            connection: Some(idle.map_or_else(|| self.connect(), Ok)?),
            pool: self.clone(),
        })
    }

    pub(super) fn close(&self) {
        locked(&self.idle).clear();
    }

    pub(super) fn connect(&self) -> rusqlite::Result<Connection> {
        let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        let connection = Connection::open_with_flags(&self.path, flags)?;
        connection.busy_timeout(PATIENCE)?;
        connection.set_prepared_statement_cache_capacity(STATEMENTS_KEPT);
        for (name, value) in SQLITE_PRAGMAS {
            connection.pragma_update(None, name, value)?;
        }
        Ok(connection)
    }
}

impl Inline {
    pub fn rows(&self, sql: &str, args: &[Arg]) -> Result<Vec<InlineRow>> {
        let mut statement = self.prepare(sql, args)?;
        let names: Arc<[SmolStr]> = statement.column_names().map(Into::into).collect();
        let read = |row: &rusqlite::Row| {
            let values = (0..names.len()).map(|index| row.get(index));
            Ok(InlineRow { names: names.clone(), values: values.collect::<rusqlite::Result<_>>()? })
        };
        Ok(statement.raw_query().mapped(read).collect::<rusqlite::Result<_>>()?)
    }

    /// Gives the number of rows that it changed.
    pub fn run(&self, sql: &str, args: &[Arg]) -> Result<u64> {
        Ok(self.prepare(sql, args)?.raw_execute()? as u64)
    }

    fn prepare(&self, sql: &str, args: &[Arg]) -> rusqlite::Result<CachedStatement<'_>> {
        let connection = self.connection.as_ref().ok_or(rusqlite::Error::InvalidQuery)?;
        // To SQLite `$2` is a name, and `?2` the second value.
        let mut statement = connection.prepare_cached(&sql.replace('$', "?"))?;
        bind(&mut statement, args)?;
        Ok(statement)
    }
}

fn bind(statement: &mut Statement, args: &[Arg]) -> rusqlite::Result<()> {
    for (place, arg) in (1..).zip(args) {
        match *arg {
            Arg::Text(text) => statement.raw_bind_parameter(place, text)?,
            Arg::Int(number) => statement.raw_bind_parameter(place, number)?,
            Arg::Bool(flag) => statement.raw_bind_parameter(place, flag)?,
        }
    }
    Ok(())
}

impl Drop for Inline {
    fn drop(&mut self) {
        // Closing a connection rolls back what it has left undone.
        let reusable = self.connection.take().filter(Connection::is_autocommit);
        locked(&self.pool.idle).extend(reusable);
    }
}

impl InlineRow {
    pub fn index_of(&self, name: &str) -> Option<usize> {
        self.names.iter().position(|known| known == name)
    }

    pub fn get<'a, T, E>(
        &'a self,
        index: Option<usize>,
        decode: fn(ValueRef<'a>) -> std::result::Result<T, E>,
    ) -> Result<Option<T>> {
        match index.and_then(|index| self.values.get(index)).ok_or_else(Error::unreadable::<T>)? {
            Value::Null => Ok(None),
            value => decode(value.into()).map(Some).map_err(|_| Error::unreadable::<T>()),
        }
    }
}
