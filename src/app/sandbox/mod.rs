//! What only a sandbox allows.

use std::sync::Arc;

use super::Deadlines;
use crate::engine::{Clock, Engine};
use crate::live::Presence;
use crate::model::{Error, Result};
use crate::rules::Millis;
use crate::store::{self, Store};

/// The year 2200. It keeps a sandbox's time well within what every format can write.
const END_OF_TIME: Millis = 7_258_118_400_000;

#[derive(derive_new::new)]
pub struct Sandbox {
    store: Store,
    clock: Arc<Clock>,
    presence: Arc<Presence>,
    deadlines: Arc<Deadlines>,
    enabled: bool,
}

impl Sandbox {
    /// Moves time on, deals with every deadline that has passed, and gives the new time.
    pub async fn advance_clock(&self, by: Millis) -> Result<Millis> {
        if !self.enabled {
            return Err(Error::SandboxOnly("moving the clock"));
        } else if !(0..=END_OF_TIME - self.clock.now()).contains(&by) {
            return Err(Error::invalid(
                "advance_s",
                "time moves only forward, up to the year 2200",
            ));
        }
        let mut db = self.store.write().await?;
        let total = store::settings::advance_clock(&mut db, by).await?;
        db.commit().await?;
        self.clock.advance_to(total);
        self.presence.flush(0).await?;
        // Another server may be timing out the same games.
        self.deadlines.time_out_players(Engine::PATIENCE).await?;
        self.deadlines.expire_challenges().await?;
        Ok(self.clock.now())
    }
}
