//! The server's time.

use std::sync::atomic::{AtomicI64, Ordering::SeqCst};
use std::time::{SystemTime, UNIX_EPOCH};

use crate::rules::Millis;
use crate::store::{self, Reader, Transaction};

/// A reading of the database's clock that took longer than this says too little.
const SLOWEST_USEFUL_READING: Millis = 50;
/// Following a smaller difference would only make the time jitter.
const SMALLEST_CORRECTION: Millis = 20;

pub fn real_now() -> Millis {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as Millis)
}

/// Follows PostgreSQL's clock, so that all servers agree, without asking it for each request.
pub struct Clock {
    frozen_at: Option<Millis>,
    /// The database's time less this machine's.
    skew: AtomicI64,
    /// How far a sandbox has been moved on.
    advance: AtomicI64,
    last_tick: AtomicI64,
    server_tag: i64,
}

impl Clock {
    pub async fn start(db: &mut Transaction, frozen: bool) -> store::Result<Self> {
        let mut frozen_at = None;
        if frozen {
            let now = real_now().to_string();
            frozen_at = store::settings::get_or_set(db, "frozen_at", &now).await?.parse().ok();
        }
        let clock = Self {
            frozen_at,
            skew: AtomicI64::new(0),
            advance: AtomicI64::new(0),
            last_tick: AtomicI64::new(0),
            server_tag: rand::random_range(0..1 << 10),
        };
        clock.synchronise(db).await?;
        Ok(clock)
    }

    pub fn now(&self) -> Millis {
        self.without_advance() + self.advance.load(SeqCst)
    }

    /// What it would show if no sandbox had moved it.
    pub fn without_advance(&self) -> Millis {
        self.frozen_at.unwrap_or_else(|| self.shared_now())
    }

    /// Whether only a sandbox's requests move it.
    pub fn is_frozen(&self) -> bool {
        self.frozen_at.is_some()
    }

    /// The real time, as all servers have it.
    pub fn shared_now(&self) -> Millis {
        real_now() + self.skew.load(SeqCst)
    }

    /// How far the games' time is ahead of that, unless it stands still.
    pub(super) fn lead(&self) -> Option<Millis> {
        self.frozen_at.is_none().then(|| self.advance.load(SeqCst))
    }

    /// A number that rises with each call. It goes by the real time, which a sandbox can't stop.
    pub fn ordinal(&self) -> i64 {
        let floor = self.shared_now() << 10;
        self.last_tick.fetch_max(floor, SeqCst);
        (self.last_tick.fetch_add(1, SeqCst) + 1) << 10 | self.server_tag
    }

    /// It is below all the ordinals of the last `millis`.
    pub fn ordinal_before(&self, millis: Millis) -> i64 {
        (self.shared_now() - millis) << 20
    }

    pub async fn synchronise(&self, db: &mut Reader) -> store::Result<()> {
        let asked = real_now();
        if let Some(time) = store::settings::time(db).await? {
            let answered = real_now();
            let skew = time - asked.midpoint(answered);
            let drift = (skew - self.skew.load(SeqCst)).abs();
            let elapsed = answered - asked;
            if drift > SMALLEST_CORRECTION && (elapsed <= SLOWEST_USEFUL_READING || drift > elapsed)
            {
                self.skew.store(skew, SeqCst);
            }
        }
        Ok(())
    }

    pub fn set_advance(&self, total: Millis) {
        self.advance.store(total, SeqCst);
    }
}
