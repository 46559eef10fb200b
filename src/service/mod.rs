//! The use cases. A server keeps nothing here that it could not lose.

#[path = "../app/accounts/mod.rs"]
mod accounts;
#[path = "../runtime/bots.rs"]
mod bots;
#[path = "../app/challenges/mod.rs"]
mod challenges;
#[path = "../app/chat.rs"]
mod chat;
#[path = "../engine/clock.rs"]
mod clock;
#[path = "../engine/commands.rs"]
mod commands;
#[path = "../model/error.rs"]
mod error;
#[path = "../app/saves/files.rs"]
mod files;
#[path = "../app/play/games.rs"]
mod games;
#[path = "../limits/gate.rs"]
mod gate;
#[path = "../app/play/history.rs"]
mod history;
#[path = "../runtime/housekeeping.rs"]
mod housekeeping;
#[path = "../app/auth/hs256.rs"]
mod hs256;
#[path = "../live/hub.rs"]
mod hub;
#[path = "../model/ids.rs"]
pub mod ids;
#[path = "../app/inbox.rs"]
mod lists;
#[path = "../engine/batch_reader.rs"]
mod lookup;
#[path = "../api/metrics.rs"]
mod metrics;
#[path = "../model/names.rs"]
mod names;
#[path = "../app/auth/passwords.rs"]
mod passwords;
#[path = "../limits/pool.rs"]
mod pool;
#[path = "../live/presence.rs"]
mod presence;
#[path = "../model/proposal.rs"]
mod proposal;
#[path = "../limits/rates.rs"]
mod rates;
#[path = "../app/receipts.rs"]
mod receipts;
#[path = "../live/relay.rs"]
mod relay;
#[path = "../app/challenges/rematch.rs"]
mod rematch;
#[path = "../app/accounts/reset.rs"]
mod reset;
#[path = "../app/saves/mod.rs"]
mod saves;
#[path = "../model/ratings.rs"]
mod scoring;
#[path = "../app/accounts/sessions.rs"]
mod sessions;
#[path = "../app/deadlines.rs"]
mod sweeper;
#[path = "../app/auth/tokens.rs"]
mod tokens;
#[path = "../app/verify.rs"]
mod verify;
#[path = "../app/waiting.rs"]
mod waiting;
#[path = "../engine/writer.rs"]
mod writer;

use std::sync::Arc;

pub use accounts::{AccountEdit, User, UserStatus};
pub use error::{Error, Result};
pub use files::{File, Import};
pub use games::{Game, Readiness};
pub use hub::Topic;
pub use lists::Inbox;
pub use metrics::Served;
pub use proposal::Proposal;
pub use rates::{Allowance, PerMinute, Spender};
pub use receipts::{Idempotency, KEY_HEADER, Presenter};
pub use reset::reset_password;
pub use sessions::{Caller, Login};
pub use verify::verify;

use crate::store::{self, Db, GameDigest, GameSummary, Store, StoredGame};
use crate::table::Millis;
use clock::Clock;
use gate::Gate;
use hub::Hub;
use lookup::BatchReader;
use metrics::Metrics;
use passwords::Passwords;
use pool::Pool;
use presence::Presence;
use rates::Rates;
use tokens::Tokens;

/// What an operator can set.
#[derive(Clone)]
pub struct Config {
    pub sandbox: bool,
    pub frozen_clock: bool,
    pub jwt_secret: Option<String>,
    pub access_token_s: u32,
    pub abandon_s: u32,
    pub max_games: u32,
    pub max_tokens: u32,
    pub max_messages: u32,
    pub max_held: u32,
    pub max_saved_games: u32,
    pub max_import_games: u32,
    pub max_receipt_bytes: u32,
    pub per_minute: PerMinute,
}

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error(transparent)]
    Store(#[from] store::Error),
    #[error("its signing key is unusable: {0}")]
    Key(#[from] jsonwebtoken::errors::Error),
    #[error("no thread can be started for it: {0}")]
    Thread(#[from] std::io::Error),
    #[error("a sandbox made it, so it opens only with --sandbox")]
    SandboxDatabase,
    #[error("it holds real games, so it does not open with --sandbox")]
    RealDatabase,
}

pub struct Service {
    pub metrics: Metrics,
    pub rates: Rates,
    config: Config,
    store: Store,
    clock: Clock,
    hub: Arc<Hub>,
    presence: Presence,
    passwords: Passwords,
    tokens: Arc<Tokens>,
    queue: writer::Queue,
    stamps: BatchReader<GameDigest>,
    heads: BatchReader<GameSummary>,
    logs: BatchReader<StoredGame>,
    /// Moves don't queue behind those who only look.
    logs_to_judge: BatchReader<StoredGame>,
    live_tokens: BatchReader<()>,
    bot_calls: tokio::sync::mpsc::Sender<String>,
    bot_pool: Pool,
    file_pool: Pool,
    uploads: Gate,
    /// One change can wake thousands of waiters, who must leave connections free for moves.
    rereads: Gate,
}

impl Service {
    /// Starts the service and its background tasks.
    pub async fn start(store: Store, config: Config) -> std::result::Result<Arc<Self>, StartError> {
        let mut db = store.write().await?;
        let mode = if config.sandbox { "sandbox" } else { "real" };
        if db.setting_or("mode", mode).await? != mode {
            let sandbox = config.sandbox;
            return Err(if sandbox {
                StartError::RealDatabase
            } else {
                StartError::SandboxDatabase
            });
        }
        let secret = match &config.jwt_secret {
            Some(secret) => secret.clone(),
            None => db.setting_or("signing_key", &ids::secret()).await?,
        };
        let clock = Clock::start(&mut db, &config).await?;
        db.commit().await?;
        let (queue, jobs) = writer::queue();
        let (bot_calls, called) = tokio::sync::mpsc::channel(bots::GAMES_AT_ONCE);
        let logs = || BatchReader::start(&store, |mut db, ids| async move { db.games(&ids).await });
        let service = Arc::new(Self {
            bot_calls,
            bot_pool: Pool::start("bots", bots::GAMES_AT_ONCE)?,
            hub: Arc::new(Hub::new(store.is_shared())),
            presence: Presence::new(config.max_held),
            passwords: Passwords::new(config.sandbox),
            tokens: Arc::new(Tokens::new(&secret)?),
            file_pool: Pool::start("files", 256)?,
            uploads: Gate::new(
                files::UPLOADS_AT_ONCE,
                files::UPLOADS_WAITING,
                "too many imports are running",
            ),
            rereads: Gate::new(store.readers() / 2, lookup::QUEUE_SIZE, lookup::CROWDED),
            metrics: Metrics::new(),
            rates: Rates::new(config.per_minute),
            stamps: BatchReader::start(&store, |mut db, ids| async move { db.stamps(&ids).await }),
            heads: BatchReader::start(
                &store,
                |mut db, ids| async move { db.each_head(&ids).await },
            ),
            logs: logs(),
            logs_to_judge: logs(),
            live_tokens: BatchReader::start(&store, |mut db, ids| async move {
                Ok(db.live_tokens(&ids).await?.into_iter().map(|id| (id, Ok(()))).collect())
            }),
            config,
            store,
            clock,
            queue,
        });
        tokio::spawn(writer::run(service.clone(), jobs));
        tokio::spawn(bots::run(service.clone(), called));
        tokio::spawn(sweeper::run(service.clone()));
        relay::start(&service.store, &service.hub).await?;
        Ok(service)
    }

    pub fn now(&self) -> Millis {
        self.clock.now()
    }

    pub async fn check_database(&self) -> Result<()> {
        Ok(self.store.read().await?.ping().await?)
    }

    /// Lets every held request answer now.
    pub fn release_waiters(&self) {
        self.hub.close();
    }

    /// Commits, and then wakes. Both happen even if the client has gone by then.
    async fn commit(&self, db: Db, topics: Vec<Topic>) -> Result<()> {
        let hub = self.hub.clone();
        self.commit_then(db, move || hub.wake(topics, None)).await
    }

    async fn commit_then(&self, db: Db, after: impl FnOnce() + Send + 'static) -> Result<()> {
        let task = tokio::spawn(async move {
            let committed = db.commit().await;
            // A commit that reports an error may have happened all the same.
            after();
            committed
        });
        Ok(task.await.map_err(Error::internal)??)
    }
}

/// The data under these locks is whole after every statement, so a panic elsewhere does no harm.
fn locked<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
