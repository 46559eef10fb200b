//! What several games' files, setups and text boards share.

pub mod deck;
mod export;
pub mod fields;
pub mod import;
mod tags;
pub mod text;

pub use export::{About, Export, Files, Format};
pub use tags::Tags;
