//! Chat.

use super::{Badges, Blocker, GameId, MessageId, UserId};
use crate::rules::Millis;

/// How far a game's chat has come, or the players' part of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ChatTally {
    pub messages: u32,
    /// How often messages that were written already have changed or gone.
    pub edits: u32,
}

#[derive(Debug, Clone)]
pub struct Message {
    pub id: MessageId,
    pub game_id: GameId,
    pub user_id: UserId,
    pub username: String,
    pub badges: Badges,
    pub by_player: bool,
    pub text: String,
    pub created_at: Millis,
}

/// The messages that someone has been admitted to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct ChatView {
    pub game_id: GameId,
    pub players_only: bool,
    /// The viewer, if some writers may be hidden from it.
    pub blocker: Option<Blocker>,
}

impl ChatView {
    pub fn blocker_id(self) -> Option<UserId> {
        self.blocker.map(|blocker| blocker.user_id)
    }
}
