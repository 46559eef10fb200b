//! What a club's staff do. A role is read afresh for each request, so a change holds at once.

mod audit;
mod invitations;
mod reports;
mod roles;
mod sanctions;

pub use audit::Audit;
pub(super) use audit::note_deed;
pub use invitations::{Invitations, invite_from_shell};
pub use reports::Reports;
pub(super) use roles::check_not_last_admin;
pub use roles::{Roles, set_role_from_shell};
pub use sanctions::Sanctions;
pub(super) use sanctions::check_free_of;

use crate::model::{Account, Caller, Error, Result, UserId, UserRole};
use crate::store::{self, Reader, Transaction};

const STAFF_ONLY: Error = Error::Forbidden("only a moderator or an admin may do this");

/// The caller's account, if it is staff.
pub(super) async fn staff(db: &mut Reader, caller: Caller) -> Result<Account> {
    let account = store::users::find(db, caller.user_id).await?.ok_or(Error::REVOKED)?;
    if account.badges.role.is_staff() { Ok(account) } else { Err(STAFF_ONLY) }
}

/// A moderator does not see the reports about itself. An admin has nobody above it.
fn kept_from(staff: &Account) -> Option<UserId> {
    (staff.badges.role != UserRole::Admin).then_some(staff.id)
}

/// Locks the caller and the user that it acts on, and gives both.
pub(super) async fn lock_both(
    db: &mut Transaction,
    caller: Caller,
    user_id: UserId,
) -> Result<(Account, Account)> {
    let accounts = store::users::lock_all(db, &[caller.user_id, user_id]).await?;
    let find = |id| accounts.iter().find(|account| account.id == id).cloned();
    Ok((find(caller.user_id).ok_or(Error::REVOKED)?, find(user_id).ok_or(UserId::UNKNOWN)?))
}
