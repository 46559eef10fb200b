//! What is served around the API: the web client, the contract, its viewer, the metrics, and the
//! answer for a wrong address.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use actix_web::http::header::{self, HeaderValue};
use actix_web::web::{self, Data, ServiceConfig};
use actix_web::{HttpRequest, HttpResponse, ResponseError};
use utoipa_swagger_ui::Config;

use super::codes::ErrorCode;
use super::problem::{Problem, Result};
use super::tagged::{JSON, Tagged};
use super::{Context, Contract};
use crate::limits::locked;
use crate::model::Error;

/// The web client loads nothing from elsewhere, and runs no script that is not in its bundle.
const CONTENT_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// Each file's path, media type and content.
const WEB_CLIENT: [(&str, &str, &[u8]); 4] = [
    ("/", "text/html; charset=utf-8", include_bytes!("../../clients/web/built/index.html")),
    ("/app.js", "text/javascript; charset=utf-8", include_bytes!("../../clients/web/built/app.js")),
    ("/app.css", "text/css; charset=utf-8", include_bytes!("../../clients/web/built/app.css")),
    ("/icon.svg", "image/svg+xml", include_bytes!("../../clients/web/built/icon.svg")),
];
const CONTRACT: &str = "/openapi.json";
const METRICS: &str = "/metrics";
const VIEWER: [&str; 2] = ["/docs", "/docs/{file:.*}"];
const VIEWER_PAGE: &str = "index.html";
const VIEWER_SCRIPT: &str = "swagger-initializer.js";

pub fn paths() -> impl Iterator<Item = &'static str> {
    WEB_CLIENT.into_iter().map(|(path, ..)| path).chain([CONTRACT, METRICS]).chain(VIEWER)
}

/// The files that have been asked for. None of them changes, so each is hashed and compressed once.
static FILES: Mutex<BTreeMap<String, Tagged>> = Mutex::new(BTreeMap::new());

fn file(path: &str, load: impl FnOnce() -> Result<Tagged>) -> Result<Tagged> {
    let mut files = locked(&FILES);
    if let Some(known) = files.get(path) {
        return Ok(known.clone());
    }
    let loaded = load()?;
    files.insert(path.to_owned(), loaded.clone());
    Ok(loaded)
}

pub fn register(app: &mut ServiceConfig) {
    for (path, media_type, content) in WEB_CLIENT {
        let serve = move |request| web_client(request, path, media_type, content);
        app.route(path, web::get().to(serve));
    }
    app.route(CONTRACT, web::get().to(openapi)).route(METRICS, web::get().to(metrics));
    for path in VIEWER {
        app.route(path, web::get().to(docs));
    }
}

async fn web_client(
    request: HttpRequest,
    path: &str,
    media_type: &'static str,
    content: &'static [u8],
) -> Result {
    let load = || Ok(Tagged::bytes(content.into(), HeaderValue::from_static(media_type)));
    let mut response = file(path, load)?.if_new(&request);
    let policy = HeaderValue::from_static(CONTENT_POLICY);
    response.headers_mut().insert(header::CONTENT_SECURITY_POLICY, policy);
    Ok(response)
}

async fn openapi(request: HttpRequest) -> Result {
    let load = || Ok(Tagged::bytes(Contract::get()?.json.clone().into(), JSON));
    Ok(file(CONTRACT, load)?.if_new(&request))
}

async fn metrics(context: Data<Context>) -> Result {
    let page = context.metrics.text().map_err(Error::internal)?;
    let format = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    Ok(HttpResponse::Ok().content_type(format).body(page))
}

async fn docs(request: HttpRequest) -> Result {
    let Some(name) = request.match_info().get("file") else {
        return Ok(file(VIEWER[0], || viewer_file(VIEWER_PAGE, "docs/"))?.if_new(&request));
    };
    let name = if name.is_empty() { VIEWER_PAGE } else { name };
    // Other spellings of one file's path must not each be kept.
    if name.contains(['/', '\\']) {
        return Err(Error::NotFound("file").into());
    }
    Ok(file(name, || viewer_file(name, "./"))?.if_new(&request))
}

/// `folder` leads from the page's address to its files. It is relative, so that it also holds
/// where a proxy puts a path before Parlor's own.
fn viewer_file(name: &str, folder: &str) -> Result<Tagged> {
    let file = utoipa_swagger_ui::serve(name, Arc::new(Config::default()));
    let file = file.map_err(Error::internal)?.ok_or(Error::NotFound("file"))?;
    let body = match name {
        VIEWER_PAGE => {
            let page = String::from_utf8_lossy(&file.bytes).replace("Swagger UI", "Parlor API");
            page.replacen("<head>", &format!(r#"<head><base href="{folder}">"#), 1).into_bytes()
        }
        VIEWER_SCRIPT => include_bytes!("viewer.js").to_vec(),
        _ => file.bytes.into_owned(),
    };
    Ok(Tagged::bytes(body.into(), file.content_type.try_into().map_err(Error::internal)?))
}

pub async fn no_route(request: HttpRequest) -> Result {
    let allowed = Contract::get()?.methods_for(request.path()).join(", ");
    if allowed.is_empty() {
        let detail = "there is no such route; /docs lists them all";
        return Ok(Problem::new(ErrorCode::NotFound, detail).error_response());
    }
    let detail = format!("this route takes {allowed}");
    let mut response = Problem::new(ErrorCode::MethodNotAllowed, detail).error_response();
    if let Ok(allowed) = HeaderValue::from_str(&allowed) {
        response.headers_mut().insert(header::ALLOW, allowed);
    }
    Ok(response)
}
