//! The feed: many games, chats and challenges behind one request.
//!
//! A follower's cursor has a mark for each thing, which says how far it has been told. A *look*
//! compares the things with their marks, tells the difference, and moves the marks on. The first
//! look takes in all things; later ones only those that have been woken.

mod chats;
mod follower;
mod games;
mod glances;
mod look;
mod mine;
mod unmarked;
mod updates;

use std::sync::Arc;

pub use follower::Follower;
pub use updates::{ChatNews, GameNews, News, Updates};

use super::{Authenticator, Chat, Games, History, Lobby, Openings, Waiting};
use crate::limits::FairGate;
use crate::live::{Hub, Presence};
use crate::store::Store;

#[derive(derive_new::new)]
#[allow(clippy::too_many_arguments, reason = "`new` takes each part that it may touch")]
pub struct Feed {
    store: Store,
    hub: Arc<Hub>,
    presence: Arc<Presence>,
    authenticator: Arc<Authenticator>,
    waiting: Arc<Waiting>,
    games: Arc<Games>,
    history: Arc<History>,
    openings: Arc<Openings>,
    lobby: Arc<Lobby>,
    chat: Arc<Chat>,
    large_looks: FairGate,
    max_games: u32,
}
