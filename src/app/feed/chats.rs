//! Following a chat.

use std::sync::Arc;

use super::{ChatNews, Feed, News};
use crate::live::Shared;
use crate::model::feed::ChatMark;
use crate::model::{Blocker, Caller, ChatView, GameId, Result};
use crate::rules::Viewer;
use crate::store;

/// What a game's summary shows of its chat.
pub(super) struct ChatGlance {
    pub id: GameId,
    pub viewer: Viewer,
    /// That of a follower who has been told all.
    pub mark: ChatMark,
    /// How many of its first messages the follower has, if what it was told still holds.
    pub told: Option<u32>,
    view: ChatView,
    shared: Arc<Shared>,
}

impl Feed {
    pub(super) async fn glance_at_chat(
        &self,
        (caller, blocker): (Option<Caller>, Option<Blocker>),
        id: GameId,
        known: Option<ChatMark>,
        shared: Option<Arc<Shared>>,
    ) -> Result<ChatGlance> {
        let glance = async |shared: Arc<Shared>| {
            let game = self.games.watch_shared_summary(caller, id, &shared).await?;
            let viewer = game.viewer(caller);
            let players_only = game.hides_spectators_from(viewer);
            let view = ChatView { game_id: id, players_only, blocker };
            let holding = known.filter(|known| known.still_holds(&game, view));
            let (mark, told) = (ChatMark::of(&game, view), holding.map(|it| it.messages));
            Result::Ok(ChatGlance { id, viewer, mark, told, view, shared })
        };
        if let Some(shared) = shared {
            // A shared read can be older than the mark, so it is no ground for starting again.
            let seen = glance(shared).await?;
            if seen.told.is_some() {
                return Ok(seen);
            }
        }
        glance(Arc::default()).await
    }

    /// At most `limit` messages, from the first that the follower lacks.
    pub(super) async fn tell_of_chat(
        &self,
        ChatGlance { id, mark, told, view, shared, .. }: ChatGlance,
        reset: bool,
        limit: usize,
    ) -> Result<Arc<News<ChatNews, ChatMark>>> {
        let skip = told.unwrap_or(0);
        // If some have been erased since the glance, the next look starts again.
        let limit = limit.min(mark.messages.saturating_sub(skip) as usize);
        let read = async {
            let mut db = self.store.read().await?;
            Ok(store::messages::range(&mut db, view, (skip, limit)).await?)
        };
        let tell = async || {
            let messages = if limit > 0 { self.waiting.in_turn(read).await? } else { Vec::new() };
            let news = ChatNews { game_id: id, reset, messages, whole: mark };
            Ok(News::new(news, mark.after(skip + limit as u32)))
        };
        shared.once((view, mark, skip, limit, reset), tell).await
    }
}
