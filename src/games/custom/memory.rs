//! What a module's steps have led to lately.
//!
//! A replay goes through every entry of the log. A step gives the same moment each time that it is
//! run, so one that is remembered need not run again. Forgetting anything only costs time.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use hashlink::LinkedHashMap;
use smol_str::SmolStr;

use super::moment::Moment;
use crate::rules::{Chance, Draws, Seats};
use crate::script::{Budget, Dice, Fault};

const MOST_BYTES: usize = 32 << 20;

/// A step, with all that decides where it leads but its draws.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Way {
    /// The number of seats, and the options as JSON.
    Start(usize, Arc<str>),
    /// From the moment with this number.
    Move(u64, Seats, SmolStr),
    Leave(u64, Seats),
}

/// A moment that a step has led to.
pub(super) struct Reached {
    /// No other has the same.
    pub number: u64,
    pub moment: Moment,
    /// What the step asked chance for.
    limits: Vec<u32>,
    bytes: usize,
}

pub(super) struct Memory(Mutex<Shelf>);

#[derive(Default)]
struct Shelf {
    /// The one that was used last is at the back.
    steps: LinkedHashMap<(Way, Draws), Arc<Reached>>,
    bytes: usize,
    last_number: u64,
}

impl Memory {
    pub fn new() -> Self {
        Self(Mutex::default())
    }

    /// Where a step leads. One that is taken for the first time always runs, so its cost tells
    /// nothing of other games.
    pub fn follow(
        &self,
        way: Way,
        chance: &mut Chance,
        run: impl FnOnce(Budget, &mut Dice) -> Result<Moment, Fault>,
    ) -> Result<Arc<Reached>, Fault> {
        let is_logged = chance.logged_draws().is_some();
        let mut key = (way, Draws::from(chance.logged_draws().unwrap_or_default()));
        if is_logged && let Some(known) = self.shelf().steps.to_back(&key).cloned() {
            known.limits.iter().for_each(|&limit| _ = chance.below(limit));
            return Ok(known);
        }
        let (mut limits, mut drawn) = (Vec::new(), Vec::new());
        let moment = run(if is_logged { Budget::AGAIN } else { Budget::FIRST }, &mut |limit| {
            let number = chance.below(limit);
            limits.push(limit);
            drawn.push(number);
            number
        })?;
        if !is_logged {
            key.1 = drawn.into();
        }
        Ok(self.shelf().keep(key, moment, limits))
    }

    fn shelf(&self) -> MutexGuard<'_, Shelf> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Shelf {
    fn keep(&mut self, key: (Way, Draws), moment: Moment, limits: Vec<u32>) -> Arc<Reached> {
        // The steps that follow are filed under the number of the one that is there.
        if let Some(known) = self.steps.to_back(&key) {
            return known.clone();
        }
        let options = if let Way::Start(_, options) = &key.0 { options.len() } else { 0 };
        let bytes = moment.bytes() + options + 2 * size_of_val(&limits[..]);
        self.last_number += 1;
        self.bytes += bytes;
        let reached = Arc::new(Reached { number: self.last_number, moment, limits, bytes });
        self.steps.insert(key, reached.clone());
        while self.bytes > MOST_BYTES
            && let Some((_, oldest)) = self.steps.pop_front()
        {
            self.bytes -= oldest.bytes;
        }
        reached
    }
}
