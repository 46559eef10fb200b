//! What a club's staff work with.

use serde::Serialize;
use utoipa::ToSchema;

use super::{Time, list};
use crate::model::club::{self, AuditAction, Complaint, Deed, ReportStatus, SanctionType};
use crate::model::{AuditId, GameId, InvitationId, MessageId, ReportId, UserRole};

/// One thing that a moderator, an admin or the operator did.
#[derive(Serialize, ToSchema)]
pub struct AuditEntry {
    #[schema(value_type = String)]
    id: AuditId,
    action: AuditAction,
    /// Who did it. Null for the operator, and once the account is deleted.
    #[schema(example = "north")]
    actor: Option<String>,
    /// Whether it was done from the server's shell.
    by_operator: bool,
    /// Whom it was done to, if anyone. Null once the account is deleted.
    #[schema(example = "south")]
    username: Option<String>,
    reason: Option<String>,
    /// The role that was set.
    role: Option<UserRole>,
    /// When the mute or ban was to end.
    until: Option<Time>,
    /// The game of the message that was deleted.
    #[schema(value_type = Option<String>)]
    game_id: Option<GameId>,
    /// The id of the message, report, invitation or tournament.
    item_id: Option<String>,
    created_at: Time,
}

list!(AuditEntryList of AuditEntry);

impl From<club::AuditEntry> for AuditEntry {
    fn from(club::AuditEntry { id, deed, actor, username, created_at }: club::AuditEntry) -> Self {
        let Deed { action, actor_id, reason, role, until, game_id, item_id, .. } = deed;
        Self {
            id,
            action,
            actor,
            by_operator: actor_id.is_none(),
            username,
            reason,
            role,
            until: until.map(Time),
            game_id,
            item_id,
            created_at: Time(created_at),
        }
    }
}

/// A mute or a ban.
#[derive(Debug, Serialize, ToSchema)]
pub struct Sanction {
    #[schema(example = "south")]
    username: String,
    #[serde(rename = "type")]
    of_type: SanctionType,
    /// The user is told it.
    #[schema(example = "Insults in the chat")]
    reason: String,
    /// Null if it lasts until it is lifted.
    until: Option<Time>,
    created_at: Time,
}

list!(SanctionList of Sanction);

impl From<club::Sanction> for Sanction {
    fn from(sanction: club::Sanction) -> Self {
        let club::Sanction { username, of_type, reason, until, created_at, .. } = sanction;
        Self { username, of_type, reason, until: until.map(Time), created_at: Time(created_at) }
    }
}

/// A complaint about a user.
#[derive(Serialize, ToSchema)]
pub struct Report {
    #[schema(value_type = String)]
    id: ReportId,
    status: ReportStatus,
    #[schema(example = "north")]
    reporter: String,
    /// Whom it is about.
    #[schema(example = "south")]
    username: String,
    reason: String,
    /// A private game stays hidden from staff.
    #[schema(value_type = Option<String>)]
    game_id: Option<GameId>,
    #[schema(value_type = Option<String>)]
    message_id: Option<MessageId>,
    /// That message, even if it has been deleted since.
    message_text: Option<String>,
    created_at: Time,
}

list!(ReportList of Report);

impl From<club::Report> for Report {
    fn from(report: club::Report) -> Self {
        let club::Report { id, status, reporter, username, complaint, message_text, .. } = report;
        let Complaint { reason, game_id, message_id, .. } = complaint;
        let created_at = Time(report.created_at);
        Self {
            id,
            status,
            reporter,
            username,
            reason,
            game_id,
            message_id,
            message_text,
            created_at,
        }
    }
}

/// Leave to make one full account while sign-up is closed.
#[derive(Serialize, ToSchema)]
pub struct Invitation {
    #[schema(value_type = String)]
    id: InvitationId,
    /// Null for the operator, and once the account is deleted.
    #[schema(example = "north")]
    creator: Option<String>,
    note: Option<String>,
    /// The account that it made.
    used_by: Option<String>,
    created_at: Time,
    expires_at: Time,
}

list!(InvitationList of Invitation);

impl From<club::Invitation> for Invitation {
    fn from(invitation: club::Invitation) -> Self {
        let club::Invitation { id, creator, note, used_by, created_at, expires_at } = invitation;
        let (created_at, expires_at) = (Time(created_at), Time(expires_at));
        Self { id, creator, note, used_by, created_at, expires_at }
    }
}

/// A new invitation, with its secret.
#[derive(Serialize, ToSchema)]
pub struct IssuedInvitation {
    #[serde(flatten)]
    pub about: Invitation,
    /// Its holder sends this as `invitation`. It is shown only here.
    pub invitation: String,
}
