use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, PgConnection, SqliteConnection};
use tempfile::TempDir;

/// An empty database, which is removed when it is dropped.
pub struct Database {
    pub url: String,
    /// The administrator's URL and the database's name.
    postgres: Option<(String, String)>,
    _folder: Option<TempDir>,
}

impl Database {
    pub fn sqlite() -> Self {
        let folder = TempDir::new().unwrap();
        let url = format!("sqlite://{}", folder.path().join("test.db").display());
        Self { url, postgres: None, _folder: Some(folder) }
    }

    /// On the engine that is being tested.
    pub fn new() -> Self {
        let Ok(admin) = std::env::var("PARLOR_TEST_POSTGRES") else { return Self::sqlite() };
        let name = format!("parlor_test_{:x}", rand::random::<u64>());
        query(&admin, &format!("CREATE DATABASE {name}"));
        let mut url = reqwest::Url::parse(&admin).unwrap();
        url.set_path(&name);
        Self { url: url.into(), postgres: Some((admin, name)), _folder: None }
    }

    pub fn is_postgres(&self) -> bool {
        self.postgres.is_some()
    }

    /// Runs a statement, and gives its one column of text.
    pub fn query(&self, sql: &str) -> Vec<String> {
        query(&self.url, sql)
    }

    pub fn tables(&self) -> Vec<String> {
        self.query(match self.is_postgres() {
            true => "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = 'public'",
            false => "SELECT name FROM sqlite_schema WHERE type = 'table'",
        })
    }

    /// Whether a text is in any row, or anywhere in SQLite's files.
    pub fn holds(&self, text: &str) -> bool {
        let Some(file) = self.url.strip_prefix("sqlite://") else {
            let rows = |table| format!("SELECT one::text FROM {table} one");
            let all: Vec<_> = self.tables().into_iter().map(rows).collect();
            return self.query(&all.join(" UNION ALL ")).iter().any(|row| row.contains(text));
        };
        let mut files = ["-wal", ""].iter().flat_map(|end| std::fs::read(format!("{file}{end}")));
        files.any(|bytes| String::from_utf8_lossy(&bytes).contains(text))
    }

    /// Does `work` while another connection has run `sql` in a transaction, and then hangs.
    pub fn while_holding<T>(&self, sql: &str, work: impl FnOnce() -> T) -> T {
        let (runtime, sql) = (runtime(), AssertSqlSafe(format!("BEGIN; {sql}")));
        if self.is_postgres() {
            let mut holder = runtime.block_on(PgConnection::connect(&self.url)).unwrap();
            runtime.block_on(sqlx::raw_sql(sql).execute(&mut holder)).unwrap();
            work()
        } else {
            let mut holder = runtime.block_on(SqliteConnection::connect(&self.url)).unwrap();
            runtime.block_on(sqlx::raw_sql(sql).execute(&mut holder)).unwrap();
            work()
        }
    }

    /// Runs a dump.
    pub fn load(&self, dump: &str) {
        let dump = sqlx::raw_sql(AssertSqlSafe(dump));
        runtime().block_on(async {
            if self.is_postgres() {
                dump.execute(&mut PgConnection::connect(&self.url).await.unwrap()).await.unwrap();
            } else {
                let options: SqliteConnectOptions = self.url.parse().unwrap();
                let options = options.create_if_missing(true).foreign_keys(false);
                dump.execute(&mut options.connect().await.unwrap()).await.unwrap();
            }
        });
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        if let Some((admin, name)) = &self.postgres {
            query(admin, &format!("DROP DATABASE {name} WITH (FORCE)"));
        }
    }
}

pub fn runtime() -> tokio::runtime::Runtime {
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap()
}

fn query(url: &str, sql: &str) -> Vec<String> {
    let sql = AssertSqlSafe(sql);
    runtime().block_on(async {
        if url.starts_with("sqlite") {
            let mut connection = SqliteConnection::connect(url).await.unwrap();
            let rows = sqlx::query_scalar(sql).fetch_all(&mut connection).await.unwrap();
            // One that is only dropped holds the file for a moment longer.
            connection.close().await.unwrap();
            rows
        } else {
            let mut connection = PgConnection::connect(url).await.unwrap();
            sqlx::query_scalar(sql).fetch_all(&mut connection).await.unwrap()
        }
    })
}
