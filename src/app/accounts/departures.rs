//! Closing what a deleted or banned user has left open. Each step can be repeated.

use std::sync::Arc;

use crate::app::{Challenges, Chat, Entries, Inboxes, Organising};
use crate::engine::{Engine, Task};
use crate::model::{Error, Result, UserId};
use crate::store::{self, Store};
use crate::table::{Act, Command, Refusal};

#[derive(derive_new::new)]
pub struct Departures {
    store: Store,
    engine: Arc<Engine>,
    challenges: Arc<Challenges>,
    chat: Arc<Chat>,
    inboxes: Arc<Inboxes>,
    organising: Arc<Organising>,
    entries: Arc<Entries>,
}

impl Departures {
    /// Finishes some of those that were interrupted.
    pub async fn finish_open(&self) -> Result<()> {
        let departing = store::users::departing(&mut self.store.read().await?).await?;
        let mut outcome = Ok(());
        for user_id in departing {
            outcome = outcome.and(self.finish(user_id).await);
        }
        outcome
    }

    /// Deletes a guest whose connection is gone. Its games end without a result where they can.
    pub(super) async fn dismiss(&self, user_id: UserId) -> Result<()> {
        self.leave_games(user_id, Act::Abort).await?;
        let mut db = self.store.write().await?;
        if store::users::lock(&mut db, user_id).await?.is_some() {
            store::users::erase(&mut db, user_id).await?;
        }
        Ok(db.commit().await?)
    }

    pub(super) async fn finish(&self, user_id: UserId) -> Result<()> {
        self.leave_all(user_id).await?;
        self.chat.erase_messages_of(user_id).await?;
        unless_faulty(self.inboxes.wake_where_named(user_id).await)?;
        if !self.store.empty_log().await? {
            return Err(Error::Unavailable("the database is being read"));
        }
        let mut db = self.store.write().await?;
        store::users::mark_departed(&mut db, user_id).await?;
        Ok(db.commit().await?)
    }

    /// Games come last, since a tournament or a challenge may just be making one.
    pub(in crate::app) async fn leave_all(&self, user_id: UserId) -> Result<()> {
        unless_faulty(self.organising.cancel_open_of(user_id).await)?;
        unless_faulty(self.entries.withdraw_from_all(user_id).await)?;
        self.leave_challenges(user_id).await?;
        self.leave_games(user_id, Act::Resign).await
    }

    async fn leave_challenges(&self, user_id: UserId) -> Result<()> {
        let all = u32::MAX as usize;
        let open = store::challenges::open_of(&mut self.store.read().await?, user_id, all).await?;
        for id in open {
            unless_faulty(self.challenges.leave_if_open(id, user_id).await)?;
        }
        Ok(())
    }

    async fn leave_games(&self, user_id: UserId, act: Act) -> Result<()> {
        let active = store::games::active_of(&mut self.store.read().await?, user_id).await?;
        for id in active {
            let command = Command::new(act.clone(), None);
            match self.engine.carry_out(id, Task::Play(user_id, command)).await {
                Ok(_)
                | Err(Error::Refused(
                    Refusal::GameOver | Refusal::Left | Refusal::NotAbortable(_),
                )) => {}
                Err(error) => unless_faulty(Err(error))?,
            }
        }
        Ok(())
    }
}

/// A game or challenge that can't be read must not hold up a deletion. Its time runs out anyway.
fn unless_faulty(step: Result<()>) -> Result<()> {
    if matches!(step, Err(Error::Internal | Error::GameFault)) { Ok(()) } else { step }
}
