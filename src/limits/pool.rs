//! Threads for long computations, which give way to the threads that answer requests.

use super::{FairGate, Priority, Shares, Spender, Threads, Turn};
use crate::model::Result;

pub struct Pool {
    /// For a job whose input is costly too, and should be read only in its turn.
    pub gate: FairGate,
    /// Only a job that has its turn is sent, so each finds a thread free.
    threads: Threads,
}

impl Pool {
    /// As many threads as may run `at_once`.
    pub fn start(name: &'static str, shares: Shares) -> std::io::Result<Self> {
        let threads = Threads::start(name, shares.at_once, Priority::Lowest)?;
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

    pub async fn run_in<T: Send + 'static>(
        &self,
        turn: Turn,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        self.threads.run(turn, work).await
    }
}
