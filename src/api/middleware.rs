//! What happens around every request.

use std::time::Instant;

use actix_cors::Cors;
use actix_web::Error;
use actix_web::body::MessageBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::header::{self, HeaderName, HeaderValue};
use actix_web::http::{ConnectionType, Method, StatusCode};
use actix_web::middleware::Next;
use actix_web::web::Data;
use tracing::Instrument;

use super::metrics::Served;
use super::{Context, address};
use crate::limits::PAUSE_BEFORE_REFUSAL;
use crate::model::random_text;

const PARLOR_TIME: HeaderName = HeaderName::from_static("parlor-time");
const PARLOR_CLOCK: HeaderName = HeaderName::from_static("parlor-clock");
const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");
const LONGEST_REQUEST_ID: usize = 64;

pub fn cors(origins: &[String]) -> Cors {
    let exposed = [
        PARLOR_TIME,
        PARLOR_CLOCK,
        REQUEST_ID,
        header::ETAG,
        header::RETRY_AFTER,
        header::LOCATION,
    ];
    let cors = Cors::default()
        .allow_any_method()
        .allow_any_header()
        .expose_headers(exposed)
        .max_age(7_200);
    if origins.is_empty() {
        cors.allow_any_origin().send_wildcard()
    } else {
        origins.iter().fold(cors, |cors, origin| cors.allowed_origin(origin))
    }
}

/// The client's or proxy's own, if it is safe to log.
fn request_id(request: &ServiceRequest) -> String {
    let is_plain = |id: &&str| {
        (1..=LONGEST_REQUEST_ID).contains(&id.len())
            && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte))
    };
    let given = request.headers().get(REQUEST_ID).and_then(|id| id.to_str().ok());
    given.filter(is_plain).map_or_else(|| random_text(12), str::to_owned)
}

pub async fn around_every_request(
    context: Data<Context>,
    mut request: ServiceRequest,
    next: Next<impl MessageBody>,
) -> Result<ServiceResponse<impl MessageBody>, Error> {
    let (method, started, id) = (request.method().clone(), Instant::now(), request_id(&request));
    if method == Method::HEAD {
        // The connection has already noted that it must not send the body.
        request.head_mut().method = Method::GET;
    }
    let is_stream = request.path().ends_with("/stream") || request.path().contains("/stream/");
    let waits = is_stream || request.query_string().contains("wait=");
    if waits {
        // actix reserves 4 KiB for headers, which a held request would keep all the while.
        let headers = request.headers_mut();
        *headers = std::mem::take(headers).into_iter().collect();
    }
    let address = address::of_client(request.request(), &context.trusted_proxies).to_canonical();
    let span = tracing::error_span!("request", id, %address, user = tracing::field::Empty);
    let mut response = next.call(request).instrument(span.clone()).await?;
    if response.status() == StatusCode::TOO_MANY_REQUESTS {
        Box::pin(tokio::time::sleep(PAUSE_BEFORE_REFUSAL)).await;
    }
    if response.request().head().connection_type() == ConnectionType::Upgrade {
        // Java offers HTTP/2 like this. actix then closes the connection, but would not say so.
        response.response_mut().head_mut().set_connection_type(ConnectionType::Close);
    }
    let headers = response.headers_mut();
    headers.insert(PARLOR_TIME, context.clock.now().into());
    if context.clock.is_frozen() {
        headers.insert(PARLOR_CLOCK, HeaderValue::from_static("frozen"));
    }
    headers.insert(REQUEST_ID, id.try_into()?);
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    let (request, status, time) = (response.request(), response.status(), started.elapsed());
    let served = Served {
        operation: request.match_name().unwrap_or("other").to_owned(),
        status: status.as_u16(),
        waits,
    };
    context.metrics.count(&served, time);
    let (path, ms) = (request.path(), time.as_millis() as u64);
    if status.is_server_error() {
        tracing::warn!(parent: &span, %method, path, status = served.status, ms, "failed");
    } else {
        tracing::debug!(parent: &span, %method, path, status = served.status, ms, "answered");
    }
    Ok(response)
}
