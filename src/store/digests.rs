//! The least that a poll must read of a game.

use super::games::{INSIDERS, PLAYERS, read_players};
use super::row::Row;
use super::{Found, Reader, Result};
use crate::model::{Digest, GameDigest, GameId};

pub async fn find_each(db: &mut Reader, ids: &[GameId]) -> Result<Found<GameId, GameDigest>> {
    let query = format!(
        "SELECT id, version, rematch_id, visibility, {PLAYERS}, {INSIDERS} FROM games g WHERE g.id"
    );
    db.by_ids(&query, ids, |row| Ok((row.get(0)?, read_digest(row)))).await
}

/// Polls are most requests, so no column is looked up by name.
fn read_digest(row: &Row) -> Result<GameDigest> {
    let (id, version, rematch_id) = (row.get(0)?, row.get(1)?, row.optional(2)?);
    let (visibility, players) = (row.get(3)?, read_players(row.text(4)?)?);
    let digest = Digest::of(id, version, rematch_id, &players);
    Ok(GameDigest { visibility, players, insiders: row.optional(5)?, version, digest })
}
