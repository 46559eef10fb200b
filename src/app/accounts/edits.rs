//! Editing an account.

use super::{Accounts, check_distinct, lock_unchanged};
use crate::model::names::{self, Keyed};
use crate::model::{Account, Caller, Error, GameFilter, Paging, Result, Scopes, UserRef, Whose};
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
        let (verified, changes) = self.check_edit(caller, &edit).await?;
        self.apply(caller, (verified, changes), edit.invitation.as_deref()).await
    }

    /// It takes no password, so it is only for an account that has nothing to lose by it.
    pub async fn make_bot_account(&self, caller: Caller) -> Result<()> {
        let (mut db, id) = (self.store.read().await?, caller.user_id);
        let account = store::users::find(&mut db, id).await?.ok_or(Error::REVOKED)?;
        let own = GameFilter { viewer: Some(id), player: Whose::User(id), ..Default::default() };
        let games = store::game_lists::list_games(&mut db, &own, &Paging::first(1)).await?;
        drop(db);
        if !account.badges.bot_account && !games.items.is_empty() {
            return Err(Error::Forbidden(
                "this account has played games; set bot_account with PATCH /v1/users/me instead",
            ));
        }
        let changes = Changes { bot_account: Some(true), ..Changes::default() };
        self.apply(caller, (account, changes), None).await
    }

    async fn apply(
        &self,
        caller: Caller,
        (verified, changes): (Account, Changes),
        invitation: Option<&str>,
    ) -> Result<()> {
        let mut db = self.store.write().await?;
        let before = lock_unchanged(&mut db, &verified).await?;
        let after = changes.applied_to(before.clone())?;

        let is_first_password = before.is_guest() && !after.is_guest();
        if let Some(id) = self.lock_invitation(&mut db, is_first_password, invitation).await? {
            store::invitations::mark_used(&mut db, id, after.id).await?;
        }
        if after.username != before.username {
            check_distinct(&mut db, &after).await?;
        }
        if after.badges.bot_account != before.badges.bot_account {
            store::records::mark_bot_account(&mut db, after.id).await?;
        }
        if after.password_hash != before.password_hash {
            store::tokens::delete_all(&mut db, after.id, Some(caller.token_id)).await?;
        }
        store::users::update(&mut db, &after).await?;
        self.outbox.note_change(&mut db, Some(&before), &after).await?;
        self.authenticator.commit_revocation(db).await?;
        if UserRef::from(&after) != UserRef::from(&before) {
            self.inboxes.wake_where_named(after.id).await?;
        }
        Ok(())
    }

    /// All that is slow, and so comes before the transaction.
    async fn check_edit(&self, caller: Caller, edit: &AccountEdit) -> Result<(Account, Changes)> {
        let username = edit.username.as_deref().map(names::username).transpose()?;
        let email = match &edit.email {
            Some(new) => Some(new.as_deref().map(names::email).transpose()?),
            None => None,
        };
        let missing = "a full account must give its current_password";
        let verified = self.verify(caller, edit.current_password.as_deref(), missing).await?;
        let is_renamed = username.as_ref().is_some_and(|new| new.text != verified.username);
        if is_renamed && !verified.is_guest() {
            return Err(Error::Forbidden("only a guest can change its name"));
        } else if verified.is_guest() && (edit.password.is_some() || email.is_some()) {
            // Either leads to a login, and a guest has no password to prove its right to one.
            caller.scopes.require_all(Scopes::ALL)?;
        }
        let password_hash = self.hash_new_password(edit.password.as_deref()).await?;
        Ok((verified, Changes { username, email, password_hash, bot_account: edit.bot_account }))
    }
}

/// An edit in the form in which it is stored.
#[derive(Default)]
struct Changes {
    username: Option<Keyed>,
    email: Option<Option<Keyed>>,
    password_hash: Option<String>,
    bot_account: Option<bool>,
}

impl Changes {
    fn applied_to(self, mut account: Account) -> Result<Account> {
        if account.badges.bot_account && self.bot_account == Some(false) {
            return Err(Error::Forbidden("a bot account stays one for good"));
        }
        account.badges.bot_account |= self.bot_account == Some(true);
        if let Some(username) = self.username {
            (account.username, account.username_key) = (username.text, username.key);
        }
        if let Some(email) = self.email {
            let (email, key) = email.map(|new| (new.text, new.key)).unzip();
            account.email_confirmed &= email == account.email;
            (account.email, account.email_key) = (email, key);
        }
        account.password_hash = self.password_hash.or(account.password_hash);
        Ok(account)
    }
}
