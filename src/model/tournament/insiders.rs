//! Who may see a private tournament and its games.

use std::sync::Arc;

use crate::formats::text::joined;
use crate::model::UserId;

/// A tournament's organiser, and after the start of a private one its players too. Every read of
/// a game brings them along, so they stay in the one text in which they are stored.
#[derive(Debug, Clone)]
pub struct Insiders(pub Arc<str>);

impl Insiders {
    pub fn new(organiser: UserId, players: impl IntoIterator<Item = UserId>) -> Self {
        Self(joined([organiser].into_iter().chain(players), " ").into())
    }

    pub fn organiser(&self) -> Option<UserId> {
        self.0.split(' ').next()?.parse().ok()
    }

    pub fn has(&self, user_id: UserId) -> bool {
        self.0.split(' ').any(|id| id == user_id.as_str())
    }
}
