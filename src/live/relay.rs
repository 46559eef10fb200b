//! Carries wake-ups to and from the other servers. They are hints: a lost one only delays.

use std::sync::Arc;
use std::time::Duration;

use super::hub::{Hub, Topic};
use super::ids;
use crate::store::{self, Listener, Store};

/// With their separators, these fit PostgreSQL's payload of 8,000 bytes.
const TOPICS_PER_NOTICE: usize = 500;
/// Under load, this gathers many batches into one notice.
const PAUSE: Duration = Duration::from_millis(10);
const RECONNECT_PAUSE: Duration = Duration::from_millis(500);

pub async fn start(store: &Store, hub: &Arc<Hub>) -> store::Result<()> {
    if let Some(listener) = store.listen().await? {
        let name = ids::new();
        tokio::spawn(send(store.clone(), hub.clone(), name.clone()));
        tokio::spawn(receive(listener, hub.clone(), name));
    }
    Ok(())
}

async fn send(store: Store, hub: Arc<Hub>, name: String) {
    loop {
        let topics: Vec<String> = hub.take_outbox().await.into_iter().map(|one| one.0).collect();
        for some in topics.chunks(TOPICS_PER_NOTICE) {
            if let Err(cause) = store.notify(&format!("{name} {}", some.join(" "))).await {
                tracing::warn!(%cause, "could not tell the other servers");
                tokio::time::sleep(RECONNECT_PAUSE).await;
                hub.wake(vec![Topic::everything()], None);
                break;
            }
        }
        tokio::time::sleep(PAUSE).await;
    }
}

async fn receive(mut listener: Listener, hub: Arc<Hub>, name: String) {
    loop {
        if let Ok(Some(payload)) = listener.next().await {
            let mut words = payload.split(' ');
            if words.next() != Some(&name) {
                hub.wake_here(&words.map(|word| Topic(word.into())).collect::<Vec<_>>(), None);
            }
            continue;
        }
        while listener.reconnect().await.is_err() {
            tokio::time::sleep(RECONNECT_PAUSE).await;
        }
        hub.wake_here(&[Topic::everything()], None);
    }
}
