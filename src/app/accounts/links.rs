//! What is done by a link in a mail: confirming an address, and resetting a password.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, sleep_until};

use super::reset::replace_password;
use super::{Login, Outbox, Sessions};
use crate::app::{Authenticator, Passwords};
use crate::engine::Clock;
use crate::model::MailPurpose::{self, ConfirmEmail, ResetPassword};
use crate::model::{Account, Caller, Error, Result, UserId, names, secret};
use crate::store::{self, Reader, Store, Transaction};

/// Longer than queueing a mail takes, so that the time does not tell whether one was queued.
const TIME_TO_ANSWER: Duration = Duration::from_millis(100);

#[derive(derive_new::new)]
pub struct Links {
    store: Store,
    clock: Arc<Clock>,
    passwords: Arc<Passwords>,
    authenticator: Arc<Authenticator>,
    sessions: Arc<Sessions>,
    outbox: Arc<Outbox>,
}

impl Links {
    pub async fn ask_to_confirm(&self, caller: Caller) -> Result<()> {
        self.outbox.check_set_up()?;
        let mut db = self.store.write().await?;
        let account = store::users::lock(&mut db, caller.user_id).await?.ok_or(Error::REVOKED)?;
        if account.is_guest() || account.email.is_none() {
            return Err(Error::Forbidden(
                "only a full account with an email address can confirm it",
            ));
        } else if !account.email_confirmed
            && !self.outbox.queue(&mut db, &account, ConfirmEmail).await?
        {
            let detail = "this address or account has had too many such mails; try again tomorrow";
            return Err(Error::LimitReached(detail.into()));
        }
        Ok(db.commit().await?)
    }

    pub async fn confirm(&self, token: &str) -> Result<()> {
        let user_id = self.owner(&mut self.store.read().await?, ConfirmEmail, token).await?;
        let (mut db, account) = self.lock_owner(user_id, ConfirmEmail, token).await?;
        store::mails::void(&mut db, user_id, ConfirmEmail).await?;
        store::users::update(&mut db, &Account { email_confirmed: true, ..account }).await?;
        Ok(db.commit().await?)
    }

    /// It ends alike for every address.
    pub async fn ask_to_reset(&self, address: &str) -> Result<()> {
        self.outbox.check_set_up()?;
        let (key, answer_at) = (names::email(address)?.key, Instant::now() + TIME_TO_ANSWER);
        let owner =
            store::users::find_by_confirmed_email(&mut self.store.read().await?, &key).await?;
        if let Some(user_id) = owner {
            let mut db = self.store.write().await?;
            let account = store::users::lock(&mut db, user_id).await?;
            if let Some(account) = account.filter(|account| account.email_confirmed) {
                self.outbox.queue(&mut db, &account, ResetPassword).await?;
            }
            db.commit().await?;
        }
        sleep_until(answer_at).await;
        Ok(())
    }

    /// Ends all the user's tokens, and logs it in.
    pub async fn reset(&self, token: &str, password: &str) -> Result<Login> {
        let user_id = self.owner(&mut self.store.read().await?, ResetPassword, token).await?;
        let hash = self.passwords.hash(names::password(password)?).await?;
        let (mut db, account) = self.lock_owner(user_id, ResetPassword, token).await?;
        replace_password(&mut db, account, hash).await?;
        let login = self.sessions.add(&mut db, user_id).await?;
        self.authenticator.commit_revocation(db).await?;
        self.sessions.login_for(login).await
    }

    async fn owner(&self, db: &mut Reader, purpose: MailPurpose, token: &str) -> Result<UserId> {
        self.outbox.check_set_up()?;
        let link = (purpose, &*secret::hash(token));
        let owner = store::mails::owner_of(db, link, self.clock.now()).await?;
        owner.ok_or_else(|| {
            Error::invalid("token", "is unknown, used or expired; ask for a new mail")
        })
    }

    /// Links end only while their user is locked, so this one works until the transaction is over.
    async fn lock_owner(
        &self,
        user_id: UserId,
        purpose: MailPurpose,
        token: &str,
    ) -> Result<(Transaction, Account)> {
        let mut db = self.store.write().await?;
        let account = store::users::lock(&mut db, user_id).await?;
        self.owner(&mut db, purpose, token).await?;
        Ok((db, account.ok_or(Error::Internal)?))
    }
}
