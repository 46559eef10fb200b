//! Threads that take jobs from one queue.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use tokio::sync::oneshot;

use super::{Turn, locked};
use crate::model::{Error, Result};

/// The most threads that may be left to their last jobs. Beyond that, none is replaced.
const MOST_RELIEVED: usize = 16;

type Work = Box<dyn FnOnce() + Send>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Priority {
    Usual,
    /// They give way to the threads that answer requests.
    Lowest,
}

/// Each job has a turn at some gate, which bounds the queue.
pub struct Threads {
    name: &'static str,
    count: usize,
    priority: Priority,
    sender: Sender<Work>,
    receiver: Arc<Mutex<Receiver<Work>>>,
    /// A thread holds its own for as long as it lives.
    shifts: Mutex<Vec<Arc<Mutex<Shift>>>>,
}

#[derive(Default)]
struct Shift {
    #[cfg(target_os = "linux")]
    thread: Option<rustix::process::Pid>,
    busy_since: Option<Instant>,
    /// It ends after its present job.
    is_relieved: bool,
}

impl Threads {
    pub fn start(name: &'static str, count: usize, priority: Priority) -> std::io::Result<Self> {
        let (sender, receiver) = mpsc::channel::<Work>();
        let (receiver, shifts) = (Arc::new(Mutex::new(receiver)), Mutex::default());
        let threads = Self { name, count, priority, sender, receiver, shifts };
        threads.fill_up().map(|()| threads)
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
            if !reply.is_closed() {
                reply.send(work()).ok();
            }
        });
        self.sender.send(job).map_err(|_| Error::internal("a pool has lost its threads"))?;
        answer.await.map_err(|_| Error::internal("a computation panicked"))
    }

    /// A job can't be killed. So one that has run for longer than this keeps its thread, at the
    /// lowest priority, and a new thread takes that one's place.
    pub fn relieve_after(&self, patience: Duration) -> std::io::Result<()> {
        for shift in locked(&self.shifts).iter() {
            let mut shift = locked(shift);
            if shift.busy_since.is_some_and(|since| since.elapsed() > patience) {
                (shift.is_relieved, shift.busy_since) = (true, None);
                shift.give_way();
            }
        }
        self.fill_up()
    }

    fn fill_up(&self) -> std::io::Result<()> {
        let mut shifts = locked(&self.shifts);
        shifts.retain(|shift| Arc::strong_count(shift) > 1);
        let relieved = shifts.iter().filter(|shift| locked(shift).is_relieved).count();
        while shifts.len() < self.count + relieved.min(MOST_RELIEVED) {
            let shift = Arc::<Mutex<Shift>>::default();
            let (own, receiver, priority) = (shift.clone(), self.receiver.clone(), self.priority);
            let thread = std::thread::Builder::new().name(self.name.into());
            thread.spawn(move || serve(&own, &receiver, priority))?;
            shifts.push(shift);
        }
        Ok(())
    }
}

fn serve(shift: &Mutex<Shift>, receiver: &Mutex<Receiver<Work>>, priority: Priority) {
    #[cfg(target_os = "linux")]
    locked(shift).thread.replace(rustix::thread::gettid());
    if priority == Priority::Lowest {
        locked(shift).give_way();
    }
    let next = || locked(receiver).recv().ok();
    while let Some(work) = next() {
        locked(shift).busy_since = Some(Instant::now());
        // A panic drops the job's reply, which its caller reports.
        catch_unwind(AssertUnwindSafe(work)).ok();
        let mut shift = locked(shift);
        shift.busy_since = None;
        if shift.is_relieved {
            return;
        }
    }
}

impl Shift {
    /// Elsewhere than on Linux, this would slow down the whole process.
    fn give_way(&self) {
        #[cfg(target_os = "linux")]
        rustix::process::setpriority_process(self.thread, 19).ok();
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::join;

    use super::*;
    use crate::limits::{FairGate, Shares, Spender};

    #[tokio::test]
    async fn a_job_that_does_not_end_holds_up_no_other_once_it_is_relieved() {
        let threads = Threads::start("test", 1, Priority::Usual).unwrap();
        let gate = FairGate::new(Shares::of("jobs", (2, 2), 0));
        let turn = async || gate.pass(Spender::Lobby).await.unwrap();
        let ((begin, has_begun), (end, has_ended)) = (oneshot::channel(), mpsc::channel());
        let stuck = threads.run(turn().await, move || begin.send(()).map(|()| has_ended.recv()));
        let other = async {
            has_begun.await.unwrap();
            threads.relieve_after(Duration::ZERO).unwrap();
            threads.run(turn().await, move || end.send("ended")).await
        };
        assert_eq!(join(stuck, other).await.0.unwrap(), Ok(Ok("ended")));
    }
}
