//! Answers, and conditional requests.

use std::time::Duration;

use actix_web::http::{StatusCode, header};
use actix_web::{HttpRequest, HttpResponse};
use serde::Serialize;

use super::call::Call;
use super::problem::Result;
use super::tagged::{JSON, Tagged, to_json};
use crate::live::{Shared, Topic};
use crate::model::{self, Answer, Caller, Error};

pub fn is_conditional(request: &HttpRequest) -> bool {
    request.headers().contains_key(header::IF_NONE_MATCH)
}

/// The answer to a GET.
pub fn found(request: &HttpRequest, value: &impl Serialize) -> Result {
    Ok(Tagged::json(value)?.if_new(request))
}

/// The answer to a GET that is held while `If-None-Match` still names it.
pub async fn when_new<Query>(
    call: &Call<Option<Caller>, Query>,
    waiting: (Topic, Duration),
    read: impl AsyncFn(&Shared) -> model::Result<Tagged>,
) -> Result {
    let is_new = |answer: &Tagged| !answer.tag.is_known_to(&call.request);
    Ok(call.app().waiting.hold(call.who, waiting, read, is_new).await?.if_new(&call.request))
}

pub fn ok(value: &impl Serialize) -> Result {
    send(answer(200, None, value)?)
}

pub fn created(value: &impl Serialize) -> Result {
    send(answer(201, None, value)?)
}

/// For work that is left to a background task.
pub fn accepted() -> Result {
    Ok(HttpResponse::Accepted().finish())
}

pub fn no_content() -> Result {
    Ok(HttpResponse::NoContent().finish())
}

/// An answer in the form in which it can be stored.
pub fn answer(
    status: u16,
    location: Option<String>,
    value: &impl Serialize,
) -> model::Result<Answer> {
    let body = String::from_utf8(to_json(value)?).map_err(Error::internal)?;
    Ok(Answer { status, location, body })
}

pub fn send(Answer { status, location, body }: Answer) -> Result {
    let mut response = HttpResponse::build(StatusCode::from_u16(status).map_err(Error::internal)?);
    if let Some(location) = location {
        response.insert_header((header::LOCATION, location));
    }
    Ok(response.insert_header((header::CACHE_CONTROL, "no-store")).content_type(JSON).body(body))
}
