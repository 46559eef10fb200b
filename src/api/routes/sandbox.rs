//! A sandbox's clock, roles, faults and reset.

use actix_web::{delete, get, post};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::ServiceConfig;
use crate::api::call::{Anyone, Call, Nothing};
use crate::api::input::PageQuery;
use crate::api::problem::{Problem, Result};
use crate::api::shapes::user::User;
use crate::api::shapes::{Time, list};
use crate::api::{Contract, reply};
use crate::model::sandbox::{Fault, FaultType};
use crate::model::{Error, Page, UserRole};
use crate::rules::Millis;

/// No fault strikes these, so that there is always a way out.
const SPARED: [&str; 4] = ["add_fault", "list_faults", "clear_faults", "reset_sandbox"];

pub fn register(app: &mut ServiceConfig) {
    app.service(advance_clock).service(reset_sandbox).service(set_sandbox_role);
    app.service(add_fault).service(list_faults).service(clear_faults);
}

/// How far to move the clock.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"advance_s": 60}))]
struct ClockAdvance {
    #[schema(minimum = 0)]
    advance_s: f64,
}

/// The server's time.
#[derive(Serialize, ToSchema)]
struct ServerTime {
    now: Time,
}

/// Move a sandbox's time on
///
/// Answers once every deadline that passed has been dealt with. Access tokens and `wait` go by the
/// real time.
#[utoipa::path(tag = "operations", security(()), request_body = ClockAdvance, responses(
    (status = 200, body = ServerTime, description = "The new time."),
    (status = 403, description = "`sandbox_only`"),
))]
#[post("/v1/sandbox/clock")]
async fn advance_clock(call: Call<Anyone, Nothing, ClockAdvance>) -> Result {
    let by = (call.body.advance_s * 1000.0).round() as Millis;
    reply::ok(&ServerTime { now: Time(call.app().sandbox.advance_clock(by).await?) })
}

/// Start a sandbox afresh
///
/// Empties the database, which ends all tokens. Held requests are answered, the faults are cleared,
/// and the clock is as it was at the start.
#[utoipa::path(tag = "operations", security(()), responses(
    (status = 200, body = ServerTime, description = "The new time."),
    (status = 403, description = "`sandbox_only`"),
))]
#[post("/v1/sandbox/reset")]
async fn reset_sandbox(call: Call<Anyone>) -> Result {
    reply::ok(&ServerTime { now: Time(call.app().sandbox.reset().await?) })
}

/// Who is to have which role.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"username": "north", "role": "admin"}))]
struct SandboxRole {
    username: String,
    role: UserRole,
}

/// Set a role in a sandbox
///
/// Does what `parlor set-role` does, so that a test can have its first admin.
#[utoipa::path(tag = "operations", security(()), request_body = SandboxRole, responses(
    (status = 200, body = User, description = "The user, with its role."),
    (status = 403, description = "`sandbox_only`, `forbidden`"),
    (status = 404, description = "`not_found`"),
))]
#[post("/v1/sandbox/roles")]
async fn set_sandbox_role(call: Call<Anyone, Nothing, SandboxRole>) -> Result {
    let (app, SandboxRole { username, role }) = (call.app(), &call.body);
    app.sandbox.allow("setting a role without an admin")?;
    let user_id = app.roles.set_as_operator(username, *role).await?;
    reply::ok(&User::from(app.users.with_id(user_id).await?))
}

/// Which requests are to fail, and how.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"operation": "play_move", "fault": "drop_answer", "times": 1}))]
struct NewFault {
    /// An `operationId` of this document.
    operation: String,
    fault: FaultType,
    /// How many requests fail; 1 by default.
    #[schema(minimum = 1, maximum = 1000000)]
    times: Option<u32>,
    /// The length of a `delay`.
    #[schema(maximum = 60000)]
    delay_ms: Option<u32>,
    /// Only requests with this user's token fail.
    username: Option<String>,
}

/// A failure that waits for the next requests of one operation.
#[derive(Serialize, ToSchema)]
pub struct PendingFault {
    #[schema(example = "play_move")]
    operation: String,
    fault: FaultType,
    /// How many requests have yet to fail.
    #[schema(example = 1)]
    times: u32,
    delay_ms: Option<u32>,
    username: Option<String>,
}

list!(PendingFaultList of PendingFault);

impl From<Fault> for PendingFault {
    fn from(Fault { operation, fault, times, delay_ms, user }: Fault) -> Self {
        Self { operation, fault, times, delay_ms, username: user.map(|(_, name)| name) }
    }
}

/// Make a sandbox's next requests fail
///
/// Several faults for one operation strike in the order in which they were added.
#[utoipa::path(tag = "operations", security(()), request_body = NewFault, responses(
    (status = 201, body = PendingFault, description = "The fault, which now waits."),
    (status = 403, description = "`sandbox_only`"),
    (status = 409, description = "`limit_reached`"),
))]
#[post("/v1/sandbox/faults")]
async fn add_fault(call: Call<Anyone, Nothing, NewFault>) -> Result {
    let NewFault { ref operation, fault, times, delay_ms, ref username } = call.body;
    let refuse = |field, reason| Err(Problem::invalid(field, format!("{operation:?} {reason}")));
    match Contract::get()?.operation_named(operation) {
        _ if !call.app().sandbox.is_enabled() => return Err(Error::SandboxOnly("a fault").into()),
        None => return refuse("operation", "is no operationId of /openapi.json, as play_move is"),
        Some(_) if SPARED.contains(&operation.as_str()) => {
            return refuse("operation", "always works, so that the faults can be cleared");
        }
        Some(known) if username.is_some() && !known.reads_tokens => {
            return refuse("username", "takes no token, so it has no user");
        }
        Some(_) => {}
    }
    let (operation, times) = (operation.clone(), times.unwrap_or(1));
    let fault = Fault { operation, fault, times, delay_ms, user: None };
    reply::created(&PendingFault::from(
        call.app().sandbox.add_fault(fault, username.as_deref()).await?,
    ))
}

/// List a sandbox's faults
///
/// Those that still wait, the oldest first. By this a test can tell that a fault has struck.
#[utoipa::path(tag = "operations", security(()), params(PageQuery), responses(
    (status = 200, body = PendingFaultList, description = "The faults."),
    (status = 403, description = "`sandbox_only`"),
))]
#[get("/v1/sandbox/faults")]
async fn list_faults(call: Call<Anyone, PageQuery>) -> Result {
    let page = Page::of_fixed(call.app().sandbox.faults()?.into_iter(), &call.paging()?);
    reply::found(&call.request, &PendingFaultList::from(page))
}

/// Clear a sandbox's faults
///
/// A request that is being delayed goes on waiting.
#[utoipa::path(tag = "operations", security(()), responses(
    (status = 204, description = "No fault waits any more."),
    (status = 403, description = "`sandbox_only`"),
))]
#[delete("/v1/sandbox/faults")]
async fn clear_faults(call: Call<Anyone>) -> Result {
    call.app().sandbox.clear_faults().await?;
    reply::no_content()
}
