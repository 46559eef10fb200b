//! What several games' files and text boards share.

pub mod deck;
mod export;
pub mod import;
mod tags;
pub mod text;

pub use export::{About, Export, Files};
pub use tags::Tags;
