//! Held requests. A waiter subscribes first, then reads, and holds no connection while it waits.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::Instant;

use super::hub::{Subscription, Woken};
use super::{Caller, Game, Result, Service, Topic};

impl Service {
    /// Reads until the answer is `ready` or `wait` is over, and gives the last answer.
    pub async fn hold<T>(
        &self,
        caller: Option<&Caller>,
        (topic, wait): (Topic, Duration),
        read: impl AsyncFn() -> Result<T>,
        ready: impl Fn(&T) -> bool,
    ) -> Result<T> {
        let until = Instant::now() + wait;
        let mut subscription = self.hub.subscribe(topic);
        let mut time_up = wait.is_zero();
        let mut slot = None;
        loop {
            let turn = if slot.is_some() { Some(self.rereads.pass().await?) } else { None };
            // Boxed, so that an idle waiter does not keep the room that a read needs.
            let answer = Box::pin(read()).await?;
            drop(turn);
            if time_up || ready(&answer) {
                return Ok(answer);
            }
            drop(answer);
            if slot.is_none() {
                slot = Some(self.hold_slot(caller, None)?);
            }
            time_up = matches!(subscription.changed(until).await, Woken::TimeUp);
            self.check_token(caller).await?;
        }
    }

    /// Like [`Service::hold`], for a game that was read after `subscription` began and isn't ready.
    pub(super) async fn hold_game(
        &self,
        caller: Option<&Caller>,
        (mut subscription, until): (Subscription<'_>, Instant),
        known: Arc<Game>,
        ready: impl Fn(&Game) -> bool,
    ) -> Result<Arc<Game>> {
        let (id, mut version) = (known.head.id.clone(), known.head.version);
        let watching = known.seat(caller).is_none().then_some(id.as_str());
        drop(known);
        let _slot = self.hold_slot(caller, watching)?;
        loop {
            let woken = subscription.changed(until).await;
            let time_up = matches!(woken, Woken::TimeUp);
            let game = match woken {
                Woken::Written(game) if game.head.version <= version => continue,
                Woken::Written(game) => game,
                Woken::Hint | Woken::TimeUp => self.game(caller, &id).await?,
            };
            if time_up || ready(&game) {
                self.check_token(caller).await?;
                return Ok(game);
            }
            version = game.head.version;
        }
    }
}
