//! Carrying out a command, in the lane that its game belongs to.

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

use super::lane::{Lane, Outcome, Work};
use super::{Clock, Logs, Task};
use crate::model::{Error, Game, GameId, Result};

/// How often a command is decided, if other servers keep getting in first.
const ATTEMPTS: u32 = 8;

#[derive(derive_new::new)]
pub struct Engine {
    lanes: Vec<Arc<Lane>>,
    logs: Arc<Logs>,
    clock: Arc<Clock>,
    #[new(default)]
    lane_picker: RandomState,
}

impl Engine {
    /// Answers once whatever the task has changed is on disk.
    pub async fn carry_out(&self, id: GameId, task: Task) -> Result<Arc<Game>> {
        let lane = &self.lanes[self.lane_picker.hash_one(id) as usize % self.lanes.len()];
        for _ in 0..ATTEMPTS {
            // Time in the lane's queue is not charged to the player.
            let now = self.clock.now();
            let mut outcome = lane.send(id, Work::Decide(task.clone(), now)).await?;
            if let Outcome::TooLong(stored) = outcome {
                let task = task.clone();
                let decide = move |summary, log| task.decide(summary, &log, now);
                let decision = Box::pin(self.logs.with_log(*stored, decide)).await?;
                outcome = lane.send(id, Work::Store(decision)).await?;
            }
            if let Outcome::Done(game) = outcome {
                return Ok(game);
            }
        }
        Err(Error::Unavailable("the game is changing too fast"))
    }
}
