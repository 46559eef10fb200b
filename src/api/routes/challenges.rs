//! Challenges.

use actix_web::{delete, get, post};
use serde::Deserialize;
use utoipa::ToSchema;

use super::ServiceConfig;
use crate::api::call::{Call, Nothing, TOKEN_NEEDED};
use crate::api::idempotency::IdempotencyKey;
use crate::api::input::parameters;
use crate::api::problem::{Problem, Result};
use crate::api::reply;
use crate::api::shapes::challenge::{Challenge, ChallengeList};
use crate::api::shapes::proposal::NewChallenge;
use crate::api::tagged::Tagged;
use crate::games::Kind;
use crate::live::Topic;
use crate::model::{self, Answer, Caller, ChallengeFilter, ChallengeStatus, Role};

pub fn register(app: &mut ServiceConfig) {
    app.service(create_challenge).service(list_challenges).service(get_challenge);
    app.service(accept_challenge).service(decline_challenge).service(withdraw_challenge);
    app.service(rematch);
}

pub fn created(challenge: model::Challenge) -> model::Result<Answer> {
    let location = format!("/v1/challenges/{}", challenge.id);
    reply::answer(201, Some(location), &Challenge::from(challenge))
}

/// Create a challenge
///
/// Every game starts as one. The game begins when the last seat is taken.
#[utoipa::path(tag = "challenges", params(IdempotencyKey), request_body = NewChallenge, responses(
    (status = 201, body = Challenge, description = "The challenge."),
    (status = 403, description = "`sandbox_only`, `forbidden`, `blocked`"),
    (status = 409, description = "`limit_reached`"),
))]
#[post("/v1/challenges")]
async fn create_challenge(call: Call<Caller, Nothing, NewChallenge>) -> Result {
    let (setup, proposal) = (call.body.setup()?, call.body.proposal()?);
    let challenges = &call.app().challenges;
    let create =
        async |idempotency: &_| challenges.create(call.who, &setup, proposal, idempotency).await;
    call.at_most_once(created, create).await
}

parameters!(ChallengesQuery: waits, paged {
    /// Only this kind of game.
    kind: Option<Kind>,
    /// A username, or `me`.
    creator: Option<String>,
    /// Only the caller's own, sent or received.
    role: Option<Role>,
    /// With `role`: another status than `open`.
    status: Option<ChallengeStatus>,
    /// If true, only those with a seat that is open to anyone.
    free_seat: Option<bool>,
});

/// List challenges
///
/// The open ones that are public or involve the caller, newest first. With `If-None-Match`, `wait`
/// holds the request until the list changes.
#[utoipa::path(tag = "challenges", params(ChallengesQuery), responses(
    (status = 200, body = ChallengeList, description = "A page of challenges."),
))]
#[get("/v1/challenges")]
async fn list_challenges(call: Call<Option<Caller>, ChallengesQuery>) -> Result {
    let ChallengesQuery { kind, role, status, wait, .. } = call.query;
    if role.is_some() && call.who.is_none() {
        return Err(TOKEN_NEEDED.into());
    } else if role.is_none() && status.is_some_and(|status| status != ChallengeStatus::Open) {
        return Err(Problem::invalid("status", "needs role=sent or role=received"));
    }
    let paging = call.paging()?;
    let creator = call.app().users.whose(call.who, call.query.creator.as_deref()).await?;
    let free_seat = call.query.free_seat.unwrap_or(false);
    let filter = ChallengeFilter { viewer: call.user_id(), creator, kind, role, status, free_seat };
    let render = |page| Tagged::json(&ChallengeList::from(page));
    let is_new = |list: &Tagged| !list.tag.is_known_to(&call.request);
    let list = call.app().lobby.wait_for(call.who, (&filter, &paging, wait.0), render, is_new);
    Ok(list.await?.if_new(&call.request))
}

/// What to wait for in a challenge.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ChallengeUntil {
    Closed,
}

parameters!(ChallengeQuery: waits {
    /// With `wait`: answer 200 once it is no longer open, or when the time is up.
    until: Option<ChallengeUntil>,
});

/// Get a challenge
///
/// Whoever has the id can read it, also after it closes. With `If-None-Match`, `wait` holds the
/// request until it changes.
#[utoipa::path(tag = "challenges", params(ChallengeQuery), responses(
    (status = 200, body = Challenge, description = "The challenge."),
))]
#[get("/v1/challenges/{id}")]
async fn get_challenge(call: Call<Option<Caller>, ChallengeQuery>) -> Result {
    let (app, id, wait) = (call.app(), call.id()?, call.query.wait.0);
    if call.query.until.is_none() {
        let render = async |_: &_| Tagged::json(&Challenge::from(app.challenges.find(id).await?));
        return reply::when_new(&call, (Topic::Challenge(id), wait), render).await;
    }
    let challenge = app.challenges.wait_until_closed(&app.waiting, call.who, (id, wait)).await?;
    Ok(Tagged::json(&Challenge::from(challenge))?.always(&call.request))
}

/// Accept a challenge
///
/// Takes the caller's seat, or a free one. The last seat starts the game. Repeating it changes
/// nothing.
#[utoipa::path(tag = "challenges", responses(
    (status = 200, body = Challenge, description = "The challenge, with `game_id` if it is full."),
    (status = 403, description = "`forbidden`, `blocked`"),
    (status = 409, description = "`challenge_closed`, `own_challenge`, `limit_reached`"),
))]
#[post("/v1/challenges/{id}/accept")]
async fn accept_challenge(call: Call<Caller>) -> Result {
    reply::ok(&Challenge::from(call.app().challenges.accept(call.who, call.id()?).await?))
}

/// Decline a challenge
///
/// An invited user closes it. One who took an open seat frees that seat.
#[utoipa::path(tag = "challenges", responses(
    (status = 200, body = Challenge, description = "The challenge."),
    (status = 403, description = "`forbidden`"),
    (status = 409, description = "`challenge_closed`, `own_challenge`"),
))]
#[post("/v1/challenges/{id}/decline")]
async fn decline_challenge(call: Call<Caller>) -> Result {
    reply::ok(&Challenge::from(call.app().challenges.decline(call.who, call.id()?).await?))
}

/// Withdraw a challenge
///
/// Only its creator can. Repeating it changes nothing.
#[utoipa::path(tag = "challenges", responses(
    (status = 204, description = "The challenge is withdrawn."),
    (status = 403, description = "`forbidden`"),
    (status = 409, description = "`challenge_closed`"),
))]
#[delete("/v1/challenges/{id}")]
async fn withdraw_challenge(call: Call<Caller>) -> Result {
    call.app().challenges.withdraw(call.who, call.id()?).await?;
    reply::no_content()
}

/// Offer or accept a rematch
///
/// Once a game is over, challenges the same players on the same terms, each one seat further on.
/// If a rematch is on offer already, this accepts it.
#[utoipa::path(tag = "challenges", params(IdempotencyKey), responses(
    (status = 200, body = Challenge, description = "The rematch that was on offer."),
    (status = 201, body = Challenge, description = "A new challenge."),
    (status = 403, description = "`not_a_player`, `forbidden`, `blocked`"),
    (status = 409, description = "`game_not_over`, `limit_reached`"),
))]
#[post("/v1/games/{id}/rematch")]
async fn rematch(call: Call<Caller>) -> Result {
    let rematches = &call.app().rematches;
    let offer =
        async |idempotency: &_| rematches.offer_or_accept(call.who, call.id()?, idempotency).await;
    call.make_or_find(created, offer).await
}
