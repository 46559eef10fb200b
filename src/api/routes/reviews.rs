//! Reviews of games and of saved games.

use actix_web::{get, post};

use super::ServiceConfig;
use crate::api::call::{Call, Identity};
use crate::api::input::WaitQuery;
use crate::api::problem::Result;
use crate::api::reply;
use crate::api::shapes::review::Review;
use crate::api::tagged::Tagged;
use crate::model::{self, Caller, Reviewed};

pub fn register(app: &mut ServiceConfig) {
    app.service(review_game).service(get_review);
    app.service(review_saved_game).service(get_saved_review);
}

async fn ask(call: &Call<Caller>, reviewed: Reviewed) -> Result {
    let (review, is_new) = call.app().reviews.ask(call.who, reviewed).await?;
    if is_new { reply::created(&Review::new(&review)?) } else { reply::ok(&Review::new(&review)?) }
}

async fn read(call: &Call<impl Identity, WaitQuery>, reviewed: Reviewed) -> Result {
    let render =
        |review: &model::Review| Ok((review.is_done(), Tagged::json(&Review::new(review)?)?));
    let wants_progress = reply::is_conditional(&call.request);
    let ready = |(is_done, answer): &(bool, Tagged)| {
        *is_done || (wants_progress && !answer.tag.is_known_to(&call.request))
    };
    let waiting = (reviewed, call.query.duration());
    let (_, answer) = call.app().reviews.wait_for(call.who.user(), waiting, render, ready).await?;
    Ok(answer.if_new(&call.request))
}

/// Ask for a game's review
///
/// For a finished game of chess, reversi or tic-tac-toe. It is made once, in the background, for
/// all who may see the game.
#[utoipa::path(tag = "reviews", responses(
    (status = 200, body = Review, description = "The review that was asked for earlier."),
    (status = 201, body = Review, description = "A new review."),
    (status = 409, description = "`game_not_over`, `limit_reached`"),
))]
#[post("/v1/games/{id}/review")]
async fn review_game(call: Call<Caller>) -> Result {
    ask(&call, Reviewed::Game(call.id()?)).await
}

/// Read a game's review
///
/// `wait` holds the request until the review is done, or with `If-None-Match` until it has come
/// further.
#[utoipa::path(tag = "reviews", params(WaitQuery), responses(
    (status = 200, body = Review, description = "The review, as far as it has come."),
    (status = 409, description = "`game_not_over`"),
))]
#[get("/v1/games/{id}/review")]
async fn get_review(call: Call<Option<Caller>, WaitQuery>) -> Result {
    read(&call, Reviewed::Game(call.id()?)).await
}

/// Ask for a saved game's review
///
/// For an imported game, or one that was saved after its end.
#[utoipa::path(tag = "reviews", responses(
    (status = 200, body = Review, description = "The review that was asked for earlier."),
    (status = 201, body = Review, description = "A new review."),
    (status = 409, description = "`game_not_over`, `limit_reached`"),
))]
#[post("/v1/saved-games/{id}/review")]
async fn review_saved_game(call: Call<Caller>) -> Result {
    ask(&call, Reviewed::Save(call.id()?)).await
}

/// Read a saved game's review
///
/// `wait` is as for a game's.
#[utoipa::path(tag = "reviews", security(("bearer" = [])), params(WaitQuery), responses(
    (status = 200, body = Review, description = "The review, as far as it has come."),
    (status = 409, description = "`game_not_over`"),
))]
#[get("/v1/saved-games/{id}/review")]
async fn get_saved_review(call: Call<Caller, WaitQuery>) -> Result {
    read(&call, Reviewed::Save(call.id()?)).await
}
