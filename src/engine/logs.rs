//! Reading and replaying logs. A long one, or a custom game's, is handled aside, so that it delays
//! no other game.

use std::sync::Arc;

use super::BatchReader;
use super::scripts::Scripts;
use crate::games::custom::ModuleHash;
use crate::games::{Kind, Setup};
use crate::limits::{Pool, Shares, Spender, cores};
use crate::model::{Game, GameId, GameSummary, Result};
use crate::store::Store;
use crate::store::log::{self, Log, StoredGame};

/// What decides where a replay may run.
pub struct Replay {
    entries: i64,
    script: Option<(Kind, ModuleHash)>,
}

impl Replay {
    pub fn of_game(game: &GameSummary, entries: i64) -> Self {
        Self { entries, script: game.module.clone().map(|hash| (game.kind, hash)) }
    }

    pub fn of_setup(setup: &Setup, entries: u32) -> Self {
        let script = setup.module().map(|hash| (setup.kind(), hash.clone()));
        Self { entries: entries.into(), script }
    }
}

pub struct Logs {
    store: Store,
    reader: Arc<BatchReader<StoredGame>>,
    long_ones: Pool,
    scripts: Arc<Scripts>,
}

impl Logs {
    pub fn start(
        store: Store,
        reader: Arc<BatchReader<StoredGame>>,
        scripts: Arc<Scripts>,
        max_queued: usize,
    ) -> std::io::Result<Self> {
        let at_once = cores().min(store.readers()).div_ceil(2);
        let shares = Shares::of("requests for long games", (at_once, at_once), max_queued);
        Ok(Self { store, reader, long_ones: Pool::start("replays", shares)?, scripts })
    }

    /// It costs little, however long the game is.
    pub async fn find(&self, id: GameId) -> Result<StoredGame> {
        self.reader.find(id).await?.ok_or(GameId::UNKNOWN)
    }

    /// The game, for work that no single user has asked for.
    pub async fn read(&self, id: GameId) -> Result<Game> {
        let stored = self.find(id).await?;
        self.replay(Spender::host_of(&stored.summary), stored).await
    }

    pub async fn replay(&self, spender: Spender, stored: StoredGame) -> Result<Game> {
        self.with_log(spender, stored, |summary, log| Ok(Game::new(summary, log.replay()?))).await
    }

    /// Runs `work` on a game's log: here if that is quick, and else aside.
    pub async fn with_log<T: Send + 'static>(
        &self,
        spender: Spender,
        StoredGame { summary, short_log }: StoredGame,
        work: impl FnOnce(GameSummary, Log) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let GameSummary { id, replay_from, version, .. } = summary;
        let replay = Replay::of_game(&summary, if short_log.is_some() { 0 } else { i64::MAX });
        let log = async || match short_log {
            Some(log) => Ok(log),
            // A log only grows, so this part of it is what it was when the summary was read.
            None => Ok(log::range(&mut self.store.read().await?, id, replay_from, version).await?),
        };
        self.run(spender, replay, log(), move |log| work(summary, log)).await
    }

    /// Runs `work`, which replays a game: here if that is quick, and else aside.
    pub async fn replaying<T: Send + 'static>(
        &self,
        spender: Spender,
        replay: Replay,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.run(spender, replay, async { Ok(()) }, |()| work()).await
    }

    async fn run<I: Send + 'static, T: Send + 'static>(
        &self,
        spender: Spender,
        Replay { entries, script }: Replay,
        input: impl Future<Output = Result<I>>,
        work: impl FnOnce(I) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        // It is boxed so that a held request does not keep the room that it needs.
        if let Some((kind, hash)) = script {
            return Box::pin(self.scripts.run(spender, (kind, &hash), input, work)).await;
        } else if entries <= log::SHORT {
            return work(input.await?);
        }
        let turn = self.long_ones.gate.pass(spender).await?;
        let input = input.await?;
        self.long_ones.run_in(turn, move || work(input)).await?
    }
}
