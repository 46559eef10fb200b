//! The least that a poll must read of a game.

use std::hash::Hash;

use xxhash_rust::xxh3::Xxh3Default;

use super::db::{args, parse, to_json};
use super::games::{PLAYERS, Player, read_players};
use super::{Db, GameSummary, Result, Visibility};
use crate::table::Version;

/// Who may see a game, and whether it has changed.
#[derive(Debug, Clone)]
pub struct GameDigest {
    pub visibility: Visibility,
    pub players: Vec<Player>,
    pub digest: Digest,
}

/// It changes with a game's log, and with all that is shown of the game outside its log.
#[derive(Debug, Clone, Copy, Hash)]
pub struct Digest(u128);

impl Digest {
    fn of(id: &str, version: Version, rematch_id: &Option<String>, players: &[Player]) -> Self {
        let mut hash = Xxh3Default::new();
        (id, version, rematch_id).hash(&mut hash);
        players.iter().for_each(|player| player.user.username.hash(&mut hash));
        Self(hash.digest128())
    }
}

impl GameSummary {
    pub fn digest(&self) -> Digest {
        Digest::of(&self.id, self.version, &self.rematch_id, &self.players)
    }
}

/// Id, version, rematch, visibility and players: a tuple, so that no column is looked up by name.
type DigestRow = (String, Version, Option<String>, String, Option<String>);

impl Db {
    /// In any order. One that is unreadable does not fail the others.
    pub async fn stamps(&mut self, ids: &[String]) -> Result<Vec<(String, Result<GameDigest>)>> {
        let sql = format!(
            "SELECT id, version, rematch_id, visibility, {PLAYERS} FROM games g WHERE g.id {}",
            self.in_ids()
        );
        let rows: Vec<DigestRow> = self.all(&sql, args![&to_json(ids)?]).await?;
        let stamps = rows.into_iter().map(|(id, version, rematch_id, visibility, players)| {
            let stamp = read_players(&players.unwrap_or_default()).and_then(|players| {
                let digest = Digest::of(&id, version, &rematch_id, &players);
                Ok(GameDigest { visibility: parse(&visibility)?, players, digest })
            });
            (id, stamp)
        });
        Ok(stamps.collect())
    }
}
