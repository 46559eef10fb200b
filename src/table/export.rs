//! What a game's files are written from.

use super::{BadLog, Table};
use crate::formats::{About, Export, Tags};
use crate::rules::Viewer;

impl Table {
    /// What a file's header says of this game. `ratings` are by seat, or empty.
    pub fn tags(&self, ratings: &[i64]) -> Tags {
        self.kind().tags(&About {
            rated: self.terms().rated,
            ratings,
            clock: self.terms().clock,
            started_at: self.started_at,
            is_over: self.ending.is_some(),
            verdict: self.verdict(),
        })
    }

    /// What is written of the deals that the table holds, if no others follow them.
    pub fn to_export<'a>(
        &self,
        viewer: Viewer,
        names: &'a [&'a str],
        tags: Tags,
    ) -> Result<Export<'a>, BadLog> {
        Ok(Export {
            moves: self.moves(viewer)?,
            remarks: Vec::new(),
            deals: self.deals(viewer)?,
            totals: self.totals(),
            names,
            tags,
            clock: self.terms().clock,
            first_outcome: self.first_outcome(),
            earlier_deals: 0,
            is_first_part: self.entries.first().is_none_or(|entry| entry.seq == 1),
            is_last_part: true,
        })
    }
}
