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

    /// The game as a file. The table must hold the whole log.
    pub fn export(&self, viewer: Viewer, names: &[&str], tags: Tags) -> Result<String, BadLog> {
        self.export_part(viewer, names, tags, true)
    }

    /// The part of the file for the deals that the table holds.
    pub fn export_part(
        &self,
        viewer: Viewer,
        names: &[&str],
        tags: Tags,
        is_last_part: bool,
    ) -> Result<String, BadLog> {
        let (moves, deals, totals) = (self.moves(viewer)?, self.deals(viewer)?, self.totals());
        let is_first_part = self.entries.first().is_none_or(|entry| entry.seq == 1);
        let game = Export { moves, deals, totals, names, tags, is_first_part, is_last_part };
        Ok(self.terms().setup.export(&game))
    }
}
