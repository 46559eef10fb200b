//! Reading and appending to the `moves` table.

use std::collections::HashSet;

use super::db::{args, to_json};
use super::games::{HEAD, PLAYERS, SummaryRow};
use super::{Db, GameSummary, Result};
use crate::table::{Entry, Table, Version};

const USUAL_ENTRY_BYTES: usize = 24;

/// A game's row, with as much of its log as a replay needs.
#[derive(Clone)]
pub struct StoredGame {
    pub head: GameSummary,
    pub log: Log,
}

/// Entry 0 and a range of entries, as [`aggregated`] gives them.
#[derive(Clone)]
pub struct Log(String);

impl Log {
    pub fn replay(&self) -> Result<Table> {
        let mut entries = Vec::with_capacity(self.0.len() / USUAL_ENTRY_BYTES);
        let mut lines = self.0.split('\n');
        while let (Some(numbers), Some(times)) = (lines.next(), lines.next()) {
            let (numbers, times) =
                (numbers.split_ascii_whitespace(), times.split_ascii_whitespace());
            for ((seq, at), event) in numbers.zip(times).zip(&mut lines) {
                entries.push(Entry::read(seq, at, event)?);
            }
        }
        // An aggregate promises no order, though the index gives it.
        entries.sort_by_key(|entry| entry.seq);
        Ok(Table::replay(entries)?)
    }
}

/// A game that has moved on from the version that was read.
pub struct Change<'a> {
    pub read: Version,
    pub head: &'a GameSummary,
    pub table: &'a Table,
}

/// A kind of entry to count from.
#[derive(Debug, Clone, Copy)]
pub enum EntryKind {
    Deal,
    Move,
}

impl EntryKind {
    fn pattern(self) -> &'static str {
        match self {
            Self::Deal => "deal %",
            Self::Move => "move %",
        }
    }
}

#[derive(sqlx::FromRow)]
struct StoredRow {
    #[sqlx(flatten)]
    head: SummaryRow,
    log: Option<String>,
}

/// A game with its whole log, and the columns elsewhere that repeat something of it.
pub struct GameToVerify {
    pub stored: StoredGame,
    /// The sum of the log's `ply` column.
    pub plies: i64,
    pub results: i64,
    pub players_out_of_step: i64,
}

#[derive(sqlx::FromRow)]
struct VerifyRow {
    #[sqlx(flatten)]
    stored: StoredRow,
    plies: i64,
    results: i64,
    players_out_of_step: i64,
}

impl StoredRow {
    fn read(self) -> (String, Result<StoredGame>) {
        let Self { head, log } = self;
        let log = Log(log.unwrap_or_default());
        (head.id.clone(), GameSummary::try_from(head).map(|head| StoredGame { head, log }))
    }
}

/// Entry 0 and a range of entries as one value, which costs a fraction of a row each. Both come as
/// a line of numbers, a line of times and a line for each event: joining row by row is slower.
fn aggregated(game: &str, from: &str, to: &str) -> String {
    format!(
        "(SELECT '0\n' || played_at || '\n' || entry FROM moves WHERE game_id = {game} AND seq = 0)
        || coalesce((SELECT '\n' || string_agg(CAST(seq AS TEXT), ' ')
                || '\n' || string_agg(CAST(played_at AS TEXT), ' ') || '\n' || string_agg(entry, '\n')
            FROM moves WHERE game_id = {game} AND seq BETWEEN {from} AND {to}), '')"
    )
}

impl Db {
    /// Reads games in one statement. One that is unreadable does not fail the others.
    pub async fn games(&mut self, ids: &[String]) -> Result<Vec<(String, Result<StoredGame>)>> {
        let log = aggregated("g.id", "g.replay_from", "g.version");
        let sql = format!(
            "SELECT {HEAD}, {PLAYERS}, {log} AS log FROM games g WHERE g.id {}",
            self.in_ids()
        );
        let rows: Vec<StoredRow> = self.all(&sql, args![&to_json(ids)?]).await?;
        Ok(rows.into_iter().map(StoredRow::read).collect())
    }

    /// Some games whose ids follow `after`, in that order. Each is read as of one moment.
    pub async fn whole_games(
        &mut self,
        after: &str,
    ) -> Result<Vec<(String, Result<GameToVerify>)>> {
        let sql = format!(
            "SELECT {HEAD}, {PLAYERS}, {} AS log,
                (SELECT CAST(coalesce(sum(ply), 0) AS BIGINT) FROM moves WHERE game_id = g.id) AS plies,
                (SELECT count(*) FROM results WHERE game_id = g.id) AS results,
                (SELECT count(*) FROM players p WHERE game_id = g.id AND (p.status, p.kind,
                    p.visibility) <> (g.status, g.kind, g.visibility)) AS players_out_of_step
            FROM games g WHERE g.id > $1 ORDER BY g.id LIMIT 100",
            aggregated("g.id", "1", "$2")
        );
        let rows: Vec<VerifyRow> = self.all(&sql, args![after, Version::MAX]).await?;
        let read = |VerifyRow { stored, plies, results, players_out_of_step }| {
            let (id, stored) = stored.read();
            (id, stored.map(|stored| GameToVerify { stored, plies, results, players_out_of_step }))
        };
        Ok(rows.into_iter().map(read).collect())
    }

    /// A game's log up to entry `to`, from `from`, which is 1 or a deal.
    pub async fn log_range(&mut self, id: &str, from: Version, to: Version) -> Result<Log> {
        let sql = format!("SELECT {}", aggregated("$1", "$2", "$3"));
        Ok(Log(self.column::<String>(&sql, args![id, from, to]).await?.concat()))
    }

    /// The last deal at or before an entry, or one of the deals before that; else 1.
    pub async fn deal_before(&mut self, id: &str, seq: Version, skip: usize) -> Result<Version> {
        let sql = "SELECT seq FROM moves WHERE game_id = $1 AND seq <= $2 AND entry LIKE $3
            ORDER BY seq DESC LIMIT 1 OFFSET $4";
        let found = self.column(sql, args![id, seq, EntryKind::Deal.pattern(), skip]).await?;
        Ok(found.first().copied().unwrap_or(1))
    }

    /// The first landmark after an entry, or one of those after that.
    pub async fn landmark_after(
        &mut self,
        id: &str,
        landmark: EntryKind,
        seq: Version,
        skip: usize,
    ) -> Result<Option<Version>> {
        let sql = "SELECT seq FROM moves WHERE game_id = $1 AND seq > $2 AND entry LIKE $3
            ORDER BY seq LIMIT 1 OFFSET $4";
        Ok(self.column(sql, args![id, seq, landmark.pattern(), skip]).await?.pop())
    }

    /// The first and last entry with this ply, in a game without takebacks.
    pub async fn entries_at_ply(&mut self, id: &str, ply: u32) -> Result<(Version, Version)> {
        // An entry's number is never below its ply.
        let sql = "SELECT seq FROM moves WHERE game_id = $1 AND seq >= $2 AND ply >= $2
            ORDER BY seq LIMIT 1";
        let first = self.count(sql, args![id, ply]).await?;
        let next = self.landmark_after(id, EntryKind::Move, first, 0).await?;
        Ok((first, next.map_or(Version::MAX, |next| next - 1)))
    }

    /// Appends to each game whose version is still the one that was read, and names those games.
    pub async fn append(&mut self, changes: &[Change<'_>]) -> Result<HashSet<String>> {
        let mut rows: Vec<_> = changes
            .iter()
            .map(|Change { read, head, .. }| {
                let GameSummary {
                    id, version, ply, turn, deadline, replay_from, updated_at, ..
                } = head;
                (
                    id,
                    read,
                    version,
                    ply,
                    turn,
                    deadline,
                    replay_from,
                    updated_at,
                    head.wake_at,
                    head.bot_at,
                )
            })
            .collect();
        rows.sort_unstable_by_key(|row| row.0);
        let sql = format!(
            "UPDATE games SET version = batch.version, ply = batch.ply, turn = batch.turn,
                deadline = batch.deadline, replay_from = batch.replay_from,
                updated_at = batch.updated_at, wake_at = batch.wake_at, bot_at = batch.bot_at
            FROM {} WHERE games.id = batch.game_id AND games.version = batch.read RETURNING id",
            self.batch(
                "game_id text, read bigint, version bigint, ply bigint, turn bigint,
                deadline bigint, replay_from bigint, updated_at bigint, wake_at bigint,
                bot_at bigint"
            )
        );
        let won = HashSet::from_iter(self.column(&sql, args![&to_json(&rows)?]).await?);
        let mut entries = Vec::new();
        for Change { read, head, table } in changes.iter().filter(|one| won.contains(&one.head.id))
        {
            let rows = table.rows_after(*read);
            if table.has_takeback_after(*read) {
                self.update_takebacks(head).await?;
            }
            entries
                .extend(rows.into_iter().map(|(s, ply, at, entry)| (&head.id, s, ply, at, entry)));
        }
        let sql = format!(
            "INSERT INTO moves (game_id, seq, ply, played_at, entry) SELECT * FROM {}",
            self.batch("game_id text, seq bigint, ply bigint, played_at bigint, entry text")
        );
        self.run(&sql, args![&to_json(&entries)?]).await?;
        Ok(won)
    }

    async fn update_takebacks(&mut self, head: &GameSummary) -> Result<()> {
        let sql = "UPDATE players SET takebacks_left = $3 WHERE game_id = $1 AND seat = $2";
        for (seat, player) in head.players.iter().enumerate() {
            self.run(sql, args![&head.id, seat, player.takebacks_left]).await?;
        }
        Ok(())
    }
}
