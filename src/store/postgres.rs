//! The connections to PostgreSQL, and how a server gets over losing them.
//!
//! When one is lost, the others are most likely dead too, and sqlx would wait for ever on each that
//! has fallen silent. So the whole pool is replaced.

use std::future::poll_fn;
use std::io::ErrorKind;
use std::pin::pin;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, Mutex};
use std::task::Context;
use std::time::{Duration, Instant};

use sqlx::pool::PoolConnection;
use sqlx::postgres::PgSeverity::{Fatal, Panic};
use sqlx::postgres::{PgConnectOptions, PgDatabaseError, PgPoolOptions};
use sqlx::{ConnectOptions, Error, PgPool, Postgres, Transaction};
use tokio::runtime::Handle;
use tokio::sync::{Semaphore, watch};
use tokio::time::timeout;

use super::connect::{PATIENCE, STATEMENTS_KEPT};
use crate::limits::locked;

/// Longer than PostgreSQL lets a statement run, so only a dead connection is this silent.
const LONGEST_SILENCE: Duration = Duration::from_secs(12);
const READ_ONLY: &str = "25006";

/// Every statement here is written for an index. The planner must not trade that for a scan that
/// was cheap when the table was new, and must not plan each execution again. A server that hangs
/// in a transaction loses its locks before those who wait for them give up. Limits are checked
/// under a lock, by a statement that must see all that was committed before it.
const SESSION: &str = "SET enable_seqscan = off; SET enable_bitmapscan = off;
    SET enable_hashjoin = off; SET enable_mergejoin = off; SET jit = off;
    SET plan_cache_mode = force_generic_plan; SET lock_timeout = '6s';
    SET statement_timeout = '10s'; SET idle_in_transaction_session_timeout = '5s';
    SET default_transaction_isolation = 'read committed'";

pub struct Connections {
    pub(super) options: PgConnectOptions,
    pub(super) most: u32,
    current: Mutex<Arc<Pool>>,
    /// A connection dies with the runtime that opened it, and HTTP workers stop one by one.
    runtime: Handle,
    /// Transactions can wait for locks, and must leave connections for moves and reads.
    pub(super) transactions: Arc<Semaphore>,
}

pub(super) struct Pool {
    pub sqlx: PgPool,
    is_retired: AtomicBool,
    is_dead: watch::Sender<bool>,
    answered_at: Mutex<Instant>,
}

impl Connections {
    pub(super) fn new(options: &PgConnectOptions, most: u32) -> Self {
        let options = options.clone().statement_cache_capacity(STATEMENTS_KEPT);
        let options = options.disable_statement_logging();
        let current = Mutex::new(Pool::new(&options, most));
        let transactions = Semaphore::new(most.div_ceil(2) as usize).into();
        Self { options, most, current, runtime: Handle::current(), transactions }
    }

    pub(super) fn pool(&self) -> Arc<Pool> {
        let mut current = locked(&self.current);
        if current.is_retired.load(SeqCst) {
            let old = std::mem::replace(&mut *current, Pool::new(&self.options, self.most));
            tokio::spawn(async move { timeout(LONGEST_SILENCE, old.sqlx.close()).await });
        }
        current.clone()
    }

    pub(super) async fn acquire(&self) -> sqlx::Result<(PoolConnection<Postgres>, Arc<Pool>)> {
        self.take(|pool| async move { pool.sqlx.acquire().await }).await
    }

    pub(super) async fn begin(&self) -> sqlx::Result<(Transaction<'static, Postgres>, Arc<Pool>)> {
        self.take(|pool| async move { pool.watch(pool.sqlx.begin()).await }).await
    }

    async fn take<T, Taking: Future<Output = sqlx::Result<T>>>(
        &self,
        take: impl Fn(Arc<Pool>) -> Taking,
    ) -> sqlx::Result<(T, Arc<Pool>)> {
        let mut pool = self.pool();
        let mut taken = self.in_own_runtime(take(pool.clone())).await;
        if matches!(taken, Err(Error::PoolClosed)) {
            pool = self.pool();
            taken = self.in_own_runtime(take(pool.clone())).await;
        }
        // Clients that gave up may have left every connection waiting, with nobody to notice.
        let is_silent = || locked(&pool.answered_at).elapsed() > LONGEST_SILENCE;
        if matches!(taken, Err(Error::PoolTimedOut)) && is_silent() {
            pool.is_retired.store(true, SeqCst);
        }
        Ok((taken?, pool))
    }

    async fn in_own_runtime<T>(&self, work: impl Future<Output = T>) -> T {
        let mut work = pin!(work);
        let poll = |context: &mut Context<'_>| {
            let _entered = self.runtime.enter();
            work.as_mut().poll(context)
        };
        poll_fn(poll).await
    }
}

impl Pool {
    fn new(options: &PgConnectOptions, most: u32) -> Arc<Self> {
        let sqlx = PgPoolOptions::new()
            .max_connections(most)
            .acquire_timeout(PATIENCE)
            .test_before_acquire(false)
            .after_connect(|connection, _| {
                Box::pin(async { sqlx::raw_sql(SESSION).execute(connection).await.map(drop) })
            })
            .connect_lazy_with(options.clone());
        let (is_retired, is_dead) = Default::default();
        Arc::new(Self { sqlx, is_retired, is_dead, answered_at: Instant::now().into() })
    }

    /// Bounds the wait for an answer, and retires the pool if the answer shows it to be of no use.
    pub async fn watch<T>(
        &self,
        exchange: impl Future<Output = sqlx::Result<T>>,
    ) -> sqlx::Result<T> {
        let answer = self.watch_outsider(exchange).await;
        *locked(&self.answered_at) = Instant::now();
        answer
    }

    /// The same for a connection outside the pool, whose answers say nothing for those inside.
    pub async fn watch_outsider<T>(
        &self,
        exchange: impl Future<Output = sqlx::Result<T>>,
    ) -> sqlx::Result<T> {
        let mut is_dead = self.is_dead.subscribe();
        let answer = tokio::select! {
            biased;
            answer = exchange => answer,
            _ = timeout(LONGEST_SILENCE, is_dead.wait_for(|&is_dead| is_dead)) => Err(silence()),
        };
        // After a failover, new connections may lead to a node that takes writes.
        let is_useless = |error| is_lost_connection(error) || code(error) == Some(READ_ONLY);
        if answer.as_ref().is_err_and(is_useless) {
            self.is_retired.store(true, SeqCst);
        }
        answer
    }

    /// Retires the pool, and fails all who are waiting for an answer from it.
    pub fn give_up(&self) {
        self.is_retired.store(true, SeqCst);
        self.is_dead.send_replace(true);
    }
}

pub(super) fn silence() -> Error {
    Error::Io(ErrorKind::TimedOut.into())
}

fn from_postgres(error: &Error) -> Option<&PgDatabaseError> {
    error.as_database_error()?.try_downcast_ref()
}

fn code(error: &Error) -> Option<&str> {
    from_postgres(error).map(PgDatabaseError::code)
}

fn is_fatal(error: &PgDatabaseError) -> bool {
    matches!(error.severity(), Fatal | Panic)
}

pub(super) fn is_lost_connection(error: &Error) -> bool {
    matches!(error, Error::Io(_)) || from_postgres(error).is_some_and(is_fatal)
}

/// Whether the same statement could succeed later, by appendix A of PostgreSQL's manual: trouble
/// with the connection, a rollback, a lack of resources, a lock, a cancellation, or a system error.
pub(super) fn may_pass(error: &PgDatabaseError) -> bool {
    let classes = ["08", "40", "53", "55P03", "57", "58", READ_ONLY];
    is_fatal(error) || classes.iter().any(|class| error.code().starts_with(class))
}
