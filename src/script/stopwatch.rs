//! The CPU time of a run. Time that its thread spends waiting for a core does not count.

use std::cell::Cell;
use std::time::Duration;

use cpu_time::ThreadTime;

#[derive(Default)]
pub(super) struct Stopwatch {
    /// When the run began, and how long it may take.
    running: Cell<Option<(ThreadTime, Duration)>>,
    was_late: Cell<bool>,
}

impl Stopwatch {
    pub fn start(&self, allowed: Duration) {
        self.running.set(Some((ThreadTime::now(), allowed)));
        self.was_late.set(false);
    }

    /// Reads the clock, which takes a call to the system.
    pub fn look(&self) -> bool {
        let is_late = |(began, allowed): (ThreadTime, _)| began.elapsed() > allowed;
        self.was_late.set(self.running.get().is_some_and(is_late));
        self.was_late()
    }

    pub fn elapsed(&self) -> Duration {
        self.running.get().map_or(Duration::ZERO, |(began, _)| began.elapsed())
    }

    /// As of the last look.
    pub fn was_late(&self) -> bool {
        self.was_late.get()
    }
}
