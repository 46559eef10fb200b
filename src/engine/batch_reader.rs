//! Reads by id, gathered into batches: the round trip costs far more than a row.
//!
//! Nothing is cached. A query starts after everyone in its batch has asked, so each of them sees
//! all that was committed before.

use std::collections::HashMap;

use tokio::sync::{mpsc, oneshot};

use super::{Error, Result};
use crate::store::{self, Db, Store};

/// Enough for every held request to look again at once.
pub const QUEUE_SIZE: usize = 65_536;
pub const CROWDED: &str = "too many requests are waiting";
const BATCH_SIZE: usize = 256;

type Question<T> = (String, oneshot::Sender<Result<Option<T>>>);

pub struct BatchReader<T>(mpsc::Sender<Question<T>>);

impl<T: Clone + Send + 'static> BatchReader<T> {
    /// `read` gives what it finds of some ids. One that is unreadable does not fail the others.
    pub fn start<Read>(store: &Store, read: fn(Db, Vec<String>) -> Read) -> Self
    where
        Read: Future<Output = store::Result<Vec<(String, store::Result<T>)>>> + Send + 'static,
    {
        let (sender, mut questions) = mpsc::channel::<Question<T>>(QUEUE_SIZE);
        let store = store.clone();
        tokio::spawn(async move {
            let mut batch = Vec::new();
            while questions.recv_many(&mut batch, BATCH_SIZE).await > 0 {
                let found = async {
                    let db = store.read().await?;
                    read(db, batch.iter().map(|(id, _)| id.clone()).collect()).await
                };
                match found.await {
                    Ok(found) => answer(batch.drain(..), found),
                    Err(error) => {
                        // The rest would only wait for the same failure, batch after batch.
                        batch.extend(std::iter::from_fn(|| questions.try_recv().ok()));
                        let error = Error::from(error);
                        batch.drain(..).for_each(|(_, reply)| drop(reply.send(Err(error.clone()))));
                    }
                }
            }
        });
        Self(sender)
    }

    pub async fn find(&self, id: &str) -> Result<Option<T>> {
        let (reply, answer) = oneshot::channel();
        let asked = self.0.try_send((id.to_owned(), reply));
        asked.map_err(|_| Error::Unavailable(CROWDED))?;
        answer.await.map_err(|_| Error::Unavailable("the server is stopping"))?
    }
}

fn answer<T: Clone>(
    questions: impl Iterator<Item = Question<T>>,
    found: Vec<(String, store::Result<T>)>,
) {
    let found: HashMap<String, Result<T>> =
        found.into_iter().map(|(id, value)| (id, value.map_err(Error::from))).collect();
    for (id, reply) in questions {
        // The client may have gone.
        reply.send(found.get(&id).cloned().transpose()).ok();
    }
}
