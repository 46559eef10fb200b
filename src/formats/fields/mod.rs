//! Reading the fields that a client sends. An error speaks of JSON, where serde's would speak of
//! Rust.

mod given;
mod mismatch;

use serde::de::DeserializeOwned;
use serde::de::value::MapDeserializer;
use serde_json::{Map, Value};

use given::Given;
use mismatch::Mismatch;
pub use mismatch::{described, none_of};

/// What is wrong with a field.
#[derive(Debug)]
pub struct BadField {
    /// Such as `stacks[1]`, with dots between nested names.
    pub field: String,
    pub message: String,
}

/// Reads a JSON object. `noun` is what a message calls one of its fields.
pub fn of_object<T: DeserializeOwned>(
    noun: &str,
    fields: Map<String, Value>,
) -> Result<T, BadField> {
    let named = Named::new(fields.into_iter().map(Given::field));
    serde_path_to_error::deserialize(named).map_err(|error| BadField::new(noun, &error))
}

/// Reads a query's parameters, where a number or a boolean comes as text.
pub fn of_query<T: DeserializeOwned>(
    pairs: impl Iterator<Item = (String, String)>,
) -> Result<T, BadField> {
    let named = Named::new(pairs.map(|(name, value)| (Given::Text(name), Given::Text(value))));
    serde_path_to_error::deserialize(named).map_err(|error| BadField::new("parameter", &error))
}

type Named<'de, Pairs> = MapDeserializer<'de, Pairs, Mismatch>;

impl BadField {
    fn new(noun: &str, error: &serde_path_to_error::Error<Mismatch>) -> Self {
        let (path, mismatch) = (error.path().to_string(), error.inner());
        let parts = [path.trim_start_matches('.'), mismatch.field()];
        let parts: Vec<&str> = parts.into_iter().filter(|part| !part.is_empty()).collect();
        Self { field: parts.join("."), message: mismatch.message(noun) }
    }
}
