//! What is stored about a user, beyond what its other routes show it.

use crate::model::club::{AuditEntry, Invitation, Report};
use crate::model::{Caller, GameId, MailPurpose, Message, Page, Paging, Result, Token};
use crate::rules::Millis;
use crate::store::{self, Store};

#[derive(derive_new::new)]
pub struct OwnData {
    store: Store,
}

impl OwnData {
    pub async fn logins(&self, caller: Caller, paging: &Paging) -> Result<Page<Token>> {
        Ok(store::tokens::list_logins(&mut self.store.read().await?, caller.user_id, paging)
            .await?)
    }

    pub async fn mails(
        &self,
        caller: Caller,
        paging: &Paging,
    ) -> Result<Page<(MailPurpose, Millis)>> {
        Ok(store::mails::list(&mut self.store.read().await?, caller.user_id, paging).await?)
    }

    /// Those that it has made. Those about it are their reporters' secret.
    pub async fn reports(&self, caller: Caller, paging: &Paging) -> Result<Page<Report>> {
        Ok(store::reports::list_by(&mut self.store.read().await?, caller.user_id, paging).await?)
    }

    pub async fn invitations(&self, caller: Caller, paging: &Paging) -> Result<Page<Invitation>> {
        let mut db = self.store.read().await?;
        Ok(store::invitations::list(&mut db, Some(caller.user_id), paging).await?)
    }

    pub async fn audit(&self, caller: Caller, paging: &Paging) -> Result<Page<AuditEntry>> {
        let mut db = self.store.read().await?;
        let entries = store::audit::list_with(&mut db, caller.user_id, paging).await?;
        Ok(entries.filter_map(|entry| entry.shown_to(caller.user_id)))
    }

    /// Those of one game at a time.
    pub async fn messages(&self, caller: Caller, after: Option<GameId>) -> Result<Vec<Message>> {
        Ok(store::messages::next_of(&mut self.store.read().await?, caller.user_id, after).await?)
    }
}
