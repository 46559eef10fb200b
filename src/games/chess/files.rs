//! Chess in PGN's export format.

use std::fmt::{Formatter, Result};

use crate::formats::Export;
use crate::formats::text::clock_time;
use crate::games::chess::ChessSetup;

const ROSTER: [(&str, &str); 7] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
    ("Result", "*"),
];
const LONGEST_LINE: usize = 79;

pub fn write(game: &Export, setup: &ChessSetup, out: &mut Formatter<'_>) -> Result {
    let mut tags = game.tags.under(&ROSTER);
    let known = |result: &&str| tags.get("Result") == Some(result);
    let result = ["1-0", "0-1", "1/2-1/2"].into_iter().find(known).unwrap_or("*");
    // An imported file can claim any result, but a mate on the board settles it.
    let result = match game.moves.last().filter(|last| last.notation.ends_with('#')) {
        Some(mate) => ["1-0", "0-1"][mate.seat],
        None => result,
    };
    tags.set("Result", result);
    tags.remove("SetUp");
    tags.remove("FEN");
    if let Some(fen) = &setup.fen {
        tags.set("SetUp", "1");
        tags.set("FEN", fen);
    }
    writeln!(out, "{tags}")?;

    let counter = setup.fen.as_ref().and_then(|fen| fen.rsplit(' ').next()?.parse().ok());
    let (mut number, mut needs_number): (u64, _) = (counter.unwrap_or(1), true);
    let mut words = Vec::new();
    for made in &game.moves {
        words.push(match made.seat {
            0 => format!("{number}. {}", made.notation),
            _ if needs_number => format!("{number}... {}", made.notation),
            _ => made.notation.clone(),
        });
        number += made.seat as u64;
        needs_number = made.remaining.is_some();
        words.extend(made.remaining.map(|time| format!("{{[%clk {}]}}", clock_time(time))));
    }
    let mut line = String::new();
    for word in words.iter().map(String::as_str).chain([result]) {
        if line.len() + word.len() > LONGEST_LINE {
            writeln!(out, "{}", std::mem::take(&mut line).trim_end())?;
        }
        line.extend([word, " "]);
    }
    writeln!(out, "{}\n", line.trim_end())
}
