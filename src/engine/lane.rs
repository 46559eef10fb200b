//! A lane takes all the commands that are waiting for its games, reads their logs in one query,
//! decides each, and has the changes written together.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::runtime::Handle;
use tokio::sync::oneshot;
use tokio::time::sleep;

use super::batch_reader::{LONGEST_HOLD, find_each};
use super::decision::Decision;
use super::heartbeat::Arrival;
use super::{Carried, Task, Writer};
use crate::limits::Queue;
use crate::model::{Error, GameId, Result};
use crate::store::log::StoredGame;
use crate::store::{Reader, Store};

const QUEUE_SIZE: usize = 65_536;
const BATCH_SIZE: usize = 256;
const LONGEST_QUEUEING: Duration = Duration::from_secs(10);

pub(super) enum Work {
    Decide(Task, Arrival),
    /// What was decided outside the lane.
    Store(Box<Decision>),
}

pub(super) enum Outcome {
    Done(Carried),
    /// The game has left the version that was read, or someone else has locked it.
    Overtaken,
    /// A deadline has passed, but perhaps in an outage.
    Uncertain,
    /// Replaying this game would hold up the others.
    TooSlow(Box<StoredGame>),
}

pub(super) type Reply = oneshot::Sender<Result<Outcome>>;
type Games = HashMap<GameId, Result<StoredGame>>;

struct Job {
    id: GameId,
    work: Work,
    queued_at: Instant,
    reply: Reply,
}

enum Step {
    Answer(Outcome),
    Write(Box<Decision>),
}

#[derive(derive_new::new)]
pub struct Lane {
    store: Store,
    writer: Arc<Writer>,
    #[new(value = "Queue::new(QUEUE_SIZE)")]
    jobs: Queue<Job>,
}

impl Lane {
    pub(super) async fn send(&self, id: GameId, work: Work) -> Result<Outcome> {
        let (reply, answer) = oneshot::channel();
        if !self.jobs.push(Job { id, work, queued_at: Instant::now(), reply }) {
            return Err(Error::Unavailable("too many moves are waiting"));
        }
        answer.await.map_err(|_| Error::Unavailable("the write was interrupted"))?
    }

    /// The lane's task.
    pub async fn run(self: Arc<Self>) {
        let mut incoming = self.jobs.receiver().await;
        let (mut batch, mut kept) = (Vec::new(), None);
        loop {
            while batch.is_empty() {
                tokio::select! {
                    _ = incoming.recv_many(&mut batch, BATCH_SIZE) => {}
                    () = sleep(LONGEST_HOLD), if kept.is_some() => kept = None,
                }
            }
            let room = BATCH_SIZE - batch.len();
            batch.extend(std::iter::from_fn(|| incoming.try_recv().ok()).take(room));
            let round = self.carry_out(batch, &mut kept);
            batch = if self.store.is_shared() {
                round.await
            } else {
                // SQLite's calls block, so the thread hands its other tasks over first.
                tokio::task::block_in_place(|| Handle::current().block_on(round))
            };
        }
    }

    /// Gives back the jobs that come after a change to their game, for the next batch. `kept` is
    /// the last batch's connection: the pool would ping it, and hand out one with cold caches.
    async fn carry_out(&self, mut batch: Vec<Job>, kept: &mut Option<Reader>) -> Vec<Job> {
        let late = batch.extract_if(.., |job| job.queued_at.elapsed() > LONGEST_QUEUEING);
        fail(late.map(|job| job.reply), &Error::Unavailable("the database is too slow"));
        let (db, games) = match self.read(&batch, kept.take()).await {
            Ok(read) => read,
            Err(error) => {
                fail(batch.into_iter().map(|job| job.reply), &error);
                return Vec::new();
            }
        };
        let (mut changed, mut writes, mut later) = (HashSet::new(), Vec::new(), Vec::new());
        for job in batch {
            if changed.contains(&job.id) {
                later.push(job);
                continue;
            }
            match next_step(job.id, job.work, &games) {
                Ok(Step::Write(decision)) => {
                    changed.insert(job.id);
                    writes.push((decision, job.reply));
                }
                Ok(Step::Answer(outcome)) => drop(job.reply.send(Ok(outcome))),
                Err(error) => fail([job.reply], &error),
            }
        }
        *kept = self.writer.write(db, writes).await.filter(|_| self.store.has_spare_reader());
        later
    }

    async fn read(&self, batch: &[Job], kept: Option<Reader>) -> Result<(Reader, Games)> {
        let undecided = batch.iter().filter(|job| matches!(job.work, Work::Decide(..)));
        let ids: Vec<GameId> = undecided.map(|job| job.id).collect();
        let mut db = match kept {
            Some(db) => db,
            None => self.store.read_in_lane().await?,
        };
        let games = if ids.is_empty() { Games::new() } else { find_each(&mut db, &ids).await? };
        Ok((db, games))
    }
}

fn next_step(id: GameId, work: Work, games: &Games) -> Result<Step> {
    let decision = match work {
        Work::Store(decision) => decision,
        Work::Decide(task, arrival) => {
            let stored = games.get(&id).ok_or(GameId::UNKNOWN)?.as_ref().map_err(Error::clone)?;
            let Some(log) = stored.short_log.as_ref().filter(|_| stored.summary.module.is_none())
            else {
                task.admit(&stored.summary)?;
                return Ok(Step::Answer(Outcome::TooSlow(stored.clone().into())));
            };
            match task.decide(stored.summary.clone(), log, &arrival)? {
                Some(decision) => decision,
                None => return Ok(Step::Answer(Outcome::Uncertain)),
            }
        }
    };
    if decision.needs_write {
        return Ok(Step::Write(decision));
    }
    let Decision { change, answer, .. } = *decision;
    let carried = Carried { game: Arc::new(change.game), changed_nothing: true };
    answer.map(|()| Step::Answer(Outcome::Done(carried)))
}

pub(super) fn fail(replies: impl IntoIterator<Item = Reply>, error: &Error) {
    for reply in replies {
        // The client may have gone.
        reply.send(Err(error.clone())).ok();
    }
}
