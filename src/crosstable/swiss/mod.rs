//! Swiss rounds, in which players on equal points meet.

mod colours;
mod contender;
mod dutch;
mod larger_tables;

use super::{Crosstable, Seating};

/// `None` if no pairing is legal.
pub fn seating(crosstable: &Crosstable) -> Option<Seating> {
    if crosstable.plan.is_for_pairs() {
        dutch::seating(&contender::ranked(crosstable))
    } else {
        Some(larger_tables::seating(crosstable))
    }
}
