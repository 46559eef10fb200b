//! Confirming an address and resetting a password, by links in mails.

use actix_web::post;
use serde::Deserialize;
use utoipa::ToSchema;

use super::ServiceConfig;
use crate::api::call::{Call, Newcomer, Nothing};
use crate::api::problem::Result;
use crate::api::reply;
use crate::api::shapes::user::Login;
use crate::model::Caller;

pub fn register(app: &mut ServiceConfig) {
    app.service(request_email_confirmation).service(confirm_email);
    app.service(request_password_reset).service(reset_password);
}

/// Ask for a mail to confirm my address
///
/// A full account gets one unasked when it gives a new address. Nothing is sent to an address that
/// is confirmed already.
#[utoipa::path(tag = "auth", responses(
    (status = 202, description = "The mail is queued."),
    (status = 403, description = "`mail_not_set_up`, `forbidden`"),
    (status = 409, description = "`limit_reached`"),
))]
#[post("/v1/auth/email-confirmations")]
async fn request_email_confirmation(call: Call<Caller>) -> Result {
    call.app().links.ask_to_confirm(call.who).await?;
    reply::accepted()
}

/// What the link in a mail holds.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"token": "Zk3…"}))]
struct EmailConfirmation {
    token: String,
}

/// Confirm an address
///
/// A link works once, for a day.
#[utoipa::path(tag = "auth", security(()), request_body = EmailConfirmation, responses(
    (status = 204, description = "The address is confirmed."),
    (status = 403, description = "`mail_not_set_up`"),
))]
#[post("/v1/auth/email-confirmations/completion")]
async fn confirm_email(call: Call<Newcomer, Nothing, EmailConfirmation>) -> Result {
    call.app().links.confirm(&call.body.token).await?;
    reply::no_content()
}

/// Where to send the link.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"email": "north@example.org"}))]
struct PasswordResetRequest {
    email: String,
}

/// Ask for a mail to reset a password
///
/// The answer is the same for every address. A mail goes only to one that is confirmed, and at most
/// five times an hour.
#[utoipa::path(tag = "auth", security(()), request_body = PasswordResetRequest, responses(
    (status = 202, description = "A mail is queued, if there is such an account."),
    (status = 403, description = "`mail_not_set_up`"),
))]
#[post("/v1/auth/password-resets")]
async fn request_password_reset(call: Call<Newcomer, Nothing, PasswordResetRequest>) -> Result {
    call.app().links.ask_to_reset(&call.body.email).await?;
    reply::accepted()
}

/// What the link in a mail holds, and the new password.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"token": "Zk3…", "password": "correct horse"}))]
struct PasswordReset {
    token: String,
    #[schema(min_length = 8, max_length = 256)]
    password: String,
}

/// Reset a password
///
/// A link works once, for an hour. All the user's logins and personal tokens end, and a new login
/// begins.
#[utoipa::path(tag = "auth", security(()), request_body = PasswordReset, responses(
    (status = 200, body = Login, description = "The user and its tokens."),
    (status = 403, description = "`mail_not_set_up`, `banned`"),
))]
#[post("/v1/auth/password-resets/completion")]
async fn reset_password(call: Call<Newcomer, Nothing, PasswordReset>) -> Result {
    let PasswordReset { token, password } = &call.body;
    reply::ok(&Login::from(call.app().links.reset(token, password).await?))
}
