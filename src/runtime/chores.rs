//! The small things that a server does once a second.

use std::sync::Arc;

use crate::app::{Authenticator, Departures};
use crate::engine::Clock;
use crate::limits::Rates;
use crate::live::Presence;
use crate::model::Result;
use crate::store::{self, Store};

#[derive(derive_new::new)]
pub struct Chores {
    store: Store,
    clock: Arc<Clock>,
    rates: Arc<Rates>,
    presence: Arc<Presence>,
    authenticator: Arc<Authenticator>,
    departures: Arc<Departures>,
}

impl Chores {
    pub async fn do_all(&self) -> Result<()> {
        self.authenticator.forget_stale();
        self.rates.forget_full();
        let mut db = self.store.read().await?;
        self.clock.synchronise(&mut db).await?;
        if self.store.is_shared() {
            store::modules::learn_kinds(&mut db).await?;
        }
        drop(db);
        self.presence.flush_routinely().await?;
        self.departures.finish_open().await
    }
}
