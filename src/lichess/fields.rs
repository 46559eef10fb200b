//! Reading what a client sends. It may come in the query, as a form or as JSON.

use actix_web::{HttpMessage, HttpRequest};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::api::call::FromBody;
use crate::api::input;
use crate::api::problem::Result;

/// A field that is null or empty counts as left out, and an unknown one is ignored.
pub struct Fields<T>(pub T);

#[derive(Deserialize)]
pub struct NoFields {}

impl<T: DeserializeOwned> FromBody for Fields<T> {
    fn read(request: &HttpRequest, body: &[u8]) -> Result<Self> {
        input::query(&as_query(request, body)?).map(Self)
    }
}

fn as_query(request: &HttpRequest, body: &[u8]) -> Result<String> {
    let form = |bytes| form_urlencoded::parse(bytes).into_owned();
    let mut pairs: Vec<(String, String)> = form(request.query_string().as_bytes()).collect();
    if request.content_type().eq_ignore_ascii_case("application/json") {
        let object: Map<String, Value> = input::json(body)?;
        pairs.extend(object.into_iter().map(|(name, value)| (name, as_text(value))));
    } else {
        pairs.extend(form(body));
    }
    pairs.retain(|(_, value)| !value.is_empty());
    Ok(form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish())
}

fn as_text(value: Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text,
        other => other.to_string(),
    }
}

/// A boolean, in any of the ways that clients spell one.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(try_from = "String")]
pub struct Flag(pub bool);

impl TryFrom<String> for Flag {
    type Error = &'static str;

    fn try_from(text: String) -> std::result::Result<Self, Self::Error> {
        match text.to_ascii_lowercase().as_str() {
            "true" | "yes" | "1" => Ok(Self(true)),
            "false" | "no" | "0" => Ok(Self(false)),
            _ => Err("must be true, false, yes or no"),
        }
    }
}

/// A body that is plain text.
pub struct Text(pub String);

impl FromBody for Text {
    fn read(_: &HttpRequest, body: &[u8]) -> Result<Self> {
        Ok(Self(String::from_utf8_lossy(body).into_owned()))
    }
}
