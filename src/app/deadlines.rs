//! What happens because time passes. Any server finds it through an index, also after a crash.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;

use super::commands::Task;
use super::presence::PRESENT_FOR;
use super::{Error, Result, Service};
use crate::table::Millis;

const SWEEP_EVERY: Duration = Duration::from_millis(250);
const CHORES_EVERY: Duration = Duration::from_secs(1);
const HOUSEKEEPING_EVERY: Duration = Duration::from_secs(3_600);
/// The year 2200. It keeps a sandbox's time well within what every format can write.
const END_OF_TIME: Millis = 7_258_118_400_000;

/// Errors are logged where they arise, and the next round tries again.
pub async fn run(service: Arc<Service>) {
    tokio::join!(
        every(SWEEP_EVERY, || service.enforce_deadlines()),
        every(SWEEP_EVERY, || service.expire_challenges()),
        every(SWEEP_EVERY, || service.adopt_bots()),
        every(CHORES_EVERY, || service.do_chores()),
        every(HOUSEKEEPING_EVERY, || service.keep_house()),
    );
}

async fn every<Work: Future>(pause: Duration, work: impl Fn() -> Work) {
    loop {
        work().await;
        tokio::time::sleep(pause).await;
    }
}

impl Service {
    /// Moves a sandbox's time on, and deals with every deadline that has passed.
    pub async fn advance_clock(&self, by: Millis) -> Result<Millis> {
        if !self.config.sandbox {
            return Err(Error::SandboxOnly("moving the clock"));
        } else if !(0..=END_OF_TIME - self.now()).contains(&by) {
            return Err(Error::invalid(
                "advance_s",
                "time moves only forward, up to the year 2200",
            ));
        }
        let mut db = self.store.write().await?;
        let total = db.advance_clock(by).await?;
        db.commit().await?;
        self.clock.advance_to(total);
        self.flush_presence(0).await?;
        self.enforce_deadlines().await?;
        self.expire_challenges().await?;
        Ok(self.now())
    }

    async fn enforce_deadlines(&self) -> Result<()> {
        let now = self.now();
        // A game that can't be replayed stays due, and must not keep this loop going.
        let mut tried = HashSet::new();
        loop {
            let mut due = self.store.read().await?.due_games(now).await?;
            due.retain(|id| tried.insert(id.clone()));
            if due.is_empty() {
                return Ok(());
            }
            let checks = due.iter().map(|id| self.carry_out(id, Task::CheckDeadline));
            for checked in join_all(checks).await {
                if let Err(error @ Error::Unavailable(_)) = checked {
                    return Err(error);
                }
            }
        }
    }

    async fn expire_challenges(&self) -> Result<()> {
        let now = self.now();
        // Someone who has just come back must not lose a challenge.
        self.flush_presence(PRESENT_FOR / 2).await?;
        loop {
            let due = self.store.read().await?.expired_challenges(now, now - PRESENT_FOR).await?;
            if due.is_empty() {
                return Ok(());
            }
            for id in due {
                self.expire_challenge(&id).await?;
            }
        }
    }

    async fn do_chores(&self) -> Result<()> {
        self.tokens.forget_stale();
        self.rates.forget_full();
        self.clock.synchronise(&mut self.store.read().await?).await?;
        self.flush_presence(0).await?;
        let leaving = self.store.read().await?.leaving_users().await?;
        for user_id in leaving {
            // One whose game can't be replayed must not hold up the others.
            if let Err(error @ Error::Unavailable(_)) = self.finish_leaving(&user_id).await {
                return Err(error);
            }
        }
        Ok(())
    }
}
