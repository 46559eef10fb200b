//! A bounded queue for one background task. What waits in it outlasts a panic of that task.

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

    /// The end that the task takes from, for as long as it runs.
    pub async fn receiver(&self) -> MutexGuard<'_, mpsc::Receiver<T>> {
        self.receiver.lock().await
    }
}
