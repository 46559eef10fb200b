//! What a request listens to while it is held.

use std::collections::HashSet;
use std::time::Duration;

use futures_util::future::select_all;
use tokio::time::{Instant, timeout_at};

use super::hub::Listener;
use super::{Hub, Topic, WakeUp};

/// One topic, for a time.
pub struct Subscription<'a> {
    hub: &'a Hub,
    until: Instant,
    listener: Option<Listener>,
}

/// Any number of topics.
pub struct Subscriptions<'a> {
    hub: &'a Hub,
    listeners: Vec<Listener>,
}

impl Hub {
    /// Listens for at most `wait`.
    pub fn subscribe(&self, topic: Topic, wait: Duration) -> Subscription<'_> {
        Subscription { hub: self, until: Instant::now() + wait, listener: Some(self.listen(topic)) }
    }

    /// Listens to nothing yet.
    pub fn subscribe_to_many(&self) -> Subscriptions<'_> {
        Subscriptions { hub: self, listeners: Vec::new() }
    }

    fn may_wait(&self, until: Instant) -> bool {
        !self.is_closed() && Instant::now() < until
    }
}

impl Subscription<'_> {
    /// None once the time is up.
    pub async fn changed(&mut self) -> Option<WakeUp> {
        let listener = self.listener.as_mut().filter(|_| self.hub.may_wait(self.until))?;
        timeout_at(self.until, listener.woken()).await.ok()?;
        listener.take()
    }
}

impl Subscriptions<'_> {
    /// Listens to these topics too. A caller that is about to read them all has no use for the
    /// wake-ups that they have had so far, so those are dropped.
    pub fn renew(&mut self, mut topics: HashSet<Topic>) {
        for listener in &mut self.listeners {
            if topics.remove(&listener.topic) {
                listener.take();
            }
        }
        self.listeners.extend(topics.into_iter().map(|topic| self.hub.listen(topic)));
    }

    pub fn retain(&mut self, is_wanted: impl Fn(&Topic) -> bool) {
        let unwanted = self.listeners.extract_if(.., |listener| !is_wanted(&listener.topic));
        self.hub.stop_listening(unwanted);
    }

    /// All the topics that have been woken, or none once the time is up.
    pub async fn changed(&mut self, until: Instant) -> Option<Vec<(Topic, WakeUp)>> {
        if !self.hub.may_wait(until) {
            return None;
        } else if self.listeners.is_empty() {
            // With nothing to follow, a request must still answer when the server stops.
            self.listeners.push(self.hub.listen(Topic::Everything));
        }
        let any = select_all(self.listeners.iter_mut().map(|one| Box::pin(one.woken())));
        timeout_at(until, any).await.ok()?;
        Some(self.listeners.iter_mut().filter_map(|one| Some((one.topic, one.take()?))).collect())
    }
}

impl Drop for Subscription<'_> {
    fn drop(&mut self) {
        self.hub.stop_listening(self.listener.take());
    }
}

impl Drop for Subscriptions<'_> {
    fn drop(&mut self) {
        self.hub.stop_listening(self.listeners.drain(..));
    }
}
