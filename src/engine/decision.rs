//! Deciding what a command does to a game.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::bot_calls::lease_if_due;
use super::heartbeat::Arrival;
use crate::model::{Error, Game, GameSummary, Result, UserId};
use crate::rules::Seat;
use crate::store::changes::Change;
use crate::store::log::Log;
use crate::table::{Command, Randomness, Table};

#[derive(Clone)]
pub enum Task {
    Play(UserId, Command),
    /// It counts only at exactly its version, so that it never overtakes an offer.
    Bot(Seat, Command),
    CheckDeadline,
}

pub(super) struct Decision {
    pub change: Change,
    /// A refusal can need a write too: a late move stores the timeout.
    pub needs_write: bool,
    pub answer: Result<()>,
}

impl Task {
    /// The command with its seat. It needs no log, so a stranger's command costs no replay.
    pub(super) fn admit(&self, summary: &GameSummary) -> Result<Option<(Seat, &Command)>> {
        Ok(match self {
            Self::Play(user_id, command) => {
                Some((summary.admit(Some(*user_id))?.ok_or(Error::NotAPlayer)?, command))
            }
            Self::Bot(seat, command) => Some((*seat, command)),
            Self::CheckDeadline => None,
        })
    }

    /// None if a deadline has passed, and it is not yet certain that no outage had begun by then.
    pub(super) fn decide(
        &self,
        summary: GameSummary,
        log: &Log,
        arrival: &Arrival,
    ) -> Result<Option<Box<Decision>>> {
        // A fault in one game's rules must not fail the others in its batch.
        let decide = || {
            let command = self.admit(&summary)?;
            let mut table = log.replay()?;
            table.give_time_back(&arrival.beat.outages, arrival.now)?;
            let is_late = table.next_deadline().is_some_and(|due| due <= arrival.now);
            if is_late && table.has_running_clock() && !arrival.is_certain {
                return Ok(None);
            }
            self.judge(command, summary, table, arrival).map(Some)
        };
        catch_unwind(AssertUnwindSafe(decide)).map_err(|_| Error::Internal)?
    }

    fn judge(
        &self,
        command: Option<(Seat, &Command)>,
        mut summary: GameSummary,
        mut table: Table,
        arrival: &Arrival,
    ) -> Result<Box<Decision>> {
        let (read, wake_at, now) = (summary.version, summary.wake_at, arrival.now);
        let bot_is_late = matches!(self, Self::Bot(_, command) if command.version != Some(read));
        let randomness = &mut Randomness { staging: &summary.staging, rng: &mut rand::rng() };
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
        table.give_wait_back(read, arrival.later())?;
        let mut game = Game::new(summary, table);
        lease_if_due(&mut game);
        let needs_write = (game.summary.version, game.summary.wake_at) != (read, wake_at);
        Ok(Box::new(Decision { change: Change { read, game }, needs_write, answer }))
    }
}
