//! Who has been seen, gathered in memory so that a poll writes nothing.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::Duration;

use super::{Caller, Error, Result, Service, locked};
use crate::store::ONLINE;
use crate::table::Millis;

/// How long a user counts as present after a request.
pub const PRESENT_FOR: Millis = 60_000;
/// Requests without a token share one allowance of held requests, as large as this many users'.
const ANONYMOUS_SHARE: u32 = 100;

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

/// Sightings by place and user id. Those without a token have an empty id, and are never stored.
pub struct Presence {
    sightings: Mutex<HashMap<(String, String), Sighting>>,
    /// Whoever flushes must also wait for a flush that is under way.
    flushing: tokio::sync::Mutex<()>,
    max_held: u32,
}

/// Keeps a user present while its request is held.
pub struct Held<'a> {
    service: &'a Service,
    keys: Vec<(String, String)>,
}

impl Presence {
    pub fn new(max_held: u32) -> Self {
        Self { sightings: Mutex::default(), flushing: tokio::sync::Mutex::default(), max_held }
    }

    pub fn note(&self, place: &str, user_id: &str, now: Millis) {
        locked(&self.sightings).entry((place.into(), user_id.into())).or_default().seen = now;
    }

    pub fn last_seen(&self, user_id: &str, now: Millis) -> Option<Millis> {
        locked(&self.sightings).get(&(ONLINE.into(), user_id.into())).map(|one| one.last(now))
    }
}

impl Service {
    /// Counts a held request against its user's limit. `watching` is a game that it spectates.
    pub(super) fn hold_slot(
        &self,
        caller: Option<&Caller>,
        watching: Option<&str>,
    ) -> Result<Held<'_>> {
        let (user_id, limit) = match caller {
            Some(caller) => (caller.user_id.as_str(), self.presence.max_held),
            None => ("", self.presence.max_held.saturating_mul(ANONYMOUS_SHARE)),
        };
        let places = [ONLINE].into_iter().chain(watching);
        let keys: Vec<_> = places.map(|place| (place.to_owned(), user_id.to_owned())).collect();
        let mut sightings = locked(&self.presence.sightings);
        if sightings.get(&keys[0]).map_or(0, |online| online.held) >= limit {
            let limit = match caller {
                Some(_) => format!(
                    "{limit} of your requests are waiting already (--max-held); one on \
                    /v1/users/me/inbox can watch all your games"
                ),
                None => {
                    format!("{limit} requests without a token are waiting (--max-held); send one")
                }
            };
            return Err(Error::RateLimited { limit, retry_after: Duration::from_secs(1) });
        }
        self.metrics.held.inc();
        for key in &keys {
            sightings.entry(key.clone()).or_default().held += 1;
        }
        Ok(Held { service: self, keys })
    }

    /// Stores the sightings that are ahead of the database by more than `slack`.
    pub(super) async fn flush_presence(&self, slack: Millis) -> Result<()> {
        let _alone = self.presence.flushing.lock().await;
        let now = self.now();
        let mut due = Vec::new();
        locked(&self.presence.sightings).retain(|(place, user_id), sighting| {
            let unstored = !user_id.is_empty() && sighting.last(now) - sighting.stored > slack;
            if unstored {
                due.push((place.clone(), user_id.clone(), sighting.last(now)));
            }
            unstored || now - sighting.last(now) < PRESENT_FOR
        });
        if due.is_empty() {
            return Ok(());
        }
        due.sort_unstable();
        let mut db = self.store.write().await?;
        db.record_presence(&due).await?;
        db.commit().await?;
        let mut sightings = locked(&self.presence.sightings);
        for (place, user_id, seen) in due {
            sightings.entry((place, user_id)).and_modify(|sighting| sighting.stored = seen);
        }
        Ok(())
    }
}

impl Drop for Held<'_> {
    fn drop(&mut self) {
        self.service.metrics.held.dec();
        let mut sightings = locked(&self.service.presence.sightings);
        for key in &self.keys {
            if let Some(sighting) = sightings.get_mut(key) {
                sighting.held = sighting.held.saturating_sub(1);
                sighting.seen = self.service.now();
            }
        }
    }
}
