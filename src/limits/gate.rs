//! Lets a few costly jobs run at a time, lets some more wait, and refuses the rest at once.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::model::{Error, Result};

pub(super) const LONGEST_QUEUEING: Duration = Duration::from_secs(10);

pub struct Gate {
    running: Arc<Semaphore>,
    waiting: Semaphore,
    refusal: Error,
}

impl Gate {
    pub fn new(running: usize, waiting: usize, refusal: &'static str) -> Self {
        let (running, waiting) = (Semaphore::new(running).into(), Semaphore::new(waiting));
        Self { running, waiting, refusal: Error::Unavailable(refusal) }
    }

    pub async fn pass(&self) -> Result<OwnedSemaphorePermit> {
        let _place = self.waiting.try_acquire().map_err(|_| self.refusal.clone())?;
        let turn = tokio::time::timeout(LONGEST_QUEUEING, self.running.clone().acquire_owned());
        turn.await.ok().and_then(|permit| permit.ok()).ok_or_else(|| self.refusal.clone())
    }
}
