//! Chat.

use serde::Serialize;
use utoipa::ToSchema;

use super::user::Badges;
use super::{Time, list};
use crate::model::{self, MessageId};

/// A line of chat.
#[derive(Serialize, ToSchema)]
pub struct Message {
    #[schema(value_type = String)]
    id: MessageId,
    #[schema(example = "north")]
    username: String,
    #[serde(flatten)]
    badges: Badges,
    /// As it was sent. Show it as text, never as markup.
    #[schema(example = "Good luck!")]
    text: String,
    created_at: Time,
}

list!(MessageList of Message);

impl From<model::Message> for Message {
    fn from(model::Message { id, username, badges, text, created_at, .. }: model::Message) -> Self {
        Self { id, username, badges: badges.into(), text, created_at: Time(created_at) }
    }
}
