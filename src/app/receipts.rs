//! Idempotency keys. What a request makes and its answer are stored in one transaction, so a repeat
//! finds either both or neither.

use super::{Error, Result, Service};
use crate::store::{Answer, Db, Receipt, RequestKey};
use crate::table::Millis;

pub(super) const KEPT_FOR: Millis = 24 * 3_600_000;
pub const KEY_HEADER: &str = "Idempotency-Key";

pub type Presenter<T> = fn(T) -> Result<Answer>;

/// The key of a request that makes a `T`, if it has one, and how the request is answered.
pub struct Idempotency<T>(pub Option<(RequestKey, Presenter<T>)>);

impl Service {
    /// Makes something and presents it, unless the key has been used: then its first answer holds.
    pub async fn once<T>(
        &self,
        key: Option<RequestKey>,
        present: Presenter<T>,
        make: impl AsyncFnOnce(&Idempotency<T>) -> Result<T>,
    ) -> Result<Answer> {
        let Some(key) = key else { return present(make(&Idempotency(None)).await?) };
        if let Some(first) = self.first_answer(&key).await? {
            return Ok(first);
        }
        match make(&Idempotency(Some((key.clone(), present)))).await {
            Ok(made) => present(made),
            // A repeat that ran at the same time may have got in first.
            Err(error) => self.first_answer(&key).await?.ok_or(error),
        }
    }

    async fn first_answer(&self, key: &RequestKey) -> Result<Option<Answer>> {
        match self.store.read().await?.receipt(key, self.now() - KEPT_FOR).await? {
            Some(first) if first.request.fingerprint != key.fingerprint => Err(Error::invalid(
                KEY_HEADER,
                "was used for another request; make a new key for each",
            )),
            first => Ok(first.map(|first| first.answer)),
        }
    }

    pub(super) fn receipt<T: Clone>(
        &self,
        once: &Idempotency<T>,
        made: &T,
    ) -> Result<Option<Receipt>> {
        let Some((request, present)) = once.0.clone() else { return Ok(None) };
        Ok(Some(Receipt { request, answer: present(made.clone())?, created_at: self.now() }))
    }

    /// An import's answer can be large, and no other limit counts it.
    pub(super) async fn check_receipt_room(&self, db: &mut Db, user_id: &str) -> Result<()> {
        let limit = self.config.max_receipt_bytes;
        if db.receipt_bytes(user_id, self.now() - KEPT_FOR).await? < limit.into() {
            return Ok(());
        }
        Err(Error::LimitReached(format!(
            "the answers to your idempotency keys fill {limit} bytes (--max-receipt-bytes); \
            send this without a key, or tomorrow"
        )))
    }
}

/// Adds a receipt to the transaction of its request, which must fail if it is a repeat.
pub(super) async fn keep(db: &mut Db, receipt: Option<Receipt>) -> Result<()> {
    let Some(receipt) = receipt else { return Ok(()) };
    let is_first = db.insert_receipt(&receipt, receipt.created_at - KEPT_FOR).await?;
    is_first.then_some(()).ok_or(Error::Unavailable("this request is being carried out"))
}
