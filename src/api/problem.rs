//! Errors, as RFC 9457 problems.

use std::fmt;

use actix_web::http::{StatusCode, header};
use actix_web::{HttpResponse, ResponseError};
use serde::Serialize;
use utoipa::ToSchema;

use super::codes::ErrorCode;
use super::shapes::club::Sanction;
use crate::model::Error;
use crate::model::club::SanctionType;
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
    code: ErrorCode,
    /// Present only with `invalid_request`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    errors: Vec<FieldError>,
    /// Present only with `muted` and `banned`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Sanction, required = false)]
    sanction: Option<Box<Sanction>>,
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
    pub fn new(code: ErrorCode, detail: impl Into<String>) -> Self {
        let mut title = code.as_str().replace('_', " ");
        title[..1].make_ascii_uppercase();
        let uri = format!("urn:parlor:problem:{}", code.as_str());
        Self {
            uri,
            title,
            status: code.status(),
            detail: detail.into(),
            code,
            errors: Vec::new(),
            sanction: None,
            retry_after_s: 1,
        }
    }

    pub fn code(&self) -> ErrorCode {
        self.code
    }

    pub fn invalid(field: impl Into<String>, message: impl Into<String>) -> Self {
        Error::invalid(field, message).into()
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        let code = match &error {
            Error::Unauthenticated(_) => ErrorCode::Unauthenticated,
            Error::BadCredentials => ErrorCode::BadCredentials,
            Error::Forbidden(_) => ErrorCode::Forbidden,
            Error::WrongPassword(_) => ErrorCode::WrongPassword,
            Error::InsufficientScope(_) => ErrorCode::InsufficientScope,
            Error::Sanctioned(sanction) => match sanction.of_type {
                SanctionType::Mute => ErrorCode::Muted,
                SanctionType::Ban => ErrorCode::Banned,
            },
            Error::Blocked => ErrorCode::Blocked,
            Error::NotAPlayer | Error::Refused(Refusal::Left) => ErrorCode::NotAPlayer,
            Error::SandboxOnly(_) => ErrorCode::SandboxOnly,
            Error::MailNotSetUp => ErrorCode::MailNotSetUp,
            Error::NotFound(_) => ErrorCode::NotFound,
            Error::UsernameTaken => ErrorCode::UsernameTaken,
            Error::EmailTaken => ErrorCode::EmailTaken,
            Error::LimitReached(_) => ErrorCode::LimitReached,
            Error::ChallengeClosed(_) => ErrorCode::ChallengeClosed,
            Error::OwnChallenge => ErrorCode::OwnChallenge,
            Error::TournamentClosed(_) => ErrorCode::TournamentClosed,
            Error::TooFewPlayers(_) => ErrorCode::TooFewPlayers,
            Error::GameNotOver => ErrorCode::GameNotOver,
            Error::Refused(Refusal::GameOver) | Error::FinalPosition => ErrorCode::GameOver,
            Error::TooLarge(_) => ErrorCode::TooLarge,
            Error::Refused(Refusal::StaleVersion(_) | Refusal::EarlierDeal) => {
                ErrorCode::StaleVersion
            }
            Error::Refused(Refusal::NotYourTurn(_)) => ErrorCode::NotYourTurn,
            Error::Refused(Refusal::NotAbortable(_)) => ErrorCode::NotAbortable,
            Error::Refused(Refusal::OfferNotAllowed(_)) => ErrorCode::OfferNotAllowed,
            Error::Refused(Refusal::NoSuchOffer(_)) => ErrorCode::NoSuchOffer,
            Error::Refused(Refusal::Move(BadMove::Malformed(_))) => ErrorCode::MalformedMove,
            Error::Refused(Refusal::Move(BadMove::Illegal(_))) => ErrorCode::IllegalMove,
            Error::Invalid { .. } => ErrorCode::InvalidRequest,
            Error::RateLimited { .. } => ErrorCode::RateLimited,
            Error::Refused(Refusal::Log(_)) | Error::Internal => ErrorCode::Internal,
            Error::Refused(Refusal::Move(BadMove::Fault(_))) | Error::GameFault => {
                ErrorCode::GameFault
            }
            Error::Unavailable(_) => ErrorCode::Unavailable,
        };
        let mut problem = Self::new(code, error.to_string());
        match error {
            Error::Invalid { field, message } => problem.errors.push(FieldError { field, message }),
            Error::RateLimited { retry_after, .. } => {
                problem.retry_after_s = retry_after.as_secs_f64().ceil() as u32;
            }
            Error::Sanctioned(sanction) => problem.sanction = Some(Box::new((*sanction).into())),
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
