//! Carries wake-ups to and from the other servers.
//!
//! A server can die between a commit and its notice. So each sends a notice several times a second,
//! with all that it has to tell, and when one falls silent the others have every waiter look again.

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::time::{Instant, sleep, sleep_until, timeout};

use super::{Hub, Topic};
use crate::formats::text::joined;
use crate::limits::locked;
use crate::model::{Result, random_text};
use crate::store::{self, Listener, Store};

/// With their separators, these fit PostgreSQL's payload of 8,000 bytes.
const TOPICS_PER_NOTICE: usize = 500;
/// Under load, this gathers many batches into one notice.
const SHORTEST_PAUSE: Duration = Duration::from_millis(10);
const LONGEST_PAUSE: Duration = Duration::from_millis(300);
const SILENT_AFTER: Duration = Duration::from_secs(1);
/// A dead server's last statement may still commit a little later.
const LOOKS_FOR_THE_DEAD: u32 = 3;
/// Stands for any server that dies before its first notice arrives, which is worth one look.
const UNHEARD_OF: &str = "";
const RECONNECT_PAUSE: Duration = Duration::from_millis(500);

/// A server that has been heard from.
struct Peer {
    silent_at: Instant,
    /// How often its present silence has had the waiters look.
    looks: u32,
}

pub struct Relay {
    store: Store,
    hub: Arc<Hub>,
    /// Starts each notice, so that a server can tell its own.
    name: String,
    /// This server is among them, since one that can't hear itself can't hear the others either.
    peers: Mutex<HashMap<String, Peer>>,
    /// The connection that was made at the start, until the task takes it.
    first: Mutex<Option<Listener>>,
}

impl Relay {
    /// None if the database can have no other servers.
    pub async fn connect(store: &Store, hub: &Arc<Hub>) -> store::Result<Option<Self>> {
        let Some(mut listener) = store.listen().await? else { return Ok(None) };
        let (store, hub, name) = (store.clone(), hub.clone(), random_text(12));
        // The others must know of this server before it can commit anything.
        listener.tell(&name).await?;
        Ok(Some(Self { store, hub, name, peers: Mutex::default(), first: Some(listener).into() }))
    }

    /// The task that tells the others, and hears from them.
    pub async fn run(self: Arc<Self>) {
        let mut connected = locked(&self.first).take();
        loop {
            if let Some(mut listener) = connected {
                let Err(cause) = self.carry(&mut listener).await;
                tracing::warn!(%cause, "lost touch with the other servers");
            } else {
                sleep(RECONNECT_PAUSE).await;
            }
            connected = self.store.listen().await.ok().flatten();
            if connected.is_some() {
                self.hub.wake(vec![Topic::Everything]);
            }
        }
    }

    async fn carry(&self, listener: &mut Listener) -> store::Result<Infallible> {
        self.note(UNHEARD_OF, LOOKS_FOR_THE_DEAD - 1);
        let mut told_at = Instant::now();
        loop {
            let has_news = async {
                sleep_until(told_at + SHORTEST_PAUSE).await;
                self.hub.outbox_filled().await;
            };
            tokio::select! {
                notice = listener.next() => {
                    self.hear(&notice?);
                    continue;
                }
                () = has_news => {}
                () = sleep_until(told_at + LONGEST_PAUSE) => {}
            }
            self.tell(listener).await?;
            told_at = Instant::now();
        }
    }

    async fn tell(&self, listener: &mut Listener) -> store::Result<()> {
        let topics = self.hub.take_outbox();
        for some in topics.chunks(TOPICS_PER_NOTICE).chain(topics.is_empty().then_some(&[][..])) {
            listener.tell(&format!("{} {}", self.name, joined(some, " "))).await?;
        }
        Ok(())
    }

    fn hear(&self, notice: &str) {
        let (sender, topics) = notice.split_once(' ').unwrap_or((notice, ""));
        self.note(sender, 0);
        if sender != self.name {
            self.hub
                .wake_here(&topics.split(' ').filter_map(Topic::parse).collect::<Vec<_>>(), None);
        }
    }

    fn note(&self, name: &str, looks: u32) {
        let peer = Peer { silent_at: Instant::now() + SILENT_AFTER, looks };
        locked(&self.peers).insert(name.to_owned(), peer);
    }

    /// Has every waiter here look again, once a second, while a server has just fallen silent.
    /// If that is this one, it can't be telling the others either.
    pub async fn make_up_for_silence(&self) -> Result<()> {
        let (now, mut must_look, mut is_cut_off) = (Instant::now(), false, false);
        locked(&self.peers).retain(|name, peer| {
            if peer.silent_at <= now {
                must_look = true;
                is_cut_off |= *name == self.name;
                *peer = Peer { silent_at: now + SILENT_AFTER, looks: peer.looks.saturating_add(1) };
            }
            peer.looks < LOOKS_FOR_THE_DEAD || *name == self.name
        });
        if must_look {
            self.hub.wake_here(&[Topic::Everything], None);
        }
        if is_cut_off {
            let notice = format!("{} {}", self.name, Topic::Everything);
            timeout(LONGEST_PAUSE, self.store.tell(&notice)).await.ok();
        }
        Ok(())
    }
}
