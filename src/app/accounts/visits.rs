//! Guests that last only as long as their connection, also if their server dies.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};

use super::{Accounts, Departures, Login, NewAccount, Sessions};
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
    /// The first and last of the renewals that this server has made without a break.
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
        let guest = NewAccount { username: Some(username), ..NewAccount::default() };
        let (mut db, user_id) = self.accounts.add(guest).await?;
        locked(&self.here).insert(user_id);
        let visit = Visit { visits: self, user_id };
        store::visits::insert(&mut db, user_id, self.clock.shared_now()).await?;
        Ok((visit, self.sessions.begin(db, user_id).await?))
    }

    /// Renews the visits to this server, for the others to see.
    pub async fn renew(&self) -> Result<()> {
        let (here, now) = (Vec::from_iter(locked(&self.here).clone()), self.clock.shared_now());
        let mut db = self.store.write_once().await?;
        store::visits::renew(&mut db, &here, now).await?;
        db.commit().await?;
        let mut steady = locked(&self.steady);
        let (first, last) = *steady;
        *steady = (if now - last > LONGEST_BREAK { now } else { first }, now);
        Ok(())
    }

    pub async fn end_lapsed(&self) -> Result<()> {
        let (first, last) = *locked(&self.steady);
        let lapsed_before = match self.store.is_shared() {
            false => Millis::MAX,
            // After an outage, the other servers need time to renew theirs.
            true if last - first < LEASE => return Ok(()),
            true => last - LEASE,
        };
        let mut lapsed =
            store::visits::lapsed(&mut self.store.read().await?, lapsed_before).await?;
        lapsed.retain(|user_id| !locked(&self.here).contains(user_id));
        for user_id in lapsed {
            self.departures.dismiss(user_id).await?;
        }
        Ok(())
    }
}

impl Drop for Visit<'_> {
    fn drop(&mut self) {
        locked(&self.visits.here).remove(&self.user_id);
    }
}
