//! Deciding what a command does to a game.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use futures_util::FutureExt;

use super::bot_calls::lease_if_due;
use super::{Clock, Logs, Writer};
use crate::model::{Error, Game, GameId, GameSummary, Result, UserId};
use crate::rules::{Millis, Seat};
use crate::store::changes::Change;
use crate::store::log::Log;
use crate::table::{Command, Randomness};

/// How often a command is decided, if others keep getting in first.
const ATTEMPTS: u32 = 8;

#[derive(Clone)]
pub enum Task {
    Play(UserId, Command),
    /// It counts only at exactly its version, so that it never overtakes an offer.
    Bot(Seat, Command),
    CheckDeadline,
}

pub struct Engine {
    /// A reader of its own, so that moves don't queue behind those who only look.
    logs: Logs,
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
    pub fn new(logs: Logs, writer: Arc<Writer>, clock: Arc<Clock>) -> Self {
        Self { logs, writer, clock }
    }

    /// Answers once whatever the task has changed is on disk.
    pub async fn carry_out(&self, id: GameId, task: Task) -> Result<Arc<Game>> {
        for _ in 0..ATTEMPTS {
            let stored = self.logs.find(id).await?;
            // Before the replay, so that a stranger's command costs none.
            let (order, now) = (task.clone().admit(&stored.summary)?, self.clock.now());
            let decided =
                self.logs.with_log(stored, move |summary, log| decide(summary, &log, order, now));
            // A fault in one game's rules must not keep the deadlines of others from being enforced.
            let decided = AssertUnwindSafe(decided).catch_unwind().await;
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

/// A seat's command.
struct Order {
    seat: Seat,
    command: Command,
    by_bot: bool,
}

impl Task {
    fn admit(self, summary: &GameSummary) -> Result<Option<Order>> {
        Ok(match self {
            Self::Play(user_id, command) => {
                let seat = summary.admit(Some(user_id))?.ok_or(Error::NotAPlayer)?;
                Some(Order { seat, command, by_bot: false })
            }
            Self::Bot(seat, command) => Some(Order { seat, command, by_bot: true }),
            Self::CheckDeadline => None,
        })
    }
}

fn decide(
    mut summary: GameSummary,
    log: &Log,
    order: Option<Order>,
    now: Millis,
) -> Result<Decision> {
    let (read, wake_at) = (summary.version, summary.wake_at);
    let mut table = log.replay()?;
    let randomness = &mut Randomness { fixed: &summary.fixed_chance, rng: &mut rand::rng() };
    let answer = match order {
        Some(Order { seat, command, by_bot: true }) if command.version != Some(read) => {
            Err(table.stale(seat))
        }
        Some(Order { seat, command, .. }) => table.decide(seat, &command, now, randomness),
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
