//! The way back into an account whose password is lost.

use super::lock_named;
use crate::app::Passwords;
use crate::app::club::note_deed;
use crate::engine::Clock;
use crate::model::club::{AuditAction, Deed};
use crate::model::{Result, random_text};
use crate::store::{self, Store};

/// Gives a user a random password, and ends all its tokens.
pub async fn reset_password(store: &Store, username: &str) -> Result<String> {
    let password = random_text(24);
    let hash = Passwords::new(false).hash(&password).await?;
    let mut db = store.write().await?;
    let mut account = lock_named(&mut db, username).await?;
    account.password_hash = Some(hash);
    store::users::update(&mut db, &account).await?;
    store::tokens::delete_all(&mut db, account.id, None).await?;
    let clock = Clock::start(&mut db, false).await?;
    let deed = Deed::new(None, AuditAction::ResetPassword, Some(account.id));
    note_deed(&mut db, &clock, deed).await?;
    db.commit().await?;
    Ok(password)
}
