//! Wakes the requests that wait for something to change.

use std::collections::{HashMap, HashSet};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, Mutex};

use tokio::sync::{Notify, watch};
use tokio::time::Instant;

use super::{Game, locked};
use crate::store::{Challenge, GameSummary};

/// More topics than this are relayed as one that wakes everyone.
const OUTBOX_SIZE: usize = 20_000;

/// Something that can be waited on.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Topic(pub(super) String);

impl Topic {
    pub fn game(id: &str) -> Self {
        Self(["g", id].concat())
    }

    pub fn messages(game_id: &str) -> Self {
        Self(["m", game_id].concat())
    }

    pub fn challenge(id: &str) -> Self {
        Self(["c", id].concat())
    }

    pub fn inbox(user_id: &str) -> Self {
        Self(["u", user_id].concat())
    }

    pub fn lobby() -> Self {
        Self("l".into())
    }

    /// Everything that shows this game.
    pub(super) fn all_of_game(head: &GameSummary) -> Vec<Self> {
        let inboxes = head.players.iter().map(|player| Self::inbox(&player.user.id));
        // The end of a rated game shows the players what the spectators wrote.
        let revealed = (head.rated && head.turn.is_none()).then(|| Self::messages(&head.id));
        inboxes.chain([Self::game(&head.id)]).chain(revealed).collect()
    }

    /// Everything that shows this challenge.
    pub(super) fn all_of_challenge(challenge: &Challenge) -> Vec<Self> {
        let inboxes = challenge.participants().map(|participant| Self::inbox(&participant.user.id));
        inboxes.chain([Self::challenge(&challenge.id), Self::lobby()]).collect()
    }

    pub(super) fn everything() -> Self {
        Self("*".into())
    }
}

#[derive(Clone, Default)]
struct Signal {
    /// The game as this server last wrote it, which spares its waiters a read.
    written: Option<Arc<Game>>,
    /// Counts the wake-ups that came without one, so that a later game can't hide them.
    hints: u64,
}

pub struct Hub {
    topics: Mutex<HashMap<Topic, watch::Sender<Signal>>>,
    closed: AtomicBool,
    /// What the other servers have yet to be told, if there can be any.
    outbox: Option<Mutex<HashSet<Topic>>>,
    outbox_filled: Notify,
}

impl Hub {
    pub fn new(shared: bool) -> Self {
        Self {
            topics: Mutex::default(),
            closed: AtomicBool::new(false),
            outbox: shared.then(Mutex::default),
            outbox_filled: Notify::new(),
        }
    }

    pub fn subscribe(&self, topic: Topic) -> Subscription<'_> {
        let receiver = locked(&self.topics).entry(topic.clone()).or_default().subscribe();
        let hints = receiver.borrow().hints;
        Subscription { hub: self, topic, receiver: Some(receiver), hints }
    }

    /// Wakes the waiters on every server.
    pub fn wake(&self, topics: Vec<Topic>, written: Option<&Arc<Game>>) {
        self.wake_here(&topics, written);
        if let Some(outbox) = &self.outbox {
            let mut outbox = locked(outbox);
            outbox.extend(topics);
            if outbox.len() > OUTBOX_SIZE {
                *outbox = HashSet::from([Topic::everything()]);
            }
            self.outbox_filled.notify_one();
        }
    }

    pub fn wake_here(&self, topics: &[Topic], written: Option<&Arc<Game>>) {
        let signal = |sender: &watch::Sender<Signal>| {
            sender.send_modify(|signal| {
                signal.written = written.cloned();
                signal.hints += u64::from(written.is_none());
            });
        };
        let subscribed = locked(&self.topics);
        for topic in topics {
            if topic.0 == "*" {
                subscribed.values().for_each(signal);
            } else if let Some(sender) = subscribed.get(topic) {
                signal(sender);
            }
        }
    }

    pub fn close(&self) {
        self.closed.store(true, SeqCst);
        self.wake_here(&[Topic::everything()], None);
    }

    pub async fn take_outbox(&self) -> HashSet<Topic> {
        self.outbox_filled.notified().await;
        self.outbox.as_ref().map(|outbox| std::mem::take(&mut *locked(outbox))).unwrap_or_default()
    }
}

pub struct Subscription<'a> {
    hub: &'a Hub,
    topic: Topic,
    receiver: Option<watch::Receiver<Signal>>,
    hints: u64,
}

/// Why a wait has ended.
pub enum Woken {
    Written(Arc<Game>),
    /// Something may have changed: read it again.
    Hint,
    TimeUp,
}

impl Subscription<'_> {
    pub async fn changed(&mut self, until: Instant) -> Woken {
        let open = !self.hub.closed.load(SeqCst) && Instant::now() < until;
        let Some(receiver) = self.receiver.as_mut().filter(|_| open) else { return Woken::TimeUp };
        if !matches!(tokio::time::timeout_at(until, receiver.changed()).await, Ok(Ok(()))) {
            return Woken::TimeUp;
        }
        let Signal { written, hints } = receiver.borrow_and_update().clone();
        let hinted = std::mem::replace(&mut self.hints, hints) != hints;
        written.filter(|_| !hinted).map_or(Woken::Hint, Woken::Written)
    }
}

impl Drop for Subscription<'_> {
    fn drop(&mut self) {
        let mut topics = locked(&self.hub.topics);
        self.receiver = None;
        if topics.get(&self.topic).is_some_and(|sender| sender.receiver_count() == 0) {
            topics.remove(&self.topic);
        }
    }
}
