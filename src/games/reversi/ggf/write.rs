//! Writing a game as one line of GGF.

use std::fmt::{Formatter, Result};

use super::{MOVERS, Margin, RENAMED, foreign_type};
use crate::formats::text::{joined, one_line};
use crate::formats::{About, Export, Files, Tags};
use crate::games::reversi::{Reversi, ReversiSetup};
use crate::rules::{Millis, Outcome, Seat, Termination, TimeControl, Verdict};

/// Starts the name of a tag that only GGF shows. A save keeps such tags for its export.
const OWN: &str = "ggf:";

/// What comes between `GM` and `BO`, in the order in which GGS writes it.
const HEADER: [&str; 14] =
    ["PC", "DT", "PB", "PW", "RB", "RW", "TI", "TB", "TW", "TY", "KB", "KW", "KM", "RE"];

/// What GGF says of a game that was played here, and PGN does not.
pub fn add_own_tags(tags: &mut Tags, about: &About) {
    let mut set = |name: &str, value: String| tags.set(&format!("{OWN}{name}"), value);
    set("PC", "Parlor".into());
    set("DT", about.date("%Y.%m.%d_%H:%M:%S.UTC"));
    if let (true, [black, white]) = (about.rated, about.ratings) {
        set("RB", black.to_string());
        set("RW", white.to_string());
    }
    if let Some(TimeControl::Bank { initial_s, increment_s }) = about.clock {
        // The third is a time of grace, which a reader would make up if it were left out.
        set("TI", joined([initial_s, increment_s, 0].map(duration), "/"));
    }
    if let Some(verdict) = about.verdict.filter(|verdict| !verdict.was_played_out()) {
        set("RE", cut_short(verdict));
    }
}

pub fn remove_own_tags(tags: &mut Tags) {
    tags.0.retain(|(name, _)| !name.starts_with(OWN));
}

fn duration(seconds: u32) -> String {
    let within_hour = format!("{:02}:{:02}", seconds / 60 % 60, seconds % 60);
    if seconds < 3600 { within_hour } else { format!("{}:{within_hour}", seconds / 3600) }
}

fn cut_short(verdict: &Verdict) -> String {
    let flag = match verdict.termination {
        Termination::Resignation => 'r',
        Termination::Timeout | Termination::Abandonment => 't',
        _ => 's',
    };
    format!("{}:{flag}", whole_board(verdict.outcomes[0]))
}

/// The margin of a game of which only the winner is known.
fn whole_board(first: Outcome) -> &'static str {
    match first {
        Outcome::Win => "+64.00",
        Outcome::Draw => "+0.00",
        Outcome::Loss => "-64.00",
    }
}

pub fn export(setup: &ReversiSetup, game: &Export, out: &mut Formatter<'_>) -> Result {
    write!(out, "(;GM[Othello]")?;
    let tags = game.tags_naming(&["Black", "White"]);
    for name in HEADER {
        if let Some(value) = property(name, &tags, game.first_outcome) {
            // GGF has no escapes, and readers look for `;)` without regard to brackets.
            let value = one_line(&value).replace('[', "(").replace(']', ")").replace(';', ",");
            write!(out, "{name}[{value}]")?;
        }
    }
    let start = setup.position.as_deref().and_then(|text| Reversi::parse(text).ok());
    let start = start.unwrap_or_default();
    let board = start.board().replace('X', "*");
    let rows = joined((0..8).map(|row| &board[8 * row..][..8]), " ");
    write!(out, "BO[8 {rows} {}]", ["*", "O"][start.turn])?;
    write_moves(game, start.turn, out)?;
    writeln!(out, ";)")
}

fn property(name: &str, tags: &Tags, first_outcome: Option<Outcome>) -> Option<String> {
    let tag = RENAMED.iter().find(|(short, _)| *short == name).map_or(name, |(_, tag)| tag);
    let given = tags.get(&format!("{OWN}{name}")).or(tags.known(tag));
    let value = match name {
        "RE" => return Some(first_outcome.map_or("?".into(), |first| margin(given, tags, first))),
        "PC" => given.or(tags.known("Event")),
        "PB" | "PW" => given.or(Some("?")),
        "TY" => given.filter(|text| foreign_type(text).is_none()).or(Some("8")),
        _ => given,
    };
    value.map(str::to_owned)
}

/// The most exact margin that the tags give for this outcome.
fn margin(given: Option<&str>, tags: &Tags, first: Outcome) -> String {
    let lead = || {
        let result = Reversi::IMPORT?.dialect.standard_result(tags.get("Result")?)?;
        let (black, white) = result.split_once('-')?;
        let [black, white] = [black, white].map(|discs| discs.parse::<f64>().ok());
        // `1-0` names the winner, and counts no discs.
        (black? + white? > 1.0).then_some(format!("{:+.2}", black? - white?))
    };
    let fits = |text: &String| Margin::read(text).is_some_and(|one| one.first_outcome() == first);
    let mut margins = [given.map(str::to_owned), lead()].into_iter().flatten();
    margins.find(fits).unwrap_or_else(|| whole_board(first).into())
}

/// A move has the seconds that it took, if it was made on a bank of time.
fn write_moves(game: &Export, mut turn: Seat, out: &mut Formatter<'_>) -> Result {
    let bank = match game.clock {
        Some(TimeControl::Bank { initial_s, increment_s }) => Some([initial_s, increment_s]),
        _ => None,
    };
    let [initial, increment] = bank.unwrap_or_default().map(|time| Millis::from(time) * 1000);
    let mut banks = [initial; 2];
    for made in &game.moves {
        if made.seat != turn {
            write!(out, "{}[pass]", MOVERS[turn])?;
        }
        write!(out, "{}[{}", MOVERS[made.seat], made.text)?;
        if let (Some(_), Some(remaining)) = (bank, made.remaining) {
            let before = std::mem::replace(&mut banks[made.seat], remaining);
            write!(out, "//{:.2}", (before + increment - remaining).max(0) as f64 / 1000.0)?;
        }
        write!(out, "]")?;
        turn = 1 - made.seat;
    }
    Ok(())
}
