//! Making, showing, editing and deleting users.

use serde::Serialize;
use utoipa::ToSchema;

use super::commands::Task;
use super::presence::PRESENT_FOR;
use super::sessions::REVOKED;
use super::{Allowance, Caller, Error, Login, Result, Service, Spender, Topic, ids, names};
use crate::bots::Level;
use crate::store::{Account, Db, GameFilter, Page, Paging, Profile, Record};
use crate::table::{Act, Command, Refusal};

/// What a user is doing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum UserStatus {
    Offline,
    Idle,
    Waiting,
    Playing,
}

pub struct User {
    pub account: Account,
    pub status: UserStatus,
    pub records: Vec<Record>,
}

pub struct AccountEdit {
    pub username: Option<String>,
    /// `Some(None)` removes the address.
    pub email: Option<Option<String>>,
    pub password: Option<String>,
    pub current_password: Option<String>,
}

impl Service {
    /// Makes a full account if there is a password, and else a guest.
    pub async fn sign_up(
        &self,
        username: Option<&str>,
        password: Option<&str>,
        email: Option<&str>,
    ) -> Result<Login> {
        let made_up = || format!("guest-{}", &ids::new()[..8].to_lowercase());
        let username = names::username(&username.map_or_else(made_up, str::to_owned))?;
        let email = email.map(names::email).transpose()?;
        let (email, email_key) = email.map(|email| (email.text, email.key)).unzip();
        let account = Account {
            id: ids::new(),
            username: username.text,
            username_key: username.key,
            email,
            email_key,
            password_hash: self.hash_new_password(password).await?,
            created_at: self.now(),
        };
        let mut db = self.store.write().await?;
        db.insert_account(&account, self.clock.ordinal()).await?;
        self.begin_session(db, &account).await
    }

    pub async fn me(&self, caller: &Caller) -> Result<User> {
        self.user_with_id(&caller.user_id).await?.ok_or(REVOKED)
    }

    pub async fn user(&self, caller: Option<&Caller>, username: &str) -> Result<User> {
        let id = self.id_of(caller, username).await?;
        self.user_with_id(&id)
            .await?
            .filter(|_| Level::of(&id).is_none())
            .ok_or(Error::NotFound("user"))
    }

    /// The id of a name, or of the caller for `me`.
    pub(super) async fn id_of(&self, caller: Option<&Caller>, username: &str) -> Result<String> {
        let key = names::key(username);
        if key == "me" {
            let nobody = Error::Unauthenticated("me needs a token");
            return caller.map(|caller| caller.user_id.clone()).ok_or(nobody);
        }
        let account = self.store.read().await?.account_named(&key).await?;
        account.map(|account| account.id).ok_or(Error::NotFound("user"))
    }

    pub(super) async fn user_with_id(&self, id: &str) -> Result<Option<User>> {
        let profile = self.store.read().await?.profiles(&[id.to_owned()]).await?.pop();
        Ok(profile.map(|profile| self.with_status(profile)))
    }

    /// All users, or those who were at a place in the last minute.
    pub async fn users(&self, place: Option<&str>, paging: &Paging) -> Result<Page<User>> {
        if place.is_some() {
            // Only a newcomer is worth a write before its time.
            self.flush_presence(PRESENT_FOR / 2).await?;
        }
        let seen = place.map(|place| (place, self.now() - PRESENT_FOR));
        let page = self.store.read().await?.list_users(seen, paging).await?;
        Ok(page.map(|profile| self.with_status(profile)))
    }

    fn with_status(&self, profile: Profile) -> User {
        let now = self.now();
        let seen = profile.seen_at.max(self.presence.last_seen(&profile.account.id, now));
        let status = match profile {
            _ if seen.is_none_or(|seen| now - seen >= PRESENT_FOR) => UserStatus::Offline,
            Profile { playing: true, .. } => UserStatus::Playing,
            Profile { waiting: true, .. } => UserStatus::Waiting,
            _ => UserStatus::Idle,
        };
        User { account: profile.account, status, records: profile.records }
    }

    pub async fn edit_account(&self, caller: &Caller, edit: AccountEdit) -> Result<User> {
        let username = edit.username.as_deref().map(names::username).transpose()?;
        let email =
            edit.email.map(|new| new.as_deref().map(names::email).transpose()).transpose()?;
        let missing = "a full account must give its current_password";
        let verified =
            self.confirm_password(caller, edit.current_password.as_deref(), missing).await?;
        let renamed = username.as_ref().is_some_and(|new| new.text != verified.username);
        if renamed && !verified.is_guest() {
            return Err(Error::Forbidden("only a guest can change its name"));
        }
        let new_hash = self.hash_new_password(edit.password.as_deref()).await?;
        let mut db = self.store.write().await?;
        let mut account = lock_unchanged(&mut db, &verified).await?;
        if let Some(username) = username {
            (account.username, account.username_key) = (username.text, username.key);
        }
        if let Some(email) = email {
            (account.email, account.email_key) = email.map(|new| (new.text, new.key)).unzip();
        }
        if new_hash.is_some() {
            account.password_hash = new_hash;
            db.delete_other_tokens(&account.id, &caller.token_id).await?;
        }
        db.update_account(&account).await?;
        self.commit_revocation(db).await?;
        if renamed {
            self.wake_where_named(&account.id).await?;
        }
        self.me(caller).await
    }

    pub async fn delete_account(&self, caller: &Caller, password: Option<&str>) -> Result<()> {
        let verified = self
            .confirm_password(caller, password, "a full account must give its password")
            .await?;
        let mut db = self.store.write().await?;
        lock_unchanged(&mut db, &verified).await?;
        db.erase_account(&verified.id).await?;
        self.commit_revocation(db).await?;
        // The account is gone either way, and the sweeper finishes what fails here.
        self.finish_leaving(&verified.id).await.ok();
        Ok(())
    }

    /// Closes what a deleted user has left open. It can be repeated.
    pub(super) async fn finish_leaving(&self, user_id: &str) -> Result<()> {
        let challenges =
            self.store.read().await?.open_challenges_of(user_id, u32::MAX as usize).await?;
        for id in challenges {
            self.leave_challenge(&id, user_id).await?;
        }
        let games = self.store.read().await?.active_games_of(user_id).await?;
        for id in games {
            let command = Command { act: Act::Resign, version: None };
            match self.carry_out(&id, Task::Play(user_id, &command)).await {
                Ok(_) | Err(Error::Refused(Refusal::GameOver)) => {}
                Err(error) => return Err(error),
            }
        }
        self.erase_messages(user_id).await?;
        self.wake_where_named(user_id).await?;
        let mut db = self.store.write().await?;
        db.mark_left(user_id).await?;
        Ok(db.commit().await?)
    }

    async fn hash_new_password(&self, password: Option<&str>) -> Result<Option<String>> {
        let Some(password) = password else { return Ok(None) };
        self.passwords.hash(names::password(password)?).await.map(Some)
    }

    /// The caller's account, once its password is checked if it has one.
    async fn confirm_password(
        &self,
        caller: &Caller,
        password: Option<&str>,
        missing: &'static str,
    ) -> Result<Account> {
        let account = self.store.read().await?.account(&caller.user_id).await?.ok_or(REVOKED)?;
        if let Some(hash) = &account.password_hash {
            let password = password.ok_or(Error::WrongPassword(missing))?;
            self.rates.spend(Allowance::Logins, Spender::User(&caller.user_id))?;
            if !self.passwords.matches(password, Some(hash)).await? {
                return Err(Error::WrongPassword("the password is wrong"));
            }
        }
        Ok(account)
    }

    /// Waiters on older games than these hear of it when their wait is over.
    async fn wake_where_named(&self, user_id: &str) -> Result<()> {
        let inbox = self.inbox_of(user_id).await?;
        let own = Some(user_id.to_owned());
        let filter = GameFilter { viewer: own.clone(), player: own, ..GameFilter::default() };
        let newest = self.games(&filter, &Paging { limit: 50, cursor: None }).await?.items;
        let chats = self.store.read().await?.games_with_messages_of(user_id).await?;
        let challenges = inbox.challenges.iter().flat_map(Topic::all_of_challenge);
        let games = inbox.games.iter().chain(&newest).flat_map(Topic::all_of_game);
        let chats = chats.iter().map(|id| Topic::messages(id));
        self.hub.wake(challenges.chain(games).chain(chats).collect(), None);
        Ok(())
    }
}

/// Locks an account whose password has not changed since it was verified.
async fn lock_unchanged(db: &mut Db, verified: &Account) -> Result<Account> {
    let account = db.lock_accounts(&[&verified.id]).await?.pop().ok_or(REVOKED)?;
    if account.password_hash != verified.password_hash {
        return Err(Error::WrongPassword("the password has just been changed"));
    }
    Ok(account)
}
