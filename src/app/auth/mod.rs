//! Telling who a request is from.

mod hs256;
mod passwords;
mod tokens;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

pub use passwords::Passwords;
pub use tokens::Claims;
use tokio::sync::watch;

use crate::engine::{BatchReader, Clock, real_now};
use crate::limits::locked;
use crate::live::Presence;
use crate::model::{Caller, Error, Result, Scopes, TokenId, UserId, Whereabouts};
use crate::rules::Millis;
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
    clock: Arc<Clock>,
    presence: Arc<Presence>,
    trusted: Arc<Mutex<Trusted>>,
    /// The users who were banned a moment ago, each with a number that tells its bans apart.
    new_bans: watch::Sender<HashMap<UserId, i64>>,
}

impl Authenticator {
    pub fn new(
        secret: &str,
        grants: Arc<BatchReader<Grant>>,
        clock: Arc<Clock>,
        presence: Arc<Presence>,
    ) -> jsonwebtoken::errors::Result<Self> {
        let (trusted, new_bans) = Default::default();
        Ok(Self { tokens: Tokens::new(secret)?, grants, clock, presence, trusted, new_bans })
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

    /// None for a personal token, which lasts until it is deleted.
    pub fn expiry_of(&self, token: &str) -> Option<Millis> {
        match self.tokens.read(token).ok()? {
            Claims::Access { exp, .. } => Some(exp.saturating_mul(1000)),
            Claims::Personal { .. } | Claims::Refresh { .. } => None,
        }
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
        self.look_up(token_id).await
    }

    async fn look_up(&self, token_id: TokenId) -> Result<Scopes> {
        let asked = Instant::now();
        let Grant { scopes, ban } = self.grants.find(token_id).await?.ok_or(Error::REVOKED)?;
        if let Some(ban) = ban.filter(|ban| ban.holds_at(self.clock.now())) {
            locked(&self.trusted).since.remove(&token_id);
            return Err(ban.into());
        }
        let mut trusted = locked(&self.trusted);
        // A revocation that came between the question and the answer may have been this token's.
        if trusted.last_revocation.is_none_or(|revoked| revoked < asked) {
            trusted.since.insert(token_id, (asked, scopes));
        }
        Ok(scopes)
    }

    /// Waits for something, unless the caller is banned meanwhile.
    pub(super) async fn unless_banned<T>(
        &self,
        caller: Option<Caller>,
        wait: impl Future<Output = T>,
    ) -> Result<T> {
        let Some(caller) = caller else { return Ok(wait.await) };
        tokio::select! {
            biased;
            outcome = wait => Ok(outcome),
            Some(ban) = self.next_ban(caller) => Err(ban),
        }
    }

    async fn next_ban(&self, caller: Caller) -> Option<Error> {
        let mut new_bans = self.new_bans.subscribe();
        loop {
            let is_named = new_bans.borrow_and_update().contains_key(&caller.user_id);
            // It may have been lifted again.
            if is_named
                && let Err(ban @ Error::Sanctioned(_)) =
                    Box::pin(self.look_up(caller.token_id)).await
            {
                return Some(ban);
            }
            new_bans.changed().await.ok()?;
        }
    }

    /// Ends the held requests of these users.
    pub(super) fn hear_of(&self, new_bans: HashMap<UserId, i64>) {
        if *self.new_bans.borrow() != new_bans {
            self.new_bans.send_replace(new_bans);
        }
    }

    /// Commits a transaction that ends or bans tokens, and has every token looked up again.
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
