//! Carrying out a command, in the lane that its game belongs to.

use std::hash::{BuildHasher, Hash, RandomState};
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::heartbeat::Arrival;
use super::lane::{Lane, Outcome, Work};
use super::{Heartbeat, Logs, Task};
use crate::limits::Spender;
use crate::model::{Error, Game, GameId, Result};

const LONGEST_PAUSE: Duration = Duration::from_millis(25);

/// A game after a task.
pub struct Carried {
    pub game: Arc<Game>,
    /// Whether the task needed no write, as a retry does not.
    pub changed_nothing: bool,
}

#[derive(derive_new::new)]
pub struct Engine {
    lanes: Vec<Arc<Lane>>,
    logs: Arc<Logs>,
    heartbeat: Arc<Heartbeat>,
    #[new(default)]
    lane_picker: RandomState,
}

impl Engine {
    /// Longer than a server that hangs can keep its locks.
    pub const PATIENCE: Duration = Duration::from_secs(7);

    /// Answers once whatever the task has changed is on disk.
    pub async fn carry_out(&self, id: GameId, task: Task) -> Result<Carried> {
        self.carry_out_within(Self::PATIENCE, id, task).await
    }

    /// The same, trying for about this long while others change the game or hold its lock.
    pub async fn carry_out_within(
        &self,
        patience: Duration,
        id: GameId,
        task: Task,
    ) -> Result<Carried> {
        // No wait from here on is charged to the player.
        let mut arrival = self.heartbeat.arrival().await?;
        let (started, mut pause) = (Instant::now(), Duration::ZERO);
        loop {
            match self.attempt(id, &task, &arrival).await? {
                Outcome::Done(carried) => return Ok(carried),
                Outcome::Uncertain => {
                    arrival = Box::pin(self.heartbeat.make_certain(arrival)).await?
                }
                _ if !pause.is_zero() && started.elapsed() >= patience => {
                    return Err(Error::Unavailable("the game is busy"));
                }
                _ => {
                    tokio::time::sleep(pause).await;
                    pause = (pause * 2).clamp(Duration::from_millis(1), LONGEST_PAUSE);
                }
            }
        }
    }

    fn lane_of(&self, key: impl Hash) -> &Lane {
        &self.lanes[self.lane_picker.hash_one(key) as usize % self.lanes.len()]
    }

    async fn attempt(&self, id: GameId, task: &Task, arrival: &Arrival) -> Result<Outcome> {
        let mut lane = self.lane_of(id);
        let outcome = lane.send(id, Work::Decide(task.clone(), arrival.clone())).await?;
        let Outcome::TooSlow(stored) = outcome else { return Ok(outcome) };
        let spender = match *task {
            Task::Play(user_id, _) => Spender::Mover(user_id),
            Task::Bot(..) | Task::CheckDeadline => Spender::host_of(&stored.summary),
        };
        // Scripts finish one by one, so their writes make up batches only if they share a lane.
        if stored.summary.module.is_some() {
            lane = self.lane_of(stored.summary.kind.id());
        }
        let (task, arrival) = (task.clone(), arrival.clone());
        let decide = move |summary, log| task.decide(summary, &log, &arrival);
        match Box::pin(self.logs.with_log(spender, *stored, decide)).await? {
            Some(decision) => lane.send(id, Work::Store(decision)).await,
            None => Ok(Outcome::Uncertain),
        }
    }
}
