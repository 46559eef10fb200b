//! Tournaments.

use strum::VariantArray;

use super::args::{args, to_json};
use super::listing::{IndexRanges, in_order, one_or_all};
use super::row::Row;
use super::users::read_user_ref;
use super::{Error, Reader, Result, Transaction, entrants, pairings, stored};
use crate::games::Kind;
use crate::model::tournament::{Scoresheet, Tournament, TournamentFilter, TournamentStatus};
use crate::model::{Page, Paging, TournamentId, UserId};
use crate::rules::Millis;

const TOURNAMENTS: (&str, &str) = ("tournaments", "id");

fn read_tournament(row: &Row) -> Result<Tournament> {
    Ok(Tournament {
        id: row.get("id")?,
        ordinal: row.get("ordinal")?,
        version: row.get("version")?,
        status: row.get("status")?,
        organiser: read_user_ref(row)?,
        insiders: row.get("insiders")?,
        settings: stored::read(&row.get::<String>("settings")?)?,
        players: row.get("players")?,
        round: row.get("round")?,
        next_round_at: row.optional("next_round_at")?,
        wake_at: row.optional("wake_at")?,
        created_at: row.get("created_at")?,
        started_at: row.optional("started_at")?,
        ended_at: row.optional("ended_at")?,
    })
}

/// Writes a new one, or one that is locked.
pub async fn save(db: &mut Transaction, tournament: &Tournament) -> Result<()> {
    let sql = "UPDATE entrants SET tournament_status = $2
        WHERE tournament_id = $1 AND (SELECT status FROM tournaments WHERE id = $1) <> $2";
    db.run(sql, args![tournament.id, tournament.status]).await?;
    let sql = "INSERT INTO tournaments (id, ordinal, organiser_id, created_at, version, status,
            insiders, kind, visibility, settings, players, round, next_round_at, wake_at,
            started_at, ended_at)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16)
        ON CONFLICT (id) DO UPDATE SET version = $5, status = $6, insiders = $7, kind = $8,
            visibility = $9, settings = $10, players = $11, round = $12, next_round_at = $13,
            wake_at = $14, started_at = $15, ended_at = $16";
    let (kind, settings) =
        (tournament.settings.terms.setup.kind(), stored::write(&tournament.settings)?);
    let values = args![
        tournament.id,
        tournament.ordinal,
        tournament.organiser.id,
        tournament.created_at,
        tournament.version,
        tournament.status,
        *tournament.insiders.0,
        kind,
        tournament.settings.visibility,
        settings,
        tournament.players,
        tournament.round,
        tournament.next_round_at,
        tournament.wake_at,
        tournament.started_at,
        tournament.ended_at,
    ];
    db.run(sql, values).await.map(drop)
}

/// In the order of `ids`.
async fn find_all(db: &mut Reader, ids: &[TournamentId]) -> Result<Vec<Tournament>> {
    let query = "SELECT t.*, u.id AS user_id, username, role, bot_account
        FROM tournaments t JOIN users u ON u.id = organiser_id WHERE t.id";
    Ok(in_order(db.by_ids(query, ids, read_tournament).await?, ids, |tournament| tournament.id))
}

pub async fn find(db: &mut Reader, id: TournamentId) -> Result<Option<Tournament>> {
    Ok(find_all(db, &[id]).await?.pop())
}

/// Only who holds this lock may change a tournament or its entrants, or make its pairings and games.
pub async fn lock(db: &mut Transaction, id: TournamentId) -> Result<Option<Tournament>> {
    let sql = format!("SELECT 1 FROM tournaments WHERE id = $1 {}", db.lock());
    db.run(&sql, args![id]).await?;
    find(db, id).await
}

/// The entrants are read last, so that they have every player of the pairings.
pub async fn scoresheet(db: &mut Reader, tournament: Tournament) -> Result<Scoresheet> {
    let pairings = pairings::all(db, tournament.id).await?;
    let entrants = entrants::all(db, tournament.id).await?;
    if pairings.iter().flat_map(|it| &it.players).any(|&player| player >= entrants.len()) {
        return Err(Error::Unreadable("a pairing names someone who has not entered".into()));
    }
    Ok(Scoresheet { tournament, entrants, pairings })
}

/// The public ones, and those that the viewer organises or has entered.
pub async fn list(
    db: &mut Reader,
    filter: &TournamentFilter,
    paging: &Paging,
) -> Result<Page<Tournament>> {
    let statuses = ("status", &*one_or_all(filter.status, TournamentStatus::VARIANTS));
    let mut ranges = IndexRanges::default();
    if !filter.mine {
        let kinds = ("kind", &*one_or_all(filter.kind, &Kind::all()));
        ranges.add(TOURNAMENTS, "visibility = 'public'", &[statuses, kinds]);
    }
    if filter.viewer.is_some() {
        ranges.add(TOURNAMENTS, "organiser_id = $4 AND kind = coalesce($5, kind)", &[statuses]);
        let entered = "user_id = $4
            AND (SELECT kind = coalesce($5, kind) FROM tournaments WHERE id = tournament_id)";
        ranges.add(("entrants", "tournament_id"), entered, &[("tournament_status", statuses.1)]);
    }
    let values = args![filter.viewer, filter.kind];
    let ids = ranges.page(db, ("ordinal", None), paging, values).await?;
    let tournaments = find_all(db, &ids.items).await?;
    Ok(ids.with(tournaments))
}

/// Those that a user organises, and that have this status.
pub async fn organised_by(
    db: &mut Reader,
    user_id: UserId,
    status: TournamentStatus,
) -> Result<Vec<TournamentId>> {
    let sql = "SELECT id FROM tournaments WHERE organiser_id = $1 AND status = $2";
    db.column(sql, args![user_id, status]).await
}

/// Those that are open or running, and in which a user is still playing.
pub async fn entered_by(db: &mut Reader, user_id: UserId) -> Result<Vec<TournamentId>> {
    let sql = "SELECT tournament_id FROM entrants WHERE user_id = $1 AND status = 'playing'
        AND tournament_status IN ('open', 'running')";
    db.column(sql, args![user_id]).await
}

/// Some of those whose time has come, or in which a game has ended, apart from the `busy` ones.
pub async fn due(db: &mut Reader, now: Millis, busy: &[TournamentId]) -> Result<Vec<TournamentId>> {
    let sql = format!(
        "SELECT id FROM (SELECT id FROM tournaments WHERE wake_at <= $2
            UNION SELECT tournament_id FROM pairings WHERE is_news) AS due
        WHERE NOT (id {}) LIMIT 256",
        db.in_ids()
    );
    db.column(&sql, args![to_json(busy)?, now]).await
}

/// Some ids that follow `after`, in their order.
pub async fn next_to_verify(
    db: &mut Reader,
    after: Option<TournamentId>,
) -> Result<Vec<TournamentId>> {
    let sql = "SELECT id FROM tournaments WHERE id > coalesce($1, '') ORDER BY id LIMIT 100";
    db.column(sql, args![after]).await
}
