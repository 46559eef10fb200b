//! Reading SQLite on the thread that asks.
//!
//! sqlx runs every statement on the connection's own thread. For one row by its id, the two changes
//! of thread cost several times what the read does.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use rusqlite::types::{Value, ValueRef};
use rusqlite::{Connection, OpenFlags, Statement};
use smol_str::SmolStr;

use super::args::Arg;
use super::connect::PATIENCE;
use super::{Error, Result};
use crate::limits::locked;

/// Nobody waits while holding a connection, so there is at most one for each thread.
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

    fn connect(&self) -> rusqlite::Result<Connection> {
        let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        let connection = Connection::open_with_flags(&self.path, flags)?;
        connection.busy_timeout(PATIENCE)?;
        Ok(connection)
    }
}

impl Inline {
    pub fn rows(&self, sql: &str, args: &[Arg]) -> Result<Vec<InlineRow>> {
        let connection = self.connection.as_ref().ok_or(rusqlite::Error::InvalidQuery)?;
        let mut statement = connection.prepare_cached(sql)?;
        bind(&mut statement, args)?;
        let names: Arc<[SmolStr]> = statement.column_names().into_iter().map(Into::into).collect();
        let read = |row: &rusqlite::Row| {
            let values = (0..names.len()).map(|index| row.get(index));
            Ok(InlineRow { names: names.clone(), values: values.collect::<rusqlite::Result<_>>()? })
        };
        Ok(statement.raw_query().mapped(read).collect::<rusqlite::Result<_>>()?)
    }
}

/// To SQLite `$2` is a name, and its place is that of its first use.
fn bind(statement: &mut Statement, args: &[Arg]) -> rusqlite::Result<()> {
    for (number, arg) in (1..).zip(args) {
        let name = smol_str::format_smolstr!("${number}");
        match *arg {
            Arg::Text(text) => statement.raw_bind_parameter(name.as_str(), text)?,
            Arg::Int(number) => statement.raw_bind_parameter(name.as_str(), number)?,
            Arg::Bool(flag) => statement.raw_bind_parameter(name.as_str(), flag)?,
        }
    }
    Ok(())
}

impl Drop for Inline {
    fn drop(&mut self) {
        locked(&self.pool.idle).extend(self.connection.take());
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
