//! Telling who a request is from.

mod hs256;
mod passwords;
mod tokens;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

pub use passwords::Passwords;
pub use tokens::Claims;

use crate::engine::{BatchReader, ValidToken, real_now};
use crate::limits::locked;
use crate::live::Presence;
use crate::model::{Caller, Error, Result, TokenId, UserId, Whereabouts};
use crate::store::Transaction;
use tokens::Tokens;

/// How late another server's revocation may take effect here.
const TRUSTED_FOR: Duration = Duration::from_millis(1_500);

/// Has the log lines of this request say whose it is.
pub(super) fn name_in_log(user_id: UserId) {
    tracing::Span::current().record("user", user_id.as_str());
}

/// The tokens that were found valid a moment ago.
#[derive(Default)]
struct Trusted {
    since: HashMap<TokenId, Instant>,
    last_revocation: Option<Instant>,
}

impl Trusted {
    fn forget_all(&mut self) {
        *self = Self { since: HashMap::new(), last_revocation: Some(Instant::now()) };
    }
}

pub struct Authenticator {
    pub(super) tokens: Tokens,
    valid_tokens: Arc<BatchReader<ValidToken>>,
    presence: Arc<Presence>,
    trusted: Arc<Mutex<Trusted>>,
}

impl Authenticator {
    pub fn new(
        secret: &str,
        valid_tokens: Arc<BatchReader<ValidToken>>,
        presence: Arc<Presence>,
    ) -> jsonwebtoken::errors::Result<Self> {
        Ok(Self { tokens: Tokens::new(secret)?, valid_tokens, presence, trusted: Arc::default() })
    }

    pub async fn authenticate(&self, token: &str) -> Result<Caller> {
        let caller = match self.tokens.read(token)? {
            Claims::Access { exp, .. } if real_now() >= exp.saturating_mul(1000) => {
                return Err(Error::EXPIRED);
            }
            Claims::Refresh { .. } => {
                return Err(Error::Unauthenticated(
                    "this is a refresh token; send the access token",
                ));
            }
            Claims::Access { sub, sid, .. } | Claims::Personal { sub, sid } => {
                Caller { user_id: sub, token_id: sid }
            }
        };
        name_in_log(caller.user_id);
        self.check_not_revoked(Some(caller)).await?;
        self.presence.note(Whereabouts::Online, caller.user_id);
        Ok(caller)
    }

    pub(super) async fn check_not_revoked(&self, caller: Option<Caller>) -> Result<()> {
        let Some(Caller { token_id, .. }) = caller else { return Ok(()) };
        let trusted_since = locked(&self.trusted).since.get(&token_id).copied();
        if trusted_since.is_some_and(|since| since.elapsed() < TRUSTED_FOR) {
            return Ok(());
        }
        let asked = Instant::now();
        self.valid_tokens.find(token_id).await?.ok_or(Error::REVOKED)?;
        let mut trusted = locked(&self.trusted);
        // A revocation that came between the question and the answer may have been this token's.
        if trusted.last_revocation.is_none_or(|revoked| revoked < asked) {
            trusted.since.insert(token_id, asked);
        }
        Ok(())
    }

    /// Commits a transaction that ends tokens, and has every token looked up again.
    pub(super) async fn commit_revocation(&self, db: Transaction) -> Result<()> {
        let trusted = self.trusted.clone();
        db.commit_then(move || locked(&trusted).forget_all()).await
    }

    /// Has every token looked up again.
    pub(super) fn distrust_all(&self) {
        locked(&self.trusted).forget_all();
    }

    pub fn forget_stale(&self) {
        self.tokens.forget_genuine();
        locked(&self.trusted).since.retain(|_, since| since.elapsed() < TRUSTED_FOR);
    }
}
