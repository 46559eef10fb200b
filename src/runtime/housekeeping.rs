//! Removes what nobody can use any more. Games and results stay for good.

use super::clock::real_now;
use super::presence::PRESENT_FOR;
use super::sessions::REFRESH_LIFE;
use super::{Result, Service, receipts};
use crate::store::OldRows;
use crate::table::Millis;

const DAY: Millis = 24 * 3_600_000;
const UNPLAYED_CHALLENGE_KEPT_FOR: Millis = 30 * DAY;
const GUEST_KEPT_FOR: Millis = 90 * DAY;

impl Service {
    pub(super) async fn keep_house(&self) -> Result<()> {
        // Moving a sandbox's clock on must not end its access tokens, which go by the real time.
        let now = self.now().min(real_now());
        let access_life = i64::from(self.config.access_token_s) * 1_000;
        for (rows, life) in [
            (OldRows::Logins, REFRESH_LIFE.max(access_life)),
            (OldRows::UnplayedChallenges, UNPLAYED_CHALLENGE_KEPT_FOR),
            (OldRows::Receipts, receipts::KEPT_FOR),
            (OldRows::Spectators, PRESENT_FOR),
        ] {
            let mut more = true;
            while more {
                let mut db = self.store.write().await?;
                more = db.delete_some(rows, now - life).await?;
                db.commit().await?;
            }
        }
        loop {
            let guests = self.store.read().await?.gone_guests(now - GUEST_KEPT_FOR).await?;
            if guests.is_empty() {
                return Ok(());
            }
            // The sweeper closes what they have left open.
            for id in guests {
                let mut db = self.store.write().await?;
                if db.lock_accounts(&[&id]).await?.iter().any(|account| account.is_guest()) {
                    db.erase_account(&id).await?;
                }
                db.commit().await?;
            }
        }
    }
}
