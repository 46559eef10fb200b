//! Parlor, a server for turn-based games. `docs/development/architecture.md` is the map.
//!
//! The pure folders are public for the tests and benchmarks. Users' interface is HTTP.

mod api;
mod app;
mod cli;
pub mod crosstable;
mod engine;
pub mod formats;
pub mod games;
mod lichess;
mod limits;
mod live;
mod model;
pub mod rules;
mod runtime;
pub mod script;
mod store;
pub mod table;
mod telnet;

pub use cli::main;
pub use store::stored::log as stored_log;
