//! The one way in which a running game changes: read its log, replay it, decide, and store.
//!
//! The read and the write are each shared with other requests. The replay runs on the thread of its
//! own request, so that all cores judge, and a refusal never takes a place in the writer's queue.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use rand::SeedableRng;
use rand::rngs::{StdRng, SysRng};

use super::games::UNKNOWN;
use super::writer::Pending;
use super::{Error, Game, Result, Service};
use crate::rules::Seat;
use crate::store::StoredGame;
use crate::table::{Command, Millis, Randomness};

/// How often a command is decided, if others keep getting in first.
const ATTEMPTS: u32 = 8;

#[derive(Clone, Copy)]
pub enum Task<'a> {
    /// A user's id and its command.
    Play(&'a str, &'a Command),
    /// It counts only at exactly its version, so that it never overtakes an offer.
    Bot(Seat, &'a Command),
    CheckDeadline,
}

struct Decided {
    pending: Box<Pending>,
    /// A refusal can come with a change: a late move writes the timeout.
    verdict: Result<()>,
    changed: bool,
}

/// A generator that is seeded by the operating system.
pub fn shuffler() -> Result<StdRng> {
    StdRng::try_from_rng(&mut SysRng).map_err(Error::internal)
}

impl Service {
    /// Answers once whatever the task has changed is on disk.
    pub(super) async fn carry_out(&self, game_id: &str, task: Task<'_>) -> Result<Arc<Game>> {
        for _ in 0..ATTEMPTS {
            let (stored, now) =
                (self.logs_to_judge.find(game_id).await?.ok_or(UNKNOWN)?, self.now());
            // A fault in one game's rules must not stop the sweeper.
            let decided = catch_unwind(AssertUnwindSafe(|| decide(stored, task, now)));
            let Decided { pending, verdict, changed } = decided.unwrap_or(Err(Error::Internal))?;
            if !changed {
                return verdict.map(|()| Arc::new(pending.game));
            } else if let Some(game) = self.queue.store(pending).await? {
                return verdict.map(|()| game);
            }
        }
        Err(Error::Unavailable("the game is changing too fast"))
    }
}

fn decide(stored: StoredGame, task: Task, now: Millis) -> Result<Decided> {
    let StoredGame { mut head, log } = stored;
    let (read, wake_at) = (head.version, head.wake_at);
    let randomness = &mut Randomness { rigging: &head.rigging, rng: &mut shuffler()? };
    let command = match task {
        Task::Play(user_id, command) => {
            let seat = head.seat_of(Some(user_id));
            head.visibility.admit(seat)?;
            Some((seat.ok_or(Error::NotAPlayer)?, command))
        }
        Task::Bot(seat, command) => Some((seat, command)),
        Task::CheckDeadline => None,
    };
    // Only now, so that a stranger's command costs no replay.
    let mut table = log.replay()?;
    let verdict = match command {
        Some(_) if matches!(task, Task::Bot(_, seen) if seen.version != Some(read)) => {
            Err(table.stale())
        }
        Some((seat, command)) => table.decide(seat, command, now, randomness),
        None => {
            head.wake_at = None;
            table.enforce_deadline(now).map_err(Into::into)
        }
    };
    let verdict = verdict.map_err(Error::from);
    if let Err(Error::Internal) = verdict {
        return Err(Error::Internal);
    }
    head.follow(&table);
    let changed = (head.version, head.wake_at) != (read, wake_at);
    let mut game = Game { head, table };
    game.lease_to_bot();
    Ok(Decided { pending: Box::new(Pending { read, game }), verdict, changed })
}
