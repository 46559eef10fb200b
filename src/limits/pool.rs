//! Threads for long computations, which give way to the threads that answer requests.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, SyncSender};
use std::sync::{Arc, Mutex};

use tokio::sync::oneshot;

use super::{cores, locked};
use crate::model::{Error, Result};

type Work = Box<dyn FnOnce() + Send>;

pub struct Pool(SyncSender<Work>);

impl Pool {
    /// Half as many threads as there are cores. More than `queue` jobs waiting are refused.
    pub fn start(name: &str, queue: usize) -> std::io::Result<Self> {
        let (sender, receiver) = mpsc::sync_channel::<Work>(queue);
        let receiver = Arc::new(Mutex::new(receiver));
        for _ in 0..cores().div_ceil(2) {
            let receiver = receiver.clone();
            std::thread::Builder::new().name(name.into()).spawn(move || {
                give_way();
                let next = || locked(&receiver).recv().ok();
                // A panic drops the job's reply, which its caller reports.
                while let Some(work) = next() {
                    catch_unwind(AssertUnwindSafe(work)).ok();
                }
            })?;
        }
        Ok(Self(sender))
    }

    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let (reply, answer) = oneshot::channel();
        let job = Box::new(move || {
            if !reply.is_closed() {
                reply.send(work()).ok();
            }
        });
        self.0.try_send(job).map_err(|_| Error::Unavailable("the server is too busy for this"))?;
        answer.await.map_err(|_| Error::internal("a computation panicked"))
    }
}

/// Elsewhere than on Linux, this would slow down the whole process.
fn give_way() {
    #[cfg(target_os = "linux")]
    rustix::process::nice(19).ok();
}
