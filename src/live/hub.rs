//! Wakes the requests that wait for something to change.

use std::collections::{HashMap, HashSet};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, Mutex};

use prometheus_client::metrics::counter::Counter;
use prometheus_client::registry::Registry;
use tokio::sync::{Notify, watch};

use super::{Shared, Topic};
use crate::engine::Announcer;
use crate::limits::locked;
use crate::model::{Game, GameSummary, Result};
use crate::store::Transaction;

/// More topics than this are relayed as one that wakes everyone.
const OUTBOX_SIZE: usize = 20_000;

/// Tells a waiter that its topic may have changed.
#[derive(Clone, Default)]
pub struct WakeUp {
    /// The game as this server wrote it, which spares its waiters a read.
    pub written: Option<Arc<Game>>,
    pub shared: Arc<Shared>,
}

#[derive(Clone, Default)]
struct Signal {
    last: WakeUp,
    /// Counts the wake-ups that came without a game, so that a later game can't hide them.
    hints: u64,
}

pub(super) struct Listener {
    pub topic: Topic,
    receiver: watch::Receiver<Signal>,
    hints: u64,
}

impl Listener {
    /// Ends once there is a wake-up to [`Listener::take`].
    pub async fn woken(&mut self) {
        // The hub keeps the sender for as long as anyone listens.
        self.receiver.changed().await.ok();
        self.receiver.mark_changed();
    }

    /// The newest wake-up since the last one that was taken.
    pub fn take(&mut self) -> Option<WakeUp> {
        self.receiver.has_changed().ok().filter(|&changed| changed)?;
        let Signal { mut last, hints } = self.receiver.borrow_and_update().clone();
        if std::mem::replace(&mut self.hints, hints) != hints {
            last.written = None;
        }
        Some(last)
    }
}

pub struct Hub {
    topics: Mutex<HashMap<Topic, watch::Sender<Signal>>>,
    closed: AtomicBool,
    /// What the other servers have yet to be told, if there can be any.
    outbox: Option<Mutex<HashSet<Topic>>>,
    outbox_filled: Notify,
    shared_work: Counter,
}

impl Hub {
    pub fn new(has_other_servers: bool, metrics: &mut Registry) -> Self {
        let shared_work = Counter::default();
        let help = "Reads and renderings that woken requests have shared";
        metrics.register("shared_work", help, shared_work.clone());
        Self {
            topics: Mutex::default(),
            closed: AtomicBool::new(false),
            outbox: has_other_servers.then(Mutex::default),
            outbox_filled: Notify::new(),
            shared_work,
        }
    }

    /// Each listener must be given back to [`Hub::stop_listening`].
    pub(super) fn listen(&self, topic: Topic) -> Listener {
        let receiver = locked(&self.topics).entry(topic).or_default().subscribe();
        let hints = receiver.borrow().hints;
        Listener { topic, receiver, hints }
    }

    pub(super) fn stop_listening(&self, listeners: impl IntoIterator<Item = Listener>) {
        let mut topics = locked(&self.topics);
        for Listener { topic, receiver, .. } in listeners {
            drop(receiver);
            if topics.get(&topic).is_some_and(|sender| sender.receiver_count() == 0) {
                topics.remove(&topic);
            }
        }
    }

    /// Commits, and then wakes. Both happen even if the client has gone by then.
    pub async fn commit_and_wake(
        self: &Arc<Self>,
        db: Transaction,
        topics: Vec<Topic>,
    ) -> Result<()> {
        let hub = self.clone();
        db.commit_then(move || hub.wake(topics)).await
    }

    /// Wakes the waiters on every server.
    pub fn wake(&self, topics: Vec<Topic>) {
        self.wake_here(&topics, None);
        self.wake_elsewhere(topics);
    }

    fn wake_elsewhere(&self, topics: Vec<Topic>) {
        let Some(outbox) = &self.outbox else { return };
        let mut outbox = locked(outbox);
        outbox.extend(topics);
        if outbox.len() > OUTBOX_SIZE {
            *outbox = HashSet::from([Topic::Everything]);
        }
        self.outbox_filled.notify_one();
    }

    pub(super) fn wake_here(&self, topics: &[Topic], written: Option<&Arc<Game>>) {
        let signal = |sender: &watch::Sender<Signal>| {
            let shared = Arc::new(Shared::counted_by(&self.shared_work));
            sender.send_modify(|signal| {
                signal.last = WakeUp { written: written.cloned(), shared };
                signal.hints += u64::from(written.is_none());
            });
        };
        let subscribed = locked(&self.topics);
        for topic in topics {
            if *topic == Topic::Everything {
                subscribed.values().for_each(signal);
            } else if let Some(sender) = subscribed.get(topic) {
                signal(sender);
            }
        }
    }

    /// Lets every held request answer now.
    pub fn close(&self) {
        self.closed.store(true, SeqCst);
        self.wake_here(&[Topic::Everything], None);
    }

    pub fn is_closed(&self) -> bool {
        self.closed.load(SeqCst)
    }

    pub(super) async fn outbox_filled(&self) {
        self.outbox_filled.notified().await;
    }

    pub(super) fn take_outbox(&self) -> Vec<Topic> {
        self.outbox.iter().flat_map(|outbox| std::mem::take(&mut *locked(outbox))).collect()
    }
}

impl Announcer for Hub {
    fn changed(&self, game: &Arc<Game>) {
        let topics = Topic::showing_game(&game.summary);
        self.wake_here(&topics, Some(game));
        self.wake_elsewhere(topics);
    }

    fn may_have_changed(&self, game: &GameSummary) {
        self.wake(Topic::showing_game(game));
    }
}
