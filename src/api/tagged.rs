//! A body with its ETag. It is sent whole, compressed, or as a 304.

use std::io::Read;
use std::sync::{Arc, OnceLock};

use actix_web::http::StatusCode;
use actix_web::http::header::{self, HeaderValue};
use actix_web::web::{self, Bytes};
use actix_web::{HttpRequest, HttpResponse};
use flate2::bufread::GzEncoder;
use serde::Serialize;
use xxhash_rust::xxh3::xxh3_128;

use super::gzip::{LEVEL, takes_gzip};
use crate::model::{Error, Result};

pub const JSON: HeaderValue = HeaderValue::from_static("application/json");
pub const TEXT: HeaderValue = HeaderValue::from_static("text/plain; charset=utf-8");
/// Compressing less than this would cost more time than it saves.
const SMALLEST_COMPRESSED: usize = 4_096;
/// A strong tag names exact bytes, so the compressed form has a tag of its own.
const GZIP_MARK: &str = "-gzip";

/// A strong entity tag.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Tag(pub u128);

impl Tag {
    pub fn bare(self) -> String {
        format!("{:032x}", self.0)
    }

    /// Whether `If-None-Match` names it, in either form. The comparison is weak, as RFC 9110 asks.
    pub fn is_known_to(self, request: &HttpRequest) -> bool {
        self.mark_known_to(request).is_some()
    }

    /// A 304, if the client has it.
    pub fn not_modified(self, request: &HttpRequest) -> Option<HttpResponse> {
        self.mark_known_to(request).map(|mark| self.head(StatusCode::NOT_MODIFIED, mark))
    }

    fn mark_known_to(self, request: &HttpRequest) -> Option<&'static str> {
        let lists = request.headers().get_all(header::IF_NONE_MATCH);
        let known = lists.filter_map(|list| list.to_str().ok()).flat_map(|list| list.split(','));
        // A shell easily eats the quotes.
        known.map(|tag| tag.trim().trim_start_matches("W/").trim_matches('"')).find_map(|tag| {
            let (hex, mark) = tag.strip_suffix(GZIP_MARK).map_or((tag, ""), |hex| (hex, GZIP_MARK));
            (tag == "*" || u128::from_str_radix(hex, 16) == Ok(self.0)).then_some(mark)
        })
    }

    /// A 200 that still lacks its body.
    pub fn found(self, content_type: HeaderValue, is_compressed: bool) -> HttpResponse {
        let mut response = self.head(StatusCode::OK, if is_compressed { GZIP_MARK } else { "" });
        let headers = response.headers_mut();
        headers.insert(header::CONTENT_TYPE, content_type);
        if is_compressed {
            headers.insert(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"));
        }
        response
    }

    fn head(self, status: StatusCode, mark: &str) -> HttpResponse {
        let mut response = HttpResponse::new(status);
        let headers = response.headers_mut();
        if let Ok(tag) = HeaderValue::try_from(format!("\"{:032x}{mark}\"", self.0)) {
            headers.insert(header::ETAG, tag);
        }
        headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("private, no-cache"));
        headers.insert(header::VARY, HeaderValue::from_static("Authorization, Accept-Encoding"));
        response
    }
}

/// Its clones share the body, which is compressed at most once.
#[derive(Clone)]
pub struct Tagged {
    pub tag: Tag,
    content_type: HeaderValue,
    body: Bytes,
    /// None if the body is small.
    compressed: Option<Arc<OnceLock<Option<Bytes>>>>,
}

impl Tagged {
    pub fn json(value: &impl Serialize) -> Result<Self> {
        Ok(Self::bytes(to_json(value)?.into(), JSON))
    }

    pub fn json_with(tag: Tag, value: &impl Serialize) -> Result<Self> {
        Ok(Self::new(tag, to_json(value)?.into(), JSON))
    }

    pub fn text(text: String) -> Self {
        Self::bytes(text.into(), TEXT)
    }

    pub fn bytes(body: Bytes, content_type: HeaderValue) -> Self {
        Self::new(Tag(xxh3_128(&body)), body, content_type)
    }

    fn new(tag: Tag, body: Bytes, content_type: HeaderValue) -> Self {
        let compressed = (body.len() >= SMALLEST_COMPRESSED).then(Arc::default);
        Self { tag, content_type, body, compressed }
    }

    /// 304 if the client has it, else 200.
    pub fn if_new(&self, request: &HttpRequest) -> HttpResponse {
        self.tag.not_modified(request).unwrap_or_else(|| self.always(request))
    }

    /// The same for a body that may be so large that compressing it would hold up other requests.
    pub async fn large_if_new(&self, request: &HttpRequest) -> HttpResponse {
        if !self.tag.is_known_to(request) {
            self.compress_aside(request).await;
        }
        self.if_new(request)
    }

    pub async fn compress_aside(&self, request: &HttpRequest) {
        if self.suits_gzip(request) {
            let shared = self.clone();
            web::block(move || shared.compressed()).await.ok();
        }
    }

    pub fn always(&self, request: &HttpRequest) -> HttpResponse {
        let compressed = self.suits_gzip(request).then(|| self.compressed()).flatten();
        let response = self.tag.found(self.content_type.clone(), compressed.is_some());
        response.set_body(compressed.unwrap_or_else(|| self.body.clone())).map_into_boxed_body()
    }

    fn suits_gzip(&self, request: &HttpRequest) -> bool {
        self.compressed.is_some() && takes_gzip(request)
    }

    fn compressed(&self) -> Option<Bytes> {
        let compress = || {
            let mut bytes = Vec::new();
            GzEncoder::new(&*self.body, LEVEL).read_to_end(&mut bytes).ok()?;
            Some(bytes.into())
        };
        self.compressed.as_ref()?.get_or_init(compress).clone()
    }
}

pub fn to_json(value: &impl Serialize) -> Result<Vec<u8>> {
    let mut body = Vec::with_capacity(2_048);
    serde_json::to_writer(&mut body, value).map_err(Error::internal)?;
    // So that a shell's prompt starts on its own line.
    body.push(b'\n');
    Ok(body)
}
