//! Who may come in.

use actix_web::{delete, get, post};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::ServiceConfig;
use crate::api::call::{Anyone, Call, Nothing};
use crate::api::input::PageQuery;
use crate::api::problem::Result;
use crate::api::reply;
use crate::api::shapes::club::{InvitationList, IssuedInvitation};
use crate::model::{Caller, club};

pub fn register(app: &mut ServiceConfig) {
    app.service(get_club);
    app.service(create_invitation).service(list_invitations).service(delete_invitation);
}

/// What a client should offer on this server.
#[derive(Serialize, ToSchema)]
struct Club {
    /// Whether one can enter as a guest.
    guests: bool,
    /// Whether a full account can be had without an invitation.
    open_sign_up: bool,
    /// Whether addresses can be confirmed, and passwords reset.
    mail: bool,
}

/// Get how the club is set up
///
/// It changes only with the server's flags.
#[utoipa::path(tag = "club", security(()), responses(
    (status = 200, body = Club, description = "What is on offer."),
))]
#[get("/v1/club")]
async fn get_club(call: Call<Anyone>) -> Result {
    let club::Club { takes_guests, has_open_sign_up, sends_mail } = call.app().club;
    let club = Club { guests: takes_guests, open_sign_up: has_open_sign_up, mail: sends_mail };
    reply::found(&call.request, &club)
}

/// An invitation to make.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"note": "For the Tuesday class"}))]
struct NewInvitation {
    /// Whom it is for. Staff see it, and so does the account that it makes.
    #[schema(min_length = 1, max_length = 200)]
    note: Option<String>,
    /// How long it can be used; 14 days by default.
    #[schema(minimum = 1, maximum = 31536000)]
    for_s: Option<u32>,
}

/// Make an invitation
///
/// For staff. It makes one full account while sign-up is closed, and ends if its creator is banned
/// or is no longer staff.
#[utoipa::path(tag = "club", request_body = NewInvitation, responses(
    (status = 201, body = IssuedInvitation, description = "The invitation, shown this once."),
    (status = 403, description = "`forbidden`"),
    (status = 409, description = "`limit_reached`"),
))]
#[post("/v1/invitations")]
async fn create_invitation(call: Call<Caller, Nothing, NewInvitation>) -> Result {
    let NewInvitation { note, for_s } = &call.body;
    let (about, invitation) =
        call.app().invitations.create(call.who, note.as_deref(), *for_s).await?;
    reply::created(&IssuedInvitation { about: about.into(), invitation })
}

/// List invitations
///
/// For staff. Newest first, without their secrets.
#[utoipa::path(tag = "club", security(("bearer" = [])), params(PageQuery), responses(
    (status = 200, body = InvitationList, description = "A page of invitations."),
    (status = 403, description = "`forbidden`"),
))]
#[get("/v1/invitations")]
async fn list_invitations(call: Call<Caller, PageQuery>) -> Result {
    let page = call.app().invitations.list(call.who, &call.paging()?).await?;
    reply::found(&call.request, &InvitationList::from(page))
}

/// Delete an unused invitation
///
/// For staff.
#[utoipa::path(tag = "club", responses(
    (status = 204, description = "The invitation is gone."),
    (status = 403, description = "`forbidden`"),
))]
#[delete("/v1/invitations/{id}")]
async fn delete_invitation(call: Call<Caller>) -> Result {
    call.app().invitations.delete(call.who, call.id()?).await?;
    reply::no_content()
}
