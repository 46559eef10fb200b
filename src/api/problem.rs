//! Errors, as RFC 9457 problems.

use std::fmt;

use actix_web::http::{StatusCode, header};
use actix_web::{HttpResponse, ResponseError};
use serde::Serialize;
use utoipa::ToSchema;

use crate::model::Error;
use crate::rules::BadMove;
use crate::table::Refusal;

pub type Result<T = HttpResponse> = std::result::Result<T, Problem>;

/// Why a request failed.
#[derive(Debug, Serialize, ToSchema)]
pub struct Problem {
    /// The code as a URI.
    #[serde(rename = "type")]
    #[schema(example = "urn:parlor:problem:illegal_move")]
    uri: String,
    #[schema(example = "Illegal move")]
    title: String,
    #[schema(example = 422)]
    status: u16,
    /// The cause, and what to do, for people.
    #[schema(example = "the king would be in check")]
    detail: String,
    /// The cause, for programs. Codes are stable, and new ones may be added.
    #[schema(example = "illegal_move")]
    code: &'static str,
    /// Present only with `invalid_request`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    errors: Vec<FieldError>,
    #[serde(skip)]
    retry_after_s: u32,
}

/// What is wrong with one field or query parameter.
#[derive(Debug, Serialize, ToSchema)]
struct FieldError {
    #[schema(example = "setup.fen")]
    field: String,
    #[schema(example = "impossible position: the kings touch")]
    message: String,
}

impl Problem {
    pub fn new(status: u16, code: &'static str, detail: impl Into<String>) -> Self {
        let mut title = code.replace('_', " ");
        title[..1].make_ascii_uppercase();
        let uri = format!("urn:parlor:problem:{code}");
        Self {
            uri,
            title,
            status,
            detail: detail.into(),
            code,
            errors: Vec::new(),
            retry_after_s: 1,
        }
    }

    pub fn invalid(field: impl Into<String>, message: impl Into<String>) -> Self {
        Error::invalid(field, message).into()
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        let (status, code) = match &error {
            Error::Unauthenticated(_) => (401, "unauthenticated"),
            Error::BadCredentials => (401, "bad_credentials"),
            Error::Forbidden(_) => (403, "forbidden"),
            Error::WrongPassword(_) => (403, "wrong_password"),
            Error::NotAPlayer | Error::Refused(Refusal::Left) => (403, "not_a_player"),
            Error::SandboxOnly(_) => (403, "sandbox_only"),
            Error::NotFound(_) => (404, "not_found"),
            Error::UsernameTaken => (409, "username_taken"),
            Error::EmailTaken => (409, "email_taken"),
            Error::LimitReached(_) => (409, "limit_reached"),
            Error::ChallengeClosed(_) => (409, "challenge_closed"),
            Error::OwnChallenge => (409, "own_challenge"),
            Error::GameNotOver => (409, "game_not_over"),
            Error::Refused(Refusal::GameOver) | Error::FinalPosition => (409, "game_over"),
            Error::TooLarge(_) => (413, "too_large"),
            Error::Refused(Refusal::StaleVersion(_) | Refusal::EarlierDeal) => {
                (409, "stale_version")
            }
            Error::Refused(Refusal::NotYourTurn(_)) => (409, "not_your_turn"),
            Error::Refused(Refusal::NotAbortable(_)) => (409, "not_abortable"),
            Error::Refused(Refusal::OfferNotAllowed(_)) => (409, "offer_not_allowed"),
            Error::Refused(Refusal::NoSuchOffer(_)) => (409, "no_such_offer"),
            Error::Refused(Refusal::Move(BadMove::Malformed(_))) => (422, "malformed_move"),
            Error::Refused(Refusal::Move(BadMove::Illegal(_))) => (422, "illegal_move"),
            Error::Invalid { .. } => (422, "invalid_request"),
            Error::RateLimited { .. } => (429, "rate_limited"),
            Error::Refused(Refusal::Log(_)) | Error::Internal => (500, "internal"),
            Error::Unavailable(_) => (503, "unavailable"),
        };
        let mut problem = Self::new(status, code, error.to_string());
        match error {
            Error::Invalid { field, message } => problem.errors.push(FieldError { field, message }),
            Error::RateLimited { retry_after, .. } => {
                problem.retry_after_s = retry_after.as_secs_f64().ceil() as u32;
            }
            _ => {}
        }
        problem
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.detail)
    }
}

impl ResponseError for Problem {
    fn status_code(&self) -> StatusCode {
        StatusCode::from_u16(self.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR)
    }

    fn error_response(&self) -> HttpResponse {
        let mut response = HttpResponse::build(self.status_code());
        match self.status {
            401 => response.insert_header((header::WWW_AUTHENTICATE, "Bearer")),
            429 | 503 => response.insert_header((header::RETRY_AFTER, self.retry_after_s)),
            _ => &mut response,
        };
        response.content_type("application/problem+json").json(self)
    }
}
