//! Games as files that other programs read.

use std::fmt;

use super::Tags;
use super::text::{joined, one_line};
use crate::games::ulti::text::settlement;
use crate::games::{chess, holdem, reversi};
use crate::rules::{FinishedDeal, Kind, Outcome, Setup, Termination, Viewer};
use crate::table::{BadLog, Ending, Move, PastDeal, Table, TimeControl};

/// A game as one viewer may export it.
pub struct Export<'a> {
    pub table: &'a Table,
    pub moves: Vec<Move>,
    pub deals: Vec<PastDeal>,
    /// By seat; empty if they are not known.
    pub names: &'a [&'a str],
    pub tags: Tags,
}

impl<'a> Export<'a> {
    /// `table` must hold the whole log.
    pub fn new(
        table: &'a Table,
        viewer: Viewer,
        names: &'a [&'a str],
        mut tags: Tags,
    ) -> Result<Self, BadLog> {
        let roles = table.kind().roles().iter().filter(|role| ["white", "black"].contains(role));
        for (role, name) in roles.zip(names) {
            tags.set(if *role == "white" { "White" } else { "Black" }, name);
        }
        Ok(Self { table, moves: table.moves(viewer)?, deals: table.deals(viewer)?, names, tags })
    }

    /// The end of the file's name.
    pub fn extension(kind: Kind) -> &'static str {
        match kind {
            Kind::Chess | Kind::Reversi => "pgn",
            Kind::Holdem => "phhs",
            Kind::Tictactoe | Kind::Ulti => "txt",
        }
    }

    pub fn moves_of(&self, deal: u32) -> &[Move] {
        let first = self.moves.partition_point(|one| one.deal < Some(deal));
        &self.moves[first..self.moves.partition_point(|one| one.deal <= Some(deal))]
    }

    fn tictactoe(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cells = joined(self.moves.iter().map(|one| &one.text), " ");
        // An empty line would not be read as a game.
        writeln!(out, "{}", if cells.is_empty() { "*" } else { &cells })
    }

    fn ulti(&self, rules: impl fmt::Display, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |seat: usize| {
            self.names.get(seat).map_or(format!("seat {seat}"), |name| one_line(name))
        };
        let names = [0, 1, 2].map(name);
        let names = names.each_ref().map(String::as_str);
        writeln!(out, "Ulti, {rules} rules. Players: {}.", names.join(", "))?;
        for deal in &self.deals {
            let FinishedDeal::Ulti(summary) = &deal.summary else { continue };
            writeln!(out, "\nDeal {}", summary.deal)?;
            for made in self.moves_of(summary.deal) {
                writeln!(out, "  {}: {}", names[made.seat], made.text)?;
            }
            writeln!(out, "{}", settlement(summary, &names))?;
        }
        let scores =
            names.iter().zip(self.table.totals()).map(|(name, score)| format!("{name} {score}"));
        writeln!(out, "\nScores: {}.", joined(scores, ", "))
    }
}

impl fmt::Display for Export<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.table.terms().setup {
            Setup::Chess(setup) => chess::files::write(self, setup, out),
            Setup::Reversi(setup) => reversi::files::write(self, setup, out),
            Setup::Tictactoe(_) => self.tictactoe(out),
            Setup::Holdem(setup) => holdem::files::write(self, setup, out),
            Setup::Ulti(setup) => self.ulti(setup.rules, out),
        }
    }
}

impl Tags {
    /// What a game that was played here says of itself. There are no names in it.
    pub fn describing(table: &Table) -> Self {
        let mut tags = Self::default();
        let manner = if table.terms().rated { "Rated" } else { "Casual" };
        tags.set("Event", format!("{manner} {} game", table.kind()));
        let started = jiff::Timestamp::from_millisecond(table.started_at()).unwrap_or_default();
        let verdict = match table.ending() {
            Some(Ending::Finished(verdict)) => Some(verdict),
            _ => None,
        };
        if table.kind() == Kind::Reversi {
            tags.set("Date", started.strftime("%Y"));
            tags.set("Result", verdict.map_or("*".into(), |end| joined(&end.scores, "-")));
            return tags;
        }
        tags.set("Site", "Parlor");
        tags.set("Date", started.strftime("%Y.%m.%d"));
        tags.set("Round", "-");
        tags.set(
            "Result",
            match verdict.map(|end| end.outcomes[0]) {
                Some(Outcome::Win) => "1-0",
                Some(Outcome::Draw) => "1/2-1/2",
                Some(Outcome::Loss) => "0-1",
                None => "*",
            },
        );
        tags.set(
            "TimeControl",
            match table.terms().clock {
                Some(TimeControl::Bank { initial_s, increment_s }) => {
                    format!("{initial_s}+{increment_s}")
                }
                Some(TimeControl::PerMove { per_move_s }) => format!("1/{per_move_s}"),
                None => "-".into(),
            },
        );
        tags.set(
            "Termination",
            match (verdict.map(|end| end.termination), table.turn()) {
                (None, Some(_)) => "unterminated",
                (None | Some(Termination::Abandonment), _) => "abandoned",
                (Some(Termination::Timeout), _) => "time forfeit",
                (Some(_), _) => "normal",
            },
        );
        tags
    }
}
