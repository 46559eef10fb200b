//! Removes what nobody can use any more. Games and results stay for good.

use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::app::{RECEIPT_LIFE, REFRESH_LIFE};
use crate::engine::{Clock, real_now};
use crate::live::PRESENT_FOR;
use crate::model::Result;
use crate::rules::Millis;
use crate::store::housekeeping::{self, OldRows};
use crate::store::{self, Store};

const DAY: Millis = 24 * 3_600_000;
const UNPLAYED_CHALLENGE_LIFE: Millis = 30 * DAY;
const GUEST_LIFE: Millis = 90 * DAY;
/// A day of attempts to send one, a day in which its link works, and a day to spare.
const MAIL_LIFE: Millis = 3 * DAY;
const REST_FACTOR: u32 = 200;
const LONGEST_REST: Duration = Duration::from_secs(30);

#[derive(derive_new::new)]
pub struct Housekeeping {
    store: Store,
    clock: Arc<Clock>,
    access_token_s: u32,
}

impl Housekeeping {
    pub async fn clean_up(&self) -> Result<()> {
        // Moving a sandbox's clock on must not end its access tokens, which go by the real time.
        let now = self.clock.now().min(real_now());
        let login_life = REFRESH_LIFE.max(Millis::from(self.access_token_s) * 1_000);
        self.delete(OldRows::Logins, now - login_life).await?;
        self.delete(OldRows::UnplayedChallenges, now - UNPLAYED_CHALLENGE_LIFE).await?;
        self.delete(OldRows::Receipts, now - RECEIPT_LIFE).await?;
        self.delete(OldRows::Spectators, now - PRESENT_FOR).await?;
        self.delete(OldRows::Sanctions, now).await?;
        self.delete(OldRows::UnusedInvitations, now).await?;
        self.delete(OldRows::Mails, now - MAIL_LIFE).await?;
        self.erase_guests(now - GUEST_LIFE).await
    }

    /// Moves wait during a rebuild, so a long rest follows it.
    pub async fn rebuild_file(&self) -> Result<()> {
        let started = Instant::now();
        let rebuilt = self.store.rebuild_if_due().await;
        tokio::time::sleep((started.elapsed() * REST_FACTOR).min(LONGEST_REST)).await;
        Ok(rebuilt?)
    }

    async fn delete(&self, rows: OldRows, before: Millis) -> Result<()> {
        let mut more = true;
        while more {
            let mut db = self.store.write().await?;
            more = housekeeping::delete_some(&mut db, rows, before).await?;
            db.commit().await?;
        }
        Ok(())
    }

    /// The chores then close what they have left open.
    async fn erase_guests(&self, before: Millis) -> Result<()> {
        loop {
            let guests = housekeeping::gone_guests(&mut self.store.read().await?, before).await?;
            if guests.is_empty() {
                return Ok(());
            }
            for id in guests {
                let mut db = self.store.write().await?;
                if store::users::lock(&mut db, id).await?.is_some_and(|account| account.is_guest())
                {
                    store::users::erase(&mut db, id).await?;
                }
                db.commit().await?;
            }
        }
    }
}
