//! Logging in and out, and personal tokens.

use std::time::Instant;

use super::clock::real_now;
use super::tokens::Claims;
use super::{Allowance, Error, Result, Service, Spender, User, ids, names};
use crate::store::{Account, Db, ONLINE, Page, Paging, Token};
use crate::table::Millis;

pub(super) const REFRESH_LIFE: Millis = 90 * 24 * 3_600_000;
/// Lets a client repeat a refresh whose answer it lost.
const ROTATION_GRACE: Millis = 60_000;
pub(super) const REVOKED: Error =
    Error::Unauthenticated("the token has been revoked; log in again");

/// Who a request is from.
#[derive(Debug, Clone)]
pub struct Caller {
    pub user_id: String,
    pub(super) token_id: String,
}

pub struct Login {
    pub user: User,
    pub access_token: String,
    pub expires_in: u32,
    pub refresh_token: String,
}

impl Service {
    pub async fn authenticate(&self, token: &str) -> Result<Caller> {
        let caller = match self.tokens.read(token)? {
            Claims::Access { exp, .. } if real_now() >= exp.saturating_mul(1000) => {
                return Err(Error::Unauthenticated("the token has expired; refresh it"));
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
        self.check_token(Some(&caller)).await?;
        self.presence.note(ONLINE, &caller.user_id, self.now());
        Ok(caller)
    }

    /// Refuses a caller whose token has been revoked.
    pub(super) async fn check_token(&self, caller: Option<&Caller>) -> Result<()> {
        let Some(id) = caller.map(|caller| &caller.token_id) else { return Ok(()) };
        if !self.tokens.is_trusted(id) {
            let asked = Instant::now();
            self.live_tokens.find(id).await?.ok_or(REVOKED)?;
            self.tokens.trust(id, asked);
        }
        Ok(())
    }

    pub async fn log_in(&self, username: &str, password: &str) -> Result<Login> {
        let account = self.store.read().await?.account_named(&names::key(username)).await?;
        let hash = account.as_ref().and_then(|account| account.password_hash.as_deref());
        let matches = self.passwords.matches(password, hash).await?;
        let account = account.as_ref().filter(|_| matches).ok_or(Error::BadCredentials)?;
        let mut db = self.store.write().await?;
        // The password may have been changed while it was being checked.
        let locked = db.lock_accounts(&[&account.id]).await?.pop();
        if locked.is_none_or(|locked| locked.password_hash != account.password_hash) {
            return Err(Error::BadCredentials);
        }
        self.begin_session(db, account).await
    }

    /// Adds a login to a transaction, and commits it.
    pub(super) async fn begin_session(&self, mut db: Db, account: &Account) -> Result<Login> {
        let token = self.new_token(&account.id, None);
        db.insert_token(&token).await?;
        db.commit().await?;
        self.login_for(token).await
    }

    pub async fn refresh(&self, refresh_token: &str) -> Result<Login> {
        let Claims::Refresh { sid, generation } = self.tokens.read(refresh_token)? else {
            return Err(Error::Unauthenticated("this is not a refresh token"));
        };
        // The token names only its login, which stands for the user here.
        self.rates.spend(Allowance::Writes, Spender::User(&sid))?;
        let mut db = self.store.write().await?;
        let mut token = db.lock_token(&sid).await?.ok_or(REVOKED)?;
        let age = self.now() - token.rotated_at;
        if generation == token.generation && age < REFRESH_LIFE {
            (token.generation, token.rotated_at) = (generation + 1, self.now());
            db.rotate_token(&token).await?;
        } else if generation != token.generation - 1 || age >= ROTATION_GRACE {
            return Err(Error::Unauthenticated("the refresh token is used up; log in again"));
        }
        db.commit().await?;
        self.login_for(token).await
    }

    pub async fn log_out(&self, caller: &Caller) -> Result<()> {
        let mut db = self.store.write().await?;
        db.delete_token(&caller.token_id).await?;
        self.commit_revocation(db).await
    }

    /// Makes a personal token, and gives it with its secret.
    pub async fn create_token(&self, caller: &Caller, name: &str) -> Result<(Token, String)> {
        let token = self.new_token(&caller.user_id, Some(names::text("name", name, 100)?));
        let mut db = self.store.write().await?;
        db.lock_accounts(&[&caller.user_id]).await?;
        // A new password that has just ended the caller's token must not be outlived by this one.
        if db.live_tokens(std::slice::from_ref(&caller.token_id)).await?.is_empty() {
            return Err(REVOKED);
        }
        let limit = self.config.max_tokens;
        if db.count_personal_tokens(&caller.user_id).await? >= limit.into() {
            let detail = format!("you have {limit} personal tokens (--max-tokens); delete one");
            return Err(Error::LimitReached(detail));
        }
        db.insert_token(&token).await?;
        db.commit().await?;
        let claims = Claims::Personal { sub: token.user_id.clone(), sid: token.id.clone() };
        Ok((token, self.tokens.sign(&claims)?))
    }

    pub async fn personal_tokens(&self, caller: &Caller, paging: &Paging) -> Result<Page<Token>> {
        Ok(self.store.read().await?.personal_tokens(&caller.user_id, paging).await?)
    }

    pub async fn delete_token(&self, caller: &Caller, id: &str) -> Result<()> {
        let mut db = self.store.write().await?;
        if !db.delete_personal_token(&caller.user_id, id).await? {
            return Err(Error::NotFound("token"));
        }
        self.commit_revocation(db).await
    }

    pub(super) async fn commit_revocation(&self, db: Db) -> Result<()> {
        let tokens = self.tokens.clone();
        self.commit_then(db, move || tokens.distrust()).await
    }

    fn new_token(&self, user_id: &str, name: Option<String>) -> Token {
        let now = self.now();
        Token {
            id: ids::new(),
            user_id: user_id.to_owned(),
            ordinal: self.clock.ordinal(),
            name,
            generation: 0,
            rotated_at: now,
            created_at: now,
        }
    }

    async fn login_for(&self, token: Token) -> Result<Login> {
        let Token { id: sid, user_id: sub, generation, .. } = token;
        self.presence.note(ONLINE, &sub, self.now());
        let user = self.user_with_id(&sub).await?.ok_or(REVOKED)?;
        let expires_in = self.config.access_token_s;
        let exp = real_now() / 1000 + 1 + i64::from(expires_in);
        Ok(Login {
            user,
            access_token: self.tokens.sign(&Claims::Access { sub, sid: sid.clone(), exp })?,
            expires_in,
            refresh_token: self.tokens.sign(&Claims::Refresh { sid, generation })?,
        })
    }
}
