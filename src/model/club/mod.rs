//! Running a club: who may come in, and what its staff do.

mod audit;
mod invitation;
mod report;
mod sanction;

pub use audit::{AuditAction, AuditEntry, Deed};
pub use invitation::Invitation;
pub use report::{Complaint, Report, ReportStatus};
pub use sanction::{Sanction, SanctionType};

use super::{Result, names};

const LONGEST_REASON: usize = 1_000;

/// How the operator has set the club up.
#[derive(Debug, Clone, Copy)]
pub struct Club {
    pub takes_guests: bool,
    /// Whether a full account can be had without an invitation.
    pub has_open_sign_up: bool,
    pub sends_mail: bool,
}

/// Why something is reported or done.
pub fn reason(given: &str) -> Result<String> {
    names::text("reason", given, LONGEST_REASON)
}
