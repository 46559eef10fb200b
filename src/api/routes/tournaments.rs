//! Organising and entering tournaments.

use actix_web::{delete, get, patch, post};
use serde::Deserialize;
use utoipa::ToSchema;

use super::ServiceConfig;
use crate::api::call::{Call, Nothing, TOKEN_NEEDED};
use crate::api::idempotency::IdempotencyKey;
use crate::api::input::{WaitQuery, parameters};
use crate::api::problem::{Problem, Result};
use crate::api::reply;
use crate::api::shapes::tournament::{Tournament, TournamentList};
use crate::api::shapes::tournament_terms::{NewTournament, TournamentChanges};
use crate::api::tagged::Tagged;
use crate::games::Kind;
use crate::live::Topic;
use crate::model::tournament::{self as model, TournamentFilter, TournamentStatus};
use crate::model::{Answer, Caller, UserId};

pub fn register(app: &mut ServiceConfig) {
    app.service(create_tournament).service(list_tournaments).service(get_tournament);
    app.service(update_tournament).service(cancel_tournament).service(start_tournament);
    app.service(join_tournament).service(leave_tournament);
}

fn created(tournament: model::Tournament) -> crate::model::Result<Answer> {
    let location = format!("/v1/tournaments/{}", tournament.id);
    reply::answer(201, Some(location), &Tournament::from(tournament))
}

/// Create a tournament
///
/// The caller is its organiser, and plays only if it joins.
#[utoipa::path(tag = "tournaments", params(IdempotencyKey), request_body = NewTournament, responses(
    (status = 201, body = Tournament, description = "The tournament."),
    (status = 403, description = "`muted`"),
    (status = 409, description = "`limit_reached`"),
))]
#[post("/v1/tournaments")]
async fn create_tournament(call: Call<Caller, Nothing, NewTournament>) -> Result {
    let (organising, proposal) = (&call.app().organising, call.body.proposal()?);
    let create = async |idempotency: &_| organising.create(call.who, proposal, idempotency).await;
    call.at_most_once(created, create).await
}

parameters!(TournamentsQuery: paged {
    /// Only those with this status.
    status: Option<TournamentStatus>,
    /// Only this kind of game.
    kind: Option<Kind>,
    /// If true, only those that the caller organises or has entered.
    mine: Option<bool>,
});

/// List tournaments
///
/// The public ones and the caller's own, newest first.
#[utoipa::path(tag = "tournaments", params(TournamentsQuery), responses(
    (status = 200, body = TournamentList, description = "A page of tournaments."),
))]
#[get("/v1/tournaments")]
async fn list_tournaments(call: Call<Option<Caller>, TournamentsQuery>) -> Result {
    let (TournamentsQuery { status, kind, .. }, mine) =
        (&call.query, call.query.mine == Some(true));
    if mine && call.who.is_none() {
        return Err(TOKEN_NEEDED.into());
    }
    let filter = TournamentFilter { viewer: call.user_id(), mine, status: *status, kind: *kind };
    let page = call.app().tournaments.list(&filter, &call.paging()?).await?;
    reply::found(&call.request, &TournamentList::from(page))
}

/// Get a tournament
///
/// Whoever has the id of a private one can read it while it is open, and after that only its
/// players and its organiser can. With `If-None-Match`, `wait` holds the request until it changes.
#[utoipa::path(tag = "tournaments", params(WaitQuery), responses(
    (status = 200, body = Tournament, description = "The tournament."),
))]
#[get("/v1/tournaments/{id}")]
async fn get_tournament(call: Call<Option<Caller>, WaitQuery>) -> Result {
    let id = call.id()?;
    let render = async |shared: &_| {
        let tournament = call.app().tournaments.find(call.who, id, shared).await?;
        Tagged::json(&Tournament::from(model::Tournament::clone(&tournament)))
    };
    reply::when_new(&call, (Topic::Tournament(id), call.query.duration()), render).await
}

/// Edit a tournament
///
/// For its organiser. Once it is no longer open, only `name` and `round_break_s` can change. Staff
/// can change the name.
#[utoipa::path(tag = "tournaments", request_body = TournamentChanges, responses(
    (status = 200, body = Tournament, description = "The tournament, changed."),
    (status = 403, description = "`forbidden`, `muted`"),
    (status = 409, description = "`tournament_closed`"),
))]
#[patch("/v1/tournaments/{id}")]
async fn update_tournament(call: Call<Caller, Nothing, TournamentChanges>) -> Result {
    let changed = call.app().organising.change(call.who, call.id()?, call.body.edit()?).await?;
    reply::ok(&Tournament::from(changed))
}

/// Cancel a tournament
///
/// For its organiser, and for staff. No more games start. Those that have begun are played out, and
/// the standings stay. Repeating it changes nothing.
#[utoipa::path(tag = "tournaments", responses(
    (status = 204, description = "The tournament is cancelled."),
    (status = 403, description = "`forbidden`"),
    (status = 409, description = "`tournament_closed`"),
))]
#[delete("/v1/tournaments/{id}")]
async fn cancel_tournament(call: Call<Caller>) -> Result {
    call.app().organising.cancel(call.who, call.id()?).await?;
    reply::no_content()
}

/// Start a tournament
///
/// For its organiser. The first round's games begin, and all later ones follow by themselves.
/// Repeating it changes nothing.
#[utoipa::path(tag = "tournaments", responses(
    (status = 200, body = Tournament, description = "The tournament."),
    (status = 403, description = "`forbidden`"),
    (status = 409, description = "`too_few_players`, `tournament_closed`"),
))]
#[post("/v1/tournaments/{id}/start")]
async fn start_tournament(call: Call<Caller>) -> Result {
    reply::ok(&Tournament::from(call.app().organising.start(call.who, call.id()?).await?))
}

/// Who enters a tournament.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({}))]
struct Entry {
    /// For the organiser: a computer player, such as `bot:2`. By default, the caller.
    username: Option<String>,
}

/// Join a tournament
///
/// A public Swiss also takes players after its start, from the next round on. Repeating it changes
/// nothing.
#[utoipa::path(tag = "tournaments", request_body = Entry, responses(
    (status = 200, body = Tournament, description = "The tournament."),
    (status = 403, description = "`forbidden`"),
    (status = 409, description = "`tournament_closed`, `limit_reached`"),
))]
#[post("/v1/tournaments/{id}/players")]
async fn join_tournament(call: Call<Caller, Nothing, Entry>) -> Result {
    let (app, id) = (call.app(), call.id()?);
    let named = app.users.whose(Some(call.who), call.body.username.as_deref().or(Some("me")));
    let tournament = match named.await?.user_id() {
        Some(user_id) if user_id == call.who.user_id => app.entries.join(call.who, id).await?,
        Some(user_id) if let Some(level) = user_id.bot_level() => {
            app.entries.add_bot(call.who, id, level).await?
        }
        _ => {
            let message = "must be a computer player, such as bot:2; people join by themselves";
            return Err(Problem::invalid("username", message));
        }
    };
    reply::ok(&Tournament::from(tournament))
}

/// Withdraw from a tournament
///
/// With its own name or `me` the caller withdraws, and with another's the organiser removes that
/// player for good. A game that has begun goes on. Repeating it changes nothing.
#[utoipa::path(tag = "tournaments", responses(
    (status = 204, description = "The player is out."),
    (status = 403, description = "`forbidden`"),
    (status = 409, description = "`tournament_closed`"),
))]
#[delete("/v1/tournaments/{id}/players/{username}")]
async fn leave_tournament(call: Call<Caller>) -> Result {
    let named = call.app().users.whose(Some(call.who), Some(call.path("username"))).await?;
    let user_id = named.user_id().ok_or(UserId::UNKNOWN)?;
    call.app().entries.remove(call.who, call.id()?, user_id).await?;
    reply::no_content()
}
