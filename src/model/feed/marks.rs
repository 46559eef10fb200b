//! How far a follower has been told of one thing. A mark holds nothing that it may not see.

use std::hash::Hash;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::Xxh3Default;

use crate::model::{Challenge, ChatView, Digest, GameSummary, Page, UserId};
use crate::rules::Version;

pub(super) fn hash<const BYTES: usize>(value: impl Hash) -> [u8; BYTES] {
    let mut hasher = Xxh3Default::new();
    value.hash(&mut hasher);
    let all = hasher.digest128().to_le_bytes();
    std::array::from_fn(|index| all[index])
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct GameMark {
    /// All moves up to this version have been told.
    version: u32,
    /// The version of the first that was told while it was sealed, or 0.
    sealed: u32,
    /// For what changes without the version: the rematch and the names.
    digest: [u8; 3],
}

impl GameMark {
    pub fn new(version: Version, digest: Digest, first_sealed: Option<Version>) -> Self {
        let narrow = |version| u32::try_from(version).unwrap_or(u32::MAX);
        let sealed = first_sealed.filter(|&sealed| sealed <= version).map_or(0, narrow);
        Self { version: narrow(version), sealed, digest: hash(digest) }
    }

    pub fn version(self) -> Version {
        self.version.into()
    }

    pub fn first_sealed(self) -> Option<Version> {
        (self.sealed > 0).then_some(self.sealed.into())
    }

    /// As it can be known without a replay.
    pub fn unsealed(self) -> Self {
        Self { sealed: 0, ..self }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ChatMark {
    /// Of those that the follower may see.
    pub messages: u32,
    edits: u32,
    pub players_only: bool,
}

impl ChatMark {
    /// For a follower who has been told all.
    pub fn of(game: &GameSummary, ChatView { players_only, blocker, .. }: ChatView) -> Self {
        let tally = game.chat_tally(players_only);
        let edits = tally.edits.wrapping_add(blocker.map_or(0, |blocker| blocker.edits));
        Self { messages: tally.messages, edits, players_only }
    }

    /// For one who has been told only so many.
    pub fn after(self, messages: u32) -> Self {
        Self { messages, ..self }
    }

    /// Whether the messages that were told are still the first of those that may be seen.
    pub fn still_holds(self, game: &GameSummary, view: ChatView) -> bool {
        let whole = Self::of(game, ChatView { players_only: self.players_only, ..view });
        let is_same_view = match (self.players_only, view.players_only) {
            (true, false) => game.chat.messages == game.players_chat.messages,
            // A player's forged mark must not be compared with what the spectators wrote.
            (told, now) => told == now,
        };
        is_same_view && self.edits == whole.edits && self.messages <= whole.messages
    }
}

/// A hash of all that can change in something.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Check([u8; 4]);

impl Check {
    pub fn of_viewer(user_id: Option<UserId>) -> Self {
        Self(hash(user_id))
    }

    pub fn of_challenge(challenge: &Challenge) -> Self {
        Self(hash((challenge.id, challenge.status, challenge.game_id, &challenge.seats)))
    }

    pub fn of_lobby(page: &Page<Challenge>) -> Self {
        let checks: Vec<Self> = page.items.iter().map(Self::of_challenge).collect();
        Self(hash((checks, &page.next)))
    }
}

/// One hash for many marks, in any order. It tells that one has changed, but not which.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sum(u64);

impl Sum {
    pub fn add_game(&mut self, mark: GameMark) {
        self.add(mark.unsealed());
    }

    pub fn add_challenge(&mut self, mark: Check) {
        self.add(mark);
    }

    fn add(&mut self, mark: impl Hash) {
        self.0 = self.0.wrapping_add(u64::from_le_bytes(hash(mark)));
    }
}
