//! A tournament's results as files.

use super::{Entrant, Scoresheet};
use crate::crosstable::{self, Heading, Standing, TieBreaks};
use crate::model::{Error, Result};
use crate::rules::Millis;

const CSV_HEADER: &str = "rank,start_number,username,rating,points,\
    buchholz_cut1,buchholz,sonneborn_berger,wins,withdrawn\r\n";

impl Scoresheet {
    /// FIDE's Tournament Report File.
    pub fn trf(&self) -> Result<String> {
        let (tournament, crosstable) = (&self.tournament, self.crosstable());
        if crosstable.plan.seats > 2 {
            return Err(Error::invalid("format", "trf holds only games for two; take csv"));
        }
        let heading = Heading {
            name: &tournament.settings.name,
            started_on: tournament.started_at.and_then(day),
            ended_on: tournament.ended_at.and_then(day),
        };
        let entrants = self.entrants.iter().map(|entrant| crosstable::Entrant {
            name: entrant.user.name(),
            rating: entrant.rating.try_into().ok(),
        });
        Ok(crosstable.trf(&heading, &entrants.collect::<Vec<_>>()))
    }

    /// The standings.
    pub fn csv(&self) -> String {
        let lines = self.standings().into_iter().map(|(it, entrant)| csv_line(&it, &entrant));
        [CSV_HEADER.to_owned()].into_iter().chain(lines).collect()
    }
}

fn csv_line(standing: &Standing, entrant: &Entrant) -> String {
    let Standing { rank, player, points, tie_breaks } = standing;
    let TieBreaks { buchholz_cut1, buchholz, sonneborn_berger, wins } = tie_breaks;
    let (number, name, rating, is_out) =
        (player + 1, entrant.user.name(), entrant.rating, entrant.is_out());
    // No name holds a comma or a quote, and a dash is its only sign that can begin a formula.
    let guard = if name.starts_with('-') { "'" } else { "" };
    format!(
        "{rank},{number},{guard}{name},{rating},{points},\
        {buchholz_cut1},{buchholz},{sonneborn_berger},{wins},{is_out}\r\n"
    )
}

/// In UTC.
fn day(time: Millis) -> Option<(i16, i8, i8)> {
    let time = jiff::Timestamp::from_millisecond(time).ok()?;
    let date = jiff::tz::Offset::UTC.to_datetime(time).date();
    Some((date.year(), date.month(), date.day()))
}
