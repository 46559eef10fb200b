//! A bounded queue for background tasks. What waits in it outlasts a panic of theirs.

use tokio::sync::{Mutex, MutexGuard, mpsc};

pub struct Queue<T> {
    sender: mpsc::Sender<T>,
    receiver: Mutex<mpsc::Receiver<T>>,
}

impl<T> Queue<T> {
    pub fn new(size: usize) -> Self {
        let (sender, receiver) = mpsc::channel(size);
        Self { sender, receiver: Mutex::new(receiver) }
    }

    /// Says whether there was room.
    pub fn push(&self, item: T) -> bool {
        self.sender.try_send(item).is_ok()
    }

    /// Takes all that is waiting, unless another task is taking.
    pub fn take_all_now(&self, items: &mut Vec<T>) {
        if let Ok(mut receiver) = self.receiver.try_lock() {
            items.extend(std::iter::from_fn(|| receiver.try_recv().ok()));
        }
    }

    /// The end to take from, which one task holds at a time.
    pub async fn receiver(&self) -> MutexGuard<'_, mpsc::Receiver<T>> {
        self.receiver.lock().await
    }
}
