//! Reads by id, gathered into batches: a query costs far more than a row.
//!
//! Nothing is cached. A query starts after everyone in its batch has asked, so each of them sees
//! all that was committed before.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::oneshot;
use tokio::time::{Instant, timeout_at};

use crate::limits::Queue;
use crate::model::{Blocker, Error, GameDigest, GameId, GameSummary, Result, TokenId, UserId};
use crate::store::log::StoredGame;
use crate::store::tokens::Grant;
use crate::store::{self, Found, Reader, Store};

/// Enough for every held request to look again at once.
pub const MOST_WAITING: usize = 65_536;
pub const CROWDED: &str = "too many requests are waiting";
const BATCH_SIZE: usize = 256;
/// How long a task keeps its connection for the next batch, while others are to be had.
pub(super) const LONGEST_HOLD: Duration = Duration::from_millis(25);

/// Something that can be read for many ids in one query.
pub trait Batched: Clone + Send + 'static {
    type Id: Copy + Eq + Hash + Send + Sync;

    fn find_each(
        db: &mut Reader,
        ids: &[Self::Id],
    ) -> impl Future<Output = store::Result<Found<Self::Id, Self>>> + Send;
}

struct Question<T: Batched> {
    id: T::Id,
    reply: oneshot::Sender<Result<Option<T>>>,
}

pub struct BatchReader<T: Batched> {
    store: Store,
    questions: Queue<Question<T>>,
}

impl<T: Batched> BatchReader<T> {
    pub fn new(store: &Store) -> Arc<Self> {
        Arc::new(Self { store: store.clone(), questions: Queue::new(MOST_WAITING) })
    }

    pub async fn find(&self, id: T::Id) -> Result<Option<T>> {
        let (reply, answer) = oneshot::channel();
        if !self.questions.push(Question { id, reply }) {
            return Err(Error::Unavailable(CROWDED));
        }
        answer.await.map_err(|_| Error::Unavailable("the read was interrupted"))?
    }

    /// A task that answers. Several can share the work.
    pub async fn run(self: Arc<Self>) {
        let mut batch = Vec::new();
        while self.take(&mut batch).await > 0 {
            if let Err(error) = self.answer_while_busy(&mut batch).await {
                // The rest would only wait for the same failure, batch after batch.
                self.questions.take_all_now(&mut batch);
                fail(&mut batch, &error);
            }
        }
    }

    async fn take(&self, batch: &mut Vec<Question<T>>) -> usize {
        self.questions.receiver().await.recv_many(batch, BATCH_SIZE).await
    }

    /// Answers a batch, and those that follow it closely, on one connection: giving it back to the
    /// pool costs a round trip. After an error, `batch` holds what has not been answered.
    async fn answer_while_busy(&self, batch: &mut Vec<Question<T>>) -> Result<()> {
        let mut db = self.store.read_inline().await?;
        let give_back_at = Instant::now() + LONGEST_HOLD;
        loop {
            let was_busy = batch.len() > 1;
            Self::answer(&mut db, batch).await?;
            if !was_busy || !self.store.has_spare_reader() || Instant::now() >= give_back_at {
                return Ok(());
            }
            let more = timeout_at(give_back_at, self.take(batch));
            if more.await.unwrap_or(0) == 0 {
                return Ok(());
            }
        }
    }

    async fn answer(db: &mut Reader, batch: &mut Vec<Question<T>>) -> Result<()> {
        let ids: Vec<T::Id> = batch.iter().map(|question| question.id).collect();
        let found = find_each::<T>(db, &ids).await?;
        for Question { id, reply } in batch.drain(..) {
            // The client may have gone.
            reply.send(found.get(&id).cloned().transpose()).ok();
        }
        Ok(())
    }
}

pub(super) async fn find_each<T: Batched>(
    db: &mut Reader,
    ids: &[T::Id],
) -> Result<HashMap<T::Id, Result<T>>> {
    let found = T::find_each(db, ids).await?.into_iter();
    Ok(found.map(|(id, value)| (id, value.map_err(Error::from))).collect())
}

fn fail<T: Batched>(batch: &mut Vec<Question<T>>, error: &Error) {
    for question in batch.drain(..) {
        question.reply.send(Err(error.clone())).ok();
    }
}

impl Batched for GameDigest {
    type Id = GameId;

    async fn find_each(db: &mut Reader, ids: &[GameId]) -> store::Result<Found<GameId, Self>> {
        store::digests::find_each(db, ids).await
    }
}

impl Batched for GameSummary {
    type Id = GameId;

    async fn find_each(db: &mut Reader, ids: &[GameId]) -> store::Result<Found<GameId, Self>> {
        store::games::find_each(db, ids).await
    }
}

impl Batched for StoredGame {
    type Id = GameId;

    async fn find_each(db: &mut Reader, ids: &[GameId]) -> store::Result<Found<GameId, Self>> {
        store::log::find_each(db, ids).await
    }
}

impl Batched for Grant {
    type Id = TokenId;

    async fn find_each(db: &mut Reader, ids: &[TokenId]) -> store::Result<Found<TokenId, Self>> {
        store::tokens::grants(db, ids).await
    }
}

impl Batched for Blocker {
    type Id = UserId;

    async fn find_each(db: &mut Reader, ids: &[UserId]) -> store::Result<Found<UserId, Self>> {
        store::blocks::blockers(db, ids).await
    }
}
