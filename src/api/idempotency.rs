//! The `Idempotency-Key` header.

use actix_web::HttpRequest;
use actix_web::http::StatusCode;

use super::call::Call;
use super::problem::{Problem, Result};
use super::reply;
use crate::app::{Idempotency, KEY_HEADER, Presenter};
use crate::model::{self, Caller, RequestKey};

const LONGEST_KEY: usize = 255;

#[derive(utoipa::IntoParams)]
#[into_params(parameter_in = Header)]
#[expect(dead_code, reason = "it only describes the header")]
pub struct IdempotencyKey {
    /// Any text that is new for each request. For a day, a repeat gets the first answer.
    #[param(rename = "Idempotency-Key", min_length = 1, max_length = 255, nullable = false)]
    key: Option<String>,
}

pub fn key(
    request: &HttpRequest,
    caller: Caller,
    fingerprint: Option<u128>,
) -> Result<Option<RequestKey>> {
    let Some((key, fingerprint)) = request.headers().get(KEY_HEADER).zip(fingerprint) else {
        return Ok(None);
    };
    let key = key.to_str().ok().filter(|key| (1..=LONGEST_KEY).contains(&key.len()));
    let unfit =
        || Problem::invalid(KEY_HEADER, format!("must have 1 to {LONGEST_KEY} ASCII characters"));
    Ok(Some(RequestKey {
        user_id: caller.user_id,
        key: key.ok_or_else(unfit)?.to_owned(),
        fingerprint: format!("{fingerprint:032x}"),
    }))
}

impl<Query, Body> Call<Caller, Query, Body> {
    /// Makes something and answers with it, or repeats the first answer to this request's key.
    pub async fn at_most_once<T>(
        &self,
        present: Presenter<T>,
        make: impl AsyncFnOnce(&Idempotency<T>) -> model::Result<T>,
    ) -> Result {
        let key = key(&self.request, self.who, self.fingerprint)?;
        reply::send(self.app().receipts.at_most_once(key, present, make).await?)
    }

    /// The same, for a request that may find the thing instead, and is then answered with 200.
    /// `make` says whether it is new.
    pub async fn make_or_find<T>(
        &self,
        present: Presenter<T>,
        make: impl AsyncFnOnce(&Idempotency<T>) -> model::Result<(T, bool)>,
    ) -> Result {
        let mut is_new = true;
        let noting = async |idempotency: &_| {
            let (thing, new) = make(idempotency).await?;
            is_new = new;
            Ok(thing)
        };
        let mut response = self.at_most_once(present, noting).await?;
        if !is_new {
            *response.status_mut() = StatusCode::OK;
        }
        Ok(response)
    }
}
