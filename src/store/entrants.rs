//! Who has entered a tournament.

use super::args::{args, to_json};
use super::row::Row;
use super::users::read_user_ref;
use super::{Reader, Result, Transaction};
use crate::model::tournament::{Entrant, Tournament};
use crate::model::{TournamentId, UserId};

const ENTRANTS: &str = "SELECT e.*, username, role, bot_account
    FROM entrants e JOIN users u ON u.id = e.user_id";

fn read_entrant(row: &Row) -> Result<Entrant> {
    Ok(Entrant {
        user: read_user_ref(row)?,
        joined: row.get("joined")?,
        start_number: row.optional("start_number")?,
        rating: row.get("rating")?,
        status: row.get("status")?,
    })
}

/// By start number, and without those who were removed before the start.
pub async fn all(db: &mut Reader, id: TournamentId) -> Result<Vec<Entrant>> {
    let sql = format!(
        "{ENTRANTS} WHERE tournament_id = $1 AND (status = 'playing' OR start_number IS NOT NULL)"
    );
    let mut entrants = db.all(&sql, args![id], read_entrant).await?;
    Entrant::sort(&mut entrants);
    Ok(entrants)
}

/// Those of these users who have entered, in any order.
pub async fn among(db: &mut Reader, id: TournamentId, users: &[UserId]) -> Result<Vec<Entrant>> {
    let sql = format!("{ENTRANTS} WHERE tournament_id = $2 AND user_id {}", db.in_ids());
    db.all(&sql, args![to_json(users)?, id], read_entrant).await
}

/// Writes new or changed ones.
pub async fn save(db: &mut Transaction, tournament: &Tournament, all: &[Entrant]) -> Result<()> {
    let row =
        |it: &Entrant| (it.user.id, it.joined, it.start_number, it.rating, <&str>::from(it.status));
    let sql = format!(
        "INSERT INTO entrants (user_id, joined, start_number, rating, status, tournament_id, ordinal,
            tournament_status) SELECT batch.*, $2, $3, $4 FROM {} WHERE TRUE
        ON CONFLICT (tournament_id, user_id) DO UPDATE SET start_number = excluded.start_number,
            rating = excluded.rating, status = excluded.status",
        db.batch("user_id text, joined bigint, start_number bigint, rating bigint, status text")
    );
    let rows = to_json(&all.iter().map(row).collect::<Vec<_>>())?;
    db.run(&sql, args![rows, tournament.id, tournament.ordinal, tournament.status]).await.map(drop)
}

/// Those of them who are out already stay as they are.
pub async fn withdraw(db: &mut Transaction, id: TournamentId, users: &[UserId]) -> Result<()> {
    let sql = format!(
        "UPDATE entrants SET status = 'withdrawn'
        WHERE tournament_id = $2 AND status = 'playing' AND user_id {}",
        db.in_ids()
    );
    db.run(&sql, args![to_json(users)?, id]).await.map(drop)
}

pub async fn delete(db: &mut Transaction, id: TournamentId, user_id: UserId) -> Result<()> {
    let sql = "DELETE FROM entrants WHERE tournament_id = $1 AND user_id = $2";
    db.run(sql, args![id, user_id]).await.map(drop)
}

/// Forgets those who were removed before the start, so that they see no more than any stranger.
pub async fn forget_removed(db: &mut Transaction, id: TournamentId) -> Result<()> {
    let sql = "DELETE FROM entrants
        WHERE tournament_id = $1 AND status = 'removed' AND start_number IS NULL";
    db.run(sql, args![id]).await.map(drop)
}

/// Whether a guest or a computer player has entered.
pub async fn has_unrated(db: &mut Reader, id: TournamentId) -> Result<bool> {
    let sql = "SELECT count(*) FROM entrants e JOIN users u ON u.id = e.user_id
        WHERE tournament_id = $1 AND status = 'playing' AND password_hash IS NULL";
    Ok(db.count(sql, args![id]).await? > 0)
}
