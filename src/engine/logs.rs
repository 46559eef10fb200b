//! Reading and replaying logs. A long one is handled aside, so that it delays no other game.

use std::sync::Arc;

use super::BatchReader;
use crate::limits::{Gate, cores};
use crate::model::{Error, Game, GameId, GameSummary, Result};
use crate::store::Store;
use crate::store::log::{self, Log, StoredGame};

const LONG_ONES_WAITING: usize = 1_024;

pub struct Logs {
    store: Store,
    reader: Arc<BatchReader<StoredGame>>,
    long_ones: Gate,
}

impl Logs {
    pub fn new(store: Store, reader: Arc<BatchReader<StoredGame>>) -> Self {
        let at_once = cores().min(store.readers()).div_ceil(2);
        let long_ones = Gate::new(at_once, LONG_ONES_WAITING, "too many long games are waiting");
        Self { store, reader, long_ones }
    }

    /// It costs little, however long the game is.
    pub async fn find(&self, id: GameId) -> Result<StoredGame> {
        self.reader.find(id).await?.ok_or(GameId::UNKNOWN)
    }

    pub async fn replay(&self, stored: StoredGame) -> Result<Game> {
        self.with_log(stored, |summary, log| Ok(Game::new(summary, log.replay()?))).await
    }

    /// Runs `work` on a game's log: here if it is short, and else aside.
    pub async fn with_log<T: Send + 'static>(
        &self,
        StoredGame { summary, short_log }: StoredGame,
        work: impl FnOnce(GameSummary, Log) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        if let Some(log) = short_log {
            return work(summary, log);
        }
        let turn = self.long_ones.pass().await?;
        // A log only grows, so this part of it is what it was when the summary was read.
        let GameSummary { id, replay_from, version, .. } = summary;
        let log = log::range(&mut self.store.read().await?, id, replay_from, version).await?;
        aside(turn, move || work(summary, log)).await
    }

    /// Runs `work`, which replays this many entries: here if they are few, and else aside.
    pub async fn replaying<T: Send + 'static>(
        &self,
        entries: i64,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T> {
        if entries <= log::SHORT {
            return work();
        }
        aside(self.long_ones.pass().await?, work).await
    }
}

/// The turn lasts as long as the work, even if the client has gone by then.
async fn aside<T: Send + 'static>(
    turn: impl Send + 'static,
    work: impl FnOnce() -> Result<T> + Send + 'static,
) -> Result<T> {
    let work = move || {
        let _turn = turn;
        work()
    };
    tokio::task::spawn_blocking(work).await.map_err(Error::internal)?
}
