//! Looking at games.

use std::sync::Arc;

use actix_web::get;
use serde::Deserialize;
use utoipa::ToSchema;

use super::ServiceConfig;
use crate::api::call::{Call, TOKEN_NEEDED};
use crate::api::input::parameters;
use crate::api::problem::{Problem, Result};
use crate::api::reply;
use crate::api::shapes::game::{Game, GameSummary, GameSummaryList};
use crate::api::tagged::Tagged;
use crate::app::{Readiness, Seen};
use crate::games::Kind;
use crate::model::{self, Caller, GameFilter, GameStatus};

pub fn register(app: &mut ServiceConfig) {
    app.service(get_board).service(list_games);
}

parameters!(GamesQuery: paged {
    /// Only this kind of game.
    kind: Option<Kind>,
    /// Only games with this status.
    status: Option<GameStatus>,
    /// A username, or `me`.
    player: Option<String>,
    /// Only games in which the caller is to move.
    my_turn: Option<bool>,
    /// With `status=active`: only games with a computer player, or only those without.
    bots: Option<bool>,
    /// With `status=active`: only the caller's own games, or only those of others.
    mine: Option<bool>,
});

/// List games
///
/// Public games and the caller's private ones, newest first.
#[utoipa::path(tag = "games", params(GamesQuery), responses(
    (status = 200, body = GameSummaryList, description = "A page of games."),
))]
#[get("/v1/games")]
async fn list_games(call: Call<Option<Caller>, GamesQuery>) -> Result {
    let GamesQuery { kind, status, bots, mine, .. } = call.query;
    let my_turn = call.query.my_turn.unwrap_or(false);
    if (my_turn || mine == Some(true)) && call.who.is_none() {
        return Err(TOKEN_NEEDED.into());
    }
    for (name, given) in [("bots", bots), ("mine", mine)] {
        if given.is_some() && status != Some(GameStatus::Active) {
            return Err(Problem::invalid(name, "needs status=active"));
        }
    }
    let player = call.app().users.whose(call.who, call.query.player.as_deref()).await?;
    let filter = GameFilter { viewer: call.user_id(), player, kind, status, my_turn, bots, mine };
    let page = call.app().games.list(&filter, &call.paging()?).await?;
    let page = page.map(|summary| GameSummary::new(&summary, summary.viewer(call.who)));
    reply::found(&call.request, &GameSummaryList::from(page))
}

/// What to wait for in a game.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum GameUntil {
    MyTurn,
}

parameters!(GameQuery: waits {
    /// Show the game as it stood after this many moves.
    ply: Option<u32>,
    /// With `wait`: answer 200 once the version is above this or a rematch is offered, or when the
    /// time is up.
    #[param(minimum = 0)]
    after_version: Option<i64>,
    /// With `wait`: answer 200 once the caller is to move or has left, the game is over or an
    /// offer arrives, or when the time is up.
    until: Option<GameUntil>,
});

type GameCall = Call<Option<Caller>, GameQuery>;

impl GameQuery {
    /// Whether this is a form of waiting that never answers 304.
    fn names_a_condition(&self) -> bool {
        self.after_version.is_some() || self.until.is_some()
    }
}

/// The ways to show a game.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Form {
    Json,
    Text,
}

/// The game that a request asks for, once it `differs` from what the caller has.
async fn requested(
    call: &GameCall,
    form: Form,
    differs: impl Fn(&model::GameSummary) -> bool,
) -> Result<Tagged> {
    let GameQuery { ply, after_version, wait, .. } = call.query;
    if ply.is_some() && !wait.0.is_zero() {
        return Err(Problem::invalid("wait", "can't be combined with ply"));
    }
    let waiting = (wait.0, Readiness { after_version, my_turn: call.query.until.is_some() });
    let differs = async |seen: &Seen| Ok(differs(&seen.game.summary));
    let seen = call.app().games.wait_for(call.who, call.id()?, waiting, differs).await?;
    let you = seen.game.summary.viewer(call.who);
    if let Some(ply) = ply.filter(|&ply| ply != seen.game.summary.ply) {
        let past = Box::pin(call.app().history.game_at(call.who, &seen.game, ply)).await?;
        return Ok(match form {
            Form::Json => Tagged::json(&Game::past(&past, you))?,
            Form::Text => Tagged::text(call.app().games.screen(call.who, &past).await?),
        });
    }
    let render = async |game: &Arc<model::Game>| match form {
        Form::Json => Game::tagged(game, you),
        Form::Text => Ok(Tagged::text(call.app().games.screen(call.who, game).await?)),
    };
    Ok(seen.render((form, you), render).await?)
}

/// Get a game
///
/// The game as the caller may see it. With `If-None-Match`, `wait` holds the request until the
/// game changes. With `after_version` or `until` the answer is always 200.
#[utoipa::path(tag = "games", params(GameQuery), responses(
    (status = 200, body = Game, description = "The game."),
))]
#[get("/v1/games/{id}")]
pub async fn get_game(call: GameCall) -> Result {
    let conditional = !call.query.names_a_condition();
    let tag = |summary: &model::GameSummary| Game::tag(summary.digest(), summary.viewer(call.who));
    let is_known =
        |summary: &model::GameSummary| conditional && tag(summary).is_known_to(&call.request);
    let wait = call.query.wait.0;
    let is_poll = conditional && wait.is_zero() && reply::is_conditional(&call.request);
    if is_poll && call.query.ply.is_none() {
        let (found, you) = call.app().games.watch_digest(call.who, call.id()?).await?;
        if let Some(not_modified) = Game::tag(found.digest, you).not_modified(&call.request) {
            return Ok(not_modified);
        }
    }
    let answer = requested(&call, Form::Json, |summary| !is_known(summary)).await?;
    Ok(if conditional { answer.if_new(&call.request) } else { answer.always(&call.request) })
}

/// Draw a game for a terminal
///
/// The same view as plain text, from the caller's side. `wait` needs `after_version` or `until`.
#[utoipa::path(tag = "games", params(GameQuery), responses(
    (status = 200, body = String, content_type = "text/plain", description = "The drawing."),
))]
#[get("/v1/games/{id}/board.txt")]
async fn get_board(call: GameCall) -> Result {
    let answer = requested(&call, Form::Text, |_| true).await?;
    Ok(if call.query.names_a_condition() {
        answer.always(&call.request)
    } else {
        answer.if_new(&call.request)
    })
}
