//! A tournament's pairings, with their rulings.

use super::args::{args, to_json};
use super::row::{Row, parse};
use super::{Error, Reader, Result, Transaction, stored};
use crate::crosstable::{Outcome, Player, Points};
use crate::formats::text::joined;
use crate::model::tournament::{Pairing, Ruling, Settings, Tournament};
use crate::model::{Game, GameId, Page, Paging, PairingId, TournamentId};
use crate::rules::Millis;

const PAIRINGS: &str = "SELECT p.*, points, reason, r.created_at AS ruled_at
    FROM pairings p LEFT JOIN rulings r ON r.pairing_id = p.id WHERE tournament_id = $1";
const AWAITS_GAME: &str = "game_id IS NULL AND outcome IS NULL";

fn read_player(start_number: &str) -> Result<Player> {
    parse::<Player>(start_number)?.checked_sub(1).ok_or_else(Error::unreadable::<Pairing>)
}

fn read_ruling(row: &Row, points: &str) -> Result<Ruling> {
    Ok(Ruling {
        points: points.split(' ').map(|it| parse(it).map(Points)).collect::<Result<_>>()?,
        reason: row.get("reason")?,
        created_at: row.get("ruled_at")?,
    })
}

fn read_pairing(row: &Row) -> Result<Pairing> {
    let outcome = row.text("outcome")?.map(stored::read).transpose()?;
    Ok(Pairing {
        id: row.get("id")?,
        number: row.get("number")?,
        round: row.get("round")?,
        table: row.get("table_number")?,
        players: row
            .get::<String>("players")?
            .split(' ')
            .map(read_player)
            .collect::<Result<_>>()?,
        game_id: row.optional("game_id")?,
        played: outcome.zip(row.optional("decided_at")?),
        unmoved: row.text("unmoved")?.map(parse).transpose()?.unwrap_or_default(),
        ruling: row.text("points")?.map(|points| read_ruling(row, points)).transpose()?,
        is_news: row.get("is_news")?,
    })
}

pub async fn all(db: &mut Reader, id: TournamentId) -> Result<Vec<Pairing>> {
    db.all(&format!("{PAIRINGS} ORDER BY round, number"), args![id], read_pairing).await
}

pub async fn find(
    db: &mut Reader,
    id: TournamentId,
    pairing_id: PairingId,
) -> Result<Option<Pairing>> {
    db.first(&format!("{PAIRINGS} AND p.id = $2"), args![id, pairing_id], read_pairing).await
}

/// The name of the tournament that a game is played in, and the round.
pub async fn event_of(db: &mut Reader, game_id: GameId) -> Result<Option<(String, u32)>> {
    let sql = "SELECT t.settings, p.round FROM pairings p
        JOIN tournaments t ON t.id = p.tournament_id WHERE p.game_id = $1";
    let read = |row: &Row| {
        let settings: Settings = stored::read(&row.get::<String>("settings")?)?;
        Ok((settings.name, row.get("round")?))
    };
    db.first(sql, args![game_id], read).await
}

/// Those of one round or of all, the oldest first. A round is shown once all its games are made.
pub async fn list(
    db: &mut Reader,
    (tournament, round): (&Tournament, Option<u32>),
    paging: &Paging,
) -> Result<Page<Pairing>> {
    let sql = format!(
        "{PAIRINGS} AND round BETWEEN $2 AND $3 AND (round, number) > ($4, $5)
            AND NOT ({AWAITS_GAME}) ORDER BY round, number LIMIT $6"
    );
    let (first, last) = (round.unwrap_or(1), tournament.round.min(round.unwrap_or(u32::MAX)));
    let [after_round, after_number] = [0, 1].map(|index| paging.key(index).unwrap_or(0));
    let limit = paging.limit + 1;
    let values = args![tournament.id, first, last, after_round, after_number, limit];
    let rows = db.all(&sql, values, read_pairing).await?;
    Ok(Page::cut(rows, paging, |pairing| vec![pairing.round.into(), pairing.number.into()]))
}

/// The latest round that has been paired, or 0.
pub async fn latest_round(db: &mut Reader, id: TournamentId) -> Result<i64> {
    db.count("SELECT coalesce(max(round), 0) FROM pairings WHERE tournament_id = $1", args![id])
        .await
}

/// Those of a round that still need their game.
pub async fn awaiting(db: &mut Reader, id: TournamentId, round: u32) -> Result<Vec<PairingId>> {
    let sql = format!(
        "SELECT id FROM pairings WHERE tournament_id = $1 AND round = $2 AND {AWAITS_GAME}"
    );
    db.column(&sql, args![id, round]).await
}

pub async fn insert(db: &mut Transaction, id: TournamentId, all: &[Pairing]) -> Result<()> {
    let mut rows = Vec::new();
    for Pairing { id, number, round, table, players, played, is_news, .. } in all {
        let players = joined(players.iter().map(|player| player + 1), " ");
        let outcome = played.as_ref().map(|(outcome, _)| stored::write(outcome)).transpose()?;
        let decided_at = played.as_ref().map(|(_, at)| at);
        rows.push((id, number, round, table, players, outcome, decided_at, is_news));
    }
    let sql = format!(
        "INSERT INTO pairings (id, number, round, table_number, players, outcome, decided_at,
            is_news, tournament_id) SELECT batch.*, $2 FROM {}",
        db.batch(
            "pairing_id text, number bigint, round bigint, table_number bigint, players text,
            outcome text, decided_at bigint, is_news boolean"
        )
    );
    db.run(&sql, args![to_json(&rows)?, id]).await.map(drop)
}

pub async fn set_game(db: &mut Transaction, id: PairingId, game_id: GameId) -> Result<()> {
    db.run("UPDATE pairings SET game_id = $2 WHERE id = $1", args![id, game_id]).await.map(drop)
}

/// For a pairing that will have no game.
pub async fn forfeit(
    db: &mut Transaction,
    id: PairingId,
    outcome: &Outcome,
    now: Millis,
) -> Result<()> {
    let sql = "UPDATE pairings SET outcome = $2, decided_at = $3, is_news = TRUE WHERE id = $1";
    db.run(sql, args![id, stored::write(outcome)?, now]).await.map(drop)
}

/// Stores what those of these games that belong to a tournament, and have just ended, are worth.
pub async fn close_games(db: &mut Transaction, games: &[&mut Game]) -> Result<()> {
    let mut rows = Vec::new();
    for game in games {
        let Some(outcome) = game.pairing_outcome() else { continue };
        let unmoved = Some(game.table.unmoved()).filter(|seats| !seats.is_empty());
        let (id, at) = (game.summary.id, game.summary.updated_at);
        rows.push((id, stored::write(&outcome)?, at, unmoved.map(|seats| seats.to_string())));
    }
    if rows.is_empty() {
        return Ok(());
    }
    let sql = format!(
        "UPDATE pairings SET outcome = batch.outcome, decided_at = batch.decided_at,
            unmoved = batch.unmoved, is_news = TRUE
        FROM {} WHERE pairings.game_id = batch.game_id",
        db.batch("game_id text, outcome text, decided_at bigint, unmoved text")
    );
    db.run(&sql, args![to_json(&rows)?]).await.map(drop)
}

pub async fn mark_seen(db: &mut Transaction, ids: &[PairingId]) -> Result<()> {
    let sql = format!("UPDATE pairings SET is_news = FALSE WHERE id {}", db.in_ids());
    db.run(&sql, args![to_json(ids)?]).await.map(drop)
}

/// It replaces an earlier one.
pub async fn save_ruling(db: &mut Transaction, id: PairingId, ruling: &Ruling) -> Result<()> {
    let sql = "INSERT INTO rulings (pairing_id, points, reason, created_at) VALUES ($1, $2, $3, $4)
        ON CONFLICT (pairing_id) DO UPDATE SET points = $2, reason = $3, created_at = $4";
    let points = joined(ruling.points.iter().map(|points| points.0), " ");
    db.run(sql, args![id, points, ruling.reason, ruling.created_at]).await.map(drop)
}

/// Those that name a game which is not there, or is not of this tournament.
pub async fn count_lost_games(db: &mut Reader, id: TournamentId) -> Result<i64> {
    let sql = "SELECT count(*) FROM pairings p WHERE tournament_id = $1 AND game_id IS NOT NULL
        AND NOT EXISTS (SELECT 1 FROM games g WHERE g.id = p.game_id AND g.tournament_id = $1)";
    db.count(sql, args![id]).await
}
