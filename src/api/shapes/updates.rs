//! The feed's answer. It is put together from parts that many followers share.

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};
use utoipa::ToSchema;

use super::challenge::{Challenge, ChallengeList};
use super::game::{Game, Move};
use super::message::Message;
use crate::app::{self, ChatNews, GameNews};
use crate::model::{self, Error, GameId, Page, Result};

/// Between so many games, the thread serves other requests.
const RENDERED_AT_ONCE: usize = 8;

/// What has changed since a cursor.
#[derive(Serialize, ToSchema)]
pub struct Updates<'a> {
    /// Send it as `after` to go on from here.
    cursor: &'a str,
    /// The cursor could not tell what has changed, so this lists everything that is followed.
    reset: bool,
    #[schema(value_type = Vec<GameUpdate>)]
    games: Vec<&'a RawValue>,
    #[schema(value_type = Vec<ChatUpdate>)]
    chats: Vec<&'a RawValue>,
    challenges: Vec<Challenge>,
    /// The first page of open public challenges; null unless it has changed.
    #[schema(value_type = Option<ChallengeList>)]
    lobby: Option<&'a RawValue>,
    /// The ids that name nothing, or nothing that the caller may see. Each is listed once.
    #[schema(value_type = Vec<String>)]
    gone: &'a [String],
}

/// A game that has changed.
#[derive(Serialize, ToSchema)]
struct GameUpdate {
    game: Game,
    /// Those that are new, or no longer sealed; none for a game that the cursor does not know.
    /// Replace moves by `ply`, and then drop those past the game's `ply`.
    moves: Vec<Move>,
}

/// A chat that has changed.
#[derive(Serialize, ToSchema)]
struct ChatUpdate {
    #[schema(value_type = String)]
    game_id: GameId,
    /// The chat starts again: drop the messages that you have of it.
    reset: bool,
    /// Oldest first.
    messages: Vec<Message>,
}

impl<'a> Updates<'a> {
    pub async fn new(updates: &'a app::Updates) -> Result<Self> {
        let mut games = Vec::new();
        for news in &updates.games {
            games.push(news.json(game)?);
            if games.len() % RENDERED_AT_ONCE == 0 {
                tokio::task::yield_now().await;
            }
        }
        Ok(Self {
            cursor: &updates.cursor,
            reset: updates.reset,
            games,
            chats: updates.chats.iter().map(|news| news.json(chat)).collect::<Result<_>>()?,
            challenges: updates.challenges.iter().cloned().map(Challenge::from).collect(),
            lobby: updates.lobby.as_ref().map(|news| news.json(lobby)).transpose()?,
            gone: &updates.gone,
        })
    }
}

fn game(GameNews { game, viewer, moves }: &GameNews) -> Result<Box<RawValue>> {
    let moves = moves.iter().cloned().map(Move::from).collect();
    to_raw_value(&GameUpdate { game: Game::new(game, *viewer), moves }).map_err(Error::internal)
}

fn chat(&ChatNews { game_id, reset, ref messages, .. }: &ChatNews) -> Result<Box<RawValue>> {
    let messages = messages.iter().cloned().map(Message::from).collect();
    to_raw_value(&ChatUpdate { game_id, reset, messages }).map_err(Error::internal)
}

fn lobby(page: &Page<model::Challenge>) -> Result<Box<RawValue>> {
    to_raw_value(&ChallengeList::from(page.clone())).map_err(Error::internal)
}
