//! Counts work that other work gives way to.

use tokio::sync::watch;

#[derive(Clone, Default)]
pub struct Activity(watch::Sender<usize>);

/// One piece of it, until this is dropped.
pub struct Active(Activity);

impl Activity {
    pub fn begin(&self) -> Active {
        self.0.send_modify(|count| *count += 1);
        Active(self.clone())
    }

    /// Waits until there is none.
    pub async fn lull(&self) {
        self.0.subscribe().wait_for(|&count| count == 0).await.ok();
    }
}

impl Drop for Active {
    fn drop(&mut self) {
        self.0.0.send_modify(|count| *count -= 1);
    }
}
