//! Reversi's files. The usual one is PGN as the WTHOR archives have it: two moves a line, and no
//! passes.

use std::fmt::{Formatter, Result};

use super::{Reversi, ReversiSetup, ggf, wthor};
use crate::formats::import::words::{Dialect, chunks, count_squares, is_square};
use crate::formats::import::{Importer, judge};
use crate::formats::text::joined;
use crate::formats::{About, Export, Files, Format, Tags};
use crate::rules::Rules;

const ROSTER: [(&str, &str); 5] =
    [("Event", "?"), ("Date", "????"), ("Result", "*"), ("Black", "?"), ("White", "?")];

impl Files for Reversi {
    const EXTENSION: &'static str = "pgn";
    const OTHER_FORMATS: &'static [Format<ReversiSetup>] =
        &[Format { extension: "ggf", export: ggf::export }];
    const IMPORT: Option<&'static Importer<Self>> = Some(&IMPORTER);

    fn tags(about: &About) -> Tags {
        let mut tags = Tags::default();
        tags.set("Event", about.event(Self::ID));
        tags.set("Date", about.date("%Y"));
        tags.set("Result", about.verdict.map_or("*".into(), |end| joined(&end.scores, "-")));
        ggf::add_own_tags(&mut tags, about);
        tags
    }

    fn export(setup: &ReversiSetup, game: &Export, out: &mut Formatter<'_>) -> Result {
        let mut tags = game.tags_naming(&["Black", "White"]).under(&ROSTER);
        ggf::remove_own_tags(&mut tags);
        tags.remove("Position");
        if let Some(position) = &setup.position {
            tags.set("Position", position);
        }
        write!(out, "{tags}")?;
        for (number, pair) in (1..).zip(game.moves.chunks(2)) {
            writeln!(
                out,
                "{number}. {}",
                joined(pair.iter().map(|one| one.text.to_uppercase()), " ")
            )?;
        }
        writeln!(out)
    }
}

pub(super) fn setup(tags: &Tags) -> ReversiSetup {
    ReversiSetup { position: tags.known("Position").or(tags.known("FEN")).map(Into::into) }
}

const IMPORTER: Importer<Reversi> = Importer {
    setup,
    play: judge::as_written,
    binary_format: wthor::records,
    text_format: ggf::records,
    dialect: Dialect {
        is_standard_pgn: false,
        moves_are_numbers: false,
        has_scores: true,
        names: &["othello", "reversi"],
        null_moves: &[],
        remarks: &["pa", "ps", "pass"],
        figurines: &[],
        goes_on_for: |_, _| 0,
        looks_like_moves: |word| word.as_bytes().get(..2).is_some_and(is_square),
        moves: squares_without_passes,
        holds_a_game: |words, _| words.iter().copied().map(count_squares).sum::<usize>() >= 2,
    },
};

fn squares_without_passes(word: &str) -> Vec<String> {
    let mut pairs = chunks(word, 2);
    pairs.retain(|pair| !["pa", "ps"].iter().any(|pass| pass.eq_ignore_ascii_case(pair)));
    pairs
}
