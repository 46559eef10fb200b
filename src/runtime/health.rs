//! Whether this server is fit for requests.

use std::sync::Arc;

use super::Supervisor;
use crate::model::Result;
use crate::store::{self, Store};

#[derive(derive_new::new)]
pub struct Health {
    store: Store,
    supervisor: Arc<Supervisor>,
}

impl Health {
    pub async fn check(&self) -> Result<()> {
        self.supervisor.check()?;
        Ok(store::settings::ping(&mut self.store.read().await?).await?)
    }
}
