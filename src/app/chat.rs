//! Talk at the table.

use std::sync::Arc;

use super::club::{check_free_of, note_deed, staff};
use super::{Games, Idempotency, receipts};
use crate::engine::Clock;
use crate::live::{Hub, Shared, Topic};
use crate::model::club::SanctionType::{Ban, Mute};
use crate::model::club::{self, AuditAction, Deed};
use crate::model::{
    Caller, Error, GameId, Message, MessageId, Page, Paging, Result, Scope, UserId, names,
};
use crate::store::{self, Store};

const LONGEST_MESSAGE: usize = 500;

/// The messages that someone has been admitted to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct ChatView {
    game_id: GameId,
    players_only: bool,
}

#[derive(derive_new::new)]
pub struct Chat {
    store: Store,
    clock: Arc<Clock>,
    hub: Arc<Hub>,
    games: Arc<Games>,
    max_messages: u32,
}

impl Chat {
    pub async fn say(
        &self,
        caller: Caller,
        game_id: GameId,
        text: &str,
        idempotency: &Idempotency<Message>,
    ) -> Result<Message> {
        let mut db = self.store.write().await?;
        // Writers that queued for the game's own lock would never leave it free for a move.
        db.lock_name(game_id.as_str()).await?;
        let game = store::games::find(&mut db, game_id).await?.ok_or(GameId::UNKNOWN)?;
        let by_player = game.admit(Some(caller.user_id))?.is_some();
        let text = names::text("text", text, LONGEST_MESSAGE)?;
        let limit = self.max_messages;
        if store::messages::count_of(&mut db, game_id, caller.user_id).await? >= limit.into() {
            let detail = format!("you may write {limit} messages in a game (--max-messages)");
            return Err(Error::LimitReached(detail));
        }
        store::games::lock_unread(&mut db, game_id).await?;
        let account = store::users::lock(&mut db, caller.user_id).await?.ok_or(Error::REVOKED)?;
        check_free_of(&mut db, &[Ban, Mute], account.id, self.clock.now()).await?;
        let message = Message {
            id: MessageId::random(),
            game_id,
            user_id: account.id,
            username: account.username,
            badges: account.badges,
            by_player,
            text,
            created_at: self.clock.now(),
        };
        store::messages::insert(&mut db, &message).await?;
        receipts::keep(&mut db, idempotency.receipt(&message, message.created_at)?).await?;
        self.hub.commit_and_wake(db, Topic::showing_messages(&game)).await?;
        Ok(message)
    }

    /// For its writer, or for staff who can see the game or have had the message reported.
    pub async fn delete(
        &self,
        caller: Caller,
        (game_id, id): (GameId, MessageId),
        reason: Option<&str>,
    ) -> Result<()> {
        let reason = reason.map(club::reason).transpose()?;
        let mut db = self.store.write().await?;
        db.lock_name(game_id.as_str()).await?;
        let game = store::games::find(&mut db, game_id).await?.ok_or(GameId::UNKNOWN)?;
        let admitted = game.admit(Some(caller.user_id));
        let Some(message) = store::messages::find(&mut db, game_id, id).await? else {
            return admitted.and(Err(MessageId::UNKNOWN));
        };
        if message.user_id == caller.user_id {
            caller.scopes.require(Scope::Chat)?;
        } else {
            let as_staff = staff(&mut db, caller).await;
            if as_staff.is_err() || !store::reports::is_reported(&mut db, &message).await? {
                admitted.and(as_staff)?;
            }
            caller.scopes.require(Scope::Moderate)?;
            let deed =
                Deed::new(Some(caller.user_id), AuditAction::DeleteMessage, Some(message.user_id));
            let (game_id, item_id) = (Some(game_id), Some(id.to_string()));
            note_deed(&mut db, &self.clock, Deed { reason, game_id, item_id, ..deed }).await?;
        }
        store::games::lock_unread(&mut db, game_id).await?;
        store::messages::erase(&mut db, game_id, message.user_id, Some(id)).await?;
        self.hub.commit_and_wake(db, Topic::showing_messages(&game)).await
    }

    /// What the caller may read of a game's chat.
    pub async fn view_for(
        &self,
        caller: Option<Caller>,
        game_id: GameId,
        shared: &Shared,
    ) -> Result<ChatView> {
        let game = self.games.watch_shared_summary(caller, game_id, shared).await?;
        Ok(ChatView { game_id, players_only: game.hides_spectators_from(game.viewer(caller)) })
    }

    /// `after` is the id of a message in this view.
    pub async fn list(
        &self,
        ChatView { game_id, players_only }: ChatView,
        after: Option<&str>,
        paging: &Paging,
    ) -> Result<Page<Message>> {
        let unknown =
            || Error::invalid("after", "is no message of this chat; read it from the start");
        let (mut db, mut number) = (self.store.read().await?, 0);
        if let Some(id) = after {
            let id = id.parse().map_err(|_| unknown())?;
            let found = store::messages::number_of(&mut db, game_id, players_only, id).await?;
            number = found.ok_or_else(unknown)?;
        }
        Ok(store::messages::list(&mut db, game_id, players_only, number, paging).await?)
    }

    pub(super) async fn erase_messages_of(&self, user_id: UserId) -> Result<()> {
        loop {
            let game_ids =
                store::messages::games_of(&mut self.store.read().await?, user_id).await?;
            if game_ids.is_empty() {
                return Ok(());
            }
            for game_id in game_ids {
                let mut db = self.store.write().await?;
                let game = store::games::lock(&mut db, game_id).await?.ok_or(GameId::UNKNOWN)?;
                store::messages::erase(&mut db, game_id, user_id, None).await?;
                self.hub.commit_and_wake(db, Topic::showing_messages(&game)).await?;
            }
        }
    }
}
