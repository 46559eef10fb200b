//! Custom games, as their own scripts draw them.

use actix_web::get;

use super::ServiceConfig;
use crate::api::call::Call;
use crate::api::input::parameters;
use crate::api::problem::Result;
use crate::api::reply;
use crate::games::custom::Drawing;
use crate::model::Caller;

pub fn register(app: &mut ServiceConfig) {
    app.service(get_drawing).service(get_saved_drawing);
}

parameters!(DrawingQuery {
    /// Draw it as it stood after this many moves.
    ply: Option<u32>,
});

/// Draw a custom game
///
/// What the game's own `draw` makes of the caller's view, so that a client can show any custom
/// game.
#[utoipa::path(tag = "games", params(DrawingQuery), responses(
    (status = 200, body = Drawing, description = "The drawing."),
))]
#[get("/v1/games/{id}/drawing")]
async fn get_drawing(call: Call<Option<Caller>, DrawingQuery>) -> Result {
    let (app, who) = (call.app(), call.who);
    let mut game = app.games.watch(who, call.id()?).await?;
    if let Some(ply) = call.query.ply.filter(|&ply| ply != game.summary.ply) {
        game = app.history.game_at(who, &game, ply).await?;
    }
    reply::found(&call.request, &app.games.drawing(who, &game).await?)
}

/// Draw a saved custom game
///
/// What the game's own `draw` makes of the view in the save's `state`.
#[utoipa::path(tag = "saved-games", security(("bearer" = [])), params(DrawingQuery), responses(
    (status = 200, body = Drawing, description = "The drawing."),
))]
#[get("/v1/saved-games/{id}/drawing")]
async fn get_saved_drawing(call: Call<Caller, DrawingQuery>) -> Result {
    let drawing = call.app().saves.drawing(call.who, call.id()?, call.query.ply).await?;
    reply::found(&call.request, &drawing)
}
