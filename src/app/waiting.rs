//! Held requests. A waiter subscribes first, then reads, and holds no connection while it waits.

use std::sync::Arc;
use std::time::Duration;

use super::Authenticator;
use crate::engine::{CROWDED, MOST_WAITING};
use crate::limits::Gate;
use crate::live::{Hub, Presence, Subscription, Topic, Woken};
use crate::model::{Caller, Game, Result};

pub struct Waiting {
    hub: Arc<Hub>,
    presence: Arc<Presence>,
    authenticator: Arc<Authenticator>,
    /// One change can wake thousands of waiters, who must leave connections free for moves.
    rereads: Gate,
}

impl Waiting {
    /// `connections` is how many can read from the database at once.
    pub fn new(
        hub: Arc<Hub>,
        presence: Arc<Presence>,
        authenticator: Arc<Authenticator>,
        connections: usize,
    ) -> Self {
        let rereads = Gate::new(connections / 2, MOST_WAITING, CROWDED);
        Self { hub, presence, authenticator, rereads }
    }

    /// Reads until the answer is `ready` or `wait` is over, and gives the last answer.
    pub async fn hold<T>(
        &self,
        caller: Option<Caller>,
        (topic, wait): (Topic, Duration),
        read: impl AsyncFn() -> Result<T>,
        ready: impl Fn(&T) -> bool,
    ) -> Result<T> {
        let mut subscription = self.subscribe(topic, wait);
        let mut time_up = wait.is_zero();
        let mut held = None;
        loop {
            let turn = if held.is_some() { Some(self.rereads.pass().await?) } else { None };
            // Boxed, so that an idle waiter does not keep the room that a read needs.
            let answer = Box::pin(read()).await?;
            drop(turn);
            if time_up || ready(&answer) {
                return Ok(answer);
            }
            drop(answer);
            if held.is_none() {
                held = Some(self.presence.hold(caller.map(|caller| caller.user_id), None)?);
            }
            time_up = matches!(subscription.changed().await, Woken::TimeUp);
            self.authenticator.check_not_revoked(caller).await?;
        }
    }

    pub(super) fn subscribe(&self, topic: Topic, wait: Duration) -> Subscription<'_> {
        self.hub.subscribe(topic, wait)
    }

    /// Like [`Waiting::hold`], for a game that was read after `subscription` began and isn't ready.
    /// A game that this server writes is handed over, and needs no `read`.
    pub(super) async fn hold_game(
        &self,
        caller: Option<Caller>,
        (mut subscription, known): (Subscription<'_>, Arc<Game>),
        read: impl AsyncFn() -> Result<Arc<Game>>,
        ready: impl Fn(&Game) -> bool,
    ) -> Result<Arc<Game>> {
        let mut version = known.summary.version;
        let watching = known.summary.viewer(caller).is_none().then_some(known.summary.id);
        drop(known);
        let _held = self.presence.hold(caller.map(|caller| caller.user_id), watching)?;
        loop {
            let woken = subscription.changed().await;
            let time_up = matches!(woken, Woken::TimeUp);
            let game = match woken {
                Woken::Written(game) if game.summary.version <= version => continue,
                Woken::Written(game) => game,
                Woken::Hint | Woken::TimeUp => read().await?,
            };
            if time_up || ready(&game) {
                self.authenticator.check_not_revoked(caller).await?;
                return Ok(game);
            }
            version = game.summary.version;
        }
    }
}
