//! What happens because time passes. Any server finds it through an index, also after a crash.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;

use super::Challenges;
use crate::engine::{Clock, Engine, Heartbeat, Task};
use crate::games::Kind;
use crate::live::{PRESENT_FOR, Presence};
use crate::model::{Error, GameId, Result};
use crate::rules::Millis;
use crate::store::games::Wanted;
use crate::store::{self, Store};

/// How long a game that can't be replayed is left alone.
const FAULTY_PAUSE: Millis = 60_000;

#[derive(derive_new::new)]
pub struct Deadlines {
    store: Store,
    clock: Arc<Clock>,
    heartbeat: Arc<Heartbeat>,
    engine: Arc<Engine>,
    presence: Arc<Presence>,
    challenges: Arc<Challenges>,
}

impl Deadlines {
    /// `patience` is how long to wait for a game that someone else has locked.
    pub async fn time_out_players(&self, patience: Duration) -> Result<()> {
        self.check_all(Wanted::DueAt { time: self.clock.now(), custom: false }, patience).await
    }

    /// The same in custom games. It is apart, since their scripts can take long.
    pub async fn time_out_custom_players(&self, patience: Duration) -> Result<()> {
        if !Kind::has_custom() {
            return Ok(());
        }
        self.check_all(Wanted::DueAt { time: self.clock.now(), custom: true }, patience).await
    }

    /// Any command gives its game the time of an outage back. This does it for the other games, so
    /// that their players see their true deadlines.
    pub async fn give_time_back(&self) -> Result<()> {
        if let Some(ended) = self.heartbeat.unsettled() {
            self.check_all(Wanted::UnchangedSince(ended), Duration::ZERO).await?;
            self.heartbeat.note_settled(ended);
        }
        Ok(())
    }

    /// A game that fails does not keep the others from being checked.
    async fn check_all(&self, wanted: Wanted, patience: Duration) -> Result<()> {
        let (mut last, mut outcome) = (None, Ok(()));
        loop {
            let page =
                store::games::to_look_at(&mut self.store.read().await?, wanted, last).await?;
            if page.is_empty() {
                return outcome;
            }
            last = page.last().copied();
            let check = |&(_, id)| self.engine.carry_out_within(patience, id, Task::CheckDeadline);
            for (checked, &(_, id)) in join_all(page.iter().map(check)).await.into_iter().zip(&page)
            {
                match checked {
                    Err(Error::Internal | Error::GameFault)
                        if matches!(wanted, Wanted::DueAt { .. }) =>
                    {
                        self.put_off(id).await?
                    }
                    Err(Error::Internal | Error::GameFault) => {}
                    checked => outcome = outcome.and(checked.map(drop)),
                }
            }
        }
    }

    async fn put_off(&self, id: GameId) -> Result<()> {
        let mut db = self.store.write_once().await?;
        store::games::put_off(&mut db, id, self.clock.now() + FAULTY_PAUSE).await?;
        Ok(db.commit().await?)
    }

    pub async fn expire_challenges(&self) -> Result<()> {
        let now = self.clock.now();
        // Someone who has just come back must not lose a challenge.
        self.presence.flush(PRESENT_FOR / 2).await?;
        loop {
            let mut db = self.store.read().await?;
            let due = store::challenges::expired(&mut db, now, now - PRESENT_FOR).await?;
            drop(db);
            if due.is_empty() {
                return Ok(());
            }
            for id in due {
                self.challenges.expire(id).await?;
            }
        }
    }
}
