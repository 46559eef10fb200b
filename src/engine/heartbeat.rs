//! Telling when nobody could have moved.
//!
//! Every server writes the time to the database once a second. A longer gap than `LONGEST_GAP` is
//! an outage, and whoever writes the first beat after it notes it for all.

use std::sync::atomic::{AtomicBool, AtomicI64, Ordering::SeqCst};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use tokio::sync::{Notify, watch};
use tokio::time::{sleep, timeout};

use super::Clock;
use crate::limits::locked;
use crate::model::{Error, Result};
use crate::rules::Millis;
use crate::store::heartbeat::{self, Beat};
use crate::store::{self, Reader, Store};
use crate::table::Outage;

const PAUSE: Duration = Duration::from_secs(1);
const PAUSE_AFTER_ERROR: Duration = Duration::from_millis(250);
/// Keeps a stream of timeouts from becoming a stream of beats.
const SHORTEST_PAUSE: Duration = Duration::from_millis(10);
const LONGEST_GAP: Millis = 3_000;
/// A game that was being started during an outage may be stored a little after its end.
const OUTAGE_KEPT_FOR: Millis = 60_000;
const PATIENCE: Duration = Duration::from_secs(6);
const SILENT: Error = Error::Unavailable("the database is not answering");

/// When a command arrived, with what is known of the time before that.
#[derive(Clone)]
pub(super) struct Arrival {
    pub now: Millis,
    shared_now: Millis,
    /// None if the clock stands still.
    instant: Option<Instant>,
    pub beat: Arc<Beat>,
    /// Whether no outage can have begun before `now` that `beat` does not have.
    pub is_certain: bool,
}

impl Arrival {
    /// The time of the arrival, and the wait since.
    pub fn later(&self) -> Millis {
        self.now + self.instant.map_or(0, |instant| instant.elapsed().as_millis() as Millis)
    }
}

pub struct Heartbeat {
    store: Store,
    clock: Arc<Clock>,
    last: Mutex<Arc<Beat>>,
    /// How the last attempt went.
    attempts: watch::Sender<Result<()>>,
    wanted: Notify,
    is_stopped: AtomicBool,
    /// The end of the last outage for which this server has gone through all games.
    settled_until: AtomicI64,
}

impl Heartbeat {
    /// With its first beat.
    pub async fn start(store: Store, clock: Arc<Clock>) -> store::Result<Self> {
        let (last, wanted, is_stopped, settled_until) = Default::default();
        let attempts = watch::Sender::new(Ok(()));
        let heartbeat = Self { store, clock, last, attempts, wanted, is_stopped, settled_until };
        heartbeat.beat().await?;
        Ok(heartbeat)
    }

    /// The task that beats.
    pub async fn run(self: Arc<Self>) {
        loop {
            let pause = if self.check().is_ok() { PAUSE } else { PAUSE_AFTER_ERROR };
            timeout(pause, self.wanted.notified()).await.ok();
            let attempt = match self.is_stopped.load(SeqCst) {
                true => Err(Error::Unavailable("the server is stopping")),
                false => self.beat().await.map_err(Error::from),
            };
            self.attempts.send_replace(attempt).ok();
            sleep(SHORTEST_PAUSE).await;
        }
    }

    /// For a server that takes no more requests, however long it needs to finish the old ones.
    pub fn stop(&self) {
        self.is_stopped.store(true, SeqCst);
    }

    /// Fails if the last beat could not be written.
    pub fn check(&self) -> Result<()> {
        self.attempts.borrow().clone()
    }

    /// The end of the last outage, if some games may not have had their time back yet.
    pub fn unsettled(&self) -> Option<Millis> {
        let ended = locked(&self.last).outages.last().map(|outage| outage.ended);
        ended.filter(|&ended| ended > self.settled_until.load(SeqCst))
    }

    pub fn note_settled(&self, until: Millis) {
        self.settled_until.fetch_max(until, SeqCst);
    }

    /// For a sandbox whose clock has been set back, which would put them in the future.
    pub fn forget_outages(&self) {
        Arc::make_mut(&mut *locked(&self.last)).outages.clear();
        self.settled_until.store(0, SeqCst);
    }

    /// Waits for a beat only if the last is so old that an outage may just have ended.
    pub(super) async fn arrival(&self) -> Result<Arrival> {
        let (now, shared_now) = (self.clock.now(), self.clock.shared_now());
        let (beat, is_certain) = (locked(&self.last).clone(), self.clock.lead().is_none());
        let instant = self.clock.lead().map(|_| Instant::now());
        let arrival = Arrival { now, shared_now, instant, beat, is_certain };
        if is_certain || shared_now - arrival.beat.at <= LONGEST_GAP {
            return Ok(arrival);
        }
        Box::pin(self.make_certain(arrival)).await
    }

    /// Waits for a beat from after the arrival.
    pub(super) async fn make_certain(&self, arrival: Arrival) -> Result<Arrival> {
        let mut attempts = self.attempts.subscribe();
        // The first may have been under way already. Counting them also holds if time jumps back.
        for _ in 0..2 {
            if locked(&self.last).at >= arrival.shared_now {
                break;
            }
            self.wanted.notify_one();
            timeout(PATIENCE, attempts.changed()).await.map_err(|_| SILENT)?.ok();
            self.check()?;
        }
        Ok(Arrival { beat: locked(&self.last).clone(), is_certain: true, ..arrival })
    }

    async fn beat(&self) -> store::Result<()> {
        let mut db = self.store.write_once().await?;
        let (last, text) = heartbeat::last(&mut db).await?.unzip();
        let last = match last {
            Some(last) => last,
            None => self.stand_in(&mut db).await?,
        };
        // The time is taken after the read, so that a wait for the database is part of the gap.
        let mut next = self.follow(last, self.clock.shared_now());
        if !heartbeat::replace(&mut db, text.as_deref(), &next).await? {
            next = heartbeat::last(&mut db).await?.unwrap_or_default().0;
        }
        db.commit().await?;
        let known = std::mem::replace(&mut *locked(&self.last), Arc::new(next.clone()));
        for Outage { began, ended } in next.outages.iter().filter(|it| !known.outages.contains(it))
        {
            tracing::info!(ms = ended - began, "after an outage, timed games get their time back");
        }
        Ok(())
    }

    /// For a database that has had no beat yet.
    async fn stand_in(&self, db: &mut Reader) -> store::Result<Beat> {
        let newest = heartbeat::newest_entry(db).await?.zip(self.clock.lead());
        let at = newest.map_or_else(|| self.clock.shared_now(), |(entry, lead)| entry - lead);
        Ok(Beat { at, outages: Vec::new() })
    }

    fn follow(&self, Beat { at: last_at, mut outages }: Beat, at: Millis) -> Beat {
        let of_no_use = self.settled_until.load(SeqCst).min(self.clock.now() - OUTAGE_KEPT_FOR);
        outages.retain(|outage| outage.ended > of_no_use);
        if let Some(lead) = self.clock.lead().filter(|_| at - last_at > LONGEST_GAP) {
            outages.push(Outage { began: last_at + lead, ended: at + lead });
        }
        Beat { at, outages }
    }
}
