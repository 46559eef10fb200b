//! Wakes the requests that wait for something to change.

use std::collections::{HashMap, HashSet};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::SeqCst};
use std::sync::{Arc, Mutex, Weak};

use prometheus_client::metrics::counter::Counter;
use prometheus_client::registry::Registry;
use tokio::sync::Notify;

use super::subscription::Mailbox;
use super::{Shared, Topic, WakeUp};
use crate::engine::Announcer;
use crate::limits::locked;
use crate::model::{Game, GameSummary, Result};
use crate::store::Transaction;

/// More topics than this are relayed as one that wakes everyone.
const OUTBOX_SIZE: usize = 20_000;

pub struct Hub {
    /// A waiter that leaves only drops its mailbox, which costs the same for any number of topics.
    topics: Mutex<HashMap<Topic, Vec<Weak<Mailbox>>>>,
    closed: AtomicBool,
    releases: AtomicU64,
    /// What the other servers have yet to be told, if there can be any.
    outbox: Option<Mutex<HashSet<Topic>>>,
    outbox_filled: Notify,
    shared_work: Counter,
}

/// Tells whether the hub has released its waiters since.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Ticket(u64);

impl Hub {
    pub fn new(has_other_servers: bool, metrics: &mut Registry) -> Self {
        let shared_work = Counter::default();
        let help = "Reads and renderings that woken requests have shared";
        metrics.register("shared_work", help, shared_work.clone());
        Self {
            topics: Mutex::default(),
            closed: AtomicBool::new(false),
            releases: AtomicU64::new(0),
            outbox: has_other_servers.then(Mutex::default),
            outbox_filled: Notify::new(),
            shared_work,
        }
    }

    pub(super) fn deliver_to(
        &self,
        mailbox: &Arc<Mailbox>,
        topics: impl IntoIterator<Item = Topic>,
    ) {
        let mut subscribed = locked(&self.topics);
        for topic in topics {
            subscribed.entry(topic).or_default().push(Arc::downgrade(mailbox));
        }
    }

    /// Forgets the waiters that have left.
    pub fn sweep(&self) {
        locked(&self.topics).retain(|_, mailboxes| {
            mailboxes.retain(|mailbox| mailbox.strong_count() > 0);
            !mailboxes.is_empty()
        });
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
        let deliver = |topic: Topic, mailboxes: &mut Vec<Weak<Mailbox>>| {
            let shared = Arc::new(Shared::counted_by(&self.shared_work));
            let wake_up = WakeUp { written: written.cloned(), shared };
            mailboxes.retain(|it| it.upgrade().map(|it| it.put(topic, wake_up.clone())).is_some());
        };
        let mut subscribed = locked(&self.topics);
        for &topic in topics {
            if topic == Topic::Everything {
                subscribed.iter_mut().for_each(|(&topic, mailboxes)| deliver(topic, mailboxes));
            } else if let Some(mailboxes) = subscribed.get_mut(&topic) {
                deliver(topic, mailboxes);
            }
        }
    }

    /// Lets every held request answer now.
    pub fn release_all(&self) {
        self.releases.fetch_add(1, SeqCst);
        self.wake_here(&[Topic::Everything], None);
    }

    /// The same, and holds none from now on.
    pub fn close(&self) {
        self.closed.store(true, SeqCst);
        self.release_all();
    }

    /// For a request that begins to wait.
    pub fn ticket(&self) -> Ticket {
        Ticket(self.releases.load(SeqCst))
    }

    /// Whether the request with this ticket must stop waiting.
    pub fn has_released(&self, ticket: Ticket) -> bool {
        self.closed.load(SeqCst) || self.ticket() != ticket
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
