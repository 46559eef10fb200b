//! Who has been seen, gathered in memory so that a poll writes nothing.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::registry::Registry;

use crate::engine::Clock;
use crate::limits::locked;
use crate::model::{Error, GameId, Result, UserId, Whereabouts};
use crate::rules::Millis;
use crate::store::{self, Store};

/// How long a user counts as present after a request.
pub const PRESENT_FOR: Millis = 60_000;
/// Requests without a token share one allowance of held requests, as large as this many users'.
const ANONYMOUS_SHARE: u32 = 100;
/// One request can watch hundreds of games, which are too many rows to write each second.
const SPECTATORS_STORED_EVERY: Millis = PRESENT_FOR / 3;
/// Keeps each transaction short, so that moves don't wait for it.
const ROWS_AT_ONCE: usize = 1_000;

/// Those without a token have no id, and are never stored.
type Key = (Whereabouts, Option<UserId>);

#[derive(Debug, Clone, Copy, Default)]
struct Sighting {
    seen: Millis,
    stored: Millis,
    held: u32,
}

impl Sighting {
    fn last(self, now: Millis) -> Millis {
        if self.held > 0 { now } else { self.seen }
    }
}

pub struct Presence {
    store: Store,
    clock: Arc<Clock>,
    max_held: u32,
    sightings: Mutex<HashMap<Key, Sighting>>,
    /// The games that held requests spectate, by a number for each request. A flush notes them, so
    /// that a request's answer does not wait for hundreds of sightings.
    watchers: Mutex<HashMap<u64, (UserId, Vec<GameId>)>>,
    last_watcher: AtomicU64,
    /// Whoever flushes must also wait for a flush that is under way.
    flushing: tokio::sync::Mutex<()>,
    held: Gauge,
}

/// Keeps a user present while its request is held.
pub struct Held<'a> {
    presence: &'a Presence,
    user_id: Option<UserId>,
    watcher: Option<u64>,
}

impl Presence {
    pub fn new(store: Store, clock: Arc<Clock>, max_held: u32, metrics: &mut Registry) -> Self {
        let held = Gauge::default();
        metrics.register("held_requests", "Requests that wait for a change", held.clone());
        let (sightings, watchers, last_watcher, flushing) = Default::default();
        Self { store, clock, max_held, sightings, watchers, last_watcher, flushing, held }
    }

    pub fn note(&self, whereabouts: Whereabouts, user_id: UserId) {
        let now = self.clock.now();
        locked(&self.sightings).entry((whereabouts, Some(user_id))).or_default().seen = now;
    }

    /// When this server last saw a user.
    pub fn last_seen(&self, user_id: UserId, now: Millis) -> Option<Millis> {
        let key = (Whereabouts::Online, Some(user_id));
        locked(&self.sightings).get(&key).map(|sighting| sighting.last(now))
    }

    /// Counts a held request against its user's limit. `watching` are games that it spectates.
    pub fn hold(&self, user_id: Option<UserId>, watching: Vec<GameId>) -> Result<Held<'_>> {
        let mut sightings = locked(&self.sightings);
        let online = sightings.entry((Whereabouts::Online, user_id)).or_default();
        self.check_held(user_id, online.held)?;
        online.held += 1;
        drop(sightings);
        self.held.inc();
        let watcher = user_id.filter(|_| !watching.is_empty()).map(|user_id| {
            let number = self.last_watcher.fetch_add(1, Relaxed);
            locked(&self.watchers).insert(number, (user_id, watching));
            number
        });
        Ok(Held { presence: self, user_id, watcher })
    }

    fn check_held(&self, user_id: Option<UserId>, held: u32) -> Result<()> {
        let (own, shared) = (self.max_held, self.max_held.saturating_mul(ANONYMOUS_SHARE));
        let limit = match user_id {
            Some(_) if held >= own => format!(
                "{own} of your requests are waiting already (--max-held); one on \
                /v1/updates can follow all your games"
            ),
            None if held >= shared => {
                format!("{shared} requests without a token are waiting (--max-held); send one")
            }
            _ => return Ok(()),
        };
        Err(Error::RateLimited { limit, retry_after: Duration::from_secs(1) })
    }

    /// Forgets everyone whose request is not being held.
    pub fn forget_all(&self) {
        locked(&self.sightings).retain(|_, sighting| sighting.held > 0);
    }

    /// Stores the sightings that are ahead of the database by more than `slack`.
    pub async fn flush(&self, slack: Millis) -> Result<()> {
        self.flush_where(|_, seen, stored| seen - stored > slack).await
    }

    /// Stores all that is new, except of spectators whose stored sighting is still fresh.
    pub async fn flush_routinely(&self) -> Result<()> {
        let fresh_since = self.clock.now() - SPECTATORS_STORED_EVERY;
        let is_due = |whereabouts, seen, stored| {
            seen > stored && (whereabouts == Whereabouts::Online || stored < fresh_since)
        };
        self.flush_where(is_due).await
    }

    async fn flush_where(
        &self,
        is_due: impl Fn(Whereabouts, Millis, Millis) -> bool,
    ) -> Result<()> {
        let _alone = self.flushing.lock().await;
        for some in self.unstored(is_due).chunks(ROWS_AT_ONCE) {
            self.store(some).await?;
        }
        Ok(())
    }

    async fn store(&self, unstored: &[(Whereabouts, UserId, Millis)]) -> Result<()> {
        let mut db = self.store.write_once().await?;
        store::presence::record(&mut db, unstored).await?;
        db.commit().await?;
        let mut sightings = locked(&self.sightings);
        for &(whereabouts, user_id, seen) in unstored {
            if let Some(sighting) = sightings.get_mut(&(whereabouts, Some(user_id))) {
                sighting.stored = seen;
            }
        }
        Ok(())
    }

    /// It also forgets those who have gone.
    fn unstored(
        &self,
        is_due: impl Fn(Whereabouts, Millis, Millis) -> bool,
    ) -> Vec<(Whereabouts, UserId, Millis)> {
        let now = self.clock.now();
        let (mut unstored, mut sightings) = (Vec::new(), locked(&self.sightings));
        for (user_id, games) in locked(&self.watchers).values() {
            for &id in games {
                sightings.entry((Whereabouts::Watching(id), Some(*user_id))).or_default().seen =
                    now;
            }
        }
        sightings.retain(|&(whereabouts, user_id), sighting| {
            let seen = sighting.last(now);
            let due = user_id.filter(|_| is_due(whereabouts, seen, sighting.stored));
            unstored.extend(due.map(|user_id| (whereabouts, user_id, seen)));
            due.is_some() || now - seen < PRESENT_FOR
        });
        unstored
    }
}

impl Drop for Held<'_> {
    fn drop(&mut self) {
        let Self { presence, user_id, watcher } = *self;
        presence.held.dec();
        if let Some(number) = watcher {
            locked(&presence.watchers).remove(&number);
        }
        if let Some(online) = locked(&presence.sightings).get_mut(&(Whereabouts::Online, user_id)) {
            online.held = online.held.saturating_sub(1);
            online.seen = presence.clock.now();
        }
    }
}
