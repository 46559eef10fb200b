//! What a module's steps have led to lately.
//!
//! A replay goes through every entry of the log. A step gives the same moment each time that it is
//! run, so one that is remembered need not run again. Forgetting anything only costs time.

use std::hash::{BuildHasher, RandomState};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use hashlink::LinkedHashMap;

use super::moment::{Moment, Step};
use crate::rules::Chance;
use crate::script::{Budget, Cause, Dice, Fault};

const MOST_BYTES: usize = 32 << 20;
/// A game's later steps are not kept, or it would push out its own first ones and all others.
const MOST_BYTES_OF_A_GAME: usize = MOST_BYTES / 2;

/// A hash of all that has led to a moment.
type Key = [u64; 2];

/// How a moment is reached, but for the draws.
#[derive(Clone, Copy)]
pub(super) enum Way<'a> {
    /// The number of seats, and the options as JSON.
    Start(usize, &'a str),
    From(&'a Reached, Step<'a>),
}

/// A moment that a step has led to.
pub(super) struct Reached {
    key: Key,
    pub moment: Moment,
    /// What the step asked chance for.
    limits: Vec<u32>,
    bytes: usize,
    /// With all the moments before it.
    bytes_of_game: usize,
}

#[derive(Default)]
pub(super) struct Memory {
    /// Their secrets keep a player from finding two games with one key.
    hashers: [RandomState; 2],
    shelf: Mutex<Shelf>,
}

#[derive(Default)]
struct Shelf {
    /// The one that was used last is at the back.
    steps: LinkedHashMap<Key, Arc<Reached>>,
    bytes: usize,
}

impl Memory {
    /// Where a step leads. One that is taken for the first time always runs, so its cost tells
    /// nothing of other games.
    pub fn follow(
        &self,
        way: Way,
        chance: &mut Chance,
        run: impl Fn(Budget, &mut Dice) -> Result<Moment, Fault>,
    ) -> Result<Arc<Reached>, Fault> {
        let attempt = |budget, chance: &mut Chance| {
            let (logged, mut limits, mut drawn) = (chance.logged_draws(), Vec::new(), Vec::new());
            let moment = run(budget, &mut |limit| {
                let number = chance.below(limit);
                limits.push(limit);
                drawn.push(number);
                number
            })?;
            Ok::<_, Fault>(self.keep(way, logged.unwrap_or(&drawn), moment, limits))
        };
        let Some(draws) = chance.logged_draws() else { return attempt(Budget::FIRST, chance) };
        let key = self.key(way, draws);
        let known = self.shelf().steps.to_back(&key).cloned();
        let reached =
            match known.map_or_else(|| attempt(Budget::AGAIN, &mut Chance::logged(draws)), Ok) {
                Err(fault) if fault.cause == Cause::Overran => {
                    attempt(Budget::DEEPER, &mut Chance::logged(draws))
                }
                reached => reached,
            }?;
        // So that the table can tell whether the log's draws fit.
        reached.limits.iter().for_each(|&limit| _ = chance.below(limit));
        Ok(reached)
    }

    pub fn forget_all(&self) {
        *self.shelf() = Shelf::default();
    }

    fn key(&self, way: Way, draws: &[u32]) -> Key {
        self.hashers.each_ref().map(|hasher| match way {
            Way::Start(seats, options) => hasher.hash_one((None::<Key>, seats, options, draws)),
            Way::From(before, step) => hasher.hash_one((Some(before.key), step, draws)),
        })
    }

    fn keep(&self, way: Way, draws: &[u32], moment: Moment, limits: Vec<u32>) -> Arc<Reached> {
        let (key, bytes) = (self.key(way, draws), moment.bytes() + size_of_val(&limits[..]));
        let earlier = if let Way::From(before, _) = way { before.bytes_of_game } else { 0 };
        let reached =
            Arc::new(Reached { key, moment, limits, bytes, bytes_of_game: earlier + bytes });
        if reached.bytes_of_game <= MOST_BYTES_OF_A_GAME {
            self.shelf().put(reached.clone());
        }
        reached
    }

    fn shelf(&self) -> MutexGuard<'_, Shelf> {
        self.shelf.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Shelf {
    fn put(&mut self, reached: Arc<Reached>) {
        self.bytes += reached.bytes;
        self.bytes -= self.steps.insert(reached.key, reached).map_or(0, |same| same.bytes);
        while self.bytes > MOST_BYTES
            && let Some((_, oldest)) = self.steps.pop_front()
        {
            self.bytes -= oldest.bytes;
        }
    }
}
