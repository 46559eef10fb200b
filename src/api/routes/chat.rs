//! Chat and spectators.

use actix_web::{delete, get, post};
use serde::Deserialize;
use utoipa::ToSchema;

use super::ServiceConfig;
use crate::api::call::{Call, Nothing};
use crate::api::idempotency::IdempotencyKey;
use crate::api::input::{PageQuery, ReasonQuery, parameters};
use crate::api::problem::Result;
use crate::api::reply;
use crate::api::shapes::message::{Message, MessageList};
use crate::api::shapes::user::UserList;
use crate::api::tagged::Tagged;
use crate::live::Shared;
use crate::model::{Caller, UserFilter, Whereabouts};

pub fn register(app: &mut ServiceConfig) {
    app.service(list_messages).service(send_message).service(delete_message);
    app.service(list_spectators);
}

parameters!(MessagesQuery: waits, paged {
    /// Only the messages after the one with this id. With `wait`: answer 200 once there is one, or
    /// when the time is up.
    after: Option<String>,
});

/// List a game's messages
///
/// Oldest first. In a rated game, players see spectators' messages only after the end. Those of
/// users that the caller has blocked are left out. With `If-None-Match`, `wait` holds the request
/// until the list changes.
#[utoipa::path(tag = "chat", params(MessagesQuery), responses(
    (status = 200, body = MessageList, description = "A page of messages."),
))]
#[get("/v1/games/{id}/messages")]
async fn list_messages(call: Call<Option<Caller>, MessagesQuery>) -> Result {
    let (id, paging) = (call.id()?, call.paging()?);
    let (chat, after) = (&call.app().chat, &call.query.after);
    let read = async |view, shared: &Shared| {
        let render = async || {
            let messages = chat.list(view, after.as_deref(), &paging).await?;
            Ok((messages.items.is_empty(), Tagged::json(&MessageList::from(messages))?))
        };
        shared.once((view, after.clone(), paging.clone()), render).await
    };
    let waits_for_a_message = after.is_some() && !reply::is_conditional(&call.request);
    let ready = |(is_empty, answer): &(bool, Tagged)| {
        if waits_for_a_message { !is_empty } else { !answer.tag.is_known_to(&call.request) }
    };
    let (_, answer) = chat.wait_for(call.who, (id, call.query.wait.0), read, ready).await?;
    Ok(answer.if_new(&call.request))
}

/// Something to say.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"text": "Good luck!"}))]
struct NewMessage {
    #[schema(min_length = 1, max_length = 500)]
    text: String,
}

/// Send a message
///
/// Anyone signed in who can see the game can, also after it has ended.
#[utoipa::path(tag = "chat", params(IdempotencyKey), request_body = NewMessage, responses(
    (status = 201, body = Message, description = "The message."),
    (status = 403, description = "`muted`"),
    (status = 409, description = "`limit_reached`"),
))]
#[post("/v1/games/{id}/messages")]
async fn send_message(call: Call<Caller, Nothing, NewMessage>) -> Result {
    let present = |message| reply::answer(201, None, &Message::from(message));
    let (chat, text) = (&call.app().chat, &call.body.text);
    let say = async |idempotency: &_| chat.say(call.who, call.id()?, text, idempotency).await;
    call.at_most_once(present, say).await
}

/// Delete a message
///
/// For its writer, with the scope `chat`. Staff can delete any message that they can see or that a
/// report names, with the scope `moderate`.
#[utoipa::path(tag = "chat", params(ReasonQuery), responses(
    (status = 204, description = "The message is gone."),
    (status = 403, description = "`forbidden`"),
))]
#[delete("/v1/games/{id}/messages/{message_id}")]
async fn delete_message(call: Call<Caller, ReasonQuery>) -> Result {
    let which = (call.id()?, call.path("message_id").parse()?);
    call.app().chat.delete(call.who, which, call.query.reason.as_deref()).await?;
    reply::no_content()
}

/// List a game's spectators
///
/// The signed-in users without a seat who looked at the game in the last minute.
#[utoipa::path(tag = "chat", params(PageQuery), responses(
    (status = 200, body = UserList, description = "A page of users."),
))]
#[get("/v1/games/{id}/spectators")]
async fn list_spectators(call: Call<Option<Caller>, PageQuery>) -> Result {
    let paging = call.paging()?;
    let game = call.app().games.summary(call.who, call.id()?).await?;
    let watching = UserFilter::at(Whereabouts::Watching(game.id));
    let page = call.app().users.list(&watching, &paging).await?;
    reply::found(&call.request, &UserList::from(page))
}
