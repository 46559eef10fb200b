//! A game's chat. Lichess has two rooms, and we note whether a player or a spectator has written.

use std::time::Duration;

use serde::Deserialize;
use serde_json::json;

use super::{ok, reply};
use crate::api::problem::Result;
use crate::app::Idempotency;
use crate::lichess::call::{Call, named_game};
use crate::model::{Caller, ChatView, Walk};

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Room {
    Player,
    Spectator,
}

#[derive(Deserialize)]
pub struct Line {
    room: Room,
    text: String,
}

pub async fn say(call: Call<Caller, Line>) -> Result {
    let (chat, id, Line { room, text }) =
        (&call.app().chat, named_game(&call).await?, &call.body.0);
    match room {
        Room::Player => chat.say(call.who, id, text, &Idempotency::NONE).await?,
        Room::Spectator => chat.say_to_spectators(call.who, id, text).await?,
    };
    ok()
}

/// The players' room.
pub async fn list(call: Call<Caller>) -> Result {
    let (chat, id) = (&call.app().chat, named_game(&call).await?);
    let read = async |view, _: &_| {
        let view = ChatView { players_only: true, ..view };
        let mut messages = Walk::new(async |page| chat.list(view, None, page).await);
        let mut lines = Vec::new();
        while let Some(message) = messages.next().await? {
            lines.push(json!({"text": message.text, "user": message.username}));
        }
        Ok(lines)
    };
    reply(chat.wait_for(Some(call.who), (id, Duration::ZERO), read, |_| true).await?.into())
}
