//! Carries wake-ups to and from the other servers. They are hints: a lost one only delays.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Mutex;

use super::{Hub, Topic};
use crate::formats::text::joined;
use crate::model::random_text;
use crate::store::{self, Listener, Store};

/// With their separators, these fit PostgreSQL's payload of 8,000 bytes.
const TOPICS_PER_NOTICE: usize = 500;
/// Under load, this gathers many batches into one notice.
const PAUSE: Duration = Duration::from_millis(10);
const RECONNECT_PAUSE: Duration = Duration::from_millis(500);

pub struct Relay {
    store: Store,
    hub: Arc<Hub>,
    listener: Mutex<Listener>,
    /// Starts each notice, so that a server can pass over its own.
    name: String,
}

impl Relay {
    /// None if the database can have no other servers.
    pub async fn connect(store: &Store, hub: &Arc<Hub>) -> store::Result<Option<Self>> {
        let Some(listener) = store.listen().await? else { return Ok(None) };
        let (store, hub) = (store.clone(), hub.clone());
        Ok(Some(Self { store, hub, listener: Mutex::new(listener), name: random_text(12) }))
    }

    /// The task that tells the others.
    pub async fn send(self: Arc<Self>) {
        loop {
            let topics: Vec<Topic> = self.hub.take_outbox().await.into_iter().collect();
            for some in topics.chunks(TOPICS_PER_NOTICE) {
                let notice = format!("{} {}", self.name, joined(some, " "));
                if let Err(cause) = self.store.notify(&notice).await {
                    tracing::warn!(%cause, "could not tell the other servers");
                    tokio::time::sleep(RECONNECT_PAUSE).await;
                    self.hub.wake(vec![Topic::Everything]);
                    break;
                }
            }
            tokio::time::sleep(PAUSE).await;
        }
    }

    /// The task that hears from them.
    pub async fn receive(self: Arc<Self>) {
        let mut listener = self.listener.lock().await;
        loop {
            while let Ok(Some(notice)) = listener.next().await {
                let mut words = notice.split(' ');
                if words.next() != Some(&self.name) {
                    self.hub.wake_here(&words.filter_map(Topic::parse).collect::<Vec<_>>(), None);
                }
            }
            while listener.reconnect().await.is_err() {
                tokio::time::sleep(RECONNECT_PAUSE).await;
            }
            self.hub.wake_here(&[Topic::Everything], None);
        }
    }
}
