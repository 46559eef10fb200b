//! Keeping another user away. The one who is blocked is not told.

use std::sync::Arc;

use super::Challenges;
use super::club::lock_both;
use crate::engine::Clock;
use crate::live::{Hub, Topic};
use crate::model::{Block, Caller, Error, Page, Paging, Result, UserId};
use crate::store::{self, Store, Transaction};

const MOST_BLOCKS: i64 = 1_000;

#[derive(derive_new::new)]
pub struct Blocks {
    store: Store,
    clock: Arc<Clock>,
    hub: Arc<Hub>,
    challenges: Arc<Challenges>,
}

impl Blocks {
    pub async fn block(&self, caller: Caller, user_id: UserId) -> Result<()> {
        if user_id == caller.user_id {
            return Err(Error::invalid("username", "is you"));
        }
        let mut db = self.store.write().await?;
        lock_both(&mut db, caller, user_id).await?;
        let (ordinal, now) = (self.clock.ordinal(), self.clock.now());
        store::blocks::insert(&mut db, (caller.user_id, user_id), ordinal, now).await?;
        if store::blocks::count(&mut db, caller.user_id).await? > MOST_BLOCKS {
            let detail = format!("you may block {MOST_BLOCKS} users; unblock one first");
            return Err(Error::LimitReached(detail));
        }
        self.commit(db, caller).await?;
        self.challenges.separate(caller.user_id, user_id).await
    }

    pub async fn unblock(&self, caller: Caller, user_id: UserId) -> Result<()> {
        let mut db = self.store.write().await?;
        lock_both(&mut db, caller, user_id).await?;
        store::blocks::delete(&mut db, (caller.user_id, user_id)).await?;
        self.commit(db, caller).await
    }

    async fn commit(&self, db: Transaction, Caller { user_id, .. }: Caller) -> Result<()> {
        self.hub.commit_and_wake(db, vec![Topic::BlocksOf(user_id), Topic::Inbox(user_id)]).await
    }

    pub async fn list(&self, caller: Caller, paging: &Paging) -> Result<Page<Block>> {
        Ok(store::blocks::list(&mut self.store.read().await?, caller.user_id, paging).await?)
    }
}
