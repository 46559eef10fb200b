//! The handlers, and the scope that each needs.

mod account;
mod challenges;
mod chat;
mod events;
mod exports;
mod game_streams;
mod link;
mod play;
mod proposal;
mod seek;
mod users;

use actix_web::http::Method;
use actix_web::middleware::from_fn;
use actix_web::web::{self, ServiceConfig};
use actix_web::{FromRequest, Handler, HttpResponse, Resource, guard};
use serde_json::json;

use super::errors;
use crate::api::problem::Result;
use crate::model::Scope::{self, Chat, Play, Read};

pub fn register(app: &mut ServiceConfig) {
    // The two differ only in who may use them on Lichess.
    let in_game = |api| web::scope(api).configure(register_game_routes);
    let api = web::scope("/api").service(in_game("/bot/game")).service(in_game("/board/game"));
    let game = web::scope("/game").service(get("/export/{id}", "export", exports::one));
    for scope in [api.configure(register_other_routes), game] {
        app.service(
            scope.default_service(web::to(errors::not_offered)).wrap(from_fn(errors::reshape)),
        );
    }
}

/// They come after all others, so that they hide none.
pub fn register_links(app: &mut ServiceConfig) {
    for path in ["/{id:[0-9A-Za-z]{12}}", "/{id:[0-9A-Za-z]{12}}/{side:white|black}"] {
        app.service(get(path, "link", link::to_game));
    }
}

fn register_game_routes(app: &mut ServiceConfig) {
    app.service(post("/{id}/move/{move}", "move", Play, play::make_move))
        .service(get("/stream/{id}", "stream_game", game_streams::for_player))
        .service(post("/{id}/draw/{answer}", "draw", Play, play::draw))
        .service(post("/{id}/takeback/{answer}", "takeback", Play, play::takeback))
        .service(post("/{id}/resign", "resign", Play, play::resign))
        .service(post("/{id}/abort", "abort", Play, play::abort))
        .service(post("/{id}/chat", "say", Chat, chat::say))
        .service(get("/{id}/chat", "chat", chat::list))
        .default_service(web::to(errors::not_offered));
}

fn register_other_routes(app: &mut ServiceConfig) {
    app.service(get("/stream/event", "stream_events", events::stream))
        .service(get("/stream/game/{id}", "watch", game_streams::for_anyone))
        .service(post("/token/test", "test_tokens", Read, account::test_tokens))
        .service(get("/account", "account", account::profile))
        .service(get("/account/playing", "playing", account::playing))
        .service(post("/bot/account/upgrade", "upgrade", Play, account::upgrade))
        .service(get("/bot/online", "online_bots", users::online_bots))
        .service(get("/users/status", "statuses", users::statuses))
        .service(get("/user/{username}", "user", users::profile))
        .service(get("/games/user/{username}", "export_user", exports::of_user))
        .service(post("/board/seek", "seek", Play, seek::seek))
        .service(get("/challenge", "challenges", challenges::list))
        .service(post("/challenge/ai", "challenge_ai", Play, challenges::against_ai))
        .route("/challenge/open", web::to(errors::not_offered))
        .service(post("/challenge/{username}", "challenge", Play, challenges::create))
        .service(get("/challenge/{id}/show", "show", challenges::show))
        .service(post("/challenge/{id}/accept", "accept", Play, challenges::accept))
        .service(post("/challenge/{id}/decline", "decline", Play, challenges::decline))
        .service(post("/challenge/{id}/cancel", "cancel", Play, challenges::cancel));
}

fn get<Call: FromRequest + 'static>(
    path: &str,
    name: &str,
    handler: impl Handler<Call, Output = Result>,
) -> Resource {
    resource(Method::GET, path, name, Read).to(handler)
}

fn post<Call: FromRequest + 'static>(
    path: &str,
    name: &str,
    scope: Scope,
    handler: impl Handler<Call, Output = Result>,
) -> Resource {
    resource(Method::POST, path, name, scope).to(handler)
}

/// The metrics go by its name.
fn resource(method: Method, path: &str, name: &str, scope: Scope) -> Resource {
    let named = web::resource(path).name(&format!("lichess_{name}"));
    named.guard(guard::Method(method)).app_data(scope)
}

fn reply(value: serde_json::Value) -> Result {
    Ok(HttpResponse::Ok().json(value))
}

fn ok() -> Result {
    reply(json!({"ok": true}))
}
