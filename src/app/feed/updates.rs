//! What a follower is told.

use std::sync::{Arc, OnceLock};

use serde_json::value::RawValue;

use crate::limits::{Turn, surcharge};
use crate::model::feed::{ChatMark, Check, GameMark};
use crate::model::{Challenge, Game, GameId, Message, Page, Result};
use crate::rules::{PlayedMove, Viewer};

/// What has changed since a cursor.
#[derive(Default)]
pub struct Updates {
    pub cursor: String,
    /// The cursor could not tell what has changed, so this has everything.
    pub reset: bool,
    pub games: Vec<Arc<News<GameNews, GameMark>>>,
    pub chats: Vec<Arc<News<ChatNews, ChatMark>>>,
    pub challenges: Vec<Challenge>,
    pub lobby: Option<Arc<News<Page<Challenge>, Check>>>,
    pub gone: Vec<String>,
    /// That of a large look, which lasts until this has been rendered and dropped.
    pub(super) turn: Option<Turn>,
}

impl Updates {
    pub fn is_empty(&self) -> bool {
        !self.reset && self.len() == 0
    }

    /// Toward a rate limit.
    pub fn surcharge(&self) -> u32 {
        surcharge(self.len())
    }

    fn len(&self) -> usize {
        let lobby = usize::from(self.lobby.is_some());
        self.games.len() + self.chats.len() + self.challenges.len() + self.gone.len() + lobby
    }
}

/// What there is to tell of one thing. All who are woken to be told the same share it.
pub struct News<T, Mark> {
    pub content: T,
    /// That of a follower who has been told.
    pub(super) mark: Mark,
    json: OnceLock<Result<Box<RawValue>>>,
}

impl<T, Mark> News<T, Mark> {
    pub(super) fn new(content: T, mark: Mark) -> Arc<Self> {
        Arc::new(Self { content, mark, json: OnceLock::new() })
    }

    /// What `render` gave to the first who asked.
    pub fn json(&self, render: fn(&T) -> Result<Box<RawValue>>) -> Result<&RawValue> {
        self.json.get_or_init(|| render(&self.content)).as_deref().map_err(Clone::clone)
    }
}

pub struct GameNews {
    pub game: Arc<Game>,
    pub viewer: Viewer,
    pub moves: Vec<PlayedMove>,
}

pub struct ChatNews {
    pub game_id: GameId,
    /// These are its first messages, in place of any that were told before.
    pub reset: bool,
    pub messages: Vec<Message>,
    /// The mark after all its messages, also those that are left for the next answer.
    pub(super) whole: ChatMark,
}
