//! A gate at which nobody can crowd the others out.
//!
//! Each spender's jobs wait in a line of their own, and only the first few of them go on to the
//! common one. So spenders take turns, however many jobs each has.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;

use super::gate::LONGEST_QUEUEING;
use super::{Gate, Spender, locked};
use crate::model::{Error, Result};

const COMMON_LINE: usize = 4_096;

#[derive(Debug, Clone, Copy)]
pub struct Shares {
    /// What the jobs are called in a refusal, such as `imports`.
    pub jobs: &'static str,
    pub at_once: usize,
    /// How many of those one spender may have.
    pub each_at_once: usize,
    /// How many more of a spender's may wait, and for how long.
    pub each_queued: usize,
    pub patience: Duration,
}

impl Shares {
    pub fn of(
        jobs: &'static str,
        (at_once, each_at_once): (usize, usize),
        each_queued: usize,
    ) -> Self {
        Self { jobs, at_once, each_at_once, each_queued, patience: LONGEST_QUEUEING }
    }
}

pub struct FairGate {
    shares: Shares,
    common: Gate,
    /// Each job that runs or waits holds its spender's line, so their number is its strong count.
    lines: Mutex<HashMap<Spender, Weak<Semaphore>>>,
}

/// A job may run for as long as it keeps this.
pub struct Turn {
    _common: OwnedSemaphorePermit,
    _own: OwnedSemaphorePermit,
}

impl FairGate {
    pub fn new(shares: Shares) -> Self {
        let common = Gate::new(shares.at_once, COMMON_LINE, "the server is too busy for this");
        Self { shares, common, lines: Mutex::default() }
    }

    pub async fn pass(&self, spender: Spender) -> Result<Turn> {
        self.pass_with_room_for(0, spender).await
    }

    /// Lets `more` jobs than usual wait in the spender's line.
    pub async fn pass_with_room_for(&self, more: usize, spender: Spender) -> Result<Turn> {
        let Shares { jobs, each_at_once, each_queued, patience, .. } = self.shares;
        let refusal = || Error::RateLimited {
            limit: format!(
                "your {jobs} run {each_at_once} at a time, and {each_queued} more may wait for {} \
                seconds (--max-queued)",
                patience.as_secs()
            ),
            retry_after: Duration::from_secs(1),
        };
        let line = self.join_line(spender, each_queued + more).ok_or_else(refusal)?;
        let own = timeout(patience, line.acquire_owned()).await;
        let own = own.ok().and_then(|own| own.ok()).ok_or_else(refusal)?;
        Ok(Turn { _common: self.common.pass().await?, _own: own })
    }

    /// None if it is full.
    fn join_line(&self, spender: Spender, each_queued: usize) -> Option<Arc<Semaphore>> {
        let each_at_once = self.shares.each_at_once;
        let mut lines = locked(&self.lines);
        if let Some(line) = lines.get(&spender).and_then(Weak::upgrade) {
            return (Arc::strong_count(&line) <= each_at_once + each_queued).then_some(line);
        }
        lines.retain(|_, line| line.strong_count() > 0);
        let line = Arc::new(Semaphore::new(each_at_once));
        lines.insert(spender, Arc::downgrade(&line));
        Some(line)
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn spenders_take_turns_and_a_full_line_is_refused() {
        let (gate, served) =
            (FairGate::new(Shares::of("jobs", (1, 1), 3)), Mutex::new(String::new()));
        let job = async |name: char| {
            let _turn = gate.pass(Spender::User(name.to_string().parse().unwrap())).await?;
            locked(&served).push(name);
            tokio::time::sleep(Duration::from_secs(1)).await;
            Result::Ok(())
        };
        let done = join_all("aaaaabbc".chars().map(job)).await;
        assert_eq!(*locked(&served), "abcabaa");
        assert!(matches!(&done[4], Err(Error::RateLimited { .. })));
    }
}
