//! The way back into an account whose password is lost.

use crate::app::Passwords;
use crate::model::{Result, UserId, names, random_text};
use crate::store::{self, Store};

/// Gives a user a random password, and ends all its tokens.
pub async fn reset_password(store: &Store, username: &str) -> Result<String> {
    let password = random_text(24);
    let hash = Passwords::new(false).hash(&password).await?;
    let mut db = store.write().await?;
    let found = store::users::find_by_name(&mut db, &names::key(username)).await?;
    let id = found.ok_or(UserId::UNKNOWN)?.id;
    let mut account = store::users::lock(&mut db, id).await?.ok_or(UserId::UNKNOWN)?;
    account.password_hash = Some(hash);
    store::users::update(&mut db, &account).await?;
    store::tokens::delete_all(&mut db, id, None).await?;
    db.commit().await?;
    Ok(password)
}
