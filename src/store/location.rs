//! Database URLs.

use std::fmt;
use std::fs::{File, TryLockError};
use std::path::PathBuf;
use std::str::FromStr;

use sqlx::ConnectOptions;
use sqlx::postgres::{PgConnectOptions, PgSslMode};
use tracing::subscriber::{NoSubscriber, with_default};
use url::Url;

use super::connect::create_private;

/// The parameters of a URL that sqlx reads, besides `options[…]`.
const PARAMETERS: &str = "application_name dbname host hostaddr options password port user
    sslcert sslkey sslmode sslrootcert ssl-ca ssl-cert ssl-key ssl-mode ssl-root-cert
    statement-cache-capacity";
const SEVERAL_HOSTS: &str =
    "it names several hosts; give one name that leads to the primary, by DNS or through a proxy";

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
            Some(("postgres" | "postgresql", _)) => match postgres_options(url) {
                Ok(options) => Ok(Self::Postgres(Box::new(options))),
                Err(cause) => Err(format!("bad database URL: {cause}")),
            },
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

impl Location {
    /// Keeps other servers off a SQLite file for as long as the result is held. They would not hear
    /// of each other's moves. The lock has a file of its own, so that it never meets SQLite's.
    pub fn claim(&self) -> super::Result<Option<File>> {
        let Self::Sqlite(path) = self else { return Ok(None) };
        create_private(path)?;
        let mut name = path.canonicalize()?.into_os_string();
        name.push("-lock");
        let lock = create_private(name.as_ref())?;
        match lock.try_lock() {
            Ok(()) => Ok(Some(lock)),
            Err(TryLockError::WouldBlock) => Err(super::Error::Unfit(
                "another server is using it; several servers need PostgreSQL".into(),
            )),
            Err(TryLockError::Error(error)) => Err(error.into()),
        }
    }
}

fn postgres_options(text: &str) -> Result<PgConnectOptions, Box<dyn std::error::Error>> {
    // With ports, a list of hosts is no URL at all.
    let authority = text.split(['/', '?']).nth(2).unwrap_or_default();
    if authority.rsplit('@').next().is_some_and(|hosts| hosts.contains(',')) {
        return Err(SEVERAL_HOSTS.into());
    }
    let url: Url = text.parse()?;
    let mut names_root = std::env::var_os("PGSSLROOTCERT").is_some();
    for (name, value) in url.query_pairs() {
        names_root |= ["sslrootcert", "ssl-root-cert", "ssl-ca"].contains(&&*name);
        if ["host", "hostaddr", "port"].contains(&&*name) && value.contains(',') {
            return Err(SEVERAL_HOSTS.into());
        } else if !PARAMETERS.split_whitespace().any(|known| known == name)
            && !name.starts_with("options[")
        {
            tracing::warn!(%name, "ignoring a parameter of the database URL");
        }
    }
    // sqlx would log the value of `sslpassword`, and any line of `.pgpass` that it can't read.
    let options = with_default(NoSubscriber::new(), || PgConnectOptions::from_url(&url))?;
    if options.get_host().contains(',') {
        return Err(SEVERAL_HOSTS.into());
    }
    // PgBouncer refuses this setting, and our numbers travel in binary anyway.
    Ok(verified_as_by_libpq(options, names_root).extra_float_digits(None))
}

/// libpq checks the certificate for `sslmode=require` too, if it has a root to check it by.
fn verified_as_by_libpq(mut options: PgConnectOptions, mut has_root: bool) -> PgConnectOptions {
    let usual_root = std::env::home_dir().map(|home| home.join(".postgresql/root.crt"));
    if let Some(file) = usual_root.filter(|file| !has_root && file.exists()) {
        (options, has_root) = (options.ssl_root_cert(file), true);
    }
    match options.get_ssl_mode() {
        PgSslMode::Require if has_root => options.ssl_mode(PgSslMode::VerifyCa),
        _ => options,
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
