//! Invitations to sign up.

use std::sync::Arc;

use super::{note_deed, staff};
use crate::engine::Clock;
use crate::model::club::{AuditAction, Deed, Invitation};
use crate::model::{Account, Caller, Error, InvitationId, Page, Paging, Result, names, secret};
use crate::rules::Millis;
use crate::store::{self, Store, Transaction};

const DAY_S: u32 = 24 * 3_600;
const USUAL_LIFE_S: u32 = 14 * DAY_S;
const LONGEST_LIFE_S: u32 = 365 * DAY_S;
const LONGEST_NOTE: usize = 200;
/// One creator's.
const MOST_USABLE: i64 = 1_000;

#[derive(derive_new::new)]
pub struct Invitations {
    store: Store,
    clock: Arc<Clock>,
}

impl Invitations {
    /// Gives it with its secret.
    pub async fn create(
        &self,
        caller: Caller,
        note: Option<&str>,
        for_s: Option<u32>,
    ) -> Result<(Invitation, String)> {
        let note = note.map(|note| names::text("note", note, LONGEST_NOTE)).transpose()?;
        let life_s = for_s.unwrap_or(USUAL_LIFE_S);
        if !(1..=LONGEST_LIFE_S).contains(&life_s) {
            return Err(Error::invalid("for_s", format!("must be 1 to {LONGEST_LIFE_S}")));
        }
        let mut db = self.store.write().await?;
        store::users::lock(&mut db, caller.user_id).await?;
        let (creator, now) = (staff(&mut db, caller).await?, self.clock.now());
        if store::invitations::count_usable_of(&mut db, creator.id, now).await? >= MOST_USABLE {
            let detail = format!("you have {MOST_USABLE} unused invitations; delete one");
            return Err(Error::LimitReached(detail));
        }
        issue(db, &self.clock, Some(creator), (note, life_s)).await
    }

    pub async fn list(&self, caller: Caller, paging: &Paging) -> Result<Page<Invitation>> {
        let mut db = self.store.read().await?;
        staff(&mut db, caller).await?;
        Ok(store::invitations::list(&mut db, None, paging).await?)
    }

    pub async fn delete(&self, caller: Caller, id: InvitationId) -> Result<()> {
        let mut db = self.store.write().await?;
        store::users::lock(&mut db, caller.user_id).await?;
        let actor = staff(&mut db, caller).await?;
        if !store::invitations::delete_unused(&mut db, id).await? {
            return Err(Error::NotFound("unused invitation"));
        }
        let deed = Deed::new(Some(actor.id), AuditAction::DeleteInvitation, None);
        note_deed(&mut db, &self.clock, Deed { item_id: Some(id.to_string()), ..deed }).await?;
        Ok(db.commit().await?)
    }
}

/// Gives its secret. This is how the first admin gets into a club that is closed from the start.
pub async fn invite_from_shell(store: &Store) -> Result<String> {
    let mut db = store.write().await?;
    let clock = Clock::start(&mut db, false).await?;
    Ok(issue(db, &clock, None, (None, USUAL_LIFE_S)).await?.1)
}

async fn issue(
    mut db: Transaction,
    clock: &Clock,
    creator: Option<Account>,
    (note, life_s): (Option<String>, u32),
) -> Result<(Invitation, String)> {
    let (id, secret, created_at) = (InvitationId::random(), secret::new(), clock.now());
    let (creator_id, creator) = creator.map(|account| (account.id, account.username)).unzip();
    let expires_at = created_at + Millis::from(life_s) * 1_000;
    let invitation = Invitation { id, creator, note, used_by: None, created_at, expires_at };
    let hidden = (creator_id, &*secret::hash(&secret));
    store::invitations::insert(&mut db, &invitation, hidden, clock.ordinal()).await?;
    let deed = Deed::new(creator_id, AuditAction::CreateInvitation, None);
    note_deed(&mut db, clock, Deed { item_id: Some(id.to_string()), ..deed }).await?;
    db.commit().await?;
    Ok((invitation, secret))
}
