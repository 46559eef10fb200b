//! Chess in PGN's export format.

use std::fmt::{Formatter, Result};

use super::{Chess, ChessSetup, import};
use crate::formats::import::Importer;
use crate::formats::text::clock_time;
use crate::formats::{About, Export, Files, Tags};
use crate::rules::{Judgement, Outcome, PlayedMove, Remark, Rules, Termination, TimeControl};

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

impl Files for Chess {
    const EXTENSION: &'static str = "pgn";
    const EXPORTS_REMARKS: bool = true;
    const IMPORT: Option<&'static Importer<Self>> = Some(&import::IMPORTER);

    fn tags(about: &About) -> Tags {
        let mut tags = Tags::default();
        tags.set("Event", about.event(Self::ID));
        tags.set("Site", "Parlor");
        tags.set("Date", about.date("%Y.%m.%d"));
        tags.set("Round", "-");
        tags.set("Result", result_tag(about));
        tags.set("TimeControl", time_control_tag(about));
        tags.set("Termination", termination_tag(about));
        if let (true, [white, black]) = (about.rated, about.ratings) {
            tags.set("WhiteElo", white);
            tags.set("BlackElo", black);
        }
        tags
    }

    fn export(setup: &ChessSetup, game: &Export, out: &mut Formatter<'_>) -> Result {
        let (tags, result) = header(setup, game);
        writeln!(out, "{tags}")?;
        let mut line = String::new();
        for word in move_words(setup, game).iter().map(String::as_str).chain([result]) {
            if line.len() + word.len() > LONGEST_LINE {
                writeln!(out, "{}", std::mem::take(&mut line).trim_end())?;
            }
            line.extend([word, " "]);
        }
        writeln!(out, "{}\n", line.trim_end())
    }
}

fn result_tag(about: &About) -> &'static str {
    match about.verdict.map(|verdict| verdict.outcomes[0]) {
        Some(Outcome::Win) => "1-0",
        Some(Outcome::Draw) => "1/2-1/2",
        Some(Outcome::Loss) => "0-1",
        None => "*",
    }
}

fn time_control_tag(about: &About) -> String {
    match about.clock {
        Some(TimeControl::Bank { initial_s, increment_s }) => format!("{initial_s}+{increment_s}"),
        Some(TimeControl::PerMove { per_move_s }) => format!("1/{per_move_s}"),
        None => "-".into(),
    }
}

fn termination_tag(about: &About) -> &'static str {
    match about.verdict.map(|verdict| verdict.termination) {
        None if !about.is_over => "unterminated",
        None | Some(Termination::Abandonment) => "abandoned",
        Some(Termination::Timeout) => "time forfeit",
        Some(_) => "normal",
    }
}

/// The tags, and the result that the moves end with.
fn header(setup: &ChessSetup, game: &Export) -> (Tags, &'static str) {
    let mut tags = game.tags_naming(&["White", "Black"]).under(&ROSTER);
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
    if setup.chess960 {
        tags.set("Variant", "Chess960");
    }
    if let Some(fen) = setup.first_fen() {
        tags.set("SetUp", "1");
        tags.set("FEN", fen);
    }
    (tags, result)
}

fn move_words(setup: &ChessSetup, game: &Export) -> Vec<String> {
    let counter = setup.fen.as_ref().and_then(|fen| fen.rsplit(' ').next()?.parse().ok());
    let (mut number, mut needs_number): (u64, _) = (counter.unwrap_or(1), true);
    let mut words = Vec::new();
    for (index, made) in game.moves.iter().enumerate() {
        let numbered = |notation| format!("{number}{} {notation}", [".", "..."][made.seat]);
        let is_numbered = needs_number || made.seat == 0;
        words.push(if is_numbered { numbered(&made.notation) } else { made.notation.clone() });
        let remark = game.remarks.get(index);
        let judgement = remark.and_then(Remark::judgement);
        let better = judgement.and(remark).map(|it| format!("({})", numbered(&it.best_notation)));
        let notes = [judgement.map(|it| glyph(it).into()), comment(made, remark), better];
        needs_number = notes.iter().any(Option::is_some);
        words.extend(notes.into_iter().flatten());
        number += made.seat as u64;
    }
    words
}

/// The standard's numbers for `?!`, `?` and `??`.
fn glyph(judgement: Judgement) -> &'static str {
    match judgement {
        Judgement::Inaccuracy => "$6",
        Judgement::Mistake => "$2",
        Judgement::Blunder => "$4",
    }
}

fn comment(made: &PlayedMove, remark: Option<&Remark>) -> Option<String> {
    let evaluation = remark.and_then(|Remark { evaluation, .. }| match evaluation.mate {
        Some(0) => None,
        Some(moves) => Some(format!("[%eval #{moves}]")),
        // Adding nothing turns -0 into 0.
        None => Some(format!("[%eval {:.2}]", evaluation.score / 100.0 + 0.0)),
    });
    let clock = made.remaining.map(|time| format!("[%clk {}]", clock_time(time)));
    let commands: Vec<String> = evaluation.into_iter().chain(clock).collect();
    (!commands.is_empty()).then(|| format!("{{{}}}", commands.join(" ")))
}
