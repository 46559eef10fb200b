//! Lichess's Bot and Board API, over the same use cases as `api`.
//! `docs/clients/lichess.md` says what works.
//!
//! It shows only chess, and knows a game by the id of its challenge.

mod call;
mod errors;
mod fields;
mod routes;
mod shapes;
mod stream;
mod variant;

pub use routes::{register, register_links};
