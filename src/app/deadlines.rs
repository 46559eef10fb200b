//! What happens because time passes. Any server finds it through an index, also after a crash.

use std::collections::HashSet;
use std::sync::Arc;

use futures_util::future::join_all;

use super::Challenges;
use crate::engine::{Clock, Engine, Task};
use crate::live::{PRESENT_FOR, Presence};
use crate::model::{Error, Result};
use crate::store::{self, Store};

#[derive(derive_new::new)]
pub struct Deadlines {
    store: Store,
    clock: Arc<Clock>,
    engine: Arc<Engine>,
    presence: Arc<Presence>,
    challenges: Arc<Challenges>,
}

impl Deadlines {
    pub async fn time_out_players(&self) -> Result<()> {
        let now = self.clock.now();
        // A game that can't be replayed stays due, and must not keep this loop going.
        let mut tried = HashSet::new();
        loop {
            let mut due = store::games::due(&mut self.store.read().await?, now).await?;
            due.retain(|&id| tried.insert(id));
            if due.is_empty() {
                return Ok(());
            }
            let checks = due.into_iter().map(|id| self.engine.carry_out(id, Task::CheckDeadline));
            for checked in join_all(checks).await {
                if let Err(error @ Error::Unavailable(_)) = checked {
                    return Err(error);
                }
            }
        }
    }

    pub async fn expire_challenges(&self) -> Result<()> {
        let now = self.clock.now();
        // Someone who has just come back must not lose a challenge.
        self.presence.flush(PRESENT_FOR / 2).await?;
        loop {
            let mut db = self.store.read().await?;
            let due = store::challenges::expired(&mut db, now, now - PRESENT_FOR).await?;
            drop(db);
            if due.is_empty() {
                return Ok(());
            }
            for id in due {
                self.challenges.expire(id).await?;
            }
        }
    }
}
