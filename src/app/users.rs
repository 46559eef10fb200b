//! Users as others see them.

use std::sync::Arc;

use crate::engine::Clock;
use crate::live::{PRESENT_FOR, Presence};
use crate::model::{
    Caller, Error, Me, Page, Paging, Result, User, UserFilter, UserId, UserStatus, Whose, names,
};
use crate::store::users::Profile;
use crate::store::{self, Store};

#[derive(derive_new::new)]
pub struct Users {
    store: Store,
    clock: Arc<Clock>,
    presence: Arc<Presence>,
}

impl Users {
    pub async fn me(&self, user_id: UserId) -> Result<Me> {
        let user = self.own(user_id).await?;
        let sanctions =
            store::sanctions::on(&mut self.store.read().await?, &[user_id], user.as_of).await?;
        Ok(Me { user, sanctions })
    }

    /// The caller's, who may just have been deleted.
    pub async fn own(&self, user_id: UserId) -> Result<User> {
        self.find(user_id).await?.ok_or(Error::REVOKED)
    }

    pub async fn with_id(&self, user_id: UserId) -> Result<User> {
        self.find(user_id).await?.ok_or(UserId::UNKNOWN)
    }

    /// Whom a path means by a name. The computer players have no pages of their own.
    pub async fn person(&self, caller: Option<Caller>, username: &str) -> Result<UserId> {
        let id = self.id_of(caller, username).await?;
        id.filter(|id| id.bot_level().is_none()).ok_or(UserId::UNKNOWN)
    }

    /// Those of these names that a person has.
    pub async fn named(&self, usernames: &[&str]) -> Result<Vec<User>> {
        let (mut db, mut ids) = (self.store.read().await?, Vec::new());
        for username in usernames {
            let account = store::users::find_by_name(&mut db, &names::key(username)).await?;
            ids.extend(
                account.map(|it| it.id).filter(|id| id.bot_level().is_none() && !ids.contains(id)),
            );
        }
        drop(db);
        self.with_ids(&ids).await
    }

    /// Those that are not deleted.
    pub async fn with_ids(&self, ids: &[UserId]) -> Result<Vec<User>> {
        let profiles = store::users::profiles(&mut self.store.read().await?, ids).await?;
        Ok(profiles.into_iter().map(|profile| self.with_status(profile)).collect())
    }

    /// Whom a list's filter means by a name.
    pub async fn whose(&self, caller: Option<Caller>, username: Option<&str>) -> Result<Whose> {
        let Some(username) = username else { return Ok(Whose::Anyone) };
        Ok(self.id_of(caller, username).await?.map_or(Whose::Nobody, Whose::User))
    }

    pub async fn list(&self, filter: &UserFilter, paging: &Paging) -> Result<Page<User>> {
        if filter.at.is_some() {
            // Only a newcomer is worth a write before its time.
            self.presence.flush(PRESENT_FOR / 2).await?;
        }
        let (mut db, since) = (self.store.read().await?, self.clock.now() - PRESENT_FOR);
        let page = store::user_lists::list(&mut db, filter, since, paging).await?;
        Ok(page.map(|profile| self.with_status(profile)))
    }

    /// The id of a name, or of the caller for `me`.
    async fn id_of(&self, caller: Option<Caller>, username: &str) -> Result<Option<UserId>> {
        let key = names::key(username);
        if key == "me" {
            return Ok(Some(caller.ok_or(Error::Unauthenticated("me needs a token"))?.user_id));
        }
        let account = store::users::find_by_name(&mut self.store.read().await?, &key).await?;
        Ok(account.map(|account| account.id))
    }

    async fn find(&self, id: UserId) -> Result<Option<User>> {
        Ok(self.with_ids(&[id]).await?.pop())
    }

    fn with_status(&self, profile: Profile) -> User {
        let now = self.clock.now();
        let seen = profile.seen_at.max(self.presence.last_seen(profile.account.id, now));
        let status = match profile {
            _ if seen.is_none_or(|seen| now - seen >= PRESENT_FOR) => UserStatus::Offline,
            Profile { playing: true, .. } => UserStatus::Playing,
            Profile { waiting: true, .. } => UserStatus::Waiting,
            _ => UserStatus::Idle,
        };
        User { account: profile.account, status, records: profile.records, as_of: now }
    }
}
