//! Whether this server is fit for requests.

use std::sync::Arc;

use super::Supervisor;
use crate::engine::Heartbeat;
use crate::model::{Error, Result};
use crate::store::{self, Store};

#[derive(derive_new::new)]
pub struct Health {
    store: Store,
    supervisor: Arc<Supervisor>,
    heartbeat: Arc<Heartbeat>,
}

impl Health {
    pub async fn check(&self) -> Result<()> {
        self.supervisor.check()?;
        let is_writable = store::settings::is_writable(&mut self.store.read().await?).await?;
        let takes_writes = is_writable && self.heartbeat.check().is_ok();
        takes_writes.then_some(()).ok_or(Error::Unavailable("the database takes no writes"))
    }
}
