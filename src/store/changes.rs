//! Appending to the `moves` table, and keeping the games' summaries in step with it.

use std::collections::HashSet;

use serde::Serialize;

use super::args::{args, to_json};
use super::games::write_turns;
use super::{Result, Transaction, stored};
use crate::model::{Game, GameId, GameSummary, UserId};
use crate::rules::{Millis, Version};
use crate::table::Entry;

const SUMMARY_COLUMNS: &str = "game_id text, read bigint, version bigint, ply bigint, turn bigint,
    deadline bigint, other_turns text, replay_from bigint, updated_at bigint, wake_at bigint,
    bot_at bigint";
const ENTRY_COLUMNS: &str = "game_id text, seq bigint, ply bigint, played_at bigint, entry text";

type EntryRow = (GameId, Version, u32, Millis, String);

/// A game that has moved on from the version that was read.
pub struct Change {
    pub read: Version,
    pub game: Game,
}

impl Change {
    /// Whether it touches no table but `games` and `moves`.
    pub fn is_plain(&self) -> bool {
        !self.game.summary.is_over() && !self.touches_players()
    }

    fn touches_players(&self) -> bool {
        self.game.table.has_takeback_after(self.read)
            || self.game.table.has_leaving_after(self.read)
    }

    fn summary_row(&self) -> impl Serialize + use<> {
        let GameSummary { id, version, ply, replay_from: from, .. } = self.game.summary;
        let GameSummary { updated_at: at, wake_at, bot_at, .. } = self.game.summary;
        let (turn, deadline, others) = write_turns(&self.game.summary.turns);
        (id, self.read, version, ply, turn, deadline, others, from, at, wake_at, bot_at)
    }

    fn add_entry_rows(&self, rows: &mut Vec<EntryRow>) -> Result<()> {
        let Game { summary, table } = &self.game;
        let players: Vec<UserId> = summary.user_ids().collect();
        for (Entry { seq, at, event }, ply) in table.entries_after(self.read) {
            rows.push((summary.id, seq, ply, at, stored::log::write_event(&event, &players)?));
        }
        Ok(())
    }
}

/// Appends to each game whose version is still the one that was read, and names those games.
/// On PostgreSQL, plain changes take one statement.
pub async fn append(db: &mut Transaction, changes: &[&mut Change]) -> Result<HashSet<GameId>> {
    let mut in_lock_order: Vec<&Change> = changes.iter().map(|change| &**change).collect();
    in_lock_order.sort_unstable_by_key(|change| change.game.summary.id);
    let (mut summaries, mut entries) = (Vec::new(), Vec::new());
    for change in &in_lock_order {
        summaries.push(change.summary_row());
        change.add_entry_rows(&mut entries)?;
    }
    let won = write_rows(db, &to_json(&summaries)?, entries).await?;
    for change in in_lock_order {
        if change.touches_players() && won.contains(&change.game.summary.id) {
            update_players(db, &change.game.summary).await?;
        }
    }
    Ok(won)
}

async fn write_rows(
    db: &mut Transaction,
    summaries: &str,
    mut entries: Vec<EntryRow>,
) -> Result<HashSet<GameId>> {
    const INSERT: &str = "INSERT INTO moves (game_id, seq, ply, played_at, entry) SELECT * FROM";
    let update = format!(
        "UPDATE games SET version = batch.version, ply = batch.ply, turn = batch.turn,
            deadline = batch.deadline, other_turns = batch.other_turns,
            replay_from = batch.replay_from,
            updated_at = batch.updated_at, wake_at = batch.wake_at, bot_at = batch.bot_at
        FROM {} WHERE games.id = batch.game_id AND games.version = batch.read RETURNING id",
        db.batch(SUMMARY_COLUMNS)
    );
    if db.is_postgres() {
        let sql = format!(
            "WITH won AS ({update}),
                added AS ({INSERT} {} WHERE game_id = ANY (ARRAY(SELECT id FROM won)))
            SELECT id FROM won",
            db.batch_in("$2", ENTRY_COLUMNS)
        );
        let won = db.column(&sql, args![summaries, to_json(&entries)?]).await?;
        return Ok(won.into_iter().collect());
    }
    let won: HashSet<GameId> = db.column(&update, args![summaries]).await?.into_iter().collect();
    entries.retain(|(id, ..)| won.contains(id));
    db.run(&format!("{INSERT} {}", db.batch(ENTRY_COLUMNS)), args![to_json(&entries)?]).await?;
    Ok(won)
}

async fn update_players(db: &mut Transaction, summary: &GameSummary) -> Result<()> {
    let sql = "UPDATE players SET takebacks_left = $3, has_left = $4
        WHERE game_id = $1 AND seat = $2";
    for (seat, player) in summary.players.iter().enumerate() {
        db.run(sql, args![summary.id, seat, player.takebacks_left, player.has_left]).await?;
    }
    Ok(())
}
