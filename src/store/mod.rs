//! All the SQL, for SQLite and PostgreSQL.
//!
//! A function that takes a [`Reader`] only reads. One that takes a [`Transaction`] writes or locks.
//! A transaction locks a tournament or a challenge, then games, then users, each in the order of their ids.

mod args;
pub mod audit;
mod backup;
pub mod blocks;
pub mod challenges;
pub mod changes;
mod connect;
mod copy;
mod db;
pub mod digests;
pub mod entrants;
mod error;
pub mod game_lists;
pub mod games;
pub mod heartbeat;
pub mod housekeeping;
mod inline;
pub mod invitations;
pub mod joins;
mod listing;
mod location;
pub mod log;
pub mod mails;
pub mod messages;
pub mod modules;
pub mod pairings;
mod postgres;
pub mod presence;
pub mod receipts;
pub mod records;
mod relay;
pub mod reports;
pub mod results;
pub mod reviews;
mod row;
pub mod sanctions;
pub mod sandbox;
pub mod saves;
mod schema;
mod scrub;
pub mod seeks;
pub mod settings;
pub mod stored;
pub mod tokens;
pub mod tournaments;
pub mod user_lists;
pub mod users;
pub mod visits;

pub use backup::back_up;
pub use connect::Store;
pub use copy::{Progress, copy};
pub use db::{Reader, Transaction};
pub use error::{Error, Result};
pub use location::Location;
pub use relay::Listener;

/// What was found of several ids, in any order. One that is unreadable does not fail the others.
pub type Found<Id, T> = Vec<(Id, Result<T>)>;
