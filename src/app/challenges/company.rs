//! Who may sit down with whom.

use crate::model::{Challenge, Error, Result, UserId};
use crate::rules::Millis;
use crate::store::{self, Transaction};

/// For a user who opens or joins a challenge, once it and all who have a seat there are locked.
pub(super) async fn check(
    db: &mut Transaction,
    challenge: &Challenge,
    user_id: UserId,
    now: Millis,
) -> Result<()> {
    let people = challenge.participants().filter(|one| !one.user.is_bot());
    let others: Vec<UserId> = people.map(|one| one.user.id).filter(|&id| id != user_id).collect();
    // Another server may still trust the token of a user who has just been banned.
    let bans = store::sanctions::bans_on(db, &[&others[..], &[user_id]].concat(), now).await?;
    if let Some(own) = bans.iter().find(|ban| ban.user_id == user_id) {
        return Err(own.clone().into());
    } else if !bans.is_empty() && challenge.creator_id == user_id {
        return Err(Error::Forbidden("an opponent is banned"));
    } else if store::blocks::any_between(db, user_id, &others).await? {
        return Err(Error::Blocked);
    }
    Ok(())
}
