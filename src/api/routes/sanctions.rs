//! Mutes and bans.

use actix_web::{delete, get, post};
use serde::Deserialize;
use utoipa::ToSchema;

use super::ServiceConfig;
use crate::api::call::{Call, Nothing};
use crate::api::input::{ReasonQuery, parameters};
use crate::api::problem::Result;
use crate::api::reply;
use crate::api::shapes::club::{Sanction, SanctionList};
use crate::model::Caller;
use crate::model::club::SanctionType;

pub fn register(app: &mut ServiceConfig) {
    app.service(impose_sanction).service(lift_sanction).service(list_sanctions);
}

/// A mute or a ban to impose.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"type": "mute", "reason": "Insults in the chat", "for_s": 86400}))]
struct NewSanction {
    #[serde(rename = "type")]
    of_type: SanctionType,
    /// The user is told it.
    #[schema(min_length = 1, max_length = 1000)]
    reason: String,
    /// How long it lasts; by default until it is lifted.
    #[schema(minimum = 1, maximum = 315360000)]
    for_s: Option<u32>,
}

/// Mute or ban a user
///
/// For staff, on a user with a lower role. It replaces any of the same type. A ban resigns the
/// user's games and closes its challenges, but erases nothing.
#[utoipa::path(tag = "club", request_body = NewSanction, responses(
    (status = 201, body = Sanction, description = "The sanction."),
    (status = 403, description = "`forbidden`"),
))]
#[post("/v1/users/{username}/sanctions")]
async fn impose_sanction(call: Call<Caller, Nothing, NewSanction>) -> Result {
    let NewSanction { of_type, reason, for_s } = &call.body;
    let which = (call.named_user().await?, *of_type);
    let sanction = call.app().sanctions.impose(call.who, which, reason, *for_s).await?;
    reply::created(&Sanction::from(sanction))
}

/// Lift a mute or a ban
///
/// For staff, on a user with a lower role.
#[utoipa::path(tag = "club", params(ReasonQuery), responses(
    (status = 204, description = "The user is under no such sanction."),
    (status = 403, description = "`forbidden`"),
))]
#[delete("/v1/users/{username}/sanctions/{type}")]
async fn lift_sanction(call: Call<Caller, ReasonQuery>) -> Result {
    let which = (call.named_user().await?, call.path_as("type", "type of sanction")?);
    call.app().sanctions.lift(call.who, which, call.query.reason.as_deref()).await?;
    reply::no_content()
}

parameters!(SanctionsQuery: paged {
    /// Only this user's.
    username: Option<String>,
});

/// List mutes and bans
///
/// For staff. Those that hold now, newest first.
#[utoipa::path(tag = "club", security(("bearer" = [])), params(SanctionsQuery), responses(
    (status = 200, body = SanctionList, description = "A page of sanctions."),
    (status = 403, description = "`forbidden`"),
))]
#[get("/v1/sanctions")]
async fn list_sanctions(call: Call<Caller, SanctionsQuery>) -> Result {
    let whose = call.app().users.whose(Some(call.who), call.query.username.as_deref()).await?;
    let page = call.app().sanctions.list(call.who, whose, &call.paging()?).await?;
    reply::found(&call.request, &SanctionList::from(page))
}
