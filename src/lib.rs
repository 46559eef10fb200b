//! Parlor, a server for turn-based games. `docs/architecture.md` is the map.
//!
//! The pure folders are public for the tests and benchmarks. Users' interface is HTTP.

mod api;
pub mod bots;
mod cli;
mod formats;
pub mod games;
pub mod rules;
mod service;
mod store;
pub mod table;
mod telnet;

pub use cli::main;
