//! Looking at games. Whoever watches one without a seat is noted as its spectator.

use std::sync::Arc;
use std::time::Duration;

use crate::app::{Seen, Waiting};
use crate::engine::{BatchReader, Logs, Replay};
use crate::games::custom::Drawing;
use crate::limits::Spender;
use crate::live::{Presence, Shared, Topic};
use crate::model::{
    Caller, Game, GameDigest, GameFilter, GameId, GameSummary, Page, Paging, Result, Whereabouts,
};
use crate::rules::{Version, Viewer};
use crate::store::{self, Store};
use crate::table::Screen;

#[derive(derive_new::new)]
pub struct Games {
    store: Store,
    digests: Arc<BatchReader<GameDigest>>,
    summaries: Arc<BatchReader<GameSummary>>,
    logs: Arc<Logs>,
    presence: Arc<Presence>,
    waiting: Arc<Waiting>,
}

/// What a request for a game waits for. All of it must hold.
#[derive(Debug, Clone, Copy, Default)]
pub struct Readiness {
    pub after_version: Option<Version>,
    pub my_turn: bool,
}

impl Games {
    pub async fn list(&self, filter: &GameFilter, paging: &Paging) -> Result<Page<GameSummary>> {
        Ok(store::game_lists::list_games(&mut self.store.read().await?, filter, paging).await?)
    }

    /// Reading this does not make the caller a spectator.
    pub async fn summary(&self, caller: Option<Caller>, id: GameId) -> Result<GameSummary> {
        let summary = self.summaries.find(id).await?.ok_or(GameId::UNKNOWN)?;
        summary.admit(caller.map(|caller| caller.user_id))?;
        Ok(summary)
    }

    /// A game's digest and the caller's seat, by the cheapest read there is.
    pub async fn watch_digest(
        &self,
        caller: Option<Caller>,
        id: GameId,
    ) -> Result<(GameDigest, Viewer)> {
        let found = self.digests.find(id).await?.ok_or(GameId::UNKNOWN)?;
        let viewer = found.admit(caller.map(|caller| caller.user_id))?;
        self.note_spectator(caller, id, viewer);
        Ok((found, viewer))
    }

    pub async fn watch_summary(&self, caller: Option<Caller>, id: GameId) -> Result<GameSummary> {
        let summary = self.summary(caller, id).await?;
        self.note_spectator(caller, id, summary.viewer(caller));
        Ok(summary)
    }

    /// The same, from a read that all who were woken together share.
    pub async fn watch_shared_summary(
        &self,
        caller: Option<Caller>,
        id: GameId,
        shared: &Shared,
    ) -> Result<Arc<GameSummary>> {
        let read = async || Ok(Arc::new(self.summaries.find(id).await?.ok_or(GameId::UNKNOWN)?));
        let summary = shared.once(id, read).await?;
        self.note_spectator(caller, id, summary.admit(caller.map(|caller| caller.user_id))?);
        Ok(summary)
    }

    pub async fn watch(&self, caller: Option<Caller>, id: GameId) -> Result<Arc<Game>> {
        let game = self.replay(caller, id).await?;
        self.note_spectator(caller, id, game.summary.viewer(caller));
        Ok(game)
    }

    /// Reading this does not make the caller a spectator.
    pub async fn replay(&self, caller: Option<Caller>, id: GameId) -> Result<Arc<Game>> {
        let stored = self.logs.find(id).await?;
        stored.summary.admit(caller.map(|caller| caller.user_id))?;
        self.logs.replay(Spender::of(caller), stored).await.map(Arc::new)
    }

    /// The game once it is ready and `differs` from what the caller has, or when `wait` is over.
    pub async fn wait_for(
        &self,
        caller: Option<Caller>,
        id: GameId,
        (wait, readiness): (Duration, Readiness),
        differs: impl AsyncFn(&Seen) -> Result<bool>,
    ) -> Result<Seen> {
        let subscription = (!wait.is_zero()).then(|| self.waiting.subscribe(Topic::Game(id), wait));
        let first = Seen::alone(Box::pin(self.watch(caller, id)).await?);
        let Some(subscription) = subscription else { return Ok(first) };
        let viewer = first.game.summary.viewer(caller);
        let since = readiness.after_version.unwrap_or(first.game.summary.version);
        let rematch_id = first.game.summary.rematch_id;
        // The offer of a rematch is the one change to a game that leaves its version as it is.
        let has_moved_on =
            |game: &GameSummary, known| game.version > known || game.rematch_id != rematch_id;
        let ready = async |seen: &Seen| {
            Ok(readiness.after_version.is_none_or(|known| has_moved_on(&seen.game.summary, known))
                && (!readiness.my_turn || seen.game.calls_on(viewer, since))
                && differs(seen).await?)
        };
        if ready(&first).await? {
            return Ok(first);
        }
        if readiness.my_turn {
            subscription.wake_only_for(viewer, since);
        }
        let read = async || self.read(id).await;
        self.waiting.hold_game(caller, (subscription, first.into_game()), read, ready).await
    }

    /// The whole game as a terminal shows it to the caller.
    pub async fn screen(&self, caller: Option<Caller>, game: &Arc<Game>) -> Result<String> {
        self.showing(caller, game, |Game { summary, table }, viewer| {
            let labels = summary.labels();
            let names = &Vec::from_iter(labels.iter().map(String::as_str));
            Ok(Screen { table, viewer, names }.to_string())
        })
        .await
    }

    pub async fn drawing(&self, caller: Option<Caller>, game: &Arc<Game>) -> Result<Drawing> {
        self.showing(caller, game, |game, viewer| Ok(game.table.state(viewer).drawing()?)).await
    }

    /// A custom game is drawn by its script.
    async fn showing<T: Send + 'static>(
        &self,
        caller: Option<Caller>,
        game: &Arc<Game>,
        show: fn(&Game, Viewer) -> Result<T>,
    ) -> Result<T> {
        let (replay, game) = (Replay::of_game(&game.summary, 0), game.clone());
        let show = move || show(&game, game.summary.viewer(caller));
        self.logs.replaying(Spender::of(caller), replay, show).await
    }

    /// For a caller who has been admitted before: a game's seats and visibility never change.
    pub(in crate::app) async fn read(&self, id: GameId) -> Result<Arc<Game>> {
        self.logs.read(id).await.map(Arc::new)
    }

    fn note_spectator(&self, caller: Option<Caller>, id: GameId, viewer: Viewer) {
        if let (Some(spectator), None) = (caller, viewer) {
            self.presence.note(Whereabouts::Watching(id), spectator.user_id);
        }
    }
}
