//! Saved games.

use actix_web::{delete, get, patch, post};
use serde::Deserialize;
use utoipa::ToSchema;

use super::{ServiceConfig, challenges};
use crate::api::call::{Call, Nothing};
use crate::api::idempotency::IdempotencyKey;
use crate::api::input::parameters;
use crate::api::problem::{Problem, Result};
use crate::api::reply;
use crate::api::shapes::challenge::Challenge;
use crate::api::shapes::game::MoveList;
use crate::api::shapes::proposal::Resumption;
use crate::api::shapes::save::{SavedGame, SavedGameList};
use crate::app::ShownSave;
use crate::games::Kind;
use crate::model::{Caller, Page, SaveFilter, SaveId};

const LONGEST_SEARCH: usize = 200;
const MOST_DELETED_AT_ONCE: usize = 200;

pub fn register(app: &mut ServiceConfig) {
    app.service(save_game).service(list_saved_games).service(get_saved_game);
    app.service(rename_saved_game).service(delete_saved_game).service(delete_saved_games);
    app.service(list_saved_moves).service(resume_saved_game);
}

/// The game to save.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"game_id": "k3VbR0aZ9qLm", "name": "Before the sacrifice", "ply": 24}))]
struct NewSavedGame {
    game_id: String,
    #[schema(min_length = 1, max_length = 200)]
    name: Option<String>,
    /// By default, the game as it is now.
    ply: Option<u32>,
}

/// Save a game
///
/// Any game that the caller can see, at any ply. A card game's save holds only what lasts between
/// deals, as it stood before the deal in progress.
#[utoipa::path(tag = "saved-games", params(IdempotencyKey), request_body = NewSavedGame, responses(
    (status = 201, body = SavedGame, description = "The saved game."),
    (status = 404, description = "`not_found`"),
    (status = 409, description = "`limit_reached`"),
))]
#[post("/v1/saved-games")]
async fn save_game(call: Call<Caller, Nothing, NewSavedGame>) -> Result {
    let NewSavedGame { game_id, name, ply } = &call.body;
    let present = |shown: ShownSave| {
        let location = format!("/v1/saved-games/{}", shown.save.id);
        reply::answer(201, Some(location), &SavedGame::from(shown))
    };
    let (saves, wanted) = (&call.app().saves, (name.as_deref(), *ply));
    let save = async |idempotency: &_| {
        saves.save_game(call.who, game_id.parse()?, wanted, idempotency).await
    };
    call.at_most_once(present, save).await
}

parameters!(SavedGamesQuery: paged {
    /// Only those that have each of these words somewhere in their name or in a tag's value, in
    /// any letter case.
    #[param(max_length = 200)]
    q: Option<String>,
    /// Only this kind of game.
    kind: Option<Kind>,
});

/// List my saved games
///
/// Newest first.
#[utoipa::path(tag = "saved-games", security(("bearer" = [])), params(SavedGamesQuery), responses(
    (status = 200, body = SavedGameList, description = "A page of saved games."),
))]
#[get("/v1/saved-games")]
async fn list_saved_games(call: Call<Caller, SavedGamesQuery>) -> Result {
    let search = call.query.q.clone().unwrap_or_default();
    if search.chars().count() > LONGEST_SEARCH {
        return Err(Problem::invalid("q", format!("may have {LONGEST_SEARCH} characters")));
    }
    let filter = SaveFilter { kind: call.query.kind, search };
    let page = call.app().saves.list(call.who, &filter, &call.paging()?).await?;
    reply::found(&call.request, &SavedGameList::from(page))
}

parameters!(SavedGameQuery {
    /// Show it as it stood after this many moves.
    ply: Option<u32>,
});

/// Get a saved game
///
/// `ply` steps through it.
#[utoipa::path(tag = "saved-games", security(("bearer" = [])), params(SavedGameQuery), responses(
    (status = 200, body = SavedGame, description = "The saved game."),
))]
#[get("/v1/saved-games/{id}")]
async fn get_saved_game(call: Call<Caller, SavedGameQuery>) -> Result {
    let save = call.app().saves.show(call.who, call.id()?, call.query.ply).await?;
    reply::found(&call.request, &SavedGame::from(save))
}

/// A saved game's new name.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"name": "My best game"}))]
struct Renaming {
    #[schema(min_length = 1, max_length = 200)]
    name: String,
}

/// Rename a saved game
///
/// Nothing else of it can change.
#[utoipa::path(tag = "saved-games", request_body = Renaming, responses(
    (status = 200, body = SavedGame, description = "The saved game."),
))]
#[patch("/v1/saved-games/{id}")]
async fn rename_saved_game(call: Call<Caller, Nothing, Renaming>) -> Result {
    let save = call.app().saves.rename(call.who, call.id()?, &call.body.name).await?;
    reply::ok(&SavedGame::from(save))
}

/// Delete a saved game
///
/// Challenges and games that resume it go on.
#[utoipa::path(tag = "saved-games", responses((status = 204, description = "It is gone.")))]
#[delete("/v1/saved-games/{id}")]
async fn delete_saved_game(call: Call<Caller>) -> Result {
    call.app().saves.delete(call.who, call.id()?).await?;
    reply::no_content()
}

/// The saved games to delete.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"ids": ["k3VbR0aZ9qLm", "h8Lq2WcX0aZe"]}))]
struct SavedGameDeletion {
    #[schema(max_items = 200)]
    ids: Vec<String>,
}

/// Delete several saved games
///
/// An id that names none of the caller's is passed over, so repeating this changes nothing.
#[utoipa::path(tag = "saved-games", request_body = SavedGameDeletion, responses(
    (status = 204, description = "They are gone."),
))]
#[post("/v1/saved-games/deletion")]
async fn delete_saved_games(call: Call<Caller, Nothing, SavedGameDeletion>) -> Result {
    if call.body.ids.len() > MOST_DELETED_AT_ONCE {
        return Err(Problem::invalid("ids", format!("may have {MOST_DELETED_AT_ONCE} items")));
    }
    let ids: Vec<SaveId> = call.body.ids.iter().filter_map(|id| id.parse().ok()).collect();
    call.app().saves.delete_all(call.who, &ids).await?;
    reply::no_content()
}

parameters!(SavedMovesQuery: paged {
    /// Only the moves after this version, which here is the ply.
    #[param(minimum = 0)]
    after_version: Option<i64>,
});

/// List a saved game's moves
///
/// Oldest first. Each has the time of the save.
#[utoipa::path(tag = "saved-games", security(("bearer" = [])), params(SavedMovesQuery), responses(
    (status = 200, body = MoveList, description = "A page of moves."),
))]
#[get("/v1/saved-games/{id}/moves")]
async fn list_saved_moves(call: Call<Caller, SavedMovesQuery>) -> Result {
    let moves = call.app().saves.moves(call.who, call.id()?).await?;
    let newer = moves.into_iter().filter(|made| Some(made.version) > call.query.after_version);
    reply::found(&call.request, &MoveList::from(Page::of_fixed(newer, &call.paging()?)))
}

/// Play on from a saved game
///
/// Makes a challenge, so the opponents consent by accepting. If the caller played in the original,
/// its seat and opponents are the defaults. A resumed game counts for no points or high scores.
#[utoipa::path(tag = "saved-games", params(IdempotencyKey), request_body = Resumption, responses(
    (status = 201, body = Challenge, description = "The challenge."),
    (status = 403, description = "`sandbox_only`, `forbidden`, `blocked`"),
    (status = 409, description = "`game_over`, `limit_reached`"),
))]
#[post("/v1/saved-games/{id}/resume")]
async fn resume_saved_game(call: Call<Caller, Nothing, Resumption>) -> Result {
    let proposal = call.body.common_terms()?;
    let resume = async |idempotency: &_| {
        let position = (call.id()?, call.body.ply);
        call.app().saves.resume(call.who, position, proposal, idempotency).await
    };
    call.at_most_once(challenges::created, resume).await
}
