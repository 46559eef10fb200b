//! Our problems, as Lichess's errors.

use actix_web::body::{BoxBody, MessageBody};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::StatusCode;
use actix_web::http::header::{self, HeaderValue};
use actix_web::middleware::Next;
use actix_web::{Error, ResponseError};
use serde_json::json;

use crate::api::codes::ErrorCode;
use crate::api::problem::{Problem, Result};

pub async fn reshape(
    request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> std::result::Result<ServiceResponse<BoxBody>, Error> {
    let response = next.call(request).await?.map_into_boxed_body();
    let Some(problem) = response.response().error().and_then(Error::as_error::<Problem>) else {
        return Ok(response);
    };
    let (status, body) = (status_of(problem), json!({"error": problem.to_string()}));
    Ok(response.map_body(|head, _| {
        head.status = status;
        head.headers.insert(header::CONTENT_TYPE, HeaderValue::from_static("application/json"));
        BoxBody::new(body.to_string())
    }))
}

fn status_of(problem: &Problem) -> StatusCode {
    match (problem.code(), problem.status_code()) {
        // Lichess forgets a challenge once it is closed.
        (ErrorCode::ChallengeClosed, _) => StatusCode::NOT_FOUND,
        (_, StatusCode::CONFLICT | StatusCode::UNPROCESSABLE_ENTITY) => StatusCode::BAD_REQUEST,
        (_, status) => status,
    }
}

pub async fn not_offered() -> Result {
    let detail = "this is a Parlor server, which does not offer this part of Lichess's API";
    Err(Problem::new(ErrorCode::NotFound, detail))
}

/// For a field whose wish can't be met.
pub fn no_such_option(field: &str, what: &str) -> Problem {
    Problem::invalid(field, format!("this server does not offer {what}"))
}
