//! Telling a repeated request from another that reuses its `Idempotency-Key`.

use actix_web::HttpRequest;
use xxhash_rust::xxh3::Xxh3;

use super::input;
use crate::app::KEY_HEADER;

/// A hash of what a request asks for, if it has a key.
pub fn of_bytes(request: &HttpRequest, body: &[u8]) -> Option<u128> {
    request.headers().contains_key(KEY_HEADER).then(|| {
        let mut hash = Xxh3::new();
        hash.update(format!("{}?{}\n", request.path(), request.query_string()).as_bytes());
        hash.update(body);
        hash.digest128()
    })
}

/// The same whatever the body's spacing and order of fields.
pub fn of_json(request: &HttpRequest, body: &[u8]) -> Option<u128> {
    request.headers().get(KEY_HEADER)?;
    let mut fields: serde_json::Value = input::json(body).ok()?;
    fields.sort_all_objects();
    of_bytes(request, fields.to_string().as_bytes())
}
