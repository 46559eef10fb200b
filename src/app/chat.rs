//! Talk at the table.

use std::sync::Arc;
use std::time::Duration;

use super::club::{check_free_of, note_deed, staff};
use super::{Games, Idempotency, Waiting, receipts};
use crate::engine::{BatchReader, Clock};
use crate::live::{Hub, Shared, Topic};
use crate::model::club::SanctionType::{Ban, Mute};
use crate::model::club::{self, AuditAction, Deed};
use crate::model::{
    Blocker, Caller, ChatView, Error, GameId, Message, MessageId, Page, Paging, Result, Scope,
    UserId, names,
};
use crate::store::{self, Store};

const LONGEST_MESSAGE: usize = 500;

#[derive(derive_new::new)]
pub struct Chat {
    store: Store,
    clock: Arc<Clock>,
    hub: Arc<Hub>,
    blockers: Arc<BatchReader<Blocker>>,
    waiting: Arc<Waiting>,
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
        self.write(caller, game_id, (text, false), idempotency).await
    }

    /// The players see it only when they see what spectators write.
    pub async fn say_to_spectators(
        &self,
        caller: Caller,
        id: GameId,
        text: &str,
    ) -> Result<Message> {
        self.write(caller, id, (text, true), &Idempotency::NONE).await
    }

    async fn write(
        &self,
        caller: Caller,
        game_id: GameId,
        (text, as_spectator): (&str, bool),
        idempotency: &Idempotency<Message>,
    ) -> Result<Message> {
        let mut db = self.store.write().await?;
        // Writers that queued for the game's own lock would never leave it free for a move.
        db.lock_name(game_id.as_str()).await?;
        let game = store::games::find(&mut db, game_id).await?.ok_or(GameId::UNKNOWN)?;
        let by_player = game.admit(Some(caller.user_id))?.is_some() && !as_spectator;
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
        let mut deed = None;
        if message.user_id == caller.user_id {
            caller.scopes.require(Scope::Chat)?;
        } else {
            let as_staff = staff(&mut db, caller).await;
            if as_staff.is_err() || !store::reports::is_reported(&mut db, &message).await? {
                admitted.and(as_staff)?;
            }
            caller.scopes.require(Scope::Moderate)?;
            let plain =
                Deed::new(Some(caller.user_id), AuditAction::DeleteMessage, Some(message.user_id));
            deed = Some(Deed {
                reason,
                game_id: Some(game_id),
                item_id: Some(id.to_string()),
                ..plain
            });
        }
        store::games::lock_unread(&mut db, game_id).await?;
        if let Some(deed) = deed {
            note_deed(&mut db, &self.clock, deed).await?;
        }
        store::messages::delete(&mut db, &message).await?;
        self.hub.commit_and_wake(db, Topic::showing_messages(&game)).await
    }

    /// Reads the caller's view of a chat until the answer is `ready` or `wait` is over.
    pub async fn wait_for<T>(
        &self,
        caller: Option<Caller>,
        (game_id, wait): (GameId, Duration),
        read: impl AsyncFn(ChatView, &Shared) -> Result<T>,
        ready: impl Fn(&T) -> bool,
    ) -> Result<T> {
        let own = caller.map_or(Topic::Everything, |caller| Topic::BlocksOf(caller.user_id));
        let [mut messages, mut blocks] =
            [Topic::Messages(game_id), own].map(|topic| self.waiting.subscribe(topic, wait));
        let changed = async || {
            tokio::select! {
                wake_up = messages.changed() => wake_up,
                wake_up = blocks.changed() => wake_up.map(|_| Default::default()),
            }
        };
        let read_view = async |shared: &Shared| {
            let game = self.games.watch_shared_summary(caller, game_id, shared).await?;
            let players_only = game.hides_spectators_from(game.viewer(caller));
            read(ChatView { game_id, players_only, blocker: self.blocker(caller).await? }, shared)
                .await
        };
        self.waiting.hold_while(caller, wait.is_zero(), changed, read_view, ready).await
    }

    /// None for a caller who has never blocked anyone, and so shares its view with others.
    pub(super) async fn blocker(&self, caller: Option<Caller>) -> Result<Option<Blocker>> {
        let Some(caller) = caller else { return Ok(None) };
        self.blockers.find(caller.user_id).await
    }

    /// `after` is the id of a message in this view.
    pub async fn list(
        &self,
        view: ChatView,
        after: Option<&str>,
        paging: &Paging,
    ) -> Result<Page<Message>> {
        let unknown =
            || Error::invalid("after", "is no message of this chat; read it from the start");
        let (mut db, mut number) = (self.store.read().await?, 0);
        if let Some(id) = after {
            let id = id.parse().map_err(|_| unknown())?;
            let found =
                store::messages::number_of(&mut db, view.game_id, view.players_only, id).await?;
            number = found.ok_or_else(unknown)?;
        }
        Ok(store::messages::list(&mut db, view, number, paging).await?)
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
                store::messages::erase(&mut db, game_id, user_id).await?;
                self.hub.commit_and_wake(db, Topic::showing_messages(&game)).await?;
            }
        }
    }
}
