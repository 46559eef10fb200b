//! Reversi as the WTHOR archives' PGN files have it: two moves a line, and no passes.

use std::fmt::{Formatter, Result};

use crate::formats::Export;
use crate::formats::text::joined;
use crate::games::reversi::ReversiSetup;

const ROSTER: [(&str, &str); 5] =
    [("Event", "?"), ("Date", "????"), ("Result", "*"), ("Black", "?"), ("White", "?")];

pub fn write(game: &Export, setup: &ReversiSetup, out: &mut Formatter<'_>) -> Result {
    let mut tags = game.tags.under(&ROSTER);
    tags.remove("Position");
    if let Some(position) = &setup.position {
        tags.set("Position", position);
    }
    write!(out, "{tags}")?;
    for (number, pair) in (1..).zip(game.moves.chunks(2)) {
        writeln!(out, "{number}. {}", joined(pair.iter().map(|one| one.text.to_uppercase()), " "))?;
    }
    writeln!(out)
}
