//! The way back into an account whose password is lost.

use super::passwords::Passwords;
use super::{Error, Result, ids, names};
use crate::store::Store;

/// Gives a user a random password, and ends all its tokens.
pub async fn reset_password(store: &Store, username: &str) -> Result<String> {
    const UNKNOWN: Error = Error::NotFound("user");
    let password = ids::new() + &ids::new();
    let hash = Passwords::new(false).hash(&password).await?;
    let mut db = store.write().await?;
    let found = db.account_named(&names::key(username)).await?.ok_or(UNKNOWN)?;
    let mut account = db.lock_accounts(&[&found.id]).await?.pop().ok_or(UNKNOWN)?;
    account.password_hash = Some(hash);
    db.update_account(&account).await?;
    db.delete_other_tokens(&account.id, "").await?;
    db.commit().await?;
    Ok(password)
}
