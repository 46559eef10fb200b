//! What only a sandbox allows: moving its clock, making requests fail, and starting afresh.

mod shared;

use std::sync::Arc;
use std::time::{Duration, Instant};

pub use shared::{SharedControls, set_clock_at_start};

use super::{Deadlines, Director};
use crate::engine::{Clock, Engine};
use crate::live::{Hub, Presence, Topic};
use crate::model::sandbox::{END_OF_TIME, Fault};
use crate::model::{Error, Result, UserId, names};
use crate::rules::Millis;
use crate::store;

/// How long a reset goes on trying while other writers are in its way.
const RESET_PATIENCE: Duration = Duration::from_secs(10);
const PAUSE_BEFORE_NEXT_TRY: Duration = Duration::from_millis(20);

#[derive(derive_new::new)]
pub struct Sandbox {
    clock: Arc<Clock>,
    hub: Arc<Hub>,
    presence: Arc<Presence>,
    deadlines: Arc<Deadlines>,
    director: Arc<Director>,
    /// None on any other server.
    controls: Option<Arc<SharedControls>>,
}

impl Sandbox {
    pub fn is_enabled(&self) -> bool {
        self.controls.is_some()
    }

    /// `wish` is what a refusal names.
    fn controls(&self, wish: &'static str) -> Result<&SharedControls> {
        self.controls.as_deref().ok_or(Error::SandboxOnly(wish))
    }

    /// Refuses a wish that only a sandbox grants.
    pub fn allow(&self, wish: &'static str) -> Result<()> {
        self.controls(wish).map(drop)
    }

    /// Moves time on, deals with every deadline that has passed, and gives the new time.
    pub async fn advance_clock(&self, by: Millis) -> Result<Millis> {
        let mut change = self.controls("moving the clock")?.change().await?;
        let now = self.clock.without_advance() + change.controls.clock_advance;
        if !(0..=END_OF_TIME - now).contains(&by) {
            return Err(Error::invalid(
                "advance_s",
                "time moves only forward, up to the year 2200",
            ));
        }
        change.controls.clock_advance += by;
        change.commit().await?;
        self.presence.flush(0).await?;
        // Another server may be timing out the same games.
        self.deadlines.time_out_players(Engine::PATIENCE).await?;
        self.deadlines.time_out_custom_players(Engine::PATIENCE).await?;
        self.deadlines.expire_challenges().await?;
        self.director.direct_all_due().await?;
        Ok(self.clock.now())
    }

    /// Empties the database, clears the faults, sets the clock back, and gives the new time.
    pub async fn reset(&self) -> Result<Millis> {
        let (shared, started) = (self.controls("a reset")?, Instant::now());
        loop {
            match self.try_reset(shared).await {
                Err(Error::Unavailable(_)) if started.elapsed() < RESET_PATIENCE => {
                    tokio::time::sleep(PAUSE_BEFORE_NEXT_TRY).await;
                }
                done => return done.map(|()| self.clock.now()),
            }
        }
    }

    async fn try_reset(&self, shared: &SharedControls) -> Result<()> {
        let mut change = shared.change().await?;
        store::sandbox::empty(&mut change.db).await?;
        store::heartbeat::restart(&mut change.db, self.clock.shared_now()).await?;
        change.controls.faults.clear();
        change.controls.resets += 1;
        change.controls.rewind(self.clock.without_advance());
        change.commit().await
    }

    /// The faults that wait for a request, the oldest first.
    pub fn faults(&self) -> Result<Vec<Fault>> {
        Ok(self.controls("a fault")?.read(|controls| controls.faults.clone()))
    }

    /// `username` limits the fault to that user.
    pub async fn add_fault(&self, mut fault: Fault, username: Option<&str>) -> Result<Fault> {
        let mut change = self.controls("a fault")?.change().await?;
        if let Some(name) = username {
            let found = store::users::find_by_name(&mut change.db, &names::key(name)).await?;
            let found = found.filter(|account| account.id.bot_level().is_none());
            let unknown = || Error::invalid("username", format!("{name:?} is not a user"));
            fault.user = Some(found.map(|user| (user.id, user.username)).ok_or_else(unknown)?);
        }
        change.controls.add(fault.clone())?;
        change.commit().await.map(|()| fault)
    }

    pub async fn clear_faults(&self) -> Result<()> {
        let mut change = self.controls("a fault")?.change().await?;
        change.controls.faults.clear();
        change.commit().await
    }

    /// Whether a fault waits that `matters`. It asks no database, so every request can afford it.
    pub fn has_fault(&self, matters: impl Fn(&Fault) -> bool) -> bool {
        let mut shared = self.controls.iter();
        shared.any(|shared| shared.read(|controls| controls.faults.iter().any(&matters)))
    }

    /// The fault that strikes this request. However many servers ask, it strikes only its `times`.
    pub async fn take_fault(&self, operation: &str, user: Option<UserId>) -> Result<Option<Fault>> {
        if !self.has_fault(|fault| fault.strikes(operation, user)) {
            return Ok(None);
        }
        let mut change = self.controls("a fault")?.change().await?;
        let fault = change.controls.take(operation, user);
        change.commit().await.map(|()| fault)
    }

    /// Holds a request back. One that is overtaken by a reset must not reach the next test.
    pub async fn delay(&self, by: Duration) -> Result<()> {
        let (ticket, mut subscription) =
            (self.hub.ticket(), self.hub.subscribe(Topic::Everything, by));
        while subscription.changed().await.is_some() {}
        if self.hub.has_released(ticket) {
            return Err(Error::Unavailable("the sandbox was reset or stopped during the delay"));
        }
        Ok(())
    }
}
