//! Where custom games' scripts run, so that one with a fault holds up nobody else.
//!
//! Each kind has a crew of threads to itself. Whoever has lately had jobs that took long is served
//! by those of the crew that have the lowest priority.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use cpu_time::ThreadTime;
use hashlink::LruCache;
use tokio::time::timeout;

use super::BOT_GAMES_AT_ONCE;
use crate::games::Kind;
use crate::games::custom::{self, ModuleHash};
use crate::limits::{FairGate, Priority, Shares, Spender, Threads, cores, locked};
use crate::model::{Error, Result};
use crate::rules::GameFault;
use crate::store::{self, Store};

/// The CPU time that any job may take. What it takes beyond that is its spender's debt.
const FREE: Duration = Duration::from_millis(5);
const MOST_DEBT: Duration = Duration::from_millis(20);
/// A debt that has not grown for this long is forgiven.
const FORGIVEN_AFTER: Duration = Duration::from_secs(30);
const DEBTORS_KEPT: usize = 1_000;
/// The jobs that may be at a crew's threads, running or waiting: in all, and of one spender.
const AT_ONCE: (usize, usize) = (4_096, 2);
/// After this long a job's thread is replaced: one of the usual priority, and one of the lowest.
const STUCK_AFTER: (Duration, Duration) = (Duration::from_millis(250), Duration::from_secs(5));
/// After this long a request no longer waits for its job.
const PATIENCE: Duration = Duration::from_secs(10);

#[derive(derive_new::new)]
pub struct Scripts {
    store: Store,
    max_queued: usize,
    #[new(default)]
    crews: Mutex<BTreeMap<Kind, Arc<Crew>>>,
}

struct Crew {
    gate: FairGate,
    /// For bots, whose searches always have the lowest priority.
    searches: FairGate,
    quick: Threads,
    slow: Threads,
    /// Each with the time at which it last grew.
    debts: Mutex<LruCache<Spender, (Duration, Instant)>>,
}

impl Scripts {
    /// Runs `work` on what `input` gives, which is read only in the spender's turn. The module is
    /// loaded from the database first, if this server lacks it.
    pub(super) async fn run<I: Send + 'static, T: Send + 'static>(
        &self,
        spender: Spender,
        (kind, hash): (Kind, &ModuleHash),
        input: impl Future<Output = Result<I>>,
        work: impl FnOnce(I) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let crew = self.crew_of(kind)?;
        let turn = crew.gate.pass(spender).await?;
        let unloaded = match custom::loaded(hash) {
            Some(_) => None,
            None => Some(store::modules::find(&mut self.store.read().await?, hash).await?),
        };
        let (input, has_begun) = (input.await?, Arc::new(AtomicBool::new(false)));
        let (charging, beginning) = (crew.clone(), has_begun.clone());
        let job = move || {
            beginning.store(true, Ordering::Relaxed);
            if let Some(stored) = unloaded {
                custom::note_loaded(stored.load()?);
            }
            let began = ThreadTime::now();
            let answer = work(input);
            charging.charge(spender, began.elapsed());
            answer
        };
        let threads = if crew.debt_of(spender) > MOST_DEBT { &crew.slow } else { &crew.quick };
        match timeout(PATIENCE, threads.run(turn, job)).await {
            Ok(answer) => answer?,
            Err(_) if has_begun.load(Ordering::Relaxed) => {
                crew.charge(spender, PATIENCE);
                Err(GameFault(format!("{kind}.js has not answered in {PATIENCE:?}")).into())
            }
            Err(_) => Err(Error::Unavailable("this game's script is too busy")),
        }
    }

    /// Runs a bot's search in a game that has been replayed.
    pub async fn search<T: Send + 'static>(
        &self,
        spender: Spender,
        kind: Kind,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let crew = self.crew_of(kind)?;
        crew.slow.run(crew.searches.pass(spender).await?, work).await
    }

    /// Replaces the threads that are stuck in a job.
    pub fn relieve(&self) -> Result<()> {
        let crews: Vec<Arc<Crew>> = locked(&self.crews).values().cloned().collect();
        for crew in crews {
            crew.quick.relieve_after(STUCK_AFTER.0).map_err(Error::internal)?;
            crew.slow.relieve_after(STUCK_AFTER.1).map_err(Error::internal)?;
        }
        Ok(())
    }

    fn crew_of(&self, kind: Kind) -> Result<Arc<Crew>> {
        let mut crews = locked(&self.crews);
        if let Some(crew) = crews.get(&kind) {
            return Ok(crew.clone());
        }
        let crew = Crew::start(self.max_queued).map_err(Error::internal)?;
        Ok(crews.entry(kind).or_insert(crew.into()).clone())
    }
}

impl Crew {
    fn start(max_queued: usize) -> std::io::Result<Self> {
        let count = (cores() / 2).max(2);
        let searches = Shares::of("bots", (count + 2, 1), BOT_GAMES_AT_ONCE);
        Ok(Self {
            gate: FairGate::new(Shares::of("requests for a custom game", AT_ONCE, max_queued)),
            searches: FairGate::new(searches),
            quick: Threads::start("scripts", count, Priority::Usual)?,
            slow: Threads::start("slow scripts", count + 2, Priority::Lowest)?,
            debts: LruCache::new(DEBTORS_KEPT).into(),
        })
    }

    fn debt_of(&self, spender: Spender) -> Duration {
        let debt = locked(&self.debts).peek(&spender).copied();
        debt.filter(|(_, grew)| grew.elapsed() < FORGIVEN_AFTER).map_or(Duration::ZERO, |it| it.0)
    }

    fn charge(&self, spender: Spender, cpu_time: Duration) {
        if let Some(beyond) = cpu_time.checked_sub(FREE) {
            let debt = self.debt_of(spender) + beyond;
            locked(&self.debts).insert(spender, (debt, Instant::now()));
        }
    }
}
