//! Threads for long computations, which give way to the threads that answer requests.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex};

use tokio::sync::oneshot;

use super::{FairGate, Shares, Spender, Turn, locked};
use crate::model::{Error, Result};

type Work = Box<dyn FnOnce() + Send>;

pub struct Pool {
    /// For a job whose input is costly too, and should be read only in its turn.
    pub gate: FairGate,
    /// Only a job that has its turn is sent, so each finds a thread free.
    threads: Sender<Work>,
}

impl Pool {
    /// As many threads as may run `at_once`.
    pub fn start(name: &str, shares: Shares) -> std::io::Result<Self> {
        let (threads, receiver) = mpsc::channel::<Work>();
        let receiver = Arc::new(Mutex::new(receiver));
        for _ in 0..shares.at_once {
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
        Ok(Self { gate: FairGate::new(shares), threads })
    }

    /// A job that is dropped while it waits never runs.
    pub async fn run<T: Send + 'static>(
        &self,
        spender: Spender,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        self.run_in(self.gate.pass(spender).await?, work).await
    }

    /// The turn lasts as long as the work, even if the client has gone by then.
    pub async fn run_in<T: Send + 'static>(
        &self,
        turn: Turn,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let (reply, answer) = oneshot::channel();
        let job = Box::new(move || {
            let _turn = turn;
            reply.send(work()).ok();
        });
        self.threads.send(job).map_err(|_| Error::internal("a pool has lost its threads"))?;
        answer.await.map_err(|_| Error::internal("a computation panicked"))
    }
}

/// Elsewhere than on Linux, this would slow down the whole process.
fn give_way() {
    #[cfg(target_os = "linux")]
    rustix::process::nice(19).ok();
}
