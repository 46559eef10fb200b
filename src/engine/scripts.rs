//! Where custom games' scripts run, so that one with a fault holds up nobody else.
//!
//! Each kind has threads of its own. Whoever has lately had jobs that took long is served by other
//! threads, which have the lowest priority.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use cpu_time::ThreadTime;
use hashlink::LruCache;

use crate::games::Kind;
use crate::games::custom::{self, ModuleHash};
use crate::limits::{FairGate, Pool, Priority, Shares, Spender, Threads, cores, locked};
use crate::model::{Error, Result};
use crate::store::{self, Store};

/// The CPU time that any job may take. What it takes beyond that is its spender's debt.
const FREE: Duration = Duration::from_millis(5);
const MOST_DEBT: Duration = Duration::from_millis(20);
/// A debt that has not grown for this long is forgiven.
const FORGIVEN_AFTER: Duration = Duration::from_secs(30);
const DEBTORS_KEPT: usize = 10_000;
/// The jobs that may be at the threads, running or waiting: in all, and of one spender.
const AT_ONCE: (usize, usize) = (4_096, 2);
const JOBS: &str = "requests for custom games";

pub(super) struct Scripts {
    store: Store,
    gate: FairGate,
    quick: Mutex<BTreeMap<Kind, Threads>>,
    slow: Pool,
    debts: Arc<Debts>,
}

/// Each with the time at which it last grew.
struct Debts(Mutex<LruCache<Spender, (Duration, Instant)>>);

impl Debts {
    fn of(&self, spender: Spender) -> Duration {
        let debt = locked(&self.0).peek(&spender).copied();
        debt.filter(|(_, grew)| grew.elapsed() < FORGIVEN_AFTER).map_or(Duration::ZERO, |it| it.0)
    }

    fn charge(&self, spender: Spender, cpu_time: Duration) {
        if let Some(beyond) = cpu_time.checked_sub(FREE) {
            let debt = self.of(spender) + beyond;
            locked(&self.0).insert(spender, (debt, Instant::now()));
        }
    }
}

impl Scripts {
    pub fn start(store: Store, max_queued: usize) -> std::io::Result<Self> {
        Ok(Self {
            store,
            gate: FairGate::new(Shares::of(JOBS, AT_ONCE, max_queued)),
            quick: Mutex::default(),
            slow: Pool::start("slow scripts", Shares::of(JOBS, (cores() + 2, 1), AT_ONCE.1))?,
            debts: Arc::new(Debts(LruCache::new(DEBTORS_KEPT).into())),
        })
    }

    /// Loads a module from the database, unless this server has it already.
    pub async fn load(&self, spender: Spender, hash: &ModuleHash) -> Result<()> {
        if custom::loaded(hash).is_none() {
            let stored = store::modules::find(&mut self.store.read().await?, hash).await?;
            custom::note_loaded(self.slow.run(spender, || stored.load()).await??);
        }
        Ok(())
    }

    /// Runs `work` on what `input` gives, which is read only in the spender's turn.
    pub async fn run<I: Send + 'static, T: Send + 'static>(
        &self,
        spender: Spender,
        (kind, hash): (Kind, &ModuleHash),
        input: impl Future<Output = Result<I>>,
        work: impl FnOnce(I) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let turn = self.gate.pass(spender).await?;
        self.load(spender, hash).await?;
        let (input, debts) = (input.await?, self.debts.clone());
        let timed = move || {
            let began = ThreadTime::now();
            let answer = work(input);
            debts.charge(spender, began.elapsed());
            answer
        };
        if self.debts.of(spender) > MOST_DEBT {
            return self.slow.run(spender, timed).await?;
        }
        self.threads_of(kind)?.run(turn, timed).await?
    }

    fn threads_of(&self, kind: Kind) -> Result<Threads> {
        let mut quick = locked(&self.quick);
        if let Some(threads) = quick.get(&kind) {
            return Ok(threads.clone());
        }
        let started = Threads::start("scripts", (cores() / 2).max(2), Priority::Usual);
        Ok(quick.entry(kind).or_insert(started.map_err(Error::internal)?).clone())
    }
}
