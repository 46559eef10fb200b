//! Reports. They go when either of their users does.

use super::args::args;
use super::listing::newest_first;
use super::row::Row;
use super::{Reader, Result, Transaction};
use crate::model::club::{Complaint, Report, ReportStatus};
use crate::model::{Message, Page, Paging, ReportId, UserId};

const REPORTS: &str =
    "SELECT r.*, (SELECT username FROM users WHERE id = r.reporter_id) AS reporter,
    (SELECT username FROM users WHERE id = r.user_id) AS username FROM reports r";

fn read_report(row: &Row) -> Result<Report> {
    Ok(Report {
        id: row.get("id")?,
        status: row.get("status")?,
        reporter: row.get("reporter")?,
        username: row.get("username")?,
        complaint: Complaint {
            user_id: row.get("user_id")?,
            reason: row.get("reason")?,
            game_id: row.optional("game_id")?,
            message_id: row.optional("message_id")?,
        },
        message_text: row.optional("message_text")?,
        created_at: row.get("created_at")?,
    })
}

pub async fn insert(
    db: &mut Transaction,
    report: &Report,
    reporter_id: UserId,
    ordinal: i64,
) -> Result<()> {
    let Report { id, status, complaint, message_text: text, created_at: at, .. } = report;
    let Complaint { user_id, reason, game_id, message_id } = complaint;
    let sql = "INSERT INTO reports (id, ordinal, status, reporter_id, user_id, reason, game_id,
        message_id, message_text, created_at) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)";
    let values =
        args![id, ordinal, status, reporter_id, user_id, reason, game_id, message_id, text, at];
    db.run(sql, values).await.map(drop)
}

pub async fn find(db: &mut Reader, id: ReportId) -> Result<Option<Report>> {
    db.first(&format!("{REPORTS} WHERE id = $1"), args![id], read_report).await
}

/// Says whether it was open.
pub async fn close(db: &mut Transaction, id: ReportId) -> Result<bool> {
    let sql = "UPDATE reports SET status = 'closed' WHERE id = $1 AND status = 'open'";
    Ok(db.run(sql, args![id]).await? > 0)
}

pub async fn open_by(db: &mut Reader, reporter_id: UserId) -> Result<Vec<Report>> {
    // The `||` keeps the planner from walking everyone's open reports.
    let sql = format!("{REPORTS} WHERE reporter_id = $1 AND status || '' = 'open'");
    db.all(&sql, args![reporter_id], read_report).await
}

pub async fn is_reported(db: &mut Reader, message: &Message) -> Result<bool> {
    let sql = "SELECT count(*) FROM reports WHERE user_id = $1 AND message_id = $2";
    Ok(db.count(sql, args![message.user_id, message.id]).await? > 0)
}

pub async fn list(
    db: &mut Reader,
    status: ReportStatus,
    not_about: Option<UserId>,
    paging: &Paging,
) -> Result<Page<Report>> {
    let query = format!("{REPORTS} WHERE status = $3 AND user_id <> coalesce($4, '')");
    newest_first(db, (&query, args![status, not_about]), paging, read_report).await
}

pub async fn list_by(
    db: &mut Reader,
    reporter_id: UserId,
    paging: &Paging,
) -> Result<Page<Report>> {
    let query = format!("{REPORTS} WHERE reporter_id = $3");
    newest_first(db, (&query, args![reporter_id]), paging, read_report).await
}
