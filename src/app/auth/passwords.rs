//! Argon2id, off the async threads.

use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use argon2::{Algorithm, Argon2, Params, Version};
use unicode_normalization::UnicodeNormalization;

use crate::limits::{Gate, cores};
use crate::model::{Error, Result};

const MOST_WAITING: usize = 128;

pub struct Passwords {
    hasher: Argon2<'static>,
    /// Each hash takes a core and 19 MiB, so half the cores stay free for moves.
    gate: Gate,
}

impl Passwords {
    pub fn new(cheap: bool) -> Self {
        let cheapest = Params::new(Params::MIN_M_COST, 1, 1, None).ok();
        let params = cheapest.filter(|_| cheap).unwrap_or_default();
        Self {
            hasher: Argon2::new(Algorithm::Argon2id, Version::V0x13, params),
            gate: Gate::new(
                cores().div_ceil(2),
                MOST_WAITING,
                "too many passwords are being checked",
            ),
        }
    }

    pub async fn hash(&self, password: &str) -> Result<String> {
        let hash = |hasher: &Argon2, password: &[u8]| {
            hasher.hash_password(password).map(|hash| hash.to_string())
        };
        self.run(password, hash).await?.map_err(Error::internal)
    }

    /// Takes as long without a hash as with one, so that the time tells nothing.
    pub async fn matches(&self, password: &str, hash: Option<&str>) -> Result<bool> {
        let Some(hash) = hash else { return self.hash(password).await.map(|_| false) };
        let hash = PasswordHash::new(hash).map_err(Error::internal)?;
        self.run(password, move |hasher, password| hasher.verify_password(password, &hash).is_ok())
            .await
    }

    async fn run<T: Send + 'static>(
        &self,
        password: &str,
        work: impl FnOnce(&Argon2, &[u8]) -> T + Send + 'static,
    ) -> Result<T> {
        let slot = self.gate.pass().await?;
        // The same password must match from keyboards that compose accents differently.
        let (hasher, password) = (self.hasher.clone(), password.nfkc().collect::<String>());
        let task = tokio::task::spawn_blocking(move || {
            let _slot = slot;
            work(&hasher, password.as_bytes())
        });
        task.await.map_err(Error::internal)
    }
}
