//! Health checks, and the sandbox's clock.

use actix_web::web::Data;
use actix_web::{get, post};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::ServiceConfig;
use crate::api::call::{Anyone, Call, Nothing};
use crate::api::problem::Result;
use crate::api::shapes::Time;
use crate::api::{Context, reply};
use crate::rules::Millis;

pub fn register(app: &mut ServiceConfig) {
    app.service(check_health).service(check_readiness).service(advance_clock);
}

/// A server that is well.
#[derive(Serialize, ToSchema)]
struct Health {
    #[schema(example = "ok")]
    status: &'static str,
}

/// Check that the process is up
///
/// It does not touch the database.
#[utoipa::path(tag = "operations", security(()), responses(
    (status = 200, body = Health, description = "The server is running."),
))]
#[get("/healthz")]
async fn check_health() -> Result {
    reply::ok(&Health { status: "ok" })
}

/// Check that the server can work
///
/// It asks the database, and fails while a task that moves or deadlines need is down.
#[utoipa::path(tag = "operations", security(()), responses(
    (status = 200, body = Health, description = "The server can take requests."),
    (status = 503, description = "`unavailable`"),
))]
#[get("/readyz")]
async fn check_readiness(context: Data<Context>) -> Result {
    context.health.check().await?;
    reply::ok(&Health { status: "ok" })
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
