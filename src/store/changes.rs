//! Appending to the `moves` table, and keeping the games' summaries in step with it.

use std::collections::HashSet;

use super::args::{args, to_json};
use super::games::write_turns;
use super::{Result, Transaction, stored, users};
use crate::model::{Game, GameId, GameSummary, UserId};
use crate::rules::{Millis, Version};
use crate::table::Entry;

const SUMMARY_COLUMNS: &str = "game_id text, read bigint, version bigint, ply bigint, turn bigint,
    deadline bigint, other_turns text, replay_from bigint, updated_at bigint, wake_at bigint,
    bot_at bigint";
const ENTRY_COLUMNS: &str = "game_id text, seq bigint, ply bigint, played_at bigint, entry text";
const INSERT: &str = "INSERT INTO moves (game_id, seq, ply, played_at, entry)";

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
            || self.game.table.has_lost_takebacks_after(self.read)
            || self.game.table.has_leaving_after(self.read)
    }

    fn entry_rows(&self) -> Result<Vec<EntryRow>> {
        let Game { summary, table } = &self.game;
        let players: Vec<UserId> = summary.user_ids().collect();
        let row = |(Entry { seq, at, event }, ply)| {
            Ok((summary.id, seq, ply, at, stored::log::write_event(&event, &players)?))
        };
        let rows = table.entries_after(self.read).into_iter().map(row).collect::<Result<_>>()?;
        let is_first_write = self.read < 0;
        if is_first_write {
            pack_inherited(rows, table.inherited_plies() as usize)
        } else {
            Ok(rows)
        }
    }
}

/// Puts entries 1 to `count` into the row of the last. A row for each of thousands of moves would
/// hold up all other writes, and fill the disk.
fn pack_inherited(mut rows: Vec<EntryRow>, count: usize) -> Result<Vec<EntryRow>> {
    let Some(inherited @ &[.., (id, seq, ply, at, _)]) = rows.get(1..=count) else {
        return Ok(rows);
    };
    let lines: Vec<&str> = inherited.iter().map(|(.., line)| line.as_str()).collect();
    let packed = (id, seq, ply, at, stored::log::write_inherited(&lines)?);
    rows.splice(1..=count, [packed]);
    Ok(rows)
}

/// Appends to each game whose version is still the one that was read, and names those games.
/// On PostgreSQL, plain changes take one statement. It waits for no lock, which a server that hangs
/// could hold: a game is left out if it is locked, or if it ends and a player of it is locked.
pub async fn append(db: &mut Transaction, changes: &[&mut Change]) -> Result<HashSet<GameId>> {
    let mut changes: Vec<&Change> = changes.iter().map(|change| &**change).collect();
    changes.sort_unstable_by_key(|change| change.game.summary.id);
    let won = if db.is_postgres() {
        let ending =
            changes.iter().map(|change| &change.game).filter(|game| game.counts_for_points());
        let players: Vec<UserId> = ending.flat_map(|game| game.summary.user_ids()).collect();
        let busy = users::lock_all_but_busy(db, &players).await?;
        changes.retain(|Change { game, .. }| {
            !game.counts_for_points() || !game.summary.user_ids().any(|id| busy.contains(&id))
        });
        append_together(db, &changes).await?
    } else {
        append_each(db, &changes).await?
    };
    for change in changes {
        if change.touches_players() && won.contains(&change.game.summary.id) {
            update_players(db, &change.game.summary).await?;
        }
    }
    Ok(won)
}

/// On PostgreSQL, a round trip costs more than a row.
async fn append_together(db: &mut Transaction, changes: &[&Change]) -> Result<HashSet<GameId>> {
    let (mut summaries, mut entries) = (Vec::new(), Vec::new());
    for change @ Change { read, game } in changes {
        let GameSummary { id, version, ply, replay_from: from, .. } = game.summary;
        let GameSummary { updated_at: at, wake_at, bot_at, .. } = game.summary;
        let (turn, due, others) = write_turns(&game.summary.turns);
        summaries.push((id, read, version, ply, turn, due, others, from, at, wake_at, bot_at));
        entries.extend(change.entry_rows()?);
    }
    let sql = format!(
        "WITH free AS (SELECT batch.* FROM {} JOIN games ON games.id = batch.game_id
                AND games.version = batch.read FOR NO KEY UPDATE OF games SKIP LOCKED),
        won AS (UPDATE games SET version = free.version, ply = free.ply, turn = free.turn,
                deadline = free.deadline, other_turns = free.other_turns,
                replay_from = free.replay_from, updated_at = free.updated_at,
                wake_at = free.wake_at, bot_at = free.bot_at
            FROM free WHERE games.id = free.game_id RETURNING id),
        added AS ({INSERT} SELECT * FROM {} WHERE game_id = ANY (ARRAY(SELECT id FROM won)))
        SELECT id FROM won",
        db.batch(SUMMARY_COLUMNS),
        db.batch_in("$2", ENTRY_COLUMNS)
    );
    let won = db.column(&sql, args![to_json(&summaries)?, to_json(&entries)?]).await?;
    Ok(won.into_iter().collect())
}

/// On SQLite, a statement costs less than taking a batch apart.
async fn append_each(db: &mut Transaction, changes: &[&Change]) -> Result<HashSet<GameId>> {
    let update = "UPDATE games SET version = $3, ply = $4, turn = $5, deadline = $6,
        other_turns = $7, replay_from = $8, updated_at = $9, wake_at = $10, bot_at = $11
        WHERE id = $1 AND version = $2";
    let insert = format!("{INSERT} VALUES ($1, $2, $3, $4, $5)");
    let mut won = HashSet::new();
    for change @ Change { read, game } in changes {
        let GameSummary { id, version, ply, replay_from: from, .. } = game.summary;
        let GameSummary { updated_at: at, wake_at, bot_at, .. } = game.summary;
        let (turn, due, others) = write_turns(&game.summary.turns);
        let values = args![id, read, version, ply, turn, due, others, from, at, wake_at, bot_at];
        if db.run(update, values).await? == 0 {
            continue;
        }
        won.insert(id);
        for (id, seq, ply, at, entry) in change.entry_rows()? {
            db.run(&insert, args![id, seq, ply, at, entry]).await?;
        }
    }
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
