//! Everything that a user has open, behind one held request.

use actix_web::get;
use serde::Serialize;
use utoipa::ToSchema;

use super::ServiceConfig;
use crate::api::call::Call;
use crate::api::input::parameters;
use crate::api::problem::Result;
use crate::api::shapes::challenge::Challenge;
use crate::api::shapes::game::GameSummary;
use crate::api::tagged::Tagged;
use crate::app;
use crate::live::Topic;
use crate::model::{self, Caller};

pub fn register(app: &mut ServiceConfig) {
    app.service(get_inbox);
}

/// What the caller has open.
#[derive(Serialize, ToSchema)]
struct Inbox {
    /// Send it as `after` to wait for a change.
    cursor: String,
    /// The open ones, sent and received.
    challenges: Vec<Challenge>,
    /// The active ones.
    games: Vec<InboxGame>,
}

/// An active game in brief.
#[derive(Serialize, ToSchema)]
struct InboxGame {
    #[serde(flatten)]
    summary: GameSummary,
    /// How many chat messages the caller can see.
    messages: i64,
}

/// The inbox, and its cursor.
fn present(inbox: app::Inbox, caller: Caller) -> model::Result<(Tagged, String)> {
    let game = |summary: &model::GameSummary| {
        let you = summary.viewer(Some(caller));
        let messages = summary.chat_tally(summary.hides_spectators_from(you)).messages.into();
        InboxGame { summary: GameSummary::new(summary, you), messages }
    };
    let mut inbox = Inbox {
        cursor: String::new(),
        games: inbox.games.iter().map(game).collect(),
        challenges: inbox.challenges.into_iter().map(Challenge::from).collect(),
    };
    inbox.cursor = Tagged::json(&inbox)?.tag.bare();
    Ok((Tagged::json(&inbox)?, inbox.cursor))
}

parameters!(InboxQuery: waits {
    /// With `wait`: answer 200 once the inbox differs from the one with this cursor, or when the
    /// time is up.
    after: Option<String>,
});

/// Get my inbox
///
/// The caller's open challenges and active games. One held request serves a whole browser tab, or
/// a bot with a hundred games.
#[utoipa::path(tag = "users", security(("bearer" = [])), params(InboxQuery), responses(
    (status = 200, body = Inbox, description = "The inbox."),
))]
#[get("/v1/users/me/inbox")]
async fn get_inbox(call: Call<Caller, InboxQuery>) -> Result {
    let (caller, after) = (call.who, &call.query.after);
    let read = async |_: &_| present(call.app().inboxes.of(caller.user_id).await?, caller);
    let is_new = |(answer, cursor): &(Tagged, String)| match after {
        Some(after) => after != cursor,
        None => !answer.tag.is_known_to(&call.request),
    };
    let waiting = (Topic::Inbox(caller.user_id), call.query.wait.0);
    let (answer, _) = call.app().waiting.hold(Some(caller), waiting, read, is_new).await?;
    Ok(if after.is_some() { answer.always(&call.request) } else { answer.if_new(&call.request) })
}
