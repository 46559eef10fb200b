//! Telling who a request is from.

mod hs256;
mod passwords;
mod tokens;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

pub use passwords::Passwords;
pub use tokens::Claims;

use crate::engine::{BatchReader, real_now};
use crate::limits::locked;
use crate::live::Presence;
use crate::model::{Caller, Error, Result, Scopes, TokenId, UserId, Whereabouts};
use crate::store::Transaction;
use crate::store::tokens::Grant;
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
    since: HashMap<TokenId, (Instant, Scopes)>,
    last_revocation: Option<Instant>,
}

impl Trusted {
    fn forget_all(&mut self) {
        *self = Self { since: HashMap::new(), last_revocation: Some(Instant::now()) };
    }
}

pub struct Authenticator {
    pub(super) tokens: Tokens,
    grants: Arc<BatchReader<Grant>>,
    presence: Arc<Presence>,
    trusted: Arc<Mutex<Trusted>>,
}

impl Authenticator {
    pub fn new(
        secret: &str,
        grants: Arc<BatchReader<Grant>>,
        presence: Arc<Presence>,
    ) -> jsonwebtoken::errors::Result<Self> {
        Ok(Self { tokens: Tokens::new(secret)?, grants, presence, trusted: Arc::default() })
    }

    pub async fn authenticate(&self, token: &str) -> Result<Caller> {
        let (user_id, token_id) = match self.tokens.read(token)? {
            Claims::Access { exp, .. } if real_now() >= exp.saturating_mul(1000) => {
                return Err(Error::EXPIRED);
            }
            Claims::Refresh { .. } => {
                return Err(Error::Unauthenticated(
                    "this is a refresh token; send the access token",
                ));
            }
            Claims::Access { sub, sid, .. } | Claims::Personal { sub, sid } => (sub, sid),
        };
        name_in_log(user_id);
        let scopes = self.scopes_of(token_id).await?;
        self.presence.note(Whereabouts::Online, user_id);
        Ok(Caller { user_id, token_id, scopes })
    }

    /// For a caller who was let in a while ago.
    pub async fn check_again(&self, caller: Option<Caller>) -> Result<()> {
        let Some(caller) = caller else { return Ok(()) };
        self.scopes_of(caller.token_id).await.map(drop)
    }

    async fn scopes_of(&self, token_id: TokenId) -> Result<Scopes> {
        let known = locked(&self.trusted).since.get(&token_id).copied();
        if let Some((_, scopes)) = known.filter(|(since, _)| since.elapsed() < TRUSTED_FOR) {
            return Ok(scopes);
        }
        let asked = Instant::now();
        let Grant { scopes } = self.grants.find(token_id).await?.ok_or(Error::REVOKED)?;
        let mut trusted = locked(&self.trusted);
        // A revocation that came between the question and the answer may have been this token's.
        if trusted.last_revocation.is_none_or(|revoked| revoked < asked) {
            trusted.since.insert(token_id, (asked, scopes));
        }
        Ok(scopes)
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
        locked(&self.trusted).since.retain(|_, (since, _)| since.elapsed() < TRUSTED_FOR);
    }
}
