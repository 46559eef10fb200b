//! The handlers, a file for each resource. The contract is generated from their annotations.

mod auth;
mod blocks;
mod challenges;
mod chat;
mod drawings;
mod files;
mod games;
mod inbox;
mod invitations;
mod kinds;
mod mail;
mod moves;
mod offers;
mod operations;
mod own_data;
mod reports;
mod results;
mod reviews;
mod sanctions;
mod sandbox;
mod saves;
mod seeks;
mod staff;
mod standings;
mod tournaments;
mod ulti;
mod updates;
mod users;

use actix_web::dev::HttpServiceFactory;
use actix_web::web;
use utoipa_actix_web::{OpenApiFactory, service_config};

pub use challenges::ChallengeUntil;
pub use games::GameUntil;
pub use standings::TournamentFile;

/// What the handlers are registered with. Their schemas are slow to build, so workers do without.
pub enum ServiceConfig<'a, 'b> {
    Worker(&'a mut web::ServiceConfig),
    Contract(&'a mut service_config::ServiceConfig<'b>),
}

impl ServiceConfig<'_, '_> {
    fn service(
        &mut self,
        handler: impl HttpServiceFactory + OpenApiFactory + 'static,
    ) -> &mut Self {
        match self {
            Self::Worker(app) => _ = app.service(handler),
            Self::Contract(app) => _ = app.service(handler),
        }
        self
    }
}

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
    tournaments::register(app);
    standings::register(app);
    results::register(app);
    kinds::register(app);
    ulti::register(app);
    files::register(app);
    saves::register(app);
    drawings::register(app);
    reviews::register(app);
    auth::register(app);
    users::register(app);
    staff::register(app);
    sanctions::register(app);
    reports::register(app);
    blocks::register(app);
    invitations::register(app);
    mail::register(app);
    own_data::register(app);
    sandbox::register(app);
}
