//! Ulti as a record for people to read. No other program has a format for it.

use std::fmt::{Formatter, Result};

use super::text::settlement;
use super::{Ulti, UltiDeal, UltiSetup};
use crate::formats::text::{joined, one_line};
use crate::formats::{Export, Files};

impl Files for Ulti {
    const EXTENSION: &'static str = "txt";

    fn export(setup: &UltiSetup, game: &Export, out: &mut Formatter<'_>) -> Result {
        let name = |seat: usize| {
            game.names.get(seat).map_or(format!("seat {seat}"), |name| one_line(name))
        };
        let names = [0, 1, 2].map(name);
        let names = names.each_ref().map(String::as_str);
        if game.is_first_part {
            writeln!(out, "Ulti, {} rules. Players: {}.", setup.rules, names.join(", "))?;
        }
        for summary in game.deals.iter().filter_map(|deal| deal.summary.of::<UltiDeal>()) {
            writeln!(out, "\nDeal {}", summary.deal)?;
            for made in game.moves_of(summary.deal) {
                writeln!(out, "  {}: {}", names[made.seat], made.text)?;
            }
            writeln!(out, "{}", settlement(summary, &names))?;
        }
        if !game.is_last_part {
            return Ok(());
        }
        let scores = names.iter().zip(&game.totals).map(|(name, score)| format!("{name} {score}"));
        writeln!(out, "\nScores: {}.", joined(scores, ", "))
    }
}
