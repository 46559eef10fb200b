//! Bounds on work: how much may run at once, how much may wait, and how often a user may ask.

mod activity;
mod fair;
mod gate;
mod pool;
mod queue;
mod rates;
mod threads;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use activity::Activity;
pub use fair::{FairGate, Shares, Turn};
pub use gate::Gate;
pub use pool::Pool;
pub use queue::Queue;
pub use rates::{Allowance, PAUSE_BEFORE_REFUSAL, PerMinute, Rates, Spender, surcharge};
pub use threads::{Priority, Threads};

/// The data under our locks is whole after every statement, so a panic elsewhere does no harm.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}
