//! The way back into an account whose password is lost.

use super::lock_named;
use crate::app::Passwords;
use crate::app::club::note_deed;
use crate::engine::Clock;
use crate::model::club::{AuditAction, Deed};
use crate::model::{Account, MailPurpose, Result, random_text};
use crate::store::{self, Store, Transaction};

/// Gives a user a random password, and ends all its tokens.
pub async fn reset_password(store: &Store, username: &str) -> Result<String> {
    let password = random_text(24);
    let hash = Passwords::new(false).hash(&password).await?;
    let mut db = store.write().await?;
    let account = lock_named(&mut db, username).await?;
    let clock = Clock::start(&mut db, false).await?;
    let deed = Deed::new(None, AuditAction::ResetPassword, Some(account.id));
    note_deed(&mut db, &clock, deed).await?;
    replace_password(&mut db, account, hash).await?;
    db.commit().await?;
    Ok(password)
}

/// For an account that is locked. It ends all its tokens, and its links to a reset.
pub(super) async fn replace_password(
    db: &mut Transaction,
    account: Account,
    hash: String,
) -> Result<()> {
    store::tokens::delete_all(db, account.id, None).await?;
    store::mails::void(db, account.id, MailPurpose::ResetPassword).await?;
    Ok(store::users::update(db, &Account { password_hash: Some(hash), ..account }).await?)
}
