//! What a request listens to while it is held.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use tokio::sync::Notify;
use tokio::time::{Instant, timeout_at};

use super::{Hub, Shared, Ticket, Topic};
use crate::limits::locked;
use crate::model::Game;
use crate::rules::{Seat, Version, Viewer};

/// Tells a waiter that its topic may have changed.
#[derive(Clone, Default)]
pub struct WakeUp {
    /// The game as this server wrote it, which spares its waiters a read.
    pub written: Option<Arc<Game>>,
    pub shared: Arc<Shared>,
}

/// The newest wake-up for each topic, until its waiter takes them.
#[derive(Default)]
pub(super) struct Mailbox {
    wake_ups: Mutex<HashMap<Topic, WakeUp>>,
    filled: Notify,
    /// The seat of a waiter that wants only a game which calls on it since this version.
    only_calls_on: OnceLock<(Seat, Version)>,
}

impl Mailbox {
    pub fn put(&self, topic: Topic, mut wake_up: WakeUp) {
        if let (Some(game), Some(&(seat, since))) = (&wake_up.written, self.only_calls_on.get())
            && !game.calls_on(Some(seat), since)
        {
            return;
        }
        let mut wake_ups = locked(&self.wake_ups);
        // A game must not hide an earlier change that came without one.
        if wake_ups.get(&topic).is_some_and(|earlier| earlier.written.is_none()) {
            wake_up.written = None;
        }
        wake_ups.insert(topic, wake_up);
        drop(wake_ups);
        self.filled.notify_one();
    }
}

/// Any number of topics.
pub struct Subscriptions<'a> {
    hub: &'a Hub,
    mailbox: Arc<Mailbox>,
    ticket: Ticket,
}

/// One topic, for a time.
pub struct Subscription<'a> {
    only: Subscriptions<'a>,
    until: Instant,
}

impl Hub {
    /// Listens for at most `wait`.
    pub fn subscribe(&self, topic: Topic, wait: Duration) -> Subscription<'_> {
        Subscription { only: self.subscribe_to_all([topic]), until: Instant::now() + wait }
    }

    pub fn subscribe_to_all(&self, topics: impl IntoIterator<Item = Topic>) -> Subscriptions<'_> {
        let subscriptions =
            Subscriptions { hub: self, mailbox: Arc::default(), ticket: self.ticket() };
        subscriptions.add(topics);
        subscriptions
    }
}

impl Subscriptions<'_> {
    pub fn add(&self, topics: impl IntoIterator<Item = Topic>) {
        self.hub.deliver_to(&self.mailbox, topics);
    }

    /// The topics that have been woken, or none once the time is up.
    pub async fn changed(&mut self, until: Instant) -> Option<HashMap<Topic, WakeUp>> {
        while !self.hub.has_released(self.ticket) && Instant::now() < until {
            timeout_at(until, self.mailbox.filled.notified()).await.ok()?;
            let woken = std::mem::take(&mut *locked(&self.mailbox.wake_ups));
            if !woken.is_empty() {
                return Some(woken);
            }
        }
        None
    }
}

impl Subscription<'_> {
    /// Sleeps through the moves that give a player nothing to answer, which at a big table are most.
    pub fn wake_only_for(&self, viewer: Viewer, since: Version) {
        if let Some(seat) = viewer {
            self.only.mailbox.only_calls_on.set((seat, since)).ok();
        }
    }

    /// None once the time is up.
    pub async fn changed(&mut self) -> Option<WakeUp> {
        self.only.changed(self.until).await?.into_values().next()
    }
}
