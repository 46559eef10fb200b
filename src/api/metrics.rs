//! Counts for Prometheus. A label is one of a fixed set, never anything that a client sent.

use std::time::Duration;

use prometheus_client::encoding::{EncodeLabelSet, text};
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

/// A kind of request, and how it went.
#[derive(Debug, Clone, PartialEq, Eq, Hash, EncodeLabelSet)]
pub struct Served {
    pub operation: String,
    pub status: u16,
    /// It asked to be held, so its time says little about the server.
    pub waits: bool,
}

pub struct Metrics {
    registry: Registry,
    requests: Family<Served, Histogram, fn() -> Histogram>,
}

fn seconds() -> Histogram {
    Histogram::new(exponential_buckets(0.001, 3.0, 11))
}

impl Metrics {
    /// Adds the requests to what the other parts have registered.
    pub fn new(mut registry: Registry) -> Self {
        let requests = Family::new_with_constructor(seconds as fn() -> Histogram);
        registry.register("request_seconds", "Time to answer a request", requests.clone());
        Self { registry, requests }
    }

    pub fn count(&self, served: &Served, time: Duration) {
        self.requests.get_or_create(served).observe(time.as_secs_f64());
    }

    /// In the OpenMetrics text format.
    pub fn text(&self) -> Result<String, std::fmt::Error> {
        let mut page = String::new();
        text::encode(&mut page, &self.registry).map(|()| page)
    }
}
