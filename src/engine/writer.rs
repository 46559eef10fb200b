//! The one task that stores changes to running games.
//!
//! It takes whatever changes are waiting, writes them in one transaction, and only then answers
//! and announces them.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::{Duration, Instant};

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;
use tokio::sync::oneshot;

use super::{BotCalls, Clock, results};
use crate::limits::Queue;
use crate::model::{Error, Game, GameId, GameSummary, Result};
use crate::store::changes::Change;
use crate::store::{self, Store, Transaction};

const QUEUE_SIZE: usize = 4_096;
const BATCH_SIZE: usize = 256;
const LONGEST_QUEUEING: Duration = Duration::from_secs(10);

/// Who is told of a game's changes.
pub trait Announcer: Send + Sync {
    fn changed(&self, game: &Arc<Game>);

    /// A write has reported an error, which does not prove that it failed.
    fn may_have_changed(&self, game: &GameSummary);
}

/// None if the game has left the version that was read.
type Written = Result<Option<Arc<Game>>>;

struct Job {
    change: Box<Change>,
    queued_at: Instant,
    reply: oneshot::Sender<Written>,
}

pub struct Writer {
    store: Store,
    clock: Arc<Clock>,
    announcer: Arc<dyn Announcer>,
    bot_calls: Arc<BotCalls>,
    jobs: Queue<Job>,
    commands: Counter,
    batch_seconds: Histogram,
}

impl Writer {
    pub fn new(
        store: Store,
        clock: Arc<Clock>,
        announcer: Arc<dyn Announcer>,
        bot_calls: Arc<BotCalls>,
        metrics: &mut Registry,
    ) -> Self {
        let commands = Counter::default();
        let batch_seconds = Histogram::new(exponential_buckets(0.001, 3.0, 11));
        metrics.register("commands", "Moves and other changes to games stored", commands.clone());
        metrics.register(
            "batch_seconds",
            "Time to store a batch of changes",
            batch_seconds.clone(),
        );
        let jobs = Queue::new(QUEUE_SIZE);
        Self { store, clock, announcer, bot_calls, jobs, commands, batch_seconds }
    }

    pub(super) async fn write(&self, change: Box<Change>) -> Written {
        let (reply, answer) = oneshot::channel();
        if !self.jobs.push(Job { change, queued_at: Instant::now(), reply }) {
            return Err(Error::Unavailable("too many moves are waiting"));
        }
        answer.await.map_err(|_| Error::Unavailable("the write was interrupted"))?
    }

    /// The task that writes.
    pub async fn run(self: Arc<Self>) {
        let mut incoming = self.jobs.receiver().await;
        let mut waiting = Vec::new();
        loop {
            if waiting.is_empty() {
                incoming.recv_many(&mut waiting, BATCH_SIZE).await;
            }
            while waiting.len() < BATCH_SIZE
                && let Ok(job) = incoming.try_recv()
            {
                waiting.push(job);
            }
            let started = Instant::now();
            for suspect in self.write_batch(take_batch(&mut waiting)).await {
                self.write_batch(vec![suspect]).await;
            }
            self.batch_seconds.observe(started.elapsed().as_secs_f64());
        }
    }

    /// Answers a batch. If the database refuses it, this gives its jobs back to be tried one by one.
    async fn write_batch(&self, mut batch: Vec<Job>) -> Vec<Job> {
        let late = batch.extract_if(.., |job| job.queued_at.elapsed() > LONGEST_QUEUEING);
        fail(late, &Error::Unavailable("the database is too slow"));
        if batch.is_empty() {
            return batch;
        }
        match self.write_uncommitted(&mut batch).await {
            Ok((db, won)) => self.commit(db, batch, &won).await,
            Err(error) if error.is_refusal() && batch.len() > 1 => return batch,
            Err(error) => self.give_up(batch, error),
        }
        Vec::new()
    }

    async fn write_uncommitted(
        &self,
        batch: &mut [Job],
    ) -> store::Result<(Transaction, HashSet<GameId>)> {
        let mut changes: Vec<_> = batch.iter_mut().map(|job| &mut *job.change).collect();
        let mut db = if changes.iter().all(|change| change.is_plain()) {
            self.store.write_at_once().await?
        } else {
            self.store.write().await?
        };
        let won = write_games(&mut db, &self.clock, &mut changes).await?;
        Ok((db, won))
    }

    async fn commit(&self, db: Transaction, batch: Vec<Job>, won: &HashSet<GameId>) {
        if let Err(error) = db.commit().await {
            return self.give_up(batch, error);
        }
        for Job { change, reply, .. } in batch {
            let written = won.contains(&change.game.summary.id).then(|| self.announce(*change));
            reply.send(Ok(written)).ok();
        }
    }

    /// The write may have happened, so deciding again could play a move twice.
    fn give_up(&self, batch: Vec<Job>, error: store::Error) {
        for job in &batch {
            self.announcer.may_have_changed(&job.change.game.summary);
        }
        fail(batch, &error.into());
    }

    fn announce(&self, Change { read, game }: Change) -> Arc<Game> {
        let game = Arc::new(game);
        if game.summary.version != read {
            self.commands.inc();
            self.announcer.changed(&game);
        }
        if game.summary.bot_at.is_some() {
            self.bot_calls.push(game.summary.id);
        }
        game
    }
}

/// The first job of each game, in order.
fn take_batch(waiting: &mut Vec<Job>) -> Vec<Job> {
    let mut games = HashSet::new();
    waiting.extract_if(.., |job| games.insert(job.change.game.summary.id)).collect()
}

fn fail(jobs: impl IntoIterator<Item = Job>, error: &Error) {
    for job in jobs {
        // The client may have gone.
        job.reply.send(Err(error.clone())).ok();
    }
}

/// Writes new entries and results, and names the games that nobody else had changed.
pub(super) async fn write_games(
    db: &mut Transaction,
    clock: &Clock,
    changes: &mut [&mut Change],
) -> store::Result<HashSet<GameId>> {
    let won = store::changes::append(db, changes).await?;
    let games = changes.iter_mut().map(|change| &mut change.game);
    let mut ended: Vec<&mut Game> =
        games.filter(|game| game.summary.is_over() && won.contains(&game.summary.id)).collect();
    if !ended.is_empty() {
        results::close_games(db, clock, &mut ended).await?;
    }
    Ok(won)
}
