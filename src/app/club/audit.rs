//! The list of what staff have done.

use super::{kept_from, staff};
use crate::engine::Clock;
use crate::model::club::{AuditEntry, Deed};
use crate::model::{Caller, Page, Paging, Result, UserId, Whose};
use crate::store::{self, Store, Transaction};

#[derive(derive_new::new)]
pub struct Audit {
    store: Store,
}

impl Audit {
    pub async fn list(
        &self,
        caller: Caller,
        about: Whose,
        paging: &Paging,
    ) -> Result<Page<AuditEntry>> {
        let mut db = self.store.read().await?;
        let reported = kept_from(&staff(&mut db, caller).await?);
        if about == Whose::Nobody {
            return Ok(Page::empty());
        }
        Ok(store::audit::list(&mut db, about.user_id(), reported, paging).await?)
    }
}

/// Adds a deed to the transaction that carries it out.
pub(in crate::app) async fn note_deed(
    db: &mut Transaction,
    clock: &Clock,
    deed: Deed,
) -> Result<()> {
    store::audit::insert(db, &deed, clock.ordinal(), clock.now()).await?;
    let to = deed.user_id.as_ref().map(UserId::as_str);
    tracing::info!(action = <&str>::from(deed.action), to, "staff acts");
    Ok(())
}
