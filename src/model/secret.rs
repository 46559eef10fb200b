//! A secret that is handed out once, and of which only a hash is stored.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use sha2::{Digest, Sha256};

use super::random_text;

/// 190 bits, so a quick hash is as good as a slow one.
const LETTERS: usize = 32;

pub fn new() -> String {
    random_text(LETTERS)
}

/// What is pasted often comes with spaces around it.
pub fn hash(secret: &str) -> String {
    BASE64_URL_SAFE_NO_PAD.encode(Sha256::digest(secret.trim()))
}
