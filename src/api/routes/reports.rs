//! Reports.

use std::str::FromStr;

use actix_web::{get, post};
use serde::Deserialize;
use utoipa::ToSchema;

use super::ServiceConfig;
use crate::api::call::{Call, Nothing};
use crate::api::input::parameters;
use crate::api::problem::{Problem, Result};
use crate::api::reply;
use crate::api::shapes::club::{Report, ReportList};
use crate::model::club::{Complaint, ReportStatus};
use crate::model::{Caller, Error};

pub fn register(app: &mut ServiceConfig) {
    app.service(create_report).service(list_reports).service(close_report);
}

/// Whom to report, and why.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"username": "south", "reason": "Insults in the chat"}))]
struct NewReport {
    username: String,
    #[schema(min_length = 1, max_length = 1000)]
    reason: String,
    /// A game that the caller can see.
    game_id: Option<String>,
    /// One of the user's messages in that game, which staff can then read.
    message_id: Option<String>,
}

fn id_in<Id: FromStr<Err = Error>>(field: &str, text: Option<&str>) -> Result<Option<Id>> {
    let id = text.map(str::parse).transpose();
    id.map_err(|unknown: Error| Problem::invalid(field, unknown.to_string()))
}

/// Report a user
///
/// Only staff see it. Repeating an open report makes no second one.
#[utoipa::path(tag = "club", request_body = NewReport, responses(
    (status = 201, body = Report, description = "The report."),
    (status = 404, description = "`not_found`"),
    (status = 409, description = "`limit_reached`"),
))]
#[post("/v1/reports")]
async fn create_report(call: Call<Caller, Nothing, NewReport>) -> Result {
    let NewReport { username, reason, game_id, message_id } = &call.body;
    let complaint = Complaint {
        reason: reason.clone(),
        game_id: id_in("game_id", game_id.as_deref())?,
        message_id: id_in("message_id", message_id.as_deref())?,
        user_id: call.app().users.person(Some(call.who), username).await?,
    };
    reply::created(&Report::from(call.app().reports.file(call.who, complaint).await?))
}

parameters!(ReportsQuery: paged {
    /// `open` by default.
    status: Option<ReportStatus>,
});

/// List reports
///
/// For staff. Newest first. A moderator does not see those about itself.
#[utoipa::path(tag = "club", security(("bearer" = [])), params(ReportsQuery), responses(
    (status = 200, body = ReportList, description = "A page of reports."),
    (status = 403, description = "`forbidden`"),
))]
#[get("/v1/reports")]
async fn list_reports(call: Call<Caller, ReportsQuery>) -> Result {
    let status = call.query.status.unwrap_or(ReportStatus::Open);
    let page = call.app().reports.list(call.who, status, &call.paging()?).await?;
    reply::found(&call.request, &ReportList::from(page))
}

/// What became of a report.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"reason": "Muted for a day"}))]
struct ReportClosing {
    /// For the audit list.
    #[schema(min_length = 1, max_length = 1000)]
    reason: Option<String>,
}

/// Close a report
///
/// For staff. It does nothing to the user.
#[utoipa::path(tag = "club", request_body = ReportClosing, responses(
    (status = 200, body = Report, description = "The report, closed."),
    (status = 403, description = "`forbidden`"),
))]
#[post("/v1/reports/{id}/close")]
async fn close_report(call: Call<Caller, Nothing, ReportClosing>) -> Result {
    let report =
        call.app().reports.close(call.who, call.id()?, call.body.reason.as_deref()).await?;
    reply::ok(&Report::from(report))
}
