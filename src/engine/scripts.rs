//! Where custom games' scripts run, so that one with a fault holds up nobody else.
//!
//! Each kind has threads of its own. Whoever has lately had a job that took long is served by other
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

/// A job that takes more of a core than this is heavy.
const HEAVY: Duration = Duration::from_millis(20);
const HEAVY_FOR: Duration = Duration::from_secs(30);
const HEAVY_SPENDERS_KEPT: usize = 10_000;
/// The jobs that may be at the threads, running or waiting: in all, and of one spender.
const AT_ONCE: (usize, usize) = (4_096, 2);
const JOBS: &str = "requests for custom games";

pub(super) struct Scripts {
    store: Store,
    gate: FairGate,
    quick: Mutex<BTreeMap<Kind, Threads>>,
    slow: Pool,
    /// When each last had a heavy job.
    heavy: Arc<Mutex<LruCache<Spender, Instant>>>,
}

impl Scripts {
    pub fn start(store: Store, max_queued: usize) -> std::io::Result<Self> {
        Ok(Self {
            store,
            gate: FairGate::new(Shares::of(JOBS, AT_ONCE, max_queued)),
            quick: Mutex::default(),
            slow: Pool::start("slow scripts", Shares::of(JOBS, (cores() + 2, 1), AT_ONCE.1))?,
            heavy: Arc::new(Mutex::new(LruCache::new(HEAVY_SPENDERS_KEPT))),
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
        let (input, heavy) = (input.await?, self.heavy.clone());
        let timed = move || {
            let began = ThreadTime::now();
            let answer = work(input);
            if began.elapsed() > HEAVY {
                locked(&heavy).insert(spender, Instant::now());
            }
            answer
        };
        if locked(&self.heavy).peek(&spender).is_some_and(|at| at.elapsed() < HEAVY_FOR) {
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
