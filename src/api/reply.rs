//! Answers, and conditional requests.

use std::time::Duration;

use actix_web::http::StatusCode;
use actix_web::http::header::{self, HeaderValue};
use actix_web::{HttpRequest, HttpResponse, HttpResponseBuilder};
use serde::Serialize;
use xxhash_rust::xxh3::xxh3_128;

use super::call::Call;
use super::problem::Result;
use crate::live::Topic;
use crate::model::{self, Answer, Caller, Error};

const JSON: &str = "application/json";

/// A strong entity tag, with its quotes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tag(String);

impl Tag {
    pub fn of(bytes: &[u8]) -> Self {
        Self(format!("\"{:032x}\"", xxh3_128(bytes)))
    }

    pub fn bare(&self) -> &str {
        self.0.trim_matches('"')
    }

    /// Whether `If-None-Match` names it. The comparison is weak, as RFC 9110 asks.
    pub fn is_known_to(&self, request: &HttpRequest) -> bool {
        let lists = request.headers().get_all(header::IF_NONE_MATCH);
        lists.filter_map(|list| list.to_str().ok()).flat_map(|list| list.split(',')).any(|known| {
            // A shell easily eats the quotes.
            let known = known.trim().trim_start_matches("W/").trim_matches('"');
            known == "*" || known == self.bare()
        })
    }

    pub fn not_modified(&self) -> HttpResponse {
        self.head(StatusCode::NOT_MODIFIED).finish()
    }

    fn head(&self, status: StatusCode) -> HttpResponseBuilder {
        let mut response = HttpResponse::build(status);
        response
            .insert_header((header::ETAG, self.0.as_str()))
            .insert_header((header::CACHE_CONTROL, HeaderValue::from_static("private, no-cache")))
            .insert_header((header::VARY, HeaderValue::from_static("Authorization")));
        response
    }
}

/// A body with its tag.
pub struct Tagged {
    pub tag: Tag,
    body: Vec<u8>,
    content_type: &'static str,
}

impl Tagged {
    pub fn json(value: &impl Serialize) -> model::Result<Self> {
        Ok(Self::bytes(to_json(value)?, JSON))
    }

    pub fn json_with(tag: Tag, value: &impl Serialize) -> model::Result<Self> {
        Ok(Self { tag, body: to_json(value)?, content_type: JSON })
    }

    pub fn text(text: String) -> Self {
        Self::bytes(text.into_bytes(), "text/plain; charset=utf-8")
    }

    pub fn bytes(body: Vec<u8>, content_type: &'static str) -> Self {
        Self { tag: Tag::of(&body), body, content_type }
    }

    /// 304 if the client has it, else 200.
    pub fn if_new(self, request: &HttpRequest) -> HttpResponse {
        if self.tag.is_known_to(request) { self.tag.not_modified() } else { self.always() }
    }

    pub fn always(self) -> HttpResponse {
        self.tag.head(StatusCode::OK).content_type(self.content_type).body(self.body)
    }
}

fn to_json(value: &impl Serialize) -> model::Result<Vec<u8>> {
    let mut body = Vec::with_capacity(2_048);
    serde_json::to_writer(&mut body, value).map_err(Error::internal)?;
    // So that a shell's prompt starts on its own line.
    body.push(b'\n');
    Ok(body)
}

pub fn is_conditional(request: &HttpRequest) -> bool {
    request.headers().contains_key(header::IF_NONE_MATCH)
}

/// The answer to a GET.
pub fn found(request: &HttpRequest, value: &impl Serialize) -> Result {
    Ok(Tagged::json(value)?.if_new(request))
}

/// The answer to a GET that is held while `If-None-Match` still names it.
pub async fn when_new<T: Serialize, Query>(
    call: &Call<Option<Caller>, Query>,
    waiting: (Topic, Duration),
    read: impl AsyncFn() -> model::Result<T>,
) -> Result {
    let read = async || Tagged::json(&read().await?);
    let is_new = |answer: &Tagged| !answer.tag.is_known_to(&call.request);
    Ok(call.app().waiting.hold(call.who, waiting, read, is_new).await?.if_new(&call.request))
}

pub fn ok(value: &impl Serialize) -> Result {
    send(answer(200, None, value)?)
}

pub fn created(value: &impl Serialize) -> Result {
    send(answer(201, None, value)?)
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
