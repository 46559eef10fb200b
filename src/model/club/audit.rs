//! What staff have done, and why.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::model::{AuditId, GameId, UserId, UserRole};
use crate::rules::Millis;

/// What a moderator, an admin or the operator did.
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
pub enum AuditAction {
    SetRole,
    ResetPassword,
    Mute,
    LiftMute,
    Ban,
    LiftBan,
    DeleteMessage,
    CloseReport,
    CreateInvitation,
    DeleteInvitation,
    RenameTournament,
    CancelTournament,
}

/// One thing that staff did. The fields that its action has no use for are none.
#[derive(Debug, Clone)]
pub struct Deed {
    pub action: AuditAction,
    /// None for the operator.
    pub actor_id: Option<UserId>,
    /// Whom it was done to.
    pub user_id: Option<UserId>,
    pub reason: Option<String>,
    pub role: Option<UserRole>,
    pub until: Option<Millis>,
    pub game_id: Option<GameId>,
    /// A message, a report, an invitation or a tournament.
    pub item_id: Option<String>,
}

impl Deed {
    pub fn new(actor_id: Option<UserId>, action: AuditAction, user_id: Option<UserId>) -> Self {
        let (reason, role, until, game_id, item_id) = Default::default();
        Self { action, actor_id, user_id, reason, role, until, game_id, item_id }
    }
}

/// A deed with the present names of those in it.
#[derive(Debug, Clone)]
pub struct AuditEntry {
    pub id: AuditId,
    pub deed: Deed,
    pub actor: Option<String>,
    pub username: Option<String>,
    pub created_at: Millis,
}

impl AuditEntry {
    /// As a user in it may see it, who need not be staff. It is not told who has acted against
    /// it, of reports about it, or of reasons that were only meant for staff.
    pub fn shown_to(self, user_id: UserId) -> Option<Self> {
        if self.deed.actor_id == Some(user_id) {
            return Some(self);
        }
        let reason = match self.deed.action {
            AuditAction::CloseReport => return None,
            AuditAction::Mute | AuditAction::Ban => self.deed.reason,
            _ => None,
        };
        Some(Self { actor: None, deed: Deed { reason, ..self.deed }, ..self })
    }
}
