//! Guests that last only as long as their connection, also if their server dies.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};

use super::{Accounts, Departures, Login, Sessions};
use crate::engine::Clock;
use crate::limits::locked;
use crate::model::{Result, UserId};
use crate::rules::Millis;
use crate::store::{self, Store};

/// How long a visit lasts on a shared database once its server stops renewing it.
const LEASE: Millis = 8_000;
const LONGEST_BREAK: Millis = 3_000;

#[derive(derive_new::new)]
pub struct Visits {
    store: Store,
    clock: Arc<Clock>,
    accounts: Arc<Accounts>,
    sessions: Arc<Sessions>,
    departures: Arc<Departures>,
    #[new(default)]
    here: Mutex<HashSet<UserId>>,
    /// The first and last of the rounds that this server has done without a break.
    #[new(default)]
    steady: Mutex<(Millis, Millis)>,
}

/// A visit lapses once this is dropped.
pub struct Visit<'a> {
    visits: &'a Visits,
    user_id: UserId,
}

impl Visits {
    pub async fn begin(&self, username: &str) -> Result<(Visit<'_>, Login)> {
        let (mut db, user_id) = self.accounts.add(Some(username), None, None).await?;
        locked(&self.here).insert(user_id);
        let visit = Visit { visits: self, user_id };
        store::visits::insert(&mut db, user_id, self.clock.shared_now()).await?;
        Ok((visit, self.sessions.begin(db, user_id).await?))
    }

    /// Renews the visits to this server, and ends those that have lapsed.
    pub async fn tend(&self) -> Result<()> {
        let (now, mut lapsed_before) = (self.clock.shared_now(), Millis::MAX);
        if self.store.is_shared() {
            self.renew(now).await?;
            // After an outage, the other servers need time to renew theirs.
            let is_steady = now - self.steady_since(now) >= LEASE;
            lapsed_before = if is_steady { now - LEASE } else { Millis::MIN };
        }
        let mut lapsed =
            store::visits::lapsed(&mut self.store.read().await?, lapsed_before).await?;
        lapsed.retain(|user_id| !locked(&self.here).contains(user_id));
        for user_id in lapsed {
            self.departures.dismiss(user_id).await?;
        }
        Ok(())
    }

    async fn renew(&self, now: Millis) -> Result<()> {
        let here: Vec<UserId> = locked(&self.here).iter().copied().collect();
        let mut db = self.store.write_once().await?;
        store::visits::renew(&mut db, &here, now).await?;
        Ok(db.commit().await?)
    }

    fn steady_since(&self, now: Millis) -> Millis {
        let mut steady = locked(&self.steady);
        let (first, last) = *steady;
        *steady = (if now - last > LONGEST_BREAK { now } else { first }, now);
        steady.0
    }
}

impl Drop for Visit<'_> {
    fn drop(&mut self) {
        locked(&self.visits.here).remove(&self.user_id);
    }
}
