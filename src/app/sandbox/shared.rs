//! Keeps this server in step with a sandbox's controls, whichever server has changed them.

#![expect(clippy::too_many_arguments, reason = "a reset must reach all that remembers something")]

use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::{Mutex as Turns, MutexGuard as Turn};
use tokio::time::{Instant, sleep_until, timeout};

use crate::app::Authenticator;
use crate::engine::{Clock, Engine, Heartbeat};
use crate::limits::{Rates, locked};
use crate::live::{Hub, Presence, Topic};
use crate::model::sandbox::Controls;
use crate::model::{Error, Result};
use crate::rules::Millis;
use crate::store::{self, Store, Transaction};

/// Makes up for a wake-up that was lost.
const LOOK_EVERY: Duration = Duration::from_secs(1);

#[derive(derive_new::new)]
pub struct SharedControls {
    store: Store,
    clock: Arc<Clock>,
    heartbeat: Arc<Heartbeat>,
    hub: Arc<Hub>,
    rates: Arc<Rates>,
    presence: Arc<Presence>,
    authenticator: Arc<Authenticator>,
    known: Mutex<Controls>,
    /// Held from reading the controls to adopting them, so that older ones never replace newer.
    #[new(default)]
    turns: Turns<()>,
}

/// The controls, locked until this is committed or dropped.
pub(super) struct Change<'a> {
    pub controls: Controls,
    pub db: Transaction,
    shared: &'a SharedControls,
    _turn: Turn<'a, ()>,
}

/// Gives the stored controls, or none if `start_time` would move the clock under existing users.
pub async fn set_clock_at_start(
    db: &mut Transaction,
    clock: &Clock,
    start_time: Option<Millis>,
) -> store::Result<Option<Controls>> {
    let mut controls = store::sandbox::lock_controls(db).await?;
    if start_time.is_some() && start_time != controls.start_time {
        if store::sandbox::has_people(db).await? {
            return Ok(None);
        }
        controls.start_time = start_time;
        controls.rewind(clock.without_advance());
        store::sandbox::save_controls(db, &controls).await?;
    }
    clock.set_advance(controls.clock_advance);
    Ok(Some(controls))
}

impl SharedControls {
    pub(super) fn read<T>(&self, look: impl FnOnce(&Controls) -> T) -> T {
        look(&locked(&self.known))
    }

    pub(super) async fn change(&self) -> Result<Change<'_>> {
        let turn = timeout(Engine::PATIENCE, self.turns.lock()).await;
        let _turn = turn.map_err(|_| Error::Unavailable("the sandbox is busy"))?;
        let mut db = self.store.write().await?;
        let controls = store::sandbox::lock_controls(&mut db).await?;
        Ok(Change { controls, db, shared: self, _turn })
    }

    /// The task that takes over what other servers have changed.
    pub async fn run(self: Arc<Self>) {
        loop {
            let mut changes = self.hub.subscribe(Topic::Sandbox, LOOK_EVERY);
            let (ticket, next_look) = (self.hub.ticket(), Instant::now() + LOOK_EVERY);
            // An error is logged where it arises, and the next look tries again.
            self.catch_up().await.ok();
            // A hub that is closed for good lets nobody wait.
            if changes.changed().await.is_none() && self.hub.ticket() == ticket {
                sleep_until(next_look).await;
            }
        }
    }

    async fn catch_up(&self) -> Result<()> {
        let _turn = self.turns.lock().await;
        self.adopt(store::sandbox::controls(&mut self.store.read().await?).await?);
        Ok(())
    }

    fn adopt(&self, controls: Controls) {
        self.clock.set_advance(controls.clock_advance);
        let resets = controls.resets;
        if std::mem::replace(&mut *locked(&self.known), controls).resets != resets {
            self.authenticator.distrust_all();
            self.presence.forget_all();
            self.rates.refill_all();
            self.heartbeat.forget_outages();
            // Last, so that what they read then shows the reset.
            self.hub.release_all();
        }
    }
}

impl Change<'_> {
    pub async fn commit(mut self) -> Result<()> {
        store::sandbox::save_controls(&mut self.db, &self.controls).await?;
        self.shared.hub.commit_and_wake(self.db, vec![Topic::Sandbox]).await?;
        self.shared.adopt(self.controls);
        Ok(())
    }
}
