//! A request, and what its path names.

use actix_web::http::header;

use super::fields::{Fields, NoFields};
use super::variant::CHESS;
use crate::api;
use crate::model::{Challenge, ChallengeId, GameId, Result};

/// Its fields are all in `body`, also those that came in the query.
pub type Call<Who, T = NoFields> = api::call::Call<Who, NoFields, Fields<T>>;

pub async fn named_game<Who, T>(call: &Call<Who, T>) -> Result<GameId> {
    let id = call.id().or(Err(GameId::UNKNOWN))?;
    let (game_id, kind) = call.app().challenges.game_of(id).await?;
    (kind == CHESS).then_some(game_id).ok_or(GameId::UNKNOWN)
}

pub async fn named_challenge<Who, T>(call: &Call<Who, T>) -> Result<Challenge> {
    let challenge = call.app().challenges.find(call.id()?).await?;
    (challenge.terms.setup.kind() == CHESS).then_some(challenge).ok_or(ChallengeId::UNKNOWN)
}

/// Whether it asks for JSON or lines of it, and not for PGN.
pub fn wants_json<Who, T>(call: &Call<Who, T>) -> bool {
    let accepted = call.request.headers().get(header::ACCEPT).and_then(|it| it.to_str().ok());
    accepted.is_some_and(|types| types.contains("json"))
}
