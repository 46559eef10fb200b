//! HTTP: parse a request, call a use case, present the answer.

mod address;
pub mod call;
pub mod codes;
mod contract;
mod download;
pub mod events;
mod faults;
mod fingerprint;
mod gzip;
mod idempotency;
pub mod input;
pub mod long_file;
mod metrics;
mod middleware;
pub mod problem;
mod reply;
mod routes;
mod scopes;
mod shapes;
mod site;
mod tagged;

use std::sync::Arc;
use std::time::Duration;

use actix_web::Error;
use actix_web::body::MessageBody;
use actix_web::dev::{ServiceFactory, ServiceRequest, ServiceResponse};
use actix_web::middleware::{Condition, from_fn};
use actix_web::web::{self, Data};

pub use contract::Contract;
pub use metrics::Metrics;

use crate::app::App;
use crate::engine::Clock;
use crate::limits::Rates;
use crate::runtime::Health;

/// What every request can reach.
pub struct Context {
    pub app: Arc<App>,
    pub clock: Arc<Clock>,
    pub rates: Arc<Rates>,
    pub health: Health,
    pub metrics: Metrics,
    pub max_body_bytes: usize,
    pub max_import_bytes: usize,
    pub slow_client: Duration,
    pub trusted_proxies: Vec<ipnet::IpNet>,
    /// Empty allows any.
    pub cors_origins: Vec<String>,
    pub public_url: Option<String>,
}

/// `others` adds the routes that are outside the contract. They are tried first.
pub fn app(
    context: Data<Context>,
    others: fn(&mut web::ServiceConfig),
) -> actix_web::App<
    impl ServiceFactory<
        ServiceRequest,
        Config = (),
        Response = ServiceResponse<impl MessageBody>,
        Error = Error,
        InitError = (),
    >,
> {
    actix_web::App::new()
        .wrap(Condition::new(context.app.sandbox.is_enabled(), from_fn(faults::strike)))
        .wrap(middleware::cors(&context.cors_origins))
        .wrap(from_fn(middleware::around_every_request))
        .app_data(context)
        .configure(others)
        .configure(|app| routes::register(&mut routes::ServiceConfig::Worker(app)))
        .configure(site::register)
        .default_service(web::to(site::no_route))
}
