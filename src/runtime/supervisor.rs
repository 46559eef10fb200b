//! Runs every background task, and starts one again if it panics.

use std::any::Any;
use std::collections::BTreeSet;
use std::panic::AssertUnwindSafe;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use crate::limits::locked;
use crate::model::{Error, Result};

/// Keeps a task that always panics from taking a whole core.
const PAUSE_BEFORE_RESTART: Duration = Duration::from_millis(250);
/// A task that was started again counts as down until it has run this long, so that one that
/// keeps panicking is never reported as well.
const STEADY_AFTER: Duration = Duration::from_secs(2);

/// Whether the server is fit for requests while a task is down.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Need {
    Vital,
    CanWait,
}

#[derive(Default)]
pub struct Supervisor {
    tasks: Mutex<JoinSet<()>>,
    /// The numbers of the vital tasks that are down.
    down: Arc<Mutex<BTreeSet<usize>>>,
}

type Starter = Box<dyn Fn() -> BoxFuture<'static, ()> + Send>;

impl Supervisor {
    /// Keeps `run(part)` going. It is not meant to return.
    pub fn keep_running<Part, Run>(
        &self,
        name: &'static str,
        need: Need,
        part: &Arc<Part>,
        run: fn(Arc<Part>) -> Run,
    ) where
        Part: Send + Sync + 'static,
        Run: Future<Output = ()> + Send + 'static,
    {
        let part = part.clone();
        self.supervise(name, need, Box::new(move || run(part.clone()).boxed()));
    }

    /// Does `round(part)` again and again, with a pause after each. A round's error is logged
    /// where it arises, and the next round tries again.
    pub fn repeat<Part: Send + Sync + 'static>(
        &self,
        name: &'static str,
        need: Need,
        (part, pause): (&Arc<Part>, Duration),
        round: fn(&Part) -> BoxFuture<'_, Result<()>>,
    ) {
        let part = part.clone();
        let rounds = move |part: Arc<Part>| async move {
            loop {
                round(&part).await.ok();
                sleep(pause).await;
            }
        };
        self.supervise(name, need, Box::new(move || rounds(part.clone()).boxed()));
    }

    /// Fails while a vital task is down.
    pub fn check(&self) -> Result<()> {
        if locked(&self.down).is_empty() {
            return Ok(());
        }
        Err(Error::Unavailable("a background task has failed, and is being started again"))
    }

    pub async fn stop(&self) {
        let mut tasks = std::mem::take(&mut *locked(&self.tasks));
        tasks.shutdown().await;
    }

    fn supervise(&self, name: &'static str, need: Need, start: Starter) {
        let down = self.down.clone();
        let mut tasks = locked(&self.tasks);
        let number = tasks.len();
        tasks.spawn(async move {
            loop {
                let mut task = AssertUnwindSafe(start()).catch_unwind();
                let ended = match timeout(STEADY_AFTER, &mut task).await {
                    Ok(ended) => ended,
                    Err(_still_running) => {
                        locked(&down).remove(&number);
                        (&mut task).await
                    }
                };
                // What it still holds, such as a transaction, must not wait out the pause.
                drop(task);
                if need == Need::Vital {
                    locked(&down).insert(number);
                }
                let cause = ended.as_ref().err().map_or("it returned", |panic| message(&**panic));
                tracing::error!(task = name, cause, "a background task failed; starting it again");
                sleep(PAUSE_BEFORE_RESTART).await;
            }
        });
    }
}

fn message(panic: &(dyn Any + Send)) -> &str {
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    formatted.or(panic.downcast_ref::<&str>().copied()).unwrap_or("it panicked")
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU32, Ordering::SeqCst};

    use super::*;

    /// Counts its rounds, and panics in the first three.
    fn shaky(rounds: &AtomicU32) -> BoxFuture<'_, Result<()>> {
        async move {
            assert!(rounds.fetch_add(1, SeqCst) >= 3, "a planned panic");
            Ok(())
        }
        .boxed()
    }

    /// Whether the supervisor is content, looked at twice a second for four seconds.
    async fn readiness(need: Need) -> Vec<bool> {
        let (supervisor, rounds) = (Supervisor::default(), Arc::new(AtomicU32::new(0)));
        supervisor.repeat("shaky", need, (&rounds, Duration::from_secs(60)), shaky);
        let mut seen = Vec::new();
        for _ in 0..8 {
            sleep(Duration::from_millis(500)).await;
            seen.push(supervisor.check().is_ok());
        }
        assert_eq!(rounds.load(SeqCst), 4);
        seen
    }

    #[tokio::test(start_paused = true)]
    async fn a_vital_task_is_down_from_its_panic_until_it_has_run_steadily_again() {
        // Its last start is at 0.75 seconds.
        assert_eq!(
            readiness(Need::Vital).await,
            [false, false, false, false, false, true, true, true]
        );
    }

    #[tokio::test(start_paused = true)]
    async fn any_other_task_is_started_again_without_a_fuss() {
        assert_eq!(readiness(Need::CanWait).await, [true; 8]);
    }
}
