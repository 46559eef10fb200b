//! Editing an account.

use super::{Accounts, check_distinct, lock_unchanged};
use crate::model::{Caller, Error, Result, Scopes, names};
use crate::store;

pub struct AccountEdit {
    pub username: Option<String>,
    /// `Some(None)` removes the address.
    pub email: Option<Option<String>>,
    pub password: Option<String>,
    pub bot_account: Option<bool>,
    pub invitation: Option<String>,
    pub current_password: Option<String>,
}

impl Accounts {
    pub async fn edit(&self, caller: Caller, edit: AccountEdit) -> Result<()> {
        let username = edit.username.as_deref().map(names::username).transpose()?;
        let email = match &edit.email {
            Some(new) => Some(new.as_deref().map(names::email).transpose()?),
            None => None,
        };
        let missing = "a full account must give its current_password";
        let verified = self.verify(caller, edit.current_password.as_deref(), missing).await?;
        let renamed = username.as_ref().is_some_and(|new| new.text != verified.username);
        if renamed && !verified.is_guest() {
            return Err(Error::Forbidden("only a guest can change its name"));
        }
        if verified.is_guest() && (edit.password.is_some() || email.is_some()) {
            // Either leads to a login, and a guest has no password to prove its right to one.
            caller.scopes.require_all(Scopes::ALL)?;
        }
        let new_hash = self.hash_new_password(edit.password.as_deref()).await?;

        let mut db = self.store.write().await?;
        let before = lock_unchanged(&mut db, &verified).await?;
        let mut account = before.clone();
        let is_first_password = account.is_guest() && new_hash.is_some();
        let invitation = edit.invitation.as_deref();
        if let Some(id) = self.lock_invitation(&mut db, is_first_password, invitation).await? {
            store::invitations::mark_used(&mut db, id, account.id).await?;
        }
        if let Some(username) = username {
            (account.username, account.username_key) = (username.text, username.key);
        }
        if renamed {
            check_distinct(&mut db, &account).await?;
        }
        if let Some(email) = email {
            (account.email, account.email_key) = email.map(|new| (new.text, new.key)).unzip();
            account.email_confirmed &= account.email == before.email;
        }
        let becomes_bot = match (account.badges.bot_account, edit.bot_account) {
            (true, Some(false)) => {
                return Err(Error::Forbidden("a bot account stays one for good"));
            }
            (was, wanted) => !was && wanted == Some(true),
        };
        if becomes_bot {
            account.badges.bot_account = true;
            store::records::mark_bot_account(&mut db, account.id).await?;
        }
        if new_hash.is_some() {
            account.password_hash = new_hash;
            store::tokens::delete_all(&mut db, account.id, Some(caller.token_id)).await?;
        }
        store::users::update(&mut db, &account).await?;
        self.outbox.note_change(&mut db, Some(&before), &account).await?;
        self.authenticator.commit_revocation(db).await?;
        if renamed || becomes_bot {
            self.inboxes.wake_where_named(account.id).await?;
        }
        Ok(())
    }
}
