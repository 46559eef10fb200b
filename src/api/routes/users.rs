//! Accounts.

use actix_web::{get, patch, post};
use serde::Deserialize;
use utoipa::ToSchema;

use super::ServiceConfig;
use crate::api::call::{Call, Newcomer, Nothing};
use crate::api::input::parameters;
use crate::api::problem::Result;
use crate::api::reply;
use crate::api::shapes::user::{Login, Me, User, UserList};
use crate::app::{AccountEdit, NewAccount};
use crate::model::{Caller, UserFilter, Whereabouts};

pub fn register(app: &mut ServiceConfig) {
    app.service(create_guest).service(sign_up).service(list_users);
    app.service(get_me).service(update_me).service(delete_me).service(get_user);
}

/// A full account.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"username": "north", "password": "correct horse"}))]
struct NewUser {
    /// Letters of any script, digits, `_` and `-`. Unique regardless of case.
    #[schema(min_length = 2, max_length = 24)]
    username: String,
    #[schema(min_length = 8, max_length = 256)]
    password: String,
    email: Option<String>,
    /// Says that a program plays under this name. It can't be undone.
    bot_account: Option<bool>,
    /// Needed while sign-up is closed.
    invitation: Option<String>,
}

/// Sign up
///
/// Makes a full account, and logs it in.
#[utoipa::path(tag = "users", security(()), request_body = NewUser, responses(
    (status = 201, body = Login, description = "The user and its tokens."),
    (status = 403, description = "`forbidden`"),
    (status = 409, description = "`username_taken`, `email_taken`"),
))]
#[post("/v1/users")]
async fn sign_up(call: Call<Newcomer, Nothing, NewUser>) -> Result {
    let NewUser { username, password, email, bot_account, invitation } = &call.body;
    let account = NewAccount {
        username: Some(username),
        password: Some(password),
        email: email.as_deref(),
        bot_account: *bot_account == Some(true),
        invitation: invitation.as_deref(),
    };
    reply::created(&Login::from(call.app().accounts.sign_up(account).await?))
}

/// A guest.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"username": "south"}))]
struct NewGuest {
    /// One is made up if this is left out.
    #[schema(min_length = 2, max_length = 24)]
    username: Option<String>,
}

/// Enter as a guest
///
/// Needs no password. Setting one later makes it a full account.
#[utoipa::path(tag = "users", security(()), request_body = NewGuest, responses(
    (status = 201, body = Login, description = "The user and its tokens."),
    (status = 403, description = "`forbidden`"),
    (status = 409, description = "`username_taken`"),
))]
#[post("/v1/guests")]
async fn create_guest(call: Call<Newcomer, Nothing, NewGuest>) -> Result {
    let guest = NewAccount { username: call.body.username.as_deref(), ..NewAccount::default() };
    reply::created(&Login::from(call.app().accounts.sign_up(guest).await?))
}

parameters!(UsersQuery: paged {
    /// Only those seen in the last minute: the waiting room.
    online: Option<bool>,
    /// Only those whose name begins with this, in any letter case.
    q: Option<String>,
    /// Only moderators and admins.
    staff: Option<bool>,
});

/// List users
///
/// Newest first, or with `q` by name.
#[utoipa::path(tag = "users", params(UsersQuery), responses(
    (status = 200, body = UserList, description = "A page of users."),
))]
#[get("/v1/users")]
async fn list_users(call: Call<Option<Caller>, UsersQuery>) -> Result {
    let filter = UserFilter {
        at: (call.query.online == Some(true)).then_some(Whereabouts::Online),
        search: call.query.q.clone().unwrap_or_default(),
        only_staff: call.query.staff == Some(true),
        only_bot_accounts: false,
    };
    let page = call.app().users.list(&filter, &call.paging()?).await?;
    reply::found(&call.request, &UserList::from(page))
}

/// Get my account
///
/// Only here does a user come with its email address.
#[utoipa::path(tag = "users", security(("bearer" = [])), responses(
    (status = 200, body = Me, description = "The caller."),
))]
#[get("/v1/users/me")]
async fn get_me(call: Call<Caller>) -> Result {
    reply::found(&call.request, &Me::from(call.app().users.me(call.who.user_id).await?))
}

/// The fields to change.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"email": "north@example.org", "current_password": "correct horse"}))]
struct UserChanges {
    /// Only a guest can change its name.
    #[schema(min_length = 2, max_length = 24)]
    username: Option<String>,
    /// Null removes the address.
    #[serde(default, deserialize_with = "crate::api::input::present")]
    #[schema(value_type = Option<String>)]
    email: Option<Option<String>>,
    /// A new one ends every token but the caller's.
    #[schema(min_length = 8, max_length = 256)]
    password: Option<String>,
    /// A full account must give it.
    current_password: Option<String>,
    /// Says that a program plays under this name. It can't be undone.
    bot_account: Option<bool>,
    /// A guest's first password needs one while sign-up is closed.
    invitation: Option<String>,
}

/// Edit my account
///
/// Changes the fields that are given.
#[utoipa::path(tag = "users", request_body = UserChanges, responses(
    (status = 200, body = Me, description = "The caller, changed."),
    (status = 403, description = "`wrong_password`, `forbidden`"),
    (status = 409, description = "`username_taken`, `email_taken`"),
))]
#[patch("/v1/users/me")]
async fn update_me(call: Call<Caller, Nothing, UserChanges>) -> Result {
    let UserChanges { username, email, password, bot_account, invitation, current_password } =
        &call.body;
    let edit = AccountEdit {
        username: username.clone(),
        email: email.clone(),
        password: password.clone(),
        bot_account: *bot_account,
        invitation: invitation.clone(),
        current_password: current_password.clone(),
    };
    call.app().accounts.edit(call.who, edit).await?;
    reply::ok(&Me::from(call.app().users.me(call.who.user_id).await?))
}

/// The confirmation of a deletion.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"password": "correct horse"}))]
struct Deletion {
    /// A full account must give it.
    password: Option<String>,
}

/// Delete my account
///
/// For good. It closes the user's challenges, resigns its games, and erases its name, email,
/// messages and saved games. Opponents keep their games and results. The last admin is refused.
#[utoipa::path(tag = "users", request_body = Deletion, responses(
    (status = 204, description = "The account is gone."),
    (status = 403, description = "`wrong_password`, `forbidden`"),
))]
#[post("/v1/users/me/deletion")]
async fn delete_me(call: Call<Caller, Nothing, Deletion>) -> Result {
    call.app().accounts.delete(call.who, call.body.password.as_deref()).await?;
    reply::no_content()
}

/// Get a user
///
/// The name is matched in any letter case.
#[utoipa::path(tag = "users", responses((status = 200, body = User, description = "The user.")))]
#[get("/v1/users/{username}")]
async fn get_user(call: Call<Option<Caller>>) -> Result {
    let user = call.app().users.with_id(call.named_user().await?).await?;
    reply::found(&call.request, &User::from(user))
}
