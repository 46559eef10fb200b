//! The kinds of game.

use actix_web::get;
use serde::Serialize;
use smol_str::SmolStr;
use utoipa::ToSchema;

use super::ServiceConfig;
use crate::api::call::Call;
use crate::api::input::PageQuery;
use crate::api::problem::Result;
use crate::api::reply;
use crate::api::shapes::list;
use crate::games::{Kind, Setup};
use crate::model::{Caller, Page};

pub fn register(app: &mut ServiceConfig) {
    app.service(list_game_kinds);
}

/// A kind of game that this server plays.
#[derive(Serialize, ToSchema)]
pub struct GameKind {
    kind: Kind,
    #[schema(example = "Chess")]
    name: String,
    /// By seat, in the default setup.
    #[schema(example = json!(["white", "black"]), value_type = Vec<String>)]
    roles: Vec<SmolStr>,
    /// The fewest seats that a setup can have.
    #[schema(example = 2)]
    min_seats: usize,
    /// The most.
    #[schema(example = 2)]
    max_seats: usize,
    default_setup: Setup,
    /// The setups that can be rated, and that count toward records. The default one is the first.
    rated_setups: Vec<Setup>,
}

list!(GameKindList of GameKind);

impl From<Kind> for GameKind {
    fn from(kind: Kind) -> Self {
        let (name, roles) = (kind.name(), kind.default_setup().roles());
        let (min_seats, max_seats) = kind.seats().into_inner();
        let (default_setup, rated_setups) = (kind.default_setup(), kind.rated_setups());
        Self { kind, name, roles, min_seats, max_seats, default_setup, rated_setups }
    }
}

/// List the kinds of game
///
/// Each with its seats and the setup that a challenge gets by default.
#[utoipa::path(tag = "challenges", params(PageQuery), responses(
    (status = 200, body = GameKindList, description = "The kinds."),
))]
#[get("/v1/game-kinds")]
async fn list_game_kinds(call: Call<Option<Caller>, PageQuery>) -> Result {
    let page = Page::of_fixed(Kind::offered().into_iter(), &call.paging()?);
    reply::found(&call.request, &GameKindList::from(page))
}
