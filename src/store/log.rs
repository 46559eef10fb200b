//! Reading the `moves` table.

use super::args::args;
use super::games::{INSIDERS, PLAYERS, SUMMARY, read_summary};
use super::row::Row;
use super::{Found, Reader, Result, stored};
use crate::crosstable::Outcome;
use crate::model::{GameId, GameSummary, UserId};
use crate::rules::{Seat, Version};
use crate::table::Table;

const USUAL_ENTRY_BYTES: usize = 24;

/// The most entries of a short log, which is read and replayed in a fraction of a millisecond.
pub const SHORT: i64 = 500;

/// A game's summary, with as much of its log as a replay needs, if that is short.
#[derive(Clone)]
pub struct StoredGame {
    pub summary: GameSummary,
    pub short_log: Option<Log>,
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
                stored::log::read_row((seq, at, event), &mut entries)?;
            }
        }
        // An aggregate promises no order, though the index gives it.
        entries.sort_by_key(|entry| entry.seq);
        Ok(Table::replay(entries)?)
    }

    /// The users that entry 0 names, by seat.
    pub fn players(&self) -> Vec<UserId> {
        self.0.lines().nth(2).and_then(stored::log::read_players).unwrap_or_default()
    }
}

/// A game with its whole log, and the columns elsewhere that repeat something of it.
pub struct GameToVerify {
    pub summary: GameSummary,
    pub log: Log,
    /// The sum of the log's `ply` column.
    pub plies: i64,
    pub results: i64,
    /// Release 0.1.0 stored results without places.
    pub results_without_places: i64,
    pub players_out_of_step: i64,
    /// The people in an active game whose feed would not find it.
    pub players_without_join: i64,
    /// Those that name it, with its players in their seats.
    pub pairings: i64,
    pub pairing_outcome: Option<Outcome>,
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

fn read_game(row: &Row) -> Result<StoredGame> {
    Ok(StoredGame { summary: read_summary(row)?, short_log: row.optional("log")?.map(Log) })
}

/// Reads games in one statement.
pub async fn find_each(db: &mut Reader, ids: &[GameId]) -> Result<Found<GameId, StoredGame>> {
    let log = aggregated("g.id", "g.replay_from", "g.version");
    let query = format!(
        "SELECT {SUMMARY}, {PLAYERS}, {INSIDERS},
            CASE WHEN g.version - g.replay_from < {SHORT} THEN {log} END AS log
        FROM games g WHERE g.id"
    );
    db.by_ids(&query, ids, |row| Ok((row.get("id")?, read_game(row)))).await
}

/// Some games whose ids follow `after`, in that order. Each is read as of one moment.
pub async fn next_to_verify(
    db: &mut Reader,
    after: Option<GameId>,
) -> Result<Found<GameId, GameToVerify>> {
    fn read(row: &Row) -> Result<GameToVerify> {
        Ok(GameToVerify {
            summary: read_summary(row)?,
            log: Log(row.optional("log")?.unwrap_or_default()),
            plies: row.get("plies")?,
            results: row.get("results")?,
            results_without_places: row.get("results_without_places")?,
            players_out_of_step: row.get("players_out_of_step")?,
            players_without_join: row.get("players_without_join")?,
            pairings: row.get("pairings")?,
            pairing_outcome: row.text("pairing_outcome")?.map(stored::read).transpose()?,
        })
    }
    let sql = format!(
        "SELECT {SUMMARY}, {PLAYERS}, {INSIDERS}, {} AS log,
            (SELECT CAST(coalesce(sum(ply), 0) AS BIGINT) FROM moves WHERE game_id = g.id) AS plies,
            (SELECT count(*) FROM results WHERE game_id = g.id) AS results,
            (SELECT count(*) FROM results WHERE game_id = g.id AND summary NOT LIKE '%\"place\"%')
                AS results_without_places,
            (SELECT count(*) FROM players p WHERE game_id = g.id AND (p.status, p.kind,
                p.visibility, p.rated, p.opponent_id) <> (g.status, g.kind, g.visibility, g.rated,
                (SELECT CASE WHEN count(*) = 1 THEN min(user_id) ELSE '' END FROM players
                    WHERE game_id = g.id AND seat <> p.seat))) AS players_out_of_step,
            (SELECT count(*) FROM players p JOIN users u ON u.id = p.user_id
                WHERE game_id = g.id AND g.status = 'active' AND u.ordinal IS NOT NULL
                AND NOT EXISTS (SELECT 1 FROM joins WHERE challenge_id = g.challenge_id
                    AND user_id = u.id AND number <= u.last_join)) AS players_without_join,
            (SELECT count(*) FROM pairings WHERE game_id = g.id AND tournament_id = g.tournament_id
                AND players = (SELECT string_agg(CAST(start_number AS TEXT), ' ' ORDER BY seat)
                    FROM players p JOIN entrants e ON e.user_id = p.user_id
                    WHERE game_id = g.id AND e.tournament_id = g.tournament_id)) AS pairings,
            (SELECT outcome FROM pairings WHERE game_id = g.id) AS pairing_outcome
        FROM games g WHERE g.id > coalesce($1, '') ORDER BY g.id LIMIT 100",
        aggregated("g.id", "1", "$2")
    );
    db.all(&sql, args![after, Version::MAX], |row| Ok((row.get("id")?, read(row)))).await
}

/// A game's log up to entry `to`, from `from`, which is 1 or a deal.
pub async fn range(db: &mut Reader, id: GameId, from: Version, to: Version) -> Result<Log> {
    let sql = format!("SELECT {}", aggregated("$1", "$2", "$3"));
    Ok(Log(db.value(&sql, args![id, from, to]).await?.unwrap_or_default()))
}

/// A kind of entry to look for.
#[derive(Debug, Clone, Copy)]
pub enum EntryKind {
    Deal,
    Move,
    MoveOf(Seat),
}

impl EntryKind {
    fn pattern(self) -> String {
        match self {
            Self::Deal => "deal %".into(),
            Self::Move => "move %".into(),
            Self::MoveOf(seat) => format!("move {seat} %"),
        }
    }
}

/// The last deal at or before an entry, or the one `skip` deals before that; else 1.
pub async fn deal_before(
    db: &mut Reader,
    id: GameId,
    seq: Version,
    skip: usize,
) -> Result<Version> {
    let sql = "SELECT seq FROM moves WHERE game_id = $1 AND seq <= $2 AND entry LIKE $3
        ORDER BY seq DESC LIMIT 1 OFFSET $4";
    Ok(db.value(sql, args![id, seq, EntryKind::Deal.pattern(), skip]).await?.unwrap_or(1))
}

/// The first entry of a kind after another entry, or the one `skip` such entries later.
pub async fn next_entry(
    db: &mut Reader,
    id: GameId,
    kind: EntryKind,
    after: Version,
    skip: usize,
) -> Result<Option<Version>> {
    let sql = "SELECT seq FROM moves WHERE game_id = $1 AND seq > $2 AND entry LIKE $3
        ORDER BY seq LIMIT 1 OFFSET $4";
    db.value(sql, args![id, after, kind.pattern(), skip]).await
}

/// The first and last entry with this ply, in a game without takebacks.
pub async fn entries_at_ply(db: &mut Reader, id: GameId, ply: u32) -> Result<(Version, Version)> {
    // An entry's number is never below its ply.
    let sql = "SELECT seq FROM moves WHERE game_id = $1 AND seq >= $2 AND ply >= $2
        ORDER BY seq LIMIT 1";
    let first = db.value(sql, args![id, ply]).await?.unwrap_or(0);
    let next = next_entry(db, id, EntryKind::Move, first, 0).await?;
    Ok((first, next.map_or(Version::MAX, |next| next - 1)))
}
