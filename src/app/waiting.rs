//! Held requests. A waiter subscribes first, then reads, and holds no connection while it waits.

use std::hash::Hash;
use std::sync::Arc;
use std::time::Duration;

use super::Authenticator;
use crate::engine::{CROWDED, MOST_WAITING};
use crate::limits::Gate;
use crate::live::{Hub, Presence, Shared, Subscription, Topic, WakeUp};
use crate::model::{Caller, Error, Game, Result};

/// A game that a request has got, perhaps together with many others.
pub struct Seen {
    pub game: Arc<Game>,
    shared: Arc<Shared>,
}

impl Seen {
    pub(super) fn alone(game: Arc<Game>) -> Self {
        Self { game, shared: Arc::default() }
    }

    pub fn into_game(self) -> Arc<Game> {
        self.game
    }

    /// What `render` makes of the game, once for all who ask for the same `view`. That must hold
    /// the viewer, and all else that the answer depends on.
    pub async fn render<View, T>(
        &self,
        view: View,
        render: impl AsyncFnOnce(&Arc<Game>) -> Result<T>,
    ) -> Result<T>
    where
        View: Eq + Hash + Send + 'static,
        T: Clone + Send + Sync + 'static,
    {
        self.shared
            .once((self.game.summary.digest(), view), async || render(&self.game).await)
            .await
    }
}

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
        read: impl AsyncFn(&Shared) -> Result<T>,
        ready: impl Fn(&T) -> bool,
    ) -> Result<T> {
        let mut subscription = self.subscribe(topic, wait);
        self.hold_while(caller, wait.is_zero(), async || subscription.changed().await, read, ready)
            .await
    }

    /// The same, for a caller who has subscribed already. `changed` gives none once time is up.
    pub(super) async fn hold_while<T>(
        &self,
        caller: Option<Caller>,
        mut time_up: bool,
        mut changed: impl AsyncFnMut() -> Option<WakeUp>,
        read: impl AsyncFn(&Shared) -> Result<T>,
        ready: impl Fn(&T) -> bool,
    ) -> Result<T> {
        let (mut held, mut shared) = (None, Arc::default());
        loop {
            // Boxed, so that an idle waiter does not keep the room that a read needs.
            let answer = match held {
                None => Box::pin(read(&shared)).await?,
                Some(_) => Box::pin(self.reread(&shared, &read)).await?,
            };
            if time_up || ready(&answer) {
                if held.is_some() {
                    self.authenticator.check_again(caller).await?;
                }
                return Ok(answer);
            }
            drop((answer, shared));
            if held.is_none() {
                held = Some(self.presence.hold(caller.map(|caller| caller.user_id), Vec::new())?);
            }
            let wake_up = self.authenticator.unless_banned(caller, changed()).await?;
            time_up = wake_up.is_none();
            shared = wake_up.unwrap_or_default().shared;
        }
    }

    async fn reread<T>(
        &self,
        shared: &Shared,
        read: &impl AsyncFn(&Shared) -> Result<T>,
    ) -> Result<T> {
        let attempt = async |is_first: bool| {
            // What is shared would only repeat its error.
            let unshared = Shared::default();
            self.in_turn(read(if is_first { shared } else { &unshared })).await
        };
        with_a_second_try(attempt).await
    }

    /// Runs a read that thousands may ask for at once.
    pub(super) async fn in_turn<T>(&self, read: impl Future<Output = Result<T>>) -> Result<T> {
        let _turn = self.rereads.pass().await?;
        read.await
    }

    pub(super) fn subscribe(&self, topic: Topic, wait: Duration) -> Subscription<'_> {
        self.hub.subscribe(topic, wait)
    }

    /// Like [`Waiting::hold`], for a game that was read after `subscription` began and isn't ready.
    /// A game that this server writes is handed over, and any other is read once for all waiters.
    pub(super) async fn hold_game(
        &self,
        caller: Option<Caller>,
        (mut subscription, known): (Subscription<'_>, Arc<Game>),
        read: impl AsyncFn() -> Result<Arc<Game>>,
        ready: impl AsyncFn(&Seen) -> Result<bool>,
    ) -> Result<Seen> {
        let (id, mut version) = (known.summary.id, known.summary.version);
        let watching = Vec::from_iter(known.summary.viewer(caller).is_none().then_some(id));
        drop(known);
        let _held = self.presence.hold(caller.map(|caller| caller.user_id), watching)?;
        loop {
            let wake_up = self.authenticator.unless_banned(caller, subscription.changed()).await?;
            let time_up = wake_up.is_none();
            let WakeUp { written, shared } = wake_up.unwrap_or_default();
            let game = match written {
                Some(game) if game.summary.version <= version => continue,
                Some(game) => game,
                None => {
                    shared
                        .once(id, async || with_a_second_try(async |_| read().await).await)
                        .await?
                }
            };
            // A shared read may have begun before the caller's own move was stored.
            let is_current = game.summary.version >= version;
            version = version.max(game.summary.version);
            let seen = Seen { game, shared };
            if time_up || (is_current && ready(&seen).await?) {
                self.authenticator.check_again(caller).await?;
                return Ok(seen);
            }
        }
    }
}

/// Losing a connection wakes the waiters, whose read may then get a dead one.
async fn with_a_second_try<T>(read: impl AsyncFn(bool) -> Result<T>) -> Result<T> {
    match read(true).await {
        Err(Error::Unavailable(_)) => read(false).await,
        answer => answer,
    }
}
