//! Signing and reading JWTs, and remembering briefly which were found valid.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use jsonwebtoken::{Algorithm, DecodingKey, EncodingKey, Header, Validation};
use serde::{Deserialize, Serialize};

use super::{Error, Result, locked};

/// How late another server's revocation may take effect here.
const TRUSTED_FOR: Duration = Duration::from_millis(1_500);

/// `sid` is the id of the token's row.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(tag = "use", rename_all = "lowercase")]
pub enum Claims {
    Access {
        sub: String,
        sid: String,
        exp: i64,
    },
    Personal {
        sub: String,
        sid: String,
    },
    /// It holds no time or nonce, so the same generation always gives the same token.
    Refresh {
        sid: String,
        generation: i64,
    },
}

#[derive(Default)]
struct Trusted {
    since: HashMap<String, Instant>,
    last_revocation: Option<Instant>,
}

pub struct Tokens {
    encoding: EncodingKey,
    decoding: DecodingKey,
    validation: Validation,
    /// Tokens whose signature has just been checked, since a client sends the same one again.
    genuine: Mutex<HashMap<String, Claims>>,
    trusted: Mutex<Trusted>,
}

impl Tokens {
    pub fn new(secret: &str) -> jsonwebtoken::errors::Result<Self> {
        super::hs256::install();
        let mut validation = Validation::new(Algorithm::HS256);
        // Only access tokens expire, and their reader checks it.
        validation.validate_exp = false;
        validation.required_spec_claims.clear();
        Ok(Self {
            encoding: EncodingKey::from_secret(secret.as_bytes())?,
            decoding: DecodingKey::from_secret(secret.as_bytes())?,
            validation,
            genuine: Mutex::default(),
            trusted: Mutex::default(),
        })
    }

    pub fn sign(&self, claims: &Claims) -> Result<String> {
        jsonwebtoken::encode(&Header::new(Algorithm::HS256), claims, &self.encoding)
            .map_err(Error::internal)
    }

    pub fn read(&self, token: &str) -> Result<Claims> {
        if let Some(claims) = locked(&self.genuine).get(token) {
            return Ok(claims.clone());
        }
        let read = jsonwebtoken::decode::<Claims>(token, &self.decoding, &self.validation);
        let forged =
            Error::Unauthenticated("the token was not issued by this server; log in again");
        let claims = read.map_err(|_| forged)?.claims;
        locked(&self.genuine).insert(token.to_owned(), claims.clone());
        Ok(claims)
    }

    pub fn is_trusted(&self, id: &str) -> bool {
        locked(&self.trusted).since.get(id).is_some_and(|since| since.elapsed() < TRUSTED_FOR)
    }

    /// Remembers a row that was looked for at `asked`, unless a revocation has come between.
    pub fn trust(&self, id: &str, asked: Instant) {
        let mut trusted = locked(&self.trusted);
        if trusted.last_revocation.is_none_or(|revoked| revoked < asked) {
            trusted.since.insert(id.to_owned(), asked);
        }
    }

    /// Makes every token be looked up again.
    pub fn distrust(&self) {
        let mut trusted = locked(&self.trusted);
        trusted.since.clear();
        trusted.last_revocation = Some(Instant::now());
    }

    pub fn forget_stale(&self) {
        locked(&self.genuine).clear();
        locked(&self.trusted).since.retain(|_, since| since.elapsed() < TRUSTED_FOR);
    }
}
