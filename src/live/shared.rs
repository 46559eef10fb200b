//! What the requests that one change wakes have in common, so that it is read or rendered once.

use std::any::{Any, TypeId};
use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex};
use std::time::Instant;

use prometheus_client::metrics::counter::Counter;
use tokio::sync::OnceCell;

use crate::limits::locked;
use crate::model::{Error, Result};

type Values<Key, T> = HashMap<Key, Arc<OnceCell<Result<T>>>>;

/// Each wake-up has a new one, so all that is in it was read after the change. The default is for
/// a request that shares with nobody.
#[derive(Default)]
pub struct Shared {
    by_type: Mutex<HashMap<TypeId, Box<dyn Any + Send>>>,
    made: Option<Counter>,
}

impl Shared {
    pub(super) fn counted_by(made: &Counter) -> Self {
        Self { made: Some(made.clone()), ..Self::default() }
    }

    /// What `make` gave to the first who asked with this key. The key must hold all that the value
    /// depends on, and above all the viewer.
    pub async fn once<Key, T>(&self, key: Key, make: impl AsyncFnOnce() -> Result<T>) -> Result<T>
    where
        Key: Eq + Hash + Send + 'static,
        T: Clone + Send + Sync + 'static,
    {
        let cell = self.cell(key).ok_or(Error::Internal)?;
        let make = || {
            self.made.as_ref().map(Counter::inc);
            // Boxed, so that an idle waiter does not keep the room that a read needs.
            Box::pin(make())
        };
        cell.get_or_init(make).await.clone()
    }

    /// The same, but from a `make` that began after `since`. It is for one who has read by itself
    /// up to then, and must not be shown anything older.
    pub async fn once_after<Key, T>(
        &self,
        (key, since): (Key, Instant),
        make: impl AsyncFn() -> Result<T>,
    ) -> Result<T>
    where
        Key: Clone + Eq + Hash + Send + 'static,
        T: Clone + Send + Sync + 'static,
    {
        let mut round = 0_u32;
        loop {
            let timed = async || Ok((Instant::now(), make().await?));
            match self.once((key.clone(), round), timed).await? {
                (began, value) if began >= since => return Ok(value),
                _ => round += 1,
            }
        }
    }

    fn cell<Key, T>(&self, key: Key) -> Option<Arc<OnceCell<Result<T>>>>
    where
        Key: Eq + Hash + Send + 'static,
        T: Send + Sync + 'static,
    {
        let mut by_type = locked(&self.by_type);
        let values = by_type.entry(TypeId::of::<Values<Key, T>>());
        let values = values.or_insert_with(|| Box::new(Values::<Key, T>::new()));
        Some(values.downcast_mut::<Values<Key, T>>()?.entry(key).or_default().clone())
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    #[tokio::test]
    async fn what_was_made_too_early_for_one_is_made_once_more_for_all() {
        let (shared, made) = (Shared::default(), Cell::new(0));
        let ask = async |since| {
            shared.once_after(((), since), async || Ok(made.replace(made.get() + 1))).await
        };
        let early = Instant::now();
        assert_eq!(ask(early).await.unwrap(), 0);
        std::thread::sleep(std::time::Duration::from_millis(1));
        let late = Instant::now();
        for (since, expected) in [(late, 1), (late, 1), (early, 0)] {
            assert_eq!(ask(since).await.unwrap(), expected);
        }
    }
}
