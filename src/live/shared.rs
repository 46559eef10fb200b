//! What the requests that one change wakes have in common, so that it is read or rendered once.

use std::any::{Any, TypeId};
use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex};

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
