//! What a user has open.

use std::sync::Arc;

use super::Openings;
use crate::live::{Hub, Topic};
use crate::model::{Challenge, GameFilter, GameSummary, Paging, Result, UserId, Whose};
use crate::store::{self, Reader, Store};

/// Anyone can send a user challenges, so an inbox shows only this many beyond `--max-games`.
pub(super) const EXTRA_CHALLENGES: usize = 200;
/// Waiters on older games than these hear of a new name when their wait is over.
const NEWEST_GAMES: Paging = Paging::first(50);

pub struct Inbox {
    pub challenges: Vec<Challenge>,
    pub games: Vec<GameSummary>,
}

#[derive(derive_new::new)]
pub struct Inboxes {
    store: Store,
    hub: Arc<Hub>,
    openings: Arc<Openings>,
    max_games: u32,
}

impl Inboxes {
    pub async fn of(&self, user_id: UserId) -> Result<Inbox> {
        let mut db = self.store.read().await?;
        // Challenges first: one that is accepted between the two reads shows twice, not never.
        let limit = self.max_games as usize + EXTRA_CHALLENGES;
        let ids = store::challenges::open_of(&mut db, user_id, limit).await?;
        let mut challenges = store::challenges::find_all(&mut db, &ids).await?;
        challenges.retain(Challenge::is_open);
        let ids = store::games::active_of(&mut db, user_id).await?;
        let mut games = store::games::find_all(&mut db, &ids).await?;
        games.retain(|game| !game.is_over_for(game.seat_of(user_id)));
        uncount_hidden(&mut db, user_id, &mut games).await?;
        drop(db);
        self.openings.show(&mut challenges).await?;
        Ok(Inbox { challenges, games })
    }

    /// Tells those who follow something that shows a user's name or badges, which have changed or gone.
    pub(super) async fn wake_where_named(&self, user_id: UserId) -> Result<()> {
        let inbox = self.of(user_id).await?;
        let mut db = self.store.read().await?;
        let own = GameFilter {
            viewer: Some(user_id),
            player: Whose::User(user_id),
            ..Default::default()
        };
        let newest = store::game_lists::list_games(&mut db, &own, &NEWEST_GAMES).await?.items;
        let chats = store::messages::latest_games_of(&mut db, user_id).await?;
        drop(db);
        if !chats.is_empty() {
            let mut db = self.store.write().await?;
            store::messages::count_edit(&mut db, &chats, user_id).await?;
            db.commit().await?;
        }

        let mut topics: Vec<Topic> = chats.into_iter().map(Topic::Messages).collect();
        topics.extend(inbox.challenges.iter().flat_map(Topic::showing_challenge));
        topics.extend(inbox.games.iter().chain(&newest).flat_map(Topic::showing_game));
        self.hub.wake(topics);
        Ok(())
    }
}

/// Takes the messages of blocked users off the games' counts.
async fn uncount_hidden(db: &mut Reader, user_id: UserId, games: &mut [GameSummary]) -> Result<()> {
    let with_chat: Vec<_> =
        games.iter().filter(|it| it.chat.messages > 0).map(|it| it.id).collect();
    for (id, by_player, count) in store::messages::count_hidden(db, &with_chat, user_id).await? {
        let Some(game) = games.iter_mut().find(|game| game.id == id) else { continue };
        game.chat.messages = game.chat.messages.saturating_sub(count);
        if by_player {
            game.players_chat.messages = game.players_chat.messages.saturating_sub(count);
        }
    }
    Ok(())
}
