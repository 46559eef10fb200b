//! Who is staff.

use std::sync::Arc;

use super::{lock_both, note_deed, staff};
use crate::app::Inboxes;
use crate::app::accounts::lock_named;
use crate::engine::Clock;
use crate::model::club::{self, AuditAction, Deed};
use crate::model::{Account, Caller, Error, Result, UserId, UserRole};
use crate::store::{self, Store, Transaction};

#[derive(derive_new::new)]
pub struct Roles {
    store: Store,
    clock: Arc<Clock>,
    inboxes: Arc<Inboxes>,
}

impl Roles {
    pub async fn set(
        &self,
        caller: Caller,
        user_id: UserId,
        role: UserRole,
        reason: Option<&str>,
    ) -> Result<()> {
        let reason = reason.map(club::reason).transpose()?;
        let mut db = self.store.write().await?;
        // Members must not be able to queue for a lock that all admins share.
        staff(&mut db, caller).await?;
        store::users::lock_admins(&mut db).await?;
        let (admin, user) = lock_both(&mut db, caller, user_id).await?;
        if admin.badges.role != UserRole::Admin {
            return Err(Error::Forbidden("only an admin may change roles"));
        } else if role != UserRole::Admin {
            check_not_last_admin(&mut db, &user).await?;
        }
        change(db, &self.clock, (user, role), (Some(admin.id), reason)).await?;
        self.inboxes.wake_where_named(user_id).await
    }

    /// What a sandbox offers in place of the operator's shell.
    pub async fn set_as_operator(&self, username: &str, role: UserRole) -> Result<UserId> {
        let user_id = set_by_name(self.store.write().await?, &self.clock, username, role).await?;
        self.inboxes.wake_where_named(user_id).await.map(|()| user_id)
    }
}

pub async fn set_role_from_shell(store: &Store, username: &str, role: UserRole) -> Result<()> {
    let mut db = store.write().await?;
    let clock = Clock::start(&mut db, false).await?;
    set_by_name(db, &clock, username, role).await.map(drop)
}

async fn set_by_name(
    mut db: Transaction,
    clock: &Clock,
    username: &str,
    role: UserRole,
) -> Result<UserId> {
    store::users::lock_admins(&mut db).await?;
    let user = lock_named(&mut db, username).await?;
    let user_id = user.id;
    change(db, clock, (user, role), (None, None)).await.map(|()| user_id)
}

/// Gives a user who is locked a role, and commits.
async fn change(
    mut db: Transaction,
    clock: &Clock,
    (mut user, role): (Account, UserRole),
    (actor_id, reason): (Option<UserId>, Option<String>),
) -> Result<()> {
    if role == user.badges.role {
        return Ok(());
    } else if user.is_guest() {
        return Err(Error::Forbidden("a guest must set a password before it can be staff"));
    }
    // Nobody could lift what an admin is under.
    if role > user.badges.role
        && !store::sanctions::on(&mut db, &[user.id], clock.now()).await?.is_empty()
    {
        return Err(Error::Forbidden("this user is muted or banned; lift that first"));
    }
    user.badges.role = role;
    store::users::update(&mut db, &user).await?;
    if !role.is_staff() {
        store::invitations::delete_unused_of(&mut db, user.id).await?;
    }
    let deed = Deed::new(actor_id, AuditAction::SetRole, Some(user.id));
    note_deed(&mut db, clock, Deed { role: Some(role), reason, ..deed }).await?;
    Ok(db.commit().await?)
}

/// For a transaction that has locked the admins.
pub(in crate::app) async fn check_not_last_admin(
    db: &mut Transaction,
    user: &Account,
) -> Result<()> {
    if user.badges.role == UserRole::Admin && store::users::count_admins(db).await? < 2 {
        return Err(Error::Forbidden("this is the last admin; make another one first"));
    }
    Ok(())
}
