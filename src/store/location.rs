//! Database URLs.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use sqlx::postgres::PgConnectOptions;

/// Where a database is.
#[derive(Clone)]
pub enum Location {
    Sqlite(PathBuf),
    Postgres(Box<PgConnectOptions>),
}

impl FromStr for Location {
    type Err = String;

    fn from_str(url: &str) -> std::result::Result<Self, String> {
        match url.split_once(':') {
            Some(("postgres" | "postgresql", _)) => {
                let options = url.parse().map_err(|error| format!("bad database URL: {error}"))?;
                Ok(Self::Postgres(Box::new(options)))
            }
            Some(("sqlite", path)) => match path.strip_prefix("//").unwrap_or(path) {
                "" | ":memory:" => {
                    Err("SQLite needs a file; for a throw-away database use --sandbox".into())
                }
                path => Ok(Self::Sqlite(path.split('?').next().unwrap_or(path).into())),
            },
            _ => Err("the database must be a sqlite://FILE or postgres://… URL".into()),
        }
    }
}

/// It leaves out the password.
impl fmt::Display for Location {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => write!(out, "sqlite://{}", path.display()),
            Self::Postgres(options) => {
                let name = options.get_database().unwrap_or_default();
                write!(out, "postgres://{}:{}/{name}", options.get_host(), options.get_port())
            }
        }
    }
}
