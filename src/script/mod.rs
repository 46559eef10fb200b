//! Runs a JavaScript module that may be buggy, in QuickJS. It knows nothing of games.
//!
//! Every run begins with the memory just as loading the module left it, and has a budget. So a run
//! gives the same answer wherever it is made, and leaves nothing behind for the next.

mod fault;
mod heap;
mod json;
mod machine;
mod scope;
mod stopwatch;

use std::cell::RefCell;
use std::sync::atomic::{AtomicU64, Ordering};

use hashlink::LruCache;

pub use fault::{Cause, Fault};
pub use json::Undefined;
use machine::Machine;
pub use machine::{Budget, STEPS_PER_LOOK};
pub use scope::{Arg, Js, Scope};

/// How many scripts each thread keeps loaded.
const KEPT: usize = 4;

thread_local! {
    static MACHINES: RefCell<LruCache<u64, Machine>> = RefCell::new(LruCache::new(KEPT));
}

/// Gives a number from 0 up to but not including a limit.
pub type Dice<'a> = dyn FnMut(u32) -> u32 + 'a;

/// A module's text. Each thread that runs it loads it for itself.
pub struct Script {
    id: u64,
    pub file: String,
    pub source: String,
    /// Lets each run find the globals as the last one on its thread left them.
    pub keeps_globals: bool,
}

impl Script {
    pub fn new(file: String, source: String) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        Self { id: NEXT_ID.fetch_add(1, Ordering::Relaxed), file, source, keeps_globals: false }
    }

    /// Lets `work` call the module. Without `dice`, drawing a random number throws.
    pub fn run<T: 'static>(
        &self,
        budget: Budget,
        dice: Option<&mut Dice>,
        work: impl for<'js> FnOnce(&Scope<'js>) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        // It is out of the cache meanwhile, so a panic drops it.
        let kept = MACHINES.with_borrow_mut(|machines| machines.remove(&self.id));
        let mut machine = kept.map_or_else(|| Machine::load(&self.file, &self.source), Ok)?;
        if !self.keeps_globals {
            machine.rewind();
        }
        let answer = scope::with_dice(dice, || machine.run(budget, work));
        // Only dropping a machine gives its memory back.
        if !machine.has_filled(budget) {
            MACHINES.with_borrow_mut(|machines| machines.insert(self.id, machine));
        }
        answer.map_err(|fault| fault.located_in(&self.file))
    }
}
