//! Health checks.

use actix_web::get;
use actix_web::web::Data;
use serde::Serialize;
use utoipa::ToSchema;

use super::ServiceConfig;
use crate::api::problem::Result;
use crate::api::{Context, reply};

pub fn register(app: &mut ServiceConfig) {
    app.service(check_health).service(check_readiness);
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
