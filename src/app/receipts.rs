//! Idempotency keys. What a request makes and its answer are stored in one transaction, so a repeat
//! finds either both or neither.

use std::sync::Arc;

use crate::engine::Clock;
use crate::model::{Answer, Error, Receipt, RequestKey, Result};
use crate::rules::Millis;
use crate::store::{self, Store, Transaction};

pub const RECEIPT_LIFE: Millis = 24 * 3_600_000;
pub const KEY_HEADER: &str = "Idempotency-Key";

pub type Presenter<T> = fn(T) -> Result<Answer>;

/// The key of a request that makes a `T`, if it has one, and how the request is answered.
pub struct Idempotency<T> {
    keyed: Option<(RequestKey, Presenter<T>)>,
    /// In place of the presenter's.
    status: Option<u16>,
}

impl<T: Clone> Idempotency<T> {
    /// For a request without a key.
    pub const NONE: Self = Self { keyed: None, status: None };

    /// For a request that has found a `T` instead.
    pub(super) fn not_created(&self) -> Self {
        Self { keyed: self.keyed.clone(), status: Some(200) }
    }

    pub(super) fn receipt(&self, made: &T, now: Millis) -> Result<Option<Receipt>> {
        let Some((request, present)) = self.keyed.clone() else { return Ok(None) };
        let mut answer = present(made.clone())?;
        answer.status = self.status.unwrap_or(answer.status);
        Ok(Some(Receipt { request, answer, created_at: now }))
    }
}

#[derive(derive_new::new)]
pub struct Receipts {
    store: Store,
    clock: Arc<Clock>,
}

impl Receipts {
    /// Makes something and presents it, unless the key has been used: then its first answer holds.
    pub async fn at_most_once<T>(
        &self,
        key: Option<RequestKey>,
        present: Presenter<T>,
        make: impl AsyncFnOnce(&Idempotency<T>) -> Result<T>,
    ) -> Result<Answer> {
        if let Some(first) = self.first_answer(key.as_ref()).await? {
            return Ok(first);
        }
        let keyed = key.clone().map(|key| (key, present));
        match make(&Idempotency { keyed, status: None }).await {
            Ok(made) => present(made),
            // A repeat that ran at the same time may have got in first.
            Err(error) => self.first_answer(key.as_ref()).await?.ok_or(error),
        }
    }

    async fn first_answer(&self, key: Option<&RequestKey>) -> Result<Option<Answer>> {
        let Some(key) = key else { return Ok(None) };
        let since = self.clock.now() - RECEIPT_LIFE;
        match store::receipts::find(&mut self.store.read().await?, key, since).await? {
            Some(first) if first.request.fingerprint != key.fingerprint => Err(Error::invalid(
                KEY_HEADER,
                "was used for another request; make a new key for each",
            )),
            first => Ok(first.map(|first| first.answer)),
        }
    }
}

/// Adds a receipt to the transaction of its request, which must fail if it is a repeat.
pub(super) async fn keep(db: &mut Transaction, receipt: Option<Receipt>) -> Result<()> {
    let Some(receipt) = receipt else { return Ok(()) };
    let is_first = store::receipts::insert(db, &receipt, receipt.created_at - RECEIPT_LIFE).await?;
    if is_first { Ok(()) } else { Err(Error::Unavailable("this request is being carried out")) }
}

/// Refuses a receipt of a user whose receipts fill `limit` bytes.
pub(super) async fn check_room(db: &mut Transaction, receipt: &Receipt, limit: u32) -> Result<()> {
    let since = receipt.created_at - RECEIPT_LIFE;
    if store::receipts::bytes_of(db, receipt.request.user_id, since).await? < limit.into() {
        return Ok(());
    }
    Err(Error::LimitReached(format!(
        "the answers to your idempotency keys fill {limit} bytes (--max-receipt-bytes); \
        send this without a key, or tomorrow"
    )))
}
