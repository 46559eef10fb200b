//! The handlers, a file for each resource. The contract is generated from their annotations.

mod auth;
mod challenges;
mod chat;
mod files;
mod games;
mod inbox;
mod kinds;
mod moves;
mod offers;
mod operations;
mod results;
mod sandbox;
mod saves;
mod seeks;
mod ulti;
mod updates;
mod users;

use utoipa_actix_web::service_config::ServiceConfig;

pub use challenges::ChallengeUntil;
pub use games::GameUntil;

/// Routes are tried in order, so the busiest come first, and `me` before any other name.
pub fn register(app: &mut ServiceConfig) {
    app.service(moves::play_move).service(games::get_game);
    updates::register(app);
    moves::register(app);
    games::register(app);
    offers::register(app);
    inbox::register(app);
    operations::register(app);
    challenges::register(app);
    seeks::register(app);
    chat::register(app);
    results::register(app);
    kinds::register(app);
    ulti::register(app);
    files::register(app);
    saves::register(app);
    auth::register(app);
    users::register(app);
    sandbox::register(app);
}
