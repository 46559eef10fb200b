//! Logins and personal tokens.

use actix_web::{delete, get, post};
use serde::Deserialize;
use utoipa::ToSchema;

use super::ServiceConfig;
use crate::api::call::{Anyone, Call, Newcomer, Nothing};
use crate::api::input::PageQuery;
use crate::api::problem::Result;
use crate::api::reply;
use crate::api::shapes::user::{IssuedToken, Login, PersonalTokenList};
use crate::model::{Caller, Error, Scope};

pub fn register(app: &mut ServiceConfig) {
    app.service(login).service(refresh).service(logout);
    app.service(list_tokens).service(create_token).service(delete_token);
}

/// A full account's name and password.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"username": "north", "password": "correct horse"}))]
struct Credentials {
    username: String,
    password: String,
}

/// Log in
///
/// Starts a login of its own; others of the same user go on.
#[utoipa::path(tag = "auth", security(()), request_body = Credentials, responses(
    (status = 200, body = Login, description = "The user and its tokens."),
    (status = 401, description = "`bad_credentials`"),
    (status = 403, description = "`banned`"),
))]
#[post("/v1/auth/login")]
async fn login(call: Call<Newcomer, Nothing, Credentials>) -> Result {
    let Credentials { username, password } = &call.body;
    reply::ok(&Login::from(call.app().sessions.log_in(username, password).await?))
}

/// The refresh token of a login.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"refresh_token": "eyJ0eXAi…"}))]
struct RefreshRequest {
    refresh_token: String,
}

/// Get new tokens
///
/// The refresh token rotates. For a minute the old one still yields the same successor, so a lost
/// answer can be asked for again. Using it later ends the login.
#[utoipa::path(tag = "auth", security(()), request_body = RefreshRequest, responses(
    (status = 200, body = Login, description = "The user and its new tokens."),
    (status = 401, description = "`unauthenticated`"),
    (status = 403, description = "`banned`"),
))]
#[post("/v1/auth/refresh")]
async fn refresh(call: Call<Anyone, Nothing, RefreshRequest>) -> Result {
    match call.app().sessions.refresh(&call.body.refresh_token).await {
        Err(bad_token @ Error::Unauthenticated(_)) => Err(call.count(bad_token)),
        refreshed => reply::ok(&Login::from(refreshed?)),
    }
}

/// Log out
///
/// Ends the login or personal token that makes this request, and no other.
#[utoipa::path(tag = "auth", responses((status = 204, description = "The token is revoked.")))]
#[post("/v1/auth/logout")]
async fn logout(call: Call<Caller>) -> Result {
    call.app().sessions.log_out(call.who).await?;
    reply::no_content()
}

/// List my personal tokens
///
/// Newest first, without their secrets.
#[utoipa::path(tag = "auth", security(("bearer" = [])), params(PageQuery), responses(
    (status = 200, body = PersonalTokenList, description = "A page of tokens."),
))]
#[get("/v1/users/me/tokens")]
async fn list_tokens(call: Call<Caller, PageQuery>) -> Result {
    let page = call.app().sessions.list_tokens(call.who, &call.paging()?).await?;
    reply::found(&call.request, &PersonalTokenList::from(page))
}

/// What to call a personal token, and what it may do.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"name": "nightly tests"}))]
struct NewToken {
    #[schema(min_length = 1, max_length = 100)]
    name: String,
    /// None may be beyond the caller's own, which are also the default. A login has all.
    #[schema(min_items = 1)]
    scopes: Option<Vec<Scope>>,
}

/// Make a personal token
///
/// It does not expire, so a script needs no refreshing.
#[utoipa::path(tag = "auth", request_body = NewToken, responses(
    (status = 201, body = IssuedToken, description = "The token, shown this once."),
    (status = 409, description = "`limit_reached`"),
))]
#[post("/v1/users/me/tokens")]
async fn create_token(call: Call<Caller, Nothing, NewToken>) -> Result {
    let NewToken { name, scopes } = &call.body;
    let scopes = scopes.as_ref().map(|scopes| scopes.iter().copied().collect());
    let (row, token) = call.app().sessions.create_token(call.who, name, scopes).await?;
    reply::created(&IssuedToken { about: row.into(), token })
}

/// Delete a personal token
///
/// It stops working at once, and on other servers within two seconds.
#[utoipa::path(tag = "auth", responses((status = 204, description = "The token is revoked.")))]
#[delete("/v1/users/me/tokens/{id}")]
async fn delete_token(call: Call<Caller>) -> Result {
    call.app().sessions.delete_token(call.who, call.id()?).await?;
    reply::no_content()
}
