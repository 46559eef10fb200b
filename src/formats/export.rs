//! The part of a game that writes and reads it as a file.

use std::fmt;

use super::Tags;
use super::import::Importer;
use crate::rules::{Millis, Outcome, PastDeal, PlayedMove, Remark, Rules, TimeControl, Verdict};

pub trait Files: Rules {
    /// The end of an exported file's name, which also names its format.
    const EXTENSION: &'static str;

    /// The formats that can be asked for besides the usual one.
    const OTHER_FORMATS: &'static [Format<Self::Setup>] = &[];

    /// Whether an export writes its `remarks`.
    const EXPORTS_REMARKS: bool = false;

    /// How files of this game are read, if they can be. Such a file lists only moves, so the game
    /// must be without chance, and have one seat on turn at a time.
    const IMPORT: Option<&'static Importer<Self>> = None;

    /// The tags of a game that was played here, if its files have a header. They hold no names.
    fn tags(_about: &About) -> Tags {
        Tags::default()
    }

    fn export(setup: &Self::Setup, game: &Export, out: &mut fmt::Formatter<'_>) -> fmt::Result;
}

/// A further way to write a game.
pub struct Format<Setup> {
    pub extension: &'static str,
    pub export: fn(&Setup, &Export, &mut fmt::Formatter<'_>) -> fmt::Result,
}

/// What a file's header can say of a game that was played here.
pub struct About<'a> {
    pub rated: bool,
    /// By seat, as of the start. A saved game has none.
    pub ratings: &'a [i64],
    pub clock: Option<TimeControl>,
    pub started_at: Millis,
    pub is_over: bool,
    /// None while the game goes on, and if it was aborted.
    pub verdict: Option<&'a Verdict>,
}

impl About<'_> {
    /// The value of the tag `Event`.
    pub fn event(&self, kind: &str) -> String {
        format!("{} {kind} game", if self.rated { "Rated" } else { "Casual" })
    }

    /// The day of the start, in a format of `strftime`.
    pub fn date(&self, format: &str) -> String {
        let start = jiff::Timestamp::from_millisecond(self.started_at).unwrap_or_default();
        start.strftime(format).to_string()
    }
}

/// A game as one viewer may export it. A long card game comes in parts, each of whole deals, and
/// their texts are joined.
pub struct Export<'a> {
    pub moves: Vec<PlayedMove>,
    /// A review's, one for each move; or none.
    pub remarks: Vec<Remark>,
    pub deals: Vec<PastDeal>,
    /// Each seat's total at the end.
    pub totals: Vec<i64>,
    /// By seat; empty if they are not known.
    pub names: &'a [&'a str],
    pub tags: Tags,
    pub clock: Option<TimeControl>,
    /// How the game ended for the first of two seats, if that is known.
    pub first_outcome: Option<Outcome>,
    /// Those of the games that stand before this one in the same file.
    pub earlier_deals: u32,
    pub is_first_part: bool,
    pub is_last_part: bool,
}

impl Export<'_> {
    pub fn moves_of(&self, deal: u32) -> &[PlayedMove] {
        let first = self.moves.partition_point(|one| one.deal < Some(deal));
        &self.moves[first..self.moves.partition_point(|one| one.deal <= Some(deal))]
    }

    /// The tags, with each seat's name under the tag that is given for it.
    pub fn tags_naming(&self, seats: &[&str]) -> Tags {
        let mut tags = self.tags.clone();
        for (tag, name) in seats.iter().zip(self.names) {
            tags.set(tag, name);
        }
        tags
    }
}
