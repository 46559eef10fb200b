//! Following a game.

use std::sync::Arc;

use super::{Feed, GameNews, News};
use crate::live::{Shared, WakeUp};
use crate::model::feed::GameMark;
use crate::model::{Caller, Game, GameId, Paging, Result};
use crate::rules::{PlayedMove, Version, Viewer};

/// What the cheapest read shows of a game.
pub(super) struct GameGlance {
    pub id: GameId,
    pub viewer: Viewer,
    /// That of a follower who has been told all, as far as it can be known without a replay.
    pub mark: GameMark,
    game: Option<Arc<Game>>,
    shared: Arc<Shared>,
}

impl GameGlance {
    pub fn has_game(&self) -> bool {
        self.game.is_some()
    }
}

impl Feed {
    pub(super) async fn glance_at_game(
        &self,
        caller: Option<Caller>,
        id: GameId,
        known: Option<GameMark>,
        wake_up: Option<WakeUp>,
    ) -> Result<GameGlance> {
        if let Some(WakeUp { written, shared }) = wake_up {
            let game = match written {
                Some(game) => game,
                None => shared.once(id, async || self.games.read(id).await).await?,
            };
            let viewer = game.summary.admit(caller.map(|caller| caller.user_id))?;
            let mark = GameMark::new(game.summary.version, game.summary.digest(), None);
            // What a wake-up brings can be older than the mark, unless its version says otherwise.
            if known
                .is_some_and(|known| known.version() < mark.version() || known.unsealed() == mark)
            {
                return Ok(GameGlance { id, viewer, mark, game: Some(game), shared });
            }
        }
        let (found, viewer) = self.games.watch_digest(caller, id).await?;
        let mark = GameMark::new(found.version, found.digest, None);
        Ok(GameGlance { id, viewer, mark, game: None, shared: Arc::default() })
    }

    /// The game, with at most `limit` of the moves that are new to a follower with this mark.
    pub(super) async fn tell_of_game(
        &self,
        caller: Option<Caller>,
        GameGlance { id, viewer, game, shared, .. }: GameGlance,
        known: Option<GameMark>,
        limit: usize,
    ) -> Result<Arc<News<GameNews, GameMark>>> {
        let game = match game {
            Some(game) => game,
            None => Box::pin(self.games.watch(caller, id)).await?,
        };
        let digest = game.summary.digest();
        let tell = async || {
            let (moves, told) = match known {
                Some(known) => self.moves_since(caller, &game, known, limit).await?,
                None => (Vec::new(), game.summary.version),
            };
            let mark = GameMark::new(told, digest, game.table.first_sealed(viewer));
            Ok(News::new(GameNews { game: game.clone(), viewer, moves }, mark))
        };
        shared.once((digest, viewer, known, limit), tell).await
    }

    /// The moves that are new or no longer sealed, and the version that they reach.
    async fn moves_since(
        &self,
        caller: Option<Caller>,
        game: &Arc<Game>,
        known: GameMark,
        limit: usize,
    ) -> Result<(Vec<PlayedMove>, Version)> {
        let viewer = game.summary.viewer(caller);
        let still_sealed = game.table.first_sealed(viewer);
        let revealed = known.first_sealed().filter(|&first| Some(first) != still_sealed);
        let after = revealed.map_or(known.version(), |first| first - 1);
        let page = self.history.moves(caller, game, after, &Paging::first(limit)).await?;
        let cut_off = page.items.last().filter(|_| page.next.is_some());
        let told = cut_off.map_or(game.summary.version, |last| last.version);
        let is_revealed = |one: &PlayedMove| {
            Some(one.seat) != viewer && still_sealed.is_none_or(|first| one.version < first)
        };
        let mut moves = page.items;
        moves.retain(|one| one.version > known.version() || is_revealed(one));
        Ok((moves, told))
    }
}
