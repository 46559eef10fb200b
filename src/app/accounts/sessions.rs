//! Logging in and out, and personal tokens.

use std::sync::Arc;

use crate::app::auth::{Claims, name_in_log};
use crate::app::club::check_free_of;
use crate::app::{Authenticator, Passwords, Users};
use crate::engine::{Clock, real_now};
use crate::limits::{Allowance, Rates, Spender};
use crate::live::Presence;
use crate::model::club::SanctionType::Ban;
use crate::model::{
    Caller, Error, Me, Page, Paging, Result, Scopes, Token, TokenId, UserId, Whereabouts, names,
};
use crate::rules::Millis;
use crate::store::{self, Store, Transaction};

pub const REFRESH_LIFE: Millis = 90 * 24 * 3_600_000;
/// Lets a client repeat a refresh whose answer it lost.
const ROTATION_GRACE: Millis = 60_000;

#[derive(derive_new::new)]
#[allow(clippy::too_many_arguments, reason = "`new` takes each part that it may touch")]
pub struct Sessions {
    store: Store,
    clock: Arc<Clock>,
    rates: Arc<Rates>,
    presence: Arc<Presence>,
    passwords: Arc<Passwords>,
    authenticator: Arc<Authenticator>,
    users: Arc<Users>,
    access_token_s: u32,
    max_tokens: u32,
}

pub struct Login {
    pub me: Me,
    pub access_token: String,
    pub expires_in: u32,
    pub refresh_token: String,
}

impl Sessions {
    pub async fn log_in(&self, username: &str, password: &str) -> Result<Login> {
        let key = names::key(username);
        let account = store::users::find_by_name(&mut self.store.read().await?, &key).await?;
        let hash = account.as_ref().and_then(|account| account.password_hash.as_deref());
        let matches = self.passwords.matches(password, hash).await?;
        let account = account.filter(|_| matches).ok_or(Error::BadCredentials)?;
        let mut db = self.store.write().await?;
        // The password may have been changed while it was being checked.
        let locked = store::users::lock(&mut db, account.id).await?;
        if locked.is_none_or(|locked| locked.password_hash != account.password_hash) {
            return Err(Error::BadCredentials);
        }
        self.begin(db, account.id).await
    }

    /// Adds a login to a transaction, and commits it.
    pub(super) async fn begin(&self, mut db: Transaction, user_id: UserId) -> Result<Login> {
        let token = self.add(&mut db, user_id).await?;
        db.commit().await?;
        self.login_for(token).await
    }

    pub(super) async fn add(&self, db: &mut Transaction, user_id: UserId) -> Result<Token> {
        check_free_of(db, &[Ban], user_id, self.clock.now()).await?;
        let token = self.new_login(user_id);
        store::tokens::insert(db, &token).await?;
        Ok(token)
    }

    pub async fn refresh(&self, refresh_token: &str) -> Result<Login> {
        let Claims::Refresh { sid, generation, since } =
            self.authenticator.tokens.read(refresh_token)?
        else {
            return Err(Error::Unauthenticated("this is not a refresh token"));
        };
        self.rates.spend(Allowance::Writes, Spender::Login(sid))?;
        let mut db = self.store.write().await?;
        let mut token = store::tokens::lock(&mut db, sid).await?.ok_or(Error::REVOKED)?;
        let now = self.clock.now();
        check_free_of(&mut db, &[Ban], token.user_id, now).await?;
        let age = now - token.rotated_at;
        if generation == token.generation {
            if age >= REFRESH_LIFE {
                return Err(Error::Unauthenticated("the refresh token has expired; log in again"));
            }
            (token.generation, token.rotated_at) = (generation + 1, now);
            store::tokens::rotate(&mut db, &token).await?;
        } else if generation != token.generation - 1 || age >= ROTATION_GRACE {
            if now - since < ROTATION_GRACE {
                return Err(Error::Unauthenticated("the refresh token is used up; use the newest"));
            }
            // Two hold this login, and nothing tells which is the thief (RFC 9700, 4.14.2).
            store::tokens::delete(&mut db, sid).await?;
            self.authenticator.commit_revocation(db).await?;
            return Err(Error::Unauthenticated(
                "the refresh token was used before, which has ended its login; log in again",
            ));
        }
        db.commit().await?;
        self.login_for(token).await
    }

    pub async fn log_out(&self, caller: Caller) -> Result<()> {
        let mut db = self.store.write().await?;
        store::tokens::delete(&mut db, caller.token_id).await?;
        self.authenticator.commit_revocation(db).await
    }

    /// Makes a personal token, and gives it with its secret. By default it has the caller's scopes.
    pub async fn create_token(
        &self,
        caller: Caller,
        name: &str,
        scopes: Option<Scopes>,
    ) -> Result<(Token, String)> {
        let (name, scopes) = (names::text("name", name, 100)?, scopes.unwrap_or(caller.scopes));
        if scopes.iter().next().is_none() {
            return Err(Error::invalid("scopes", "must name at least one, or be left out"));
        }
        caller.scopes.require_all(scopes)?;
        let token = Token { name: Some(name), scopes, ..self.new_login(caller.user_id) };
        let mut db = self.store.write().await?;
        store::users::lock(&mut db, caller.user_id).await?;
        // A new password that has just ended the caller's token must not be outlived by this one.
        if store::tokens::grants(&mut db, &[caller.token_id]).await?.is_empty() {
            return Err(Error::REVOKED);
        }
        let limit = self.max_tokens;
        if store::tokens::count_personal(&mut db, caller.user_id).await? >= limit.into() {
            let detail = format!("you have {limit} personal tokens (--max-tokens); delete one");
            return Err(Error::LimitReached(detail));
        }
        store::tokens::insert(&mut db, &token).await?;
        db.commit().await?;
        let claims = Claims::Personal { sub: token.user_id, sid: token.id };
        Ok((token, self.authenticator.tokens.sign(&claims)?))
    }

    pub async fn list_tokens(&self, caller: Caller, paging: &Paging) -> Result<Page<Token>> {
        let mut db = self.store.read().await?;
        Ok(store::tokens::list_personal(&mut db, caller.user_id, paging).await?)
    }

    pub async fn delete_token(&self, caller: Caller, id: TokenId) -> Result<()> {
        let mut db = self.store.write().await?;
        if !store::tokens::delete_personal(&mut db, caller.user_id, id).await? {
            return Err(TokenId::UNKNOWN);
        }
        self.authenticator.commit_revocation(db).await
    }

    fn new_login(&self, user_id: UserId) -> Token {
        let (id, ordinal, now) = (TokenId::random(), self.clock.ordinal(), self.clock.now());
        let (name, scopes) = (None, Scopes::ALL);
        Token {
            id,
            user_id,
            ordinal,
            name,
            scopes,
            generation: 0,
            rotated_at: now,
            created_at: now,
        }
    }

    pub(super) async fn login_for(&self, token: Token) -> Result<Login> {
        let Token { id: sid, user_id: sub, generation, rotated_at: since, .. } = token;
        name_in_log(sub);
        self.presence.note(Whereabouts::Online, sub);
        let (tokens, expires_in) = (&self.authenticator.tokens, self.access_token_s);
        let exp = real_now() / 1000 + 1 + i64::from(expires_in);
        Ok(Login {
            me: self.users.me(sub).await?,
            access_token: tokens.sign(&Claims::Access { sub, sid, exp })?,
            expires_in,
            refresh_token: tokens.sign(&Claims::Refresh { sid, generation, since })?,
        })
    }
}
