//! Signing and reading JWTs.

use std::collections::HashMap;
use std::sync::Mutex;

use jsonwebtoken::{Algorithm, DecodingKey, EncodingKey, Header, Validation};
use serde::{Deserialize, Serialize};

use crate::limits::locked;
use crate::model::{Error, Result, TokenId, UserId};

/// Tokens that were issued by earlier releases stay valid, so these keep their names.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(tag = "use", rename_all = "lowercase")]
pub enum Claims {
    Access {
        sub: UserId,
        sid: TokenId,
        exp: i64,
    },
    Personal {
        sub: UserId,
        sid: TokenId,
    },
    /// It holds no nonce, so the same generation always gives the same token.
    Refresh {
        sid: TokenId,
        generation: i64,
        /// When this generation began. Release 0.1.0 left it out.
        #[serde(default)]
        since: i64,
    },
}

pub struct Tokens {
    encoding: EncodingKey,
    decoding: DecodingKey,
    validation: Validation,
    /// Tokens whose signature has just been checked, since a client sends the same one again.
    genuine: Mutex<HashMap<String, Claims>>,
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
        })
    }

    pub fn sign(&self, claims: &Claims) -> Result<String> {
        jsonwebtoken::encode(&Header::new(Algorithm::HS256), claims, &self.encoding)
            .map_err(Error::internal)
    }

    pub fn read(&self, token: &str) -> Result<Claims> {
        if let Some(claims) = locked(&self.genuine).get(token) {
            return Ok(*claims);
        }
        let read = jsonwebtoken::decode::<Claims>(token, &self.decoding, &self.validation);
        let forged =
            Error::Unauthenticated("the token was not issued by this server; log in again");
        let claims = read.map_err(|_| forged)?.claims;
        locked(&self.genuine).insert(token.to_owned(), claims);
        Ok(claims)
    }

    pub fn forget_genuine(&self) {
        locked(&self.genuine).clear();
    }
}
