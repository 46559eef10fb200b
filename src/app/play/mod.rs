//! Playing in a game, watching it, and looking back through it.

mod games;
mod history;

use std::sync::Arc;
use std::time::Duration;

pub use games::{Games, Readiness};
pub use history::History;

use super::{Seen, Waiting};
use crate::engine::{Carried, Engine, Task};
use crate::limits::{Allowance, FairGate, PAUSE_BEFORE_REFUSAL, Rates, Spender};
use crate::live::Topic;
use crate::model::{Caller, Error, Game, GameId, Result};
use crate::table::{Command, Refusal};

#[derive(derive_new::new)]
pub struct Play {
    engine: Arc<Engine>,
    rates: Arc<Rates>,
    waiting: Arc<Waiting>,
    games: Arc<Games>,
    history: Arc<History>,
    over_limit: FairGate,
}

impl Play {
    /// Carries out a command, and answers once it is on disk.
    pub async fn command(&self, caller: Caller, id: GameId, command: Command) -> Result<Arc<Game>> {
        Ok(self.carry_out(caller, id, command).await?.game)
    }

    /// The same, for a request that counts toward the rate limit only if it changes nothing.
    pub async fn make_move(
        &self,
        caller: Caller,
        id: GameId,
        command: Command,
    ) -> Result<Arc<Game>> {
        // Boxed, so that a mover who then waits does not keep the room that a replay needs.
        Box::pin(self.make_counted_move(caller, id, command)).await
    }

    /// Only a replay tells whether a move is legal. So a user who is over its limit has its moves
    /// judged one at a time, with a pause after each that plays nothing.
    async fn make_counted_move(
        &self,
        caller: Caller,
        id: GameId,
        command: Command,
    ) -> Result<Arc<Game>> {
        let user = Spender::User(caller.user_id);
        let is_over_limit = self.rates.is_spent(Allowance::Writes, user);
        let turn = if is_over_limit { Some(self.over_limit.pass(user).await?) } else { None };
        let answer = self.carry_out(caller, id, command).await;
        if let Ok(Carried { changed_nothing: true, .. })
        | Err(
            Error::Refused(_)
            | Error::NotAPlayer
            | Error::NotFound(_)
            | Error::Internal
            | Error::GameFault,
        ) = answer
        {
            let counted = self.rates.spend(Allowance::Writes, user);
            if turn.is_some() {
                tokio::time::sleep(PAUSE_BEFORE_REFUSAL).await;
            }
            counted?;
        }
        Ok(answer?.game)
    }

    async fn carry_out(&self, caller: Caller, id: GameId, command: Command) -> Result<Carried> {
        match self.engine.carry_out(id, Task::Play(caller.user_id, command.clone())).await {
            Err(Error::Refused(Refusal::EarlierDeal)) => {
                let game = Box::pin(self.history.retry_from_earlier_deal(caller, id, &command));
                Ok(Carried { game: game.await?, changed_nothing: true })
            }
            answer => answer,
        }
    }

    /// Moves, and then waits until the caller has something to answer.
    pub async fn move_and_wait(
        &self,
        caller: Caller,
        id: GameId,
        command: Command,
        wait: Duration,
    ) -> Result<Arc<Game>> {
        if wait.is_zero() {
            return self.make_move(caller, id, command).await;
        }
        let subscription = self.waiting.subscribe(Topic::Game(id), wait);
        let played = self.make_move(caller, id, command).await?;
        let (seat, since) = (played.summary.viewer(Some(caller)), played.summary.version);
        if played.calls_on(seat, since) {
            return Ok(played);
        }
        subscription.wake_only_for(seat, since);
        let read = async || self.games.read(id).await;
        let ready = async |seen: &Seen| Ok(seen.game.calls_on(seat, since));
        let held =
            self.waiting.hold_game(Some(caller), (subscription, played.clone()), read, ready);
        // The move is stored, so nothing that goes wrong now may look like its failure.
        Ok(held.await.map_or(played, Seen::into_game))
    }
}
