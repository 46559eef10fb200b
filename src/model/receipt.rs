//! What is kept of a request with an idempotency key, so that a repeat gets the same answer.

use super::UserId;
use crate::rules::Millis;

/// How a client names one request.
#[derive(Debug, Clone)]
pub struct RequestKey {
    pub user_id: UserId,
    pub key: String,
    /// A hash of what was asked.
    pub fingerprint: String,
}

/// The answer to a request that made something.
#[derive(Debug, Clone)]
pub struct Answer {
    pub status: u16,
    pub location: Option<String>,
    pub body: String,
}

#[derive(Debug, Clone)]
pub struct Receipt {
    pub request: RequestKey,
    pub answer: Answer,
    pub created_at: Millis,
}
