//! Reports. One shows staff the message that it names, and nothing else of its game.

use std::sync::Arc;

use super::{kept_from, lock_both, note_deed, staff};
use crate::engine::Clock;
use crate::model::club::{self, AuditAction, Complaint, Deed, Report, ReportStatus};
use crate::model::{Caller, Error, Page, Paging, ReportId, Result};
use crate::store::{self, Reader, Store};

/// One reporter's.
const MOST_OPEN: usize = 20;

#[derive(derive_new::new)]
pub struct Reports {
    store: Store,
    clock: Arc<Clock>,
}

impl Reports {
    /// Repeating an open report makes no second one.
    pub async fn file(&self, caller: Caller, complaint: Complaint) -> Result<Report> {
        club::reason(&complaint.reason)?;
        if complaint.user_id == caller.user_id {
            return Err(Error::invalid("username", "is you"));
        }
        let message_text = evidence(&mut self.store.read().await?, caller, &complaint).await?;
        let mut db = self.store.write().await?;
        let (reporter, user) = lock_both(&mut db, caller, complaint.user_id).await?;
        let open = store::reports::open_by(&mut db, reporter.id).await?;
        if let Some(same) = open.iter().find(|report| report.complaint == complaint) {
            return Ok(same.clone());
        } else if open.len() >= MOST_OPEN {
            let detail = format!("you have {MOST_OPEN} open reports; wait until one is closed");
            return Err(Error::LimitReached(detail));
        }
        let report = Report {
            id: ReportId::random(),
            status: ReportStatus::Open,
            reporter: reporter.username,
            username: user.username,
            complaint,
            message_text,
            created_at: self.clock.now(),
        };
        store::reports::insert(&mut db, &report, reporter.id, self.clock.ordinal()).await?;
        db.commit().await?;
        Ok(report)
    }

    pub async fn list(
        &self,
        caller: Caller,
        status: ReportStatus,
        paging: &Paging,
    ) -> Result<Page<Report>> {
        let mut db = self.store.read().await?;
        let not_about = kept_from(&staff(&mut db, caller).await?);
        Ok(store::reports::list(&mut db, status, not_about, paging).await?)
    }

    pub async fn close(
        &self,
        caller: Caller,
        id: ReportId,
        reason: Option<&str>,
    ) -> Result<Report> {
        let reason = reason.map(club::reason).transpose()?;
        let mut db = self.store.write().await?;
        let not_about = kept_from(&staff(&mut db, caller).await?);
        let report = store::reports::find(&mut db, id).await?;
        let report = report.filter(|report| Some(report.complaint.user_id) != not_about);
        let report = report.ok_or(ReportId::UNKNOWN)?;
        // As everywhere, users are locked before what belongs to them.
        let (actor, user) = lock_both(&mut db, caller, report.complaint.user_id).await?;
        if store::reports::close(&mut db, id).await? {
            let deed = Deed::new(Some(actor.id), AuditAction::CloseReport, Some(user.id));
            let item_id = Some(id.to_string());
            note_deed(&mut db, &self.clock, Deed { reason, item_id, ..deed }).await?;
        }
        db.commit().await?;
        Ok(Report { status: ReportStatus::Closed, ..report })
    }
}

/// The text of the message that a complaint names. The reporter must be able to see it.
async fn evidence(
    db: &mut Reader,
    caller: Caller,
    complaint: &Complaint,
) -> Result<Option<String>> {
    let Some(game_id) = complaint.game_id else {
        let needs_game = Error::invalid("message_id", "needs a game_id");
        return complaint.message_id.map_or(Ok(None), |_| Err(needs_game));
    };
    let game = store::games::find(db, game_id).await?;
    let game = game.filter(|game| game.admit(Some(caller.user_id)).is_ok());
    let game = game.ok_or_else(|| Error::invalid("game_id", "is no game that you can see"))?;
    let Some(id) = complaint.message_id else { return Ok(None) };
    let players_only = game.hides_spectators_from(game.seat_of(caller.user_id));
    match store::messages::find(db, game_id, id).await? {
        Some(message)
            if message.user_id == complaint.user_id && (message.by_player || !players_only) =>
        {
            Ok(Some(message.text))
        }
        _ => Err(Error::invalid("message_id", "is no message of this user in this game")),
    }
}
