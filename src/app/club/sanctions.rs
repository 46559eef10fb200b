//! Mutes and bans.

use std::sync::Arc;

use super::{STAFF_ONLY, lock_both, note_deed, staff};
use crate::app::{Authenticator, Departures};
use crate::engine::Clock;
use crate::model::club::{self, Deed, Sanction, SanctionType};
use crate::model::{Account, Caller, Error, Page, Paging, Result, UserId, Whose};
use crate::rules::Millis;
use crate::store::{self, Reader, Store, Transaction};

/// Longer than any request is held, which checks its token again when it ends.
const NEW_FOR: Millis = 90_000;

#[derive(derive_new::new)]
pub struct Sanctions {
    store: Store,
    clock: Arc<Clock>,
    authenticator: Arc<Authenticator>,
    departures: Arc<Departures>,
}

impl Sanctions {
    /// It takes the place of any of the same type.
    pub async fn impose(
        &self,
        caller: Caller,
        (user_id, of_type): (UserId, SanctionType),
        reason: &str,
        for_s: Option<u32>,
    ) -> Result<Sanction> {
        let (created_at, ordinal) = (self.clock.now(), self.clock.ordinal());
        let (reason, until) = (club::reason(reason)?, Sanction::end(created_at, for_s)?);
        let (mut db, Account { username, .. }) = self.lock_lower(caller, user_id).await?;
        let deed = Deed::new(Some(caller.user_id), of_type.imposing(), Some(user_id));
        note_deed(&mut db, &self.clock, Deed { reason: Some(reason.clone()), until, ..deed })
            .await?;
        let sanction = Sanction { user_id, username, of_type, reason, until, created_at };
        store::sanctions::put(&mut db, &sanction, ordinal).await?;
        if of_type == SanctionType::Mute {
            db.commit().await?;
            return Ok(sanction);
        }
        store::invitations::delete_unused_of(&mut db, user_id).await?;
        // A telnet guest would be deleted with its connection, and the ban with it.
        store::visits::delete(&mut db, user_id).await?;
        self.authenticator.commit_revocation(db).await?;
        // The ban holds either way, and a background task finishes what fails here.
        self.finish_ban(user_id, ordinal).await.ok();
        Ok(sanction)
    }

    pub async fn lift(
        &self,
        caller: Caller,
        (user_id, of_type): (UserId, SanctionType),
        reason: Option<&str>,
    ) -> Result<()> {
        let reason = reason.map(club::reason).transpose()?;
        let (mut db, _) = self.lock_lower(caller, user_id).await?;
        let holding = store::sanctions::on(&mut db, &[user_id], self.clock.now()).await?;
        if holding.iter().any(|sanction| sanction.of_type == of_type) {
            store::sanctions::delete(&mut db, user_id, of_type).await?;
            let deed = Deed::new(Some(caller.user_id), of_type.lifting(), Some(user_id));
            note_deed(&mut db, &self.clock, Deed { reason, ..deed }).await?;
        }
        Ok(db.commit().await?)
    }

    /// Begins a transaction on a user whose role is below the caller's.
    async fn lock_lower(&self, caller: Caller, user_id: UserId) -> Result<(Transaction, Account)> {
        let mut db = self.store.write().await?;
        let (actor, user) = lock_both(&mut db, caller, user_id).await?;
        if !actor.badges.role.is_staff() {
            return Err(STAFF_ONLY);
        } else if actor.badges.role <= user.badges.role {
            return Err(Error::Forbidden("this user's role is not below yours"));
        }
        Ok((db, user))
    }

    /// Those that hold now.
    pub async fn list(
        &self,
        caller: Caller,
        whose: Whose,
        paging: &Paging,
    ) -> Result<Page<Sanction>> {
        let mut db = self.store.read().await?;
        staff(&mut db, caller).await?;
        if whose == Whose::Nobody {
            return Ok(Page::empty());
        }
        Ok(store::sanctions::list(&mut db, whose.user_id(), self.clock.now(), paging).await?)
    }

    /// Lets this server's held requests know of bans, whichever server imposed them.
    pub async fn tell_of_bans(&self) -> Result<()> {
        let since = self.clock.ordinal_before(NEW_FOR);
        let new = store::sanctions::bans_after(&mut self.store.read().await?, since).await?;
        self.authenticator.hear_of(new.into_iter().collect());
        Ok(())
    }

    /// Finishes some of those that were interrupted.
    pub async fn finish_bans(&self) -> Result<()> {
        let unfinished = store::sanctions::unfinished_bans(&mut self.store.read().await?).await?;
        let mut outcome = Ok(());
        for (user_id, ordinal) in unfinished {
            outcome = outcome.and(self.finish_ban(user_id, ordinal).await);
        }
        outcome
    }

    async fn finish_ban(&self, user_id: UserId, ordinal: i64) -> Result<()> {
        self.departures.leave_all(user_id).await?;
        let mut db = self.store.write().await?;
        store::sanctions::mark_finished(&mut db, user_id, ordinal).await?;
        Ok(db.commit().await?)
    }
}

/// Refuses a user who is under a sanction of one of these types. While the user is locked, none can
/// be imposed.
pub(in crate::app) async fn check_free_of(
    db: &mut Reader,
    types: &[SanctionType],
    user_id: UserId,
    now: Millis,
) -> Result<()> {
    let mut holding = store::sanctions::on(db, &[user_id], now).await?.into_iter();
    holding.find(|sanction| types.contains(&sanction.of_type)).map_or(Ok(()), |it| Err(it.into()))
}
