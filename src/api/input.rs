//! Reading queries and bodies, with errors that name the field.

use std::fmt::Display;
use std::time::Duration;

use actix_web::HttpRequest;
use actix_web::dev::Payload;
use actix_web::http::header;
use futures_util::StreamExt;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value};
use xxhash_rust::xxh3::xxh3_64;

use super::codes::ErrorCode;
use super::problem::{Problem, Result};
use crate::formats::fields::{self, BadField};
use crate::model::{self, Cursor, Paging};
use crate::rules::Millis;

const LONGEST_WAIT_S: f64 = 60.0;
const USUAL_PAGE: usize = 50;
const NO_NUL: &str = "must not hold a NUL character";

/// `make_room` is told how many bytes have arrived, and may refuse them.
pub async fn bytes(
    request: &HttpRequest,
    mut payload: Payload,
    (limit, setting): (usize, &str),
    patience: Duration,
    mut make_room: impl FnMut(usize) -> model::Result<()>,
) -> Result<Vec<u8>> {
    let too_large = || {
        Problem::new(ErrorCode::TooLarge, format!("this body may have {limit} bytes ({setting})"))
    };
    let announced = request.headers().get(header::CONTENT_LENGTH);
    if announced.and_then(|length| length.to_str().ok()?.parse().ok()) > Some(limit) {
        return Err(too_large());
    } else if matches!(payload, Payload::None) {
        return Ok(Vec::new());
    }
    let read = async {
        let mut body = Vec::new();
        while let Some(chunk) = payload.next().await {
            let chunk = chunk.map_err(|error| malformed(format!("it was cut off: {error}")))?;
            if body.len() + chunk.len() > limit {
                return Err(too_large());
            }
            make_room(body.len() + chunk.len())?;
            body.extend_from_slice(&chunk);
        }
        Ok(body)
    };
    let too_slow = || {
        Problem::new(ErrorCode::RequestTimeout, "the body did not arrive in time (--slow-client-s)")
    };
    tokio::time::timeout(patience, read).await.map_err(|_| too_slow())?
}

fn malformed(cause: impl Display) -> Problem {
    Problem::new(ErrorCode::MalformedJson, format!("the body is not JSON: {cause}"))
}

pub fn json<T: DeserializeOwned>(body: &[u8]) -> Result<T> {
    nested("", object(body)?)
}

fn object(body: &[u8]) -> Result<Map<String, Value>> {
    let body = body.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(body);
    if body.trim_ascii().is_empty() {
        return Ok(Map::new());
    }
    let fields = match serde_json::from_slice(body).map_err(malformed)? {
        Value::Object(fields) => fields,
        other => {
            let message = format!("must be a JSON object, not {}", fields::described(&other));
            return Err(Problem::invalid("body", message));
        }
    };
    if let Some((name, _)) = fields.iter().find(|(_, value)| holds_nul(value)) {
        return Err(Problem::invalid(name, NO_NUL));
    }
    Ok(fields)
}

/// Reads the object in the field `parent`.
pub fn nested<T: DeserializeOwned>(parent: &str, object: Map<String, Value>) -> Result<T> {
    fields::of_object("field", object).map_err(|bad| invalid(parent, bad))
}

/// Tells a null from a field that is left out.
pub fn present<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    field: D,
) -> std::result::Result<Option<Option<T>>, D::Error> {
    Option::deserialize(field).map(Some)
}

fn holds_nul(value: &Value) -> bool {
    match value {
        Value::String(text) => text.contains('\0'),
        Value::Array(items) => items.iter().any(holds_nul),
        Value::Object(fields) => fields.values().any(holds_nul),
        _ => false,
    }
}

pub fn query<T: DeserializeOwned>(query: &str) -> Result<T> {
    fields::of_query(pairs(query)?.into_owned()).map_err(|bad| invalid("", bad))
}

fn pairs(query: &str) -> Result<form_urlencoded::Parse<'_>> {
    let pairs = form_urlencoded::parse(query.as_bytes());
    match { pairs }.find(|(_, value)| value.contains('\0')) {
        Some((name, _)) => Err(Problem::invalid(name, NO_NUL)),
        None => Ok(pairs),
    }
}

/// The problem with a field of the object in the field `parent`.
pub fn invalid(parent: &str, BadField { field, message }: BadField) -> Problem {
    let joint = if parent.is_empty() || field.is_empty() { "" } else { "." };
    Problem::invalid(format!("{parent}{joint}{field}"), message)
}

/// How long a request may be held.
#[derive(Debug, Clone, Copy, Default, Deserialize)]
#[serde(try_from = "f64")]
pub struct Wait(pub Duration);

impl TryFrom<f64> for Wait {
    type Error = String;

    fn try_from(seconds: f64) -> std::result::Result<Self, String> {
        let allowed = (0.0..=LONGEST_WAIT_S).contains(&seconds);
        let wait = allowed.then(|| Self(Duration::from_secs_f64(seconds.abs())));
        wait.ok_or_else(|| format!("must be 0 to {LONGEST_WAIT_S} seconds"))
    }
}

/// A moment that a query gives in RFC 3339.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub struct Moment(pub Millis);

impl TryFrom<String> for Moment {
    type Error = &'static str;

    fn try_from(text: String) -> std::result::Result<Self, Self::Error> {
        let unfit = "must be a time such as 2026-01-01T12:00:00Z, with any + written as %2B";
        let time: jiff::Timestamp = text.parse().map_err(|_| unfit)?;
        // Stored times are whole milliseconds, so they compare with the next one as with this.
        let has_more = time.subsec_nanosecond() % 1_000_000 > 0;
        Ok(Self(time.as_millisecond() + Millis::from(has_more)))
    }
}

/// A query with `limit` and `cursor`.
pub trait Paged {
    fn limit_and_cursor(&self) -> (Option<u32>, Option<&str>);
}

pub fn paging(request: &HttpRequest, query: &impl Paged) -> Result<Paging> {
    let (limit, cursor) = query.limit_and_cursor();
    let limit = limit.map_or(USUAL_PAGE, |limit| limit as usize);
    if !(1..=200).contains(&limit) {
        return Err(Problem::invalid("limit", "must be 1 to 200"));
    }
    let list = Some(list_of(request.match_info().as_str(), request.query_string()));
    let cursor = cursor.filter(|cursor| !cursor.is_empty()).map(str::parse::<Cursor>).transpose();
    let after = match cursor {
        Ok(None) => Vec::new(),
        Ok(Some(cursor)) if cursor.list.is_none() || cursor.list == list => cursor.keys,
        Ok(Some(_)) => {
            let message = "is from another list; keep the path and the filters from page to page";
            return Err(Problem::invalid("cursor", message));
        }
        Err(_) => return Err(Problem::invalid("cursor", "must be the next of a page")),
    };
    Ok(Paging { limit, after, list })
}

/// The page that a request for this path gets if it has no query.
pub fn first_page_of(path: &str) -> Paging {
    Paging { list: Some(list_of(path, "")), ..Paging::first(USUAL_PAGE) }
}

/// A hash of the path and the filters, however they are ordered and escaped.
fn list_of(path: &str, query: &str) -> u32 {
    let mut filters: Vec<_> = form_urlencoded::parse(query.as_bytes()).collect();
    filters.retain(|(name, _)| !["limit", "cursor", "wait", "after_version"].contains(&&**name));
    filters.sort_unstable();
    let mut list = form_urlencoded::Serializer::new(format!("{path}?"));
    xxh3_64(list.extend_pairs(filters).finish().as_bytes()) as u32
}

/// Declares a route's query parameters. `waits` adds `wait`, and `paged` adds `limit` and `cursor`.
macro_rules! parameters {
    ($name:ident $(: $($extra:ident),+)? { $($fields:tt)* }) => {
        parameters!(@add $name [$($($extra)+)?] $($fields)*);
    };
    (@add $name:ident [waits $($rest:ident)*] $($fields:tt)*) => {
        parameters!(@add $name [$($rest)*] $($fields)*
            /// The longest time to hold the request, in seconds.
            #[serde(default)]
            #[param(value_type = Option<f64>, minimum = 0, maximum = 60)]
            wait: crate::api::input::Wait,
        );
    };
    (@add $name:ident [paged $($rest:ident)*] $($fields:tt)*) => {
        parameters!(@add $name [$($rest)*] $($fields)*
            /// The most items on a page; 50 by default.
            #[param(minimum = 1, maximum = 200)]
            limit: Option<u32>,
            /// The `next` of the page before.
            cursor: Option<String>,
        );

        impl crate::api::input::Paged for $name {
            fn limit_and_cursor(&self) -> (Option<u32>, Option<&str>) {
                (self.limit, self.cursor.as_deref())
            }
        }
    };
    (@add $name:ident [] $($fields:tt)*) => {
        #[derive(serde::Deserialize, utoipa::IntoParams)]
        #[serde(deny_unknown_fields)]
        #[into_params(parameter_in = Query)]
        pub struct $name {
            $($fields)*
        }
    };
}
pub(super) use parameters;

parameters!(PageQuery: paged {});
parameters!(WaitQuery: waits {});

impl WaitQuery {
    pub fn duration(&self) -> Duration {
        self.wait.0
    }
}

parameters!(ReasonQuery {
    /// For the audit list.
    #[param(min_length = 1, max_length = 1000)]
    pub reason: Option<String>,
});
