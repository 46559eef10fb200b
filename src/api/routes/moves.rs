//! Making and listing moves.

use actix_web::{HttpRequest, get, post};
use serde::Deserialize;
use utoipa::ToSchema;

use super::ServiceConfig;
use crate::api::call::{Call, Mover};
use crate::api::input::{PageQuery, WaitQuery, parameters};
use crate::api::problem::Result;
use crate::api::reply;
use crate::api::shapes::game::{DealList, Game, MoveList};
use crate::api::tagged::Tagged;
use crate::app::{Readiness, Seen};
use crate::model::{self, Caller};
use crate::rules::Version;
use crate::table::{Act, Command};

pub fn register(app: &mut ServiceConfig) {
    app.service(list_moves).service(list_deals);
}

/// The answer to a command: the game, with the tag that a GET would give it.
pub fn played(request: &HttpRequest, game: &model::Game, caller: Caller) -> Result {
    let you = game.summary.viewer(Some(caller));
    Ok(Game::tagged(game, you)?.always(request))
}

/// The version of a game that a request answers.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "Version")]
pub struct SeenVersion(pub Version);

impl TryFrom<Version> for SeenVersion {
    type Error = &'static str;

    fn try_from(version: Version) -> std::result::Result<Self, Self::Error> {
        (version >= 0).then_some(Self(version)).ok_or("must be 0 or more")
    }
}

/// A move to play.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"move": "e4", "version": 0}))]
struct NewMove {
    /// One of `legal_moves`, or another usual spelling of one.
    #[serde(rename = "move")]
    text: String,
    /// The version that the mover saw. With it, a retry is never played twice.
    #[schema(value_type = Option<i64>, minimum = 0)]
    version: Option<SeenVersion>,
    /// Offers a draw with the move, or claims one that the move brings about.
    offer_draw: Option<bool>,
}

/// Play a move
///
/// The answer comes once the move is on disk. With `wait`, it then waits until the caller is to
/// move again, the game is over or an offer arrives, so a whole client is one request per move.
#[utoipa::path(tag = "games", params(WaitQuery), request_body = NewMove, responses(
    (status = 200, body = Game, description = "The game after the move, or after the wait."),
    (status = 403, description = "`not_a_player`"),
    (status = 409,
        description = "`game_over`, `stale_version`, `not_your_turn`, `offer_not_allowed`"),
    (status = 422, description = "`malformed_move`, `illegal_move`"),
))]
#[post("/v1/games/{id}/moves")]
pub async fn play_move(call: Call<Mover, WaitQuery, NewMove>) -> Result {
    let NewMove { text, version, offer_draw } = &call.body;
    let act = Act::Move { text: text.clone(), offer_draw: offer_draw.unwrap_or(false) };
    let command = Command::new(act, version.map(|seen| seen.0));
    let Mover(caller) = call.who;
    let id = call.id().map_err(|unknown| call.count(unknown))?;
    let game = call.app().play.move_and_wait(caller, id, command, call.query.duration());
    played(&call.request, &*game.await?, caller)
}

parameters!(MovesQuery: waits, paged {
    /// Only moves made after this version. Each replaces its ply and all after it. With `wait`:
    /// answer 200 once there is one, the game is over or the time is up.
    #[param(minimum = 0)]
    after_version: Option<i64>,
});

/// List a game's moves
///
/// Oldest first, without those taken back. With `If-None-Match`, `wait` holds the request until
/// the list changes.
#[utoipa::path(tag = "games", params(MovesQuery), responses(
    (status = 200, body = MoveList, description = "A page of moves."),
))]
#[get("/v1/games/{id}/moves")]
async fn list_moves(call: Call<Option<Caller>, MovesQuery>) -> Result {
    let (id, paging) = (call.id()?, call.paging()?);
    let MovesQuery { after_version, wait, .. } = call.query;
    let after = after_version.unwrap_or(0);
    let page = async |seen: &Seen| {
        let viewer = seen.game.summary.viewer(call.who);
        let render = async |game: &_| {
            let moves = call.app().history.moves(call.who, game, after, &paging).await?;
            Ok((moves.items.is_empty(), Tagged::json(&MoveList::from(moves))?))
        };
        seen.render((viewer, after, paging.clone()), render).await
    };
    let waits_for_a_move = after_version.is_some() && !reply::is_conditional(&call.request);
    let ready = async |seen: &Seen| {
        let (is_empty, answer) = page(seen).await?;
        if waits_for_a_move {
            return Ok(!is_empty || seen.game.summary.is_over());
        }
        Ok(!answer.tag.is_known_to(&call.request))
    };
    let seen = call.app().games.wait_for(call.who, id, (wait.0, Readiness::default()), ready);
    Ok(page(&seen.await?).await?.1.if_new(&call.request))
}

/// List a card game's finished deals
///
/// Oldest first, each as `last_deal` showed it to the caller. A board game has none.
#[utoipa::path(tag = "games", params(PageQuery), responses(
    (status = 200, body = DealList, description = "A page of deals."),
))]
#[get("/v1/games/{id}/deals")]
async fn list_deals(call: Call<Option<Caller>, PageQuery>) -> Result {
    let page = call.app().history.deals(call.who, call.id()?, &call.paging()?).await?;
    reply::found(&call.request, &DealList::from(page.map(|deal| deal.summary)))
}
