//! Chat.

use super::{Badges, GameId, MessageId, UserId};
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
