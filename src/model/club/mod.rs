//! Running a club: who may come in, and what its staff do.

mod audit;
mod report;
mod sanction;

pub use audit::{AuditAction, AuditEntry, Deed};
pub use report::{Complaint, Report, ReportStatus};
pub use sanction::{Sanction, SanctionType};

use super::{Result, names};

const LONGEST_REASON: usize = 1_000;

/// Why something is reported or done.
pub fn reason(given: &str) -> Result<String> {
    names::text("reason", given, LONGEST_REASON)
}
