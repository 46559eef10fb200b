//! Reading and replaying logs. A long one is handled aside, so that it delays no other game.

use std::sync::Arc;

use super::BatchReader;
use crate::limits::{Pool, Shares, Spender, cores};
use crate::model::{Game, GameId, GameSummary, Result};
use crate::store::Store;
use crate::store::log::{self, Log, StoredGame};

pub struct Logs {
    store: Store,
    reader: Arc<BatchReader<StoredGame>>,
    long_ones: Pool,
}

impl Logs {
    pub fn start(
        store: Store,
        reader: Arc<BatchReader<StoredGame>>,
        max_queued: usize,
    ) -> std::io::Result<Self> {
        let at_once = cores().min(store.readers()).div_ceil(2);
        let shares = Shares::of("requests for long games", (at_once, at_once), max_queued);
        Ok(Self { store, reader, long_ones: Pool::start("replays", shares)? })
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

    /// Runs `work` on a game's log: here if it is short, and else aside.
    pub async fn with_log<T: Send + 'static>(
        &self,
        spender: Spender,
        StoredGame { summary, short_log }: StoredGame,
        work: impl FnOnce(GameSummary, Log) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        if let Some(log) = short_log {
            return work(summary, log);
        }
        let turn = self.long_ones.gate.pass(spender).await?;
        // A log only grows, so this part of it is what it was when the summary was read.
        let GameSummary { id, replay_from, version, .. } = summary;
        let log = log::range(&mut self.store.read().await?, id, replay_from, version).await?;
        self.long_ones.run_in(turn, move || work(summary, log)).await?
    }

    /// Runs `work`, which replays this many entries: here if they are few, and else aside.
    pub async fn replaying<T: Send + 'static>(
        &self,
        spender: Spender,
        entries: i64,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T> {
        if entries <= log::SHORT {
            return work();
        }
        self.long_ones.run(spender, work).await?
    }
}
