//! Following many things in one request.

use std::time::Duration;

use actix_web::get;

use super::ServiceConfig;
use crate::api::call::{Call, TOKEN_NEEDED};
use crate::api::events::{self, Events, Format};
use crate::api::input::{self, parameters};
use crate::api::problem::Result;
use crate::api::shapes::updates::Updates;
use crate::api::tagged::{Tagged, to_json};
use crate::app::{self, Follower};
use crate::limits::Allowance;
use crate::model::feed::{FeedCursor, Interests};
use crate::model::{self, Caller, Error};

const LAST_EVENT_ID: &str = "Last-Event-ID";
/// A stream looks at all its things this often, as a held request does when its time is up.
const STREAMS_WAIT: Duration = Duration::from_secs(60);
const SERVER_SENT: Format = Format {
    content_type: "text/event-stream",
    filler: ":\n\n",
    filler_every: Duration::from_secs(10),
};

pub fn register(app: &mut ServiceConfig) {
    app.service(get_updates).service(stream_updates);
}

parameters!(UpdatesQuery: waits {
    /// The ids of games, separated by commas. A request may name 200 ids in all.
    games: Option<String>,
    /// The ids of games whose messages to follow.
    chats: Option<String>,
    /// The ids of challenges.
    challenges: Option<String>,
    /// The caller's active games and open challenges, also those that begin later, up to and
    /// including their end.
    mine: Option<bool>,
    /// The first page of open public challenges.
    lobby: Option<bool>,
    /// The `cursor` of the last answer. Without it, everything is listed.
    after: Option<String>,
});

type UpdatesCall = Call<Option<Caller>, UpdatesQuery>;

fn interests(call: &UpdatesCall) -> model::Result<Interests> {
    let UpdatesQuery { games, chats, challenges, mine, lobby, .. } = &call.query;
    let [games, chats, challenges] =
        [games, chats, challenges].map(|list| list.as_deref().unwrap_or_default());
    let mine = mine.unwrap_or(false);
    if mine && call.who.is_none() {
        return Err(TOKEN_NEEDED);
    }
    let lobby = lobby.unwrap_or(false).then(|| input::first_page_of("/v1/challenges"));
    Ok(Interests { mine, lobby, ..Interests::of_lists(games, chats, challenges)? })
}

/// An empty one counts as none, so that a loop in a shell needs no special first round.
fn cursor(field: &str, text: Option<&str>) -> model::Result<Option<FeedCursor>> {
    let parsed = text.filter(|text| !text.is_empty()).map(str::parse).transpose();
    parsed.map_err(|message: &str| Error::invalid(field, message))
}

async fn follow(
    call: &UpdatesCall,
    cursor: Option<FeedCursor>,
    will_wait: bool,
) -> model::Result<(Follower<'_>, app::Updates)> {
    let followed = call
        .app()
        .feed
        .follow((call.who, call.spender()), interests(call)?, cursor, will_wait)
        .await?;
    call.charge(Allowance::Reads, followed.1.surcharge());
    Ok(followed)
}

async fn tagged(call: &UpdatesCall, updates: &app::Updates) -> model::Result<Tagged> {
    let answer = Tagged::json(&Updates::new(updates).await?)?;
    if updates.surcharge() > 0 {
        answer.compress_aside(&call.request).await;
    }
    Ok(answer)
}

/// Follow many things
///
/// What has changed since `after` in any number of games, chats and challenges. Each item is what
/// its own route gives the caller. `wait` holds the request while nothing has changed, and with
/// `after` the answer is always 200.
#[utoipa::path(tag = "updates", params(UpdatesQuery), responses(
    (status = 200, body = Updates, description = "What has changed, which may be nothing."),
))]
#[get("/v1/updates")]
async fn get_updates(call: UpdatesCall) -> Result {
    let Some(after) = cursor("after", call.query.after.as_deref())? else {
        return Box::pin(everything(&call)).await;
    };
    let wait = call.query.wait.0;
    let (mut follower, mut updates) = follow(&call, Some(after), !wait.is_zero()).await?;
    if updates.is_empty() && !wait.is_zero() {
        updates = follower.next(wait).await?;
        call.charge(Allowance::Reads, updates.surcharge());
    }
    Ok(tagged(&call, &updates).await?.always(&call.request))
}

/// The answer without a cursor, which is held only while `If-None-Match` names it.
async fn everything(call: &UpdatesCall) -> Result {
    let wait = call.query.wait.0;
    let (mut follower, updates) = follow(call, None, !wait.is_zero()).await?;
    let mut answer = tagged(call, &updates).await?;
    if !wait.is_zero() && answer.tag.is_known_to(&call.request) {
        follower.skip_the_rest_of(&updates);
        drop((updates, answer));
        follower.next(wait).await?;
        answer = tagged(call, &follow(call, None, false).await?.1).await?;
    }
    Ok(answer.if_new(&call.request))
}

#[derive(utoipa::IntoParams)]
#[into_params(parameter_in = Header)]
#[expect(dead_code, reason = "it only describes the header")]
struct LastEventId {
    /// The `id` of the last event. It takes the place of `after`.
    #[param(rename = "Last-Event-ID", nullable = false)]
    id: Option<String>,
}

/// Follow many things as a stream
///
/// The answers of `GET /v1/updates` as server-sent events, each with its cursor as its `id`. A
/// comment comes every 10 seconds. The stream ends when its token does, and ignores `wait`.
#[utoipa::path(tag = "updates", params(UpdatesQuery, LastEventId), responses(
    (status = 200, body = String, content_type = "text/event-stream",
        description = "Events whose `data` is an `Updates`."),
))]
#[get("/v1/updates/stream")]
async fn stream_updates(call: UpdatesCall) -> Result {
    let last_event = call.request.headers().get(LAST_EVENT_ID);
    let last_event = last_event.map(|id| String::from_utf8_lossy(id.as_bytes()));
    let after = match cursor(LAST_EVENT_ID, last_event.as_deref())? {
        None => cursor("after", call.query.after.as_deref())?,
        resumed => resumed,
    };
    let source = async |events: &Events<Option<Caller>, UpdatesQuery>| {
        let send = async |updates: app::Updates| {
            let data = to_json(&Updates::new(&updates).await?)?;
            let (cursor, surcharge) = (updates.cursor.clone(), updates.surcharge());
            // A slow reader must not keep the turn that a large one holds.
            drop(updates);
            events.check_token().await?;
            let event = [b"id: ", cursor.as_bytes(), b"\ndata: ", &data, b"\n"].concat();
            events.send(event, surcharge).await
        };
        let is_resumed = after.is_some();
        let (mut follower, first) = follow(events.call, after, true).await?;
        follower.hold()?;
        // Something must be sent, or the reader would not even get the headers.
        if is_resumed && first.is_empty() {
            events.send_filler().await?
        } else {
            send(first).await?
        }
        while !follower.must_end() {
            let updates = follower.next(STREAMS_WAIT).await?;
            if !updates.is_empty() {
                send(updates).await?;
            }
        }
        Ok(())
    };
    events::stream(call, &SERVER_SENT, source).await
}
