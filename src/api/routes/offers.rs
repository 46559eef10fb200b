//! What a player can do besides moving.

use actix_web::{delete, post};
use serde::Deserialize;
use utoipa::ToSchema;

use super::ServiceConfig;
use super::moves::{SeenVersion, played};
use crate::api::call::{Call, Nothing};
use crate::api::problem::Result;
use crate::api::shapes::game::Game;
use crate::model::Caller;
use crate::table::{Act, Command, OfferKind};

pub fn register(app: &mut ServiceConfig) {
    app.service(resign).service(abort);
    app.service(make_offer).service(accept_offer).service(cancel_offer);
}

async fn carry_out<Body>(
    call: &Call<Caller, Nothing, Body>,
    act: Act,
    version: Option<SeenVersion>,
) -> Result {
    let command = Command::new(act, version.map(|seen| seen.0));
    let game = call.app().play.command(call.who, call.id()?, command).await?;
    played(&call.request, &game, call.who)
}

/// Resign
///
/// At any time, on turn or not.
#[utoipa::path(tag = "games", responses(
    (status = 200, body = Game, description = "The game: finished, or going on without the caller."),
    (status = 403, description = "`not_a_player`"),
    (status = 409, description = "`game_over`"),
))]
#[post("/v1/games/{id}/resign")]
async fn resign(call: Call<Caller>) -> Result {
    carry_out(&call, Act::Resign, None).await
}

/// Abort a game
///
/// Ends it with no result: before one's own first move (not in a rated card game), or at any time
/// if it is `abortable`.
#[utoipa::path(tag = "games", responses(
    (status = 200, body = Game, description = "The aborted game."),
    (status = 403, description = "`not_a_player`"),
    (status = 409, description = "`game_over`, `not_abortable`"),
))]
#[post("/v1/games/{id}/abort")]
async fn abort(call: Call<Caller>) -> Result {
    carry_out(&call, Act::Abort, None).await
}

/// An offer to make.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"type": "draw"}))]
struct NewOffer {
    #[serde(rename = "type")]
    kind: OfferKind,
    /// The version that the player saw. With it, a retry is safe.
    #[schema(value_type = Option<i64>, minimum = 0)]
    version: Option<SeenVersion>,
}

/// Offer a draw, or ask for a takeback
///
/// For two-player board games. A draw offer stands until the other player moves; it ends the game
/// at once if it crosses another, or if a draw can be claimed. A takeback goes back to just before
/// the asker's last move, and lapses with any move.
#[utoipa::path(tag = "games", request_body = NewOffer, responses(
    (status = 200, body = Game, description = "The game with the offer."),
    (status = 403, description = "`not_a_player`"),
    (status = 409, description = "`game_over`, `stale_version`, `offer_not_allowed`"),
))]
#[post("/v1/games/{id}/offers")]
async fn make_offer(call: Call<Caller, Nothing, NewOffer>) -> Result {
    carry_out(&call, Act::Offer(call.body.kind), call.body.version).await
}

/// The acceptance of an offer.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"version": 12}))]
struct Acceptance {
    /// The version that the player saw. With it, a retry is safe.
    #[schema(value_type = Option<i64>, minimum = 0)]
    version: Option<SeenVersion>,
}

/// Accept an offer
///
/// A draw ends the game. A takeback also restores both clocks.
#[utoipa::path(tag = "games", request_body = Acceptance, responses(
    (status = 200, body = Game, description = "The game afterwards."),
    (status = 403, description = "`not_a_player`"),
    (status = 409, description = "`game_over`, `stale_version`, `no_such_offer`"),
))]
#[post("/v1/games/{id}/offers/{type}/accept")]
async fn accept_offer(call: Call<Caller, Nothing, Acceptance>) -> Result {
    carry_out(&call, Act::Accept(call.path_as("type", "type of offer")?), call.body.version).await
}

/// Decline or withdraw an offer
///
/// It can't be repeated until a move has been made.
#[utoipa::path(tag = "games", responses(
    (status = 200, body = Game, description = "The game without the offer."),
    (status = 403, description = "`not_a_player`"),
    (status = 409, description = "`game_over`, `no_such_offer`"),
))]
#[delete("/v1/games/{id}/offers/{type}")]
async fn cancel_offer(call: Call<Caller>) -> Result {
    carry_out(&call, Act::Cancel(call.path_as("type", "type of offer")?), None).await
}
