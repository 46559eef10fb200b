//! Who is staff, and what they have done.

use actix_web::{get, put};
use serde::Deserialize;
use utoipa::ToSchema;

use super::ServiceConfig;
use crate::api::call::{Call, Nothing};
use crate::api::input::parameters;
use crate::api::problem::Result;
use crate::api::reply;
use crate::api::shapes::club::AuditEntryList;
use crate::api::shapes::user::User;
use crate::model::{Caller, UserRole};

pub fn register(app: &mut ServiceConfig) {
    app.service(set_role).service(list_audit);
}

/// The role that a user is to have.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"role": "moderator"}))]
struct RoleChange {
    role: UserRole,
    /// For the audit list.
    #[schema(min_length = 1, max_length = 1000)]
    reason: Option<String>,
}

/// Set a user's role
///
/// For admins. The last admin keeps its role, and a guest or a sanctioned user can't become staff.
#[utoipa::path(tag = "club", request_body = RoleChange, responses(
    (status = 200, body = User, description = "The user, with its role."),
    (status = 403, description = "`forbidden`"),
))]
#[put("/v1/users/{username}/role")]
async fn set_role(call: Call<Caller, Nothing, RoleChange>) -> Result {
    let (app, user_id) = (call.app(), call.named_user().await?);
    app.roles.set(call.who, user_id, call.body.role, call.body.reason.as_deref()).await?;
    reply::ok(&User::from(app.users.with_id(user_id).await?))
}

parameters!(AuditQuery: paged {
    /// Only what was done to this user.
    username: Option<String>,
});

/// List what staff have done
///
/// For staff. Newest first.
#[utoipa::path(tag = "club", security(("bearer" = [])), params(AuditQuery), responses(
    (status = 200, body = AuditEntryList, description = "A page of the audit list."),
    (status = 403, description = "`forbidden`"),
))]
#[get("/v1/audit")]
async fn list_audit(call: Call<Caller, AuditQuery>) -> Result {
    let about = call.app().users.whose(Some(call.who), call.query.username.as_deref()).await?;
    let page = call.app().audit.list(call.who, about, &call.paging()?).await?;
    reply::found(&call.request, &AuditEntryList::from(page))
}
