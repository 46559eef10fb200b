//! Deciding what a command does to a game.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use super::bot_calls::lease_if_due;
use super::{BatchReader, Clock, Writer};
use crate::model::{Error, Game, GameId, Result, UserId};
use crate::rules::{Millis, Seat};
use crate::store::log::{Change, StoredGame};
use crate::table::{Command, Randomness};

/// How often a command is decided, if others keep getting in first.
const ATTEMPTS: u32 = 8;

#[derive(Clone, Copy)]
pub enum Task<'a> {
    Play(UserId, &'a Command),
    /// It counts only at exactly its version, so that it never overtakes an offer.
    Bot(Seat, &'a Command),
    CheckDeadline,
}

pub struct Engine {
    /// A reader of its own, so that moves don't queue behind those who only look.
    logs: Arc<BatchReader<StoredGame>>,
    writer: Arc<Writer>,
    clock: Arc<Clock>,
}

struct Decision {
    change: Box<Change>,
    /// A refusal can need a write too: a late move stores the timeout.
    needs_write: bool,
    answer: Result<()>,
}

impl Engine {
    pub fn new(logs: Arc<BatchReader<StoredGame>>, writer: Arc<Writer>, clock: Arc<Clock>) -> Self {
        Self { logs, writer, clock }
    }

    /// Answers once whatever the task has changed is on disk.
    pub async fn carry_out(&self, id: GameId, task: Task<'_>) -> Result<Arc<Game>> {
        for _ in 0..ATTEMPTS {
            let stored = self.logs.find(id).await?.ok_or(GameId::UNKNOWN)?;
            let now = self.clock.now();
            // A fault in one game's rules must not keep the deadlines of others from being enforced.
            let decided = catch_unwind(AssertUnwindSafe(|| decide(stored, task, now)));
            let Decision { change, needs_write, answer } =
                decided.map_err(|_| Error::Internal)??;
            if !needs_write {
                return answer.map(|()| Arc::new(change.game));
            } else if let Some(game) = self.writer.write(change).await? {
                return answer.map(|()| game);
            }
        }
        Err(Error::Unavailable("the game is changing too fast"))
    }
}

fn decide(stored: StoredGame, task: Task, now: Millis) -> Result<Decision> {
    let StoredGame { mut summary, log } = stored;
    let (read, wake_at) = (summary.version, summary.wake_at);
    let command = match task {
        Task::Play(user_id, command) => {
            let seat = summary.admit(Some(user_id))?.ok_or(Error::NotAPlayer)?;
            Some((seat, command))
        }
        Task::Bot(seat, command) => Some((seat, command)),
        Task::CheckDeadline => None,
    };
    // Only now, so that a stranger's command costs no replay.
    let mut table = log.replay()?;
    let bot_is_late = matches!(task, Task::Bot(_, command) if command.version != Some(read));
    let randomness = &mut Randomness { fixed: &summary.fixed_chance, rng: &mut rand::rng() };
    let answer = match command {
        Some((seat, _)) if bot_is_late => Err(table.stale(seat)),
        Some((seat, command)) => table.decide(seat, command, now, randomness),
        None => {
            summary.wake_at = None;
            table.enforce_deadlines(now, randomness).map_err(Into::into)
        }
    };
    let answer = answer.map_err(Error::from);
    if let Err(Error::Internal) = answer {
        return Err(Error::Internal);
    }
    let mut game = Game::new(summary, table);
    lease_if_due(&mut game);
    let needs_write = (game.summary.version, game.summary.wake_at) != (read, wake_at);
    Ok(Decision { change: Box::new(Change { read, game }), needs_write, answer })
}
