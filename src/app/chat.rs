//! Talk at the table.

use super::games::UNKNOWN;
use super::sessions::REVOKED;
use super::{Caller, Error, Idempotency, Result, Service, Topic, ids, names, receipts};
use crate::rules::Viewer;
use crate::store::{GameSummary, Message, Page, Paging};

const LONGEST_MESSAGE: usize = 500;

impl GameSummary {
    /// Spectators must not be able to help in a rated game.
    fn hides_spectators_from(&self, viewer: Viewer) -> bool {
        self.rated && self.turn.is_some() && viewer.is_some()
    }

    pub fn messages_for(&self, viewer: Viewer) -> i64 {
        if self.hides_spectators_from(viewer) { self.players_messages } else { self.messages }
    }
}

impl Service {
    pub async fn say(
        &self,
        caller: &Caller,
        game_id: &str,
        text: &str,
        once: &Idempotency<Message>,
    ) -> Result<Message> {
        let mut db = self.store.write().await?;
        let head = db.lock_head(game_id).await?.ok_or(UNKNOWN)?;
        let seat = head.seat(Some(caller));
        head.visibility.admit(seat)?;
        let text = names::text("text", text, LONGEST_MESSAGE)?;
        let limit = self.config.max_messages;
        // Spectators must not be able to silence the players.
        let written = if seat.is_some() { head.players_messages } else { head.messages };
        if written >= limit.into() {
            let detail = format!("a game holds {limit} messages (--max-messages)");
            return Err(Error::LimitReached(detail));
        }
        let account = db.lock_accounts(&[&caller.user_id]).await?.pop().ok_or(REVOKED)?;
        let message = Message {
            game_id: head.id.clone(),
            seq: 0,
            id: ids::new(),
            user_id: account.id,
            username: account.username,
            by_player: seat.is_some(),
            text,
            created_at: self.now(),
        };
        db.insert_message(&message).await?;
        receipts::keep(&mut db, self.receipt(once, &message)?).await?;
        self.commit(db, showing_messages(&head)).await?;
        Ok(message)
    }

    pub async fn messages(
        &self,
        caller: Option<&Caller>,
        game_id: &str,
        paging: &Paging,
    ) -> Result<Page<Message>> {
        let head = self.head(caller, game_id).await?;
        let players_only = head.hides_spectators_from(head.seat(caller));
        Ok(self.store.read().await?.messages(game_id, players_only, paging).await?)
    }

    pub(super) async fn erase_messages(&self, user_id: &str) -> Result<()> {
        loop {
            let game_ids = self.store.read().await?.games_with_messages_of(user_id).await?;
            if game_ids.is_empty() {
                return Ok(());
            }
            for game_id in game_ids {
                let mut db = self.store.write().await?;
                let head = db.lock_head(&game_id).await?.ok_or(UNKNOWN)?;
                db.erase_messages(&game_id, user_id).await?;
                self.commit(db, showing_messages(&head)).await?;
            }
        }
    }
}

fn showing_messages(head: &GameSummary) -> Vec<Topic> {
    let inboxes = head.players.iter().map(|player| Topic::inbox(&player.user.id));
    inboxes.chain([Topic::messages(&head.id)]).collect()
}
