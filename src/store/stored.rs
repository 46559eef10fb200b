//! The JSON in the database.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::args::to_json;
use super::{Error, Result};

pub fn write(value: &impl Serialize) -> Result<String> {
    to_json(value)
}

pub fn read<T: DeserializeOwned>(text: &str) -> Result<T> {
    // serde's own message could quote a fixed deck.
    serde_json::from_str(text).map_err(|_| Error::unreadable::<T>())
}
