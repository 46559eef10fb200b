//! The one task that stores changes to running games.
//!
//! It takes whatever changes are waiting, writes them in one transaction, and only then answers
//! and wakes the waiters.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::{mpsc, oneshot};

use super::{Error, Game, Result, Service, Topic};
use crate::store::{self, Change, Db};
use crate::table::Version;

const QUEUE_SIZE: usize = 4_096;
const BATCH_SIZE: usize = 256;
const LONGEST_QUEUEING: Duration = Duration::from_secs(10);

/// A game to be stored in place of the version that was read.
pub struct Pending {
    pub read: Version,
    pub game: Game,
}

/// None if the game has left the version that was read.
type Outcome = Result<Option<Arc<Game>>>;

pub struct Job {
    pending: Box<Pending>,
    queued_at: Instant,
    reply: oneshot::Sender<Outcome>,
}

pub struct Queue(mpsc::Sender<Job>);

pub fn queue() -> (Queue, mpsc::Receiver<Job>) {
    let (sender, receiver) = mpsc::channel(QUEUE_SIZE);
    (Queue(sender), receiver)
}

impl Queue {
    pub async fn store(&self, pending: Box<Pending>) -> Outcome {
        let (reply, answer) = oneshot::channel();
        let job = Job { pending, queued_at: Instant::now(), reply };
        self.0.try_send(job).map_err(|_| Error::Unavailable("too many moves are waiting"))?;
        answer.await.map_err(|_| Error::Unavailable("the server is stopping"))?
    }
}

pub async fn run(service: Arc<Service>, mut incoming: mpsc::Receiver<Job>) {
    let mut waiting = VecDeque::new();
    loop {
        if waiting.is_empty() {
            let Some(job) = incoming.recv().await else { return };
            waiting.push_back(job);
        }
        while waiting.len() < BATCH_SIZE
            && let Ok(job) = incoming.try_recv()
        {
            waiting.push_back(job);
        }
        let started = Instant::now();
        for suspect in service.store_batch(take_batch(&mut waiting)).await {
            service.store_batch(vec![suspect]).await;
        }
        service.metrics.batches.observe(started.elapsed().as_secs_f64());
    }
}

/// The first job of each game, in order.
fn take_batch(waiting: &mut VecDeque<Job>) -> Vec<Job> {
    let mut games = HashSet::new();
    let (batch, later): (Vec<Job>, Vec<Job>) =
        waiting.drain(..).partition(|job| games.insert(job.pending.game.head.id.clone()));
    waiting.extend(later);
    batch
}

fn fail(jobs: impl IntoIterator<Item = Job>, error: &Error) {
    // The client may have gone.
    jobs.into_iter().for_each(|job| drop(job.reply.send(Err(error.clone()))));
}

impl Service {
    /// Answers a batch. If the database refuses it, this gives its jobs back to be tried one by one.
    async fn store_batch(&self, mut batch: Vec<Job>) -> Vec<Job> {
        let late = batch.extract_if(.., |job| job.queued_at.elapsed() > LONGEST_QUEUEING);
        fail(late, &Error::Unavailable("the database is too slow"));
        if batch.is_empty() {
            return batch;
        }
        let mut games: Vec<_> = batch.iter_mut().map(|job| &mut *job.pending).collect();
        let written = async {
            let mut db = self.store.write().await?;
            let won = self.write_games(&mut db, &mut games).await?;
            store::Result::Ok((db, won))
        };
        match written.await {
            Ok((db, won)) => self.commit_batch(db, batch, &won).await,
            Err(error) if error.is_refusal() && batch.len() > 1 => return batch,
            Err(error) => fail(batch, &error.into()),
        }
        Vec::new()
    }

    async fn commit_batch(&self, db: Db, batch: Vec<Job>, won: &HashSet<String>) {
        if let Err(error) = db.commit().await {
            // It may have happened, so deciding again could play a move twice.
            for job in &batch {
                self.hub.wake(Topic::all_of_game(&job.pending.game.head), None);
            }
            return fail(batch, &error.into());
        }
        for Job { pending, reply, .. } in batch {
            let stored = won.contains(&pending.game.head.id).then(|| self.announce(*pending));
            reply.send(Ok(stored)).ok();
        }
    }

    fn announce(&self, Pending { read, game }: Pending) -> Arc<Game> {
        let game = Arc::new(game);
        if game.head.version != read {
            self.metrics.commands.inc();
            self.hub.wake(Topic::all_of_game(&game.head), Some(&game));
        }
        if game.head.bot_at.is_some() {
            self.call_bot(&game.head.id);
        }
        game
    }

    /// Writes new entries and results, and names the games that nobody else had changed.
    pub(super) async fn write_games(
        &self,
        db: &mut Db,
        games: &mut [&mut Pending],
    ) -> store::Result<HashSet<String>> {
        let changes: Vec<Change> = games
            .iter()
            .map(|one| Change { read: one.read, head: &one.game.head, table: &one.game.table })
            .collect();
        let won = db.append(&changes).await?;
        let mut ended: Vec<&mut Game> = games
            .iter_mut()
            .map(|one| &mut one.game)
            .filter(|game| game.head.turn.is_none() && won.contains(&game.head.id))
            .collect();
        if !ended.is_empty() {
            self.settle(db, &mut ended).await?;
        }
        Ok(won)
    }
}
