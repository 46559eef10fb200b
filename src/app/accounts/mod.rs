//! Making, editing and deleting accounts.

mod departures;
mod edits;
mod links;
mod outbox;
mod reset;
mod sessions;
mod visits;

use std::sync::Arc;

pub use departures::Departures;
pub use edits::AccountEdit;
pub use links::Links;
pub use outbox::Outbox;
pub use reset::reset_password;
pub use sessions::{Login, REFRESH_LIFE, Sessions};
pub use visits::{Visit, Visits};

use super::club::{check_free_of, check_not_last_admin};
use super::{Authenticator, Inboxes, Passwords};
use crate::engine::Clock;
use crate::limits::{Allowance, Rates, Spender};
use crate::model::club::{Club, SanctionType};
use crate::model::{
    Account, Badges, Caller, Error, InvitationId, Result, UserId, UserRole, names, random_text,
    secret,
};
use crate::store::{self, Store, Transaction};

#[derive(derive_new::new)]
#[allow(clippy::too_many_arguments, reason = "`new` takes each part that it may touch")]
pub struct Accounts {
    store: Store,
    clock: Arc<Clock>,
    rates: Arc<Rates>,
    passwords: Arc<Passwords>,
    authenticator: Arc<Authenticator>,
    sessions: Arc<Sessions>,
    inboxes: Arc<Inboxes>,
    departures: Arc<Departures>,
    outbox: Arc<Outbox>,
    club: Club,
}

/// A full account if it has a password, and else a guest.
#[derive(Default)]
pub struct NewAccount<'a> {
    /// One is made up if there is none.
    pub username: Option<&'a str>,
    pub password: Option<&'a str>,
    pub email: Option<&'a str>,
    pub bot_account: bool,
    pub invitation: Option<&'a str>,
}

impl Accounts {
    pub async fn sign_up(&self, new: NewAccount<'_>) -> Result<Login> {
        let (db, user_id) = self.add(new).await?;
        self.sessions.begin(db, user_id).await
    }

    /// Begins the transaction that makes an account.
    async fn add(&self, new: NewAccount<'_>) -> Result<(Transaction, UserId)> {
        let NewAccount { username, password, email, bot_account, invitation } = new;
        if password.is_none() && !self.club.takes_guests {
            return Err(Error::Forbidden("this club takes no guests"));
        }
        let made_up = format!("guest-{}", random_text(8).to_lowercase());
        let username = names::username(username.unwrap_or(&made_up))?;
        let email = email.map(names::email).transpose()?;
        let (email, email_key) = email.map(|email| (email.text, email.key)).unzip();
        let account = Account {
            id: UserId::random(),
            username: username.text,
            username_key: username.key,
            email,
            email_key,
            email_confirmed: false,
            password_hash: self.hash_new_password(password).await?,
            badges: Badges { bot_account, ..Badges::default() },
            created_at: self.clock.now(),
        };
        let mut db = self.store.write().await?;
        let invitation = self.lock_invitation(&mut db, !account.is_guest(), invitation).await?;
        check_distinct(&mut db, &account).await?;
        store::users::insert(&mut db, &account, self.clock.ordinal()).await?;
        if let Some(id) = invitation {
            store::invitations::mark_used(&mut db, id, account.id).await?;
        }
        self.outbox.note_change(&mut db, None, &account).await?;
        Ok((db, account.id))
    }

    /// The invitation that a first password takes while sign-up is closed.
    async fn lock_invitation(
        &self,
        db: &mut Transaction,
        is_first_password: bool,
        given: Option<&str>,
    ) -> Result<Option<InvitationId>> {
        if !is_first_password || self.club.has_open_sign_up {
            return Ok(None);
        }
        let missing = Error::Forbidden("sign-up is closed; a full account needs an invitation");
        let hash = secret::hash(given.ok_or(missing)?);
        let usable = store::invitations::lock_usable(db, &hash, self.clock.now()).await?;
        usable.map(Some).ok_or(Error::Forbidden("this invitation is unknown, used or expired"))
    }

    pub async fn delete(&self, caller: Caller, password: Option<&str>) -> Result<()> {
        let verified =
            self.verify(caller, password, "a full account must give its password").await?;
        let mut db = self.store.write().await?;
        if verified.badges.role == UserRole::Admin {
            store::users::lock_admins(&mut db).await?;
        }
        let account = lock_unchanged(&mut db, &verified).await?;
        if account.badges.role != verified.badges.role {
            return Err(Error::Unavailable("your role has just been changed"));
        }
        check_free_of(&mut db, &[SanctionType::Ban], account.id, self.clock.now()).await?;
        check_not_last_admin(&mut db, &account).await?;
        store::users::erase(&mut db, verified.id).await?;
        self.authenticator.commit_revocation(db).await?;
        // The account is gone either way, and a background task finishes what fails here.
        self.departures.finish(verified.id).await.ok();
        Ok(())
    }

    async fn hash_new_password(&self, password: Option<&str>) -> Result<Option<String>> {
        let Some(password) = password else { return Ok(None) };
        self.passwords.hash(names::password(password)?).await.map(Some)
    }

    /// The caller's account, once its password is checked if it has one.
    async fn verify(
        &self,
        caller: Caller,
        password: Option<&str>,
        if_missing: &'static str,
    ) -> Result<Account> {
        let account = store::users::find(&mut self.store.read().await?, caller.user_id).await?;
        let account = account.ok_or(Error::REVOKED)?;
        if let Some(hash) = &account.password_hash {
            let password = password.ok_or(Error::WrongPassword(if_missing))?;
            self.rates.spend(Allowance::Logins, Spender::User(caller.user_id))?;
            if !self.passwords.matches(password, Some(hash)).await? {
                return Err(Error::WrongPassword("the password is wrong"));
            }
        }
        Ok(account)
    }
}

/// Refuses a new name that could pass for a bot's or another user's. Two names in plain ASCII,
/// such as `burn` and `bum`, count as distinct.
async fn check_distinct(db: &mut Transaction, account: &Account) -> Result<()> {
    let Account { id, username, .. } = account;
    let look = names::look(username);
    if look.starts_with("bot:") {
        return Err(Error::invalid("username", "looks like the name of a bot"));
    }
    let others = store::users::lock_lookalikes(db, &look, *id).await?;
    if others.iter().any(|other| !other.is_ascii() || !username.is_ascii()) {
        return Err(Error::UsernameTaken);
    }
    Ok(())
}

/// Locks the account of a person, whose name is in any letter case.
pub(super) async fn lock_named(db: &mut Transaction, username: &str) -> Result<Account> {
    let found = store::users::find_by_name(db, &names::key(username)).await?;
    store::users::lock(db, found.ok_or(UserId::UNKNOWN)?.id).await?.ok_or(UserId::UNKNOWN)
}

/// Locks an account whose password has not changed since it was verified.
async fn lock_unchanged(db: &mut Transaction, verified: &Account) -> Result<Account> {
    let account = store::users::lock(db, verified.id).await?.ok_or(Error::REVOKED)?;
    if account.password_hash != verified.password_hash {
        return Err(Error::WrongPassword("the password has just been changed"));
    }
    Ok(account)
}
