//! What members tell the staff.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::model::{GameId, MessageId, ReportId, UserId};
use crate::rules::Millis;

/// Whether staff have dealt with a report.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    ToSchema,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum ReportStatus {
    Open,
    Closed,
}

/// What a reporter says.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Complaint {
    pub user_id: UserId,
    pub reason: String,
    pub game_id: Option<GameId>,
    pub message_id: Option<MessageId>,
}

#[derive(Debug, Clone)]
pub struct Report {
    pub id: ReportId,
    pub status: ReportStatus,
    pub reporter: String,
    /// Whom it is about.
    pub username: String,
    pub complaint: Complaint,
    pub message_text: Option<String>,
    pub created_at: Millis,
}
