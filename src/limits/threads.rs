//! Threads that take jobs from one queue.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex};

use tokio::sync::oneshot;

use super::{Turn, locked};
use crate::model::{Error, Result};

type Work = Box<dyn FnOnce() + Send>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Priority {
    Usual,
    /// They give way to the threads that answer requests.
    Lowest,
}

/// Each job has a turn at some gate, which bounds the queue.
#[derive(Clone)]
pub struct Threads(Sender<Work>);

impl Threads {
    pub fn start(name: &str, count: usize, priority: Priority) -> std::io::Result<Self> {
        let (threads, receiver) = mpsc::channel::<Work>();
        let receiver = Arc::new(Mutex::new(receiver));
        for _ in 0..count {
            let receiver = receiver.clone();
            std::thread::Builder::new().name(name.into()).spawn(move || {
                if priority == Priority::Lowest {
                    give_way();
                }
                let next = || locked(&receiver).recv().ok();
                // A panic drops the job's reply, which its caller reports.
                while let Some(work) = next() {
                    catch_unwind(AssertUnwindSafe(work)).ok();
                }
            })?;
        }
        Ok(Self(threads))
    }

    /// The turn lasts as long as the work, even if the client has gone by then.
    pub async fn run<T: Send + 'static>(
        &self,
        turn: Turn,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let (reply, answer) = oneshot::channel();
        let job = Box::new(move || {
            let _turn = turn;
            reply.send(work()).ok();
        });
        self.0.send(job).map_err(|_| Error::internal("a pool has lost its threads"))?;
        answer.await.map_err(|_| Error::internal("a computation panicked"))
    }
}

/// Elsewhere than on Linux, this would slow down the whole process.
fn give_way() {
    #[cfg(target_os = "linux")]
    rustix::process::nice(19).ok();
}
