//! Leave to make one full account while sign-up is closed.

use crate::model::InvitationId;
use crate::rules::Millis;

#[derive(Debug, Clone)]
pub struct Invitation {
    pub id: InvitationId,
    /// None for the operator, and once the account is deleted.
    pub creator: Option<String>,
    pub note: Option<String>,
    pub used_by: Option<String>,
    pub created_at: Millis,
    pub expires_at: Millis,
}
