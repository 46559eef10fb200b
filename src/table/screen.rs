//! A whole game on a terminal: the players, the position, and what happens next.

use std::fmt;

use super::{Ending, Table};
use crate::formats::text::clock_time;
use crate::rules::{Audience, Outcome, Seat, Verdict, Viewer};

/// At a table with more seats than this, one needs numbers to tell namesakes apart, and places.
const SMALL_TABLE: usize = 3;

/// A table as one viewer sees it.
pub struct Screen<'a> {
    pub table: &'a Table,
    pub viewer: Viewer,
    /// By seat.
    pub names: &'a [&'a str],
}

impl Screen<'_> {
    fn players(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let roles = self.table.terms().setup.roles();
        for (seat, (name, role)) in self.names.iter().zip(roles).enumerate() {
            write!(out, "seat {seat}, {role}: {name}")?;
            if self.viewer == Some(seat) {
                write!(out, " (you)")?;
            }
            if self.table.left().contains(seat) {
                write!(out, ", has left")?;
            }
            if self.table.terms().clock.is_some() {
                write!(out, ", {}", clock_time(self.table.remaining()[seat]))?;
            }
            writeln!(out)?;
        }
        Ok(())
    }

    fn status(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(last) = self.table.last_move(self.viewer) {
            writeln!(out, "Last move: {} by {}.", last.notation, self.names[last.seat])?;
        }
        for offer in self.table.offers() {
            writeln!(out, "{} proposes a {}.", self.names[offer.by], offer.kind)?;
        }
        match self.table.ending() {
            Some(Ending::Finished(verdict)) => self.result(verdict, out),
            Some(Ending::Aborted(_)) => writeln!(out, "The game was aborted."),
            None => self.who_is_to_move(out),
        }
    }

    fn who_is_to_move(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let to_move = self.table.to_move();
        if self.viewer.is_some_and(|seat| to_move.contains(seat)) {
            return writeln!(out, "Your move.");
        }
        let names: Vec<&str> = to_move.iter().map(|seat| self.names[seat]).collect();
        let verb = if names.len() == 1 { "is" } else { "are" };
        writeln!(out, "{} {verb} to move.", names.join(" and "))
    }

    fn result(&self, verdict: &Verdict, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let drawing = |&seat: &Seat| verdict.outcomes[seat] == Outcome::Draw;
        let drawn: Vec<&str> =
            (0..self.names.len()).filter(drawing).map(|seat| self.names[seat]).collect();
        match verdict.winner() {
            Some(seat) => write!(out, "{} wins", self.names[seat])?,
            None => write!(out, "{} draw", drawn.join(" and "))?,
        }
        let scores: Vec<String> = verdict.scores.iter().map(ToString::to_string).collect();
        let reason = verdict.termination.to_string().replace('_', " ");
        writeln!(out, " ({reason}). Score: {}.", scores.join(" to "))?;
        if self.names.len() > SMALL_TABLE {
            let mut ranked: Vec<_> = verdict.places.iter().zip(self.names).collect();
            ranked.sort_by_key(|&(place, _)| place);
            for (place, name) in ranked {
                writeln!(out, "{place}. {name}")?;
            }
        }
        Ok(())
    }

    /// A bot can have many seats.
    fn distinct_names(&self) -> Vec<String> {
        let is_shared = |name| self.names.iter().filter(|&&other| other == name).count() > 1;
        let distinct = |(seat, &name)| match self.names.len() > SMALL_TABLE && is_shared(name) {
            true => format!("{name} (seat {seat})"),
            false => String::from(name),
        };
        self.names.iter().enumerate().map(distinct).collect()
    }
}

impl fmt::Display for Screen<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.players(out)?;
        writeln!(out)?;
        let (table, viewer, names) = (self.table, self.viewer, self.distinct_names());
        let names = &names.iter().map(String::as_str).collect::<Vec<_>>();
        let audience = Audience { viewer, names, legal_moves: &table.legal_moves(viewer) };
        table.state(viewer).draw(&audience, out)?;
        writeln!(out)?;
        Screen { table, viewer, names }.status(out)
    }
}
