//! Keeping another user away.

use super::UserId;
use crate::rules::Millis;

#[derive(Debug, Clone)]
pub struct Block {
    pub username: String,
    pub created_at: Millis,
}

/// A user who has ever blocked someone, and so has a view of its own on each chat.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Blocker {
    pub user_id: UserId,
    /// How often that view has changed.
    pub edits: u32,
}
