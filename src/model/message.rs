//! A line of chat.

use super::{GameId, MessageId, UserId};
use crate::rules::Millis;

#[derive(Debug, Clone)]
pub struct Message {
    pub id: MessageId,
    pub game_id: GameId,
    pub user_id: UserId,
    pub username: String,
    pub by_player: bool,
    pub text: String,
    pub created_at: Millis,
}
