//! Finding a game.

use actix_web::http::header;
use actix_web::{HttpResponse, post};

use super::ServiceConfig;
use super::challenges::created;
use crate::api::call::Call;
use crate::api::idempotency::IdempotencyKey;
use crate::api::input::WaitQuery;
use crate::api::problem::Result;
use crate::api::shapes::challenge::Challenge;
use crate::api::shapes::proposal::Seek;
use crate::api::tagged::to_json;
use crate::model::{Caller, ChallengeId};

pub fn register(app: &mut ServiceConfig) {
    app.service(seek);
}

type SeekCall = Call<Caller, WaitQuery, Seek>;

/// Find a game
///
/// Joins the oldest open public challenge that fits, or else opens one, in one step. With `wait`,
/// the answer is then held until that challenge is no longer open.
#[utoipa::path(tag = "challenges", params(WaitQuery, IdempotencyKey), request_body = Seek, responses(
    (status = 200, body = Challenge, description = "A challenge that was open already."),
    (status = 201, body = Challenge, description = "A new challenge."),
    (status = 403, description = "`forbidden`, `blocked`"),
    (status = 409, description = "`limit_reached`"),
))]
#[post("/v1/seeks")]
async fn seek(call: SeekCall) -> Result {
    let (setup, proposal) = (call.body.setup()?, call.body.proposal()?);
    let seeks = &call.app().seeks;
    let find = async |idempotency: &_| seeks.seek(call.who, &setup, proposal, idempotency).await;
    let response = Box::pin(call.make_or_find(created, find)).await?;
    // The caller has its seat, so nothing that goes wrong now may look like a failure.
    Ok(match after_waiting(&call, &response).await {
        Some(body) => response.set_body(body).map_into_boxed_body(),
        None => response,
    })
}

/// The challenge that `first` names, once it is closed or the wait is over.
async fn after_waiting(call: &SeekCall, first: &HttpResponse) -> Option<Vec<u8>> {
    let wait = Some(call.query.duration()).filter(|wait| !wait.is_zero())?;
    let location = first.headers().get(header::LOCATION)?.to_str().ok()?;
    let id: ChallengeId = location.rsplit('/').next()?.parse().ok()?;
    let app = call.app();
    let held = app.challenges.wait_until_closed(&app.waiting, Some(call.who), (id, wait));
    to_json(&Challenge::from(held.await.ok()?)).ok()
}
