//! Reading the games of a GGF file.

use super::scan::{Cursor, Property, find_game};
use super::{MOVERS, Margin, RENAMED, foreign_type};
use crate::formats::import::words::count_squares;
use crate::formats::import::{Cause, Records, Written, quoted};
use crate::formats::text::{one_line, without_spaces};
use crate::games::reversi::{MARKS, Reversi, files};
use crate::rules::{Chance, Outcome, Rules, Seat};

const COLOURS: [&str; 2] = ["Black", "White"];

pub fn records(text: &str) -> Option<Records<'_>> {
    if is_quoted_in_pgn(&text[..find_game(text)?]) {
        return None;
    }
    let mut file = Cursor { rest: text, line: 1 };
    let first = stray(file.until_game());
    let games = std::iter::from_fn(move || file.game()).flat_map(|text| {
        let (game, after) = read_game(text);
        [Some(game), after.and_then(stray)]
    });
    Some(Box::new(first.into_iter().chain(games.flatten())))
}

/// Whether what follows this text is within a tag or a comment.
fn is_quoted_in_pgn(before: &str) -> bool {
    let line = before.rsplit('\n').next().unwrap_or_default().trim_start();
    before.rfind('{') > before.rfind('}') || line.starts_with([';', '%']) || line.contains('"')
}

/// Titles may stand between games, and in the archives of GGS a count does. What is left of a game
/// may not.
fn stray(mut text: Cursor) -> Option<Written> {
    text.skip_spaces();
    let has = |part: &str| text.rest.contains(part);
    (has("(;") || has("];") || count_squares(text.rest) >= 2).then(|| {
        let mut stray = Written::at(text.line);
        let detail =
            format!("{} is in no game of this GGF file; one starts with (;GM[", quoted(text.rest));
        stray.fail(text.line, Cause::MalformedGame, detail);
        stray
    })
}

/// With the text after its end, if that was reached. The moves come second, because a property
/// after them may still say that the game is another.
fn read_game(text: Cursor) -> (Written, Option<Cursor>) {
    let (mut game, mut cursor, mut has_board) = (Written::at(text.line), text, false);
    let after = loop {
        match cursor.property() {
            Ok(Some(property))
                if property.name == "BO" && std::mem::replace(&mut has_board, true) =>
            {
                game.fail(property.line, Cause::MalformedGame, "the game has a second board (BO)");
            }
            Ok(Some(property)) => add_property(&mut game, &property),
            Ok(None) => break Some(cursor),
            Err(detail) => {
                game.fail(cursor.line, Cause::MalformedGame, detail);
                break None;
            }
        }
    };
    if !has_board && game.tags.get("TY").is_some_and(|kind| kind.contains(['r', 'R'])) {
        game.fail(text.line, Cause::InvalidSetup, "the game has a random start, but no board (BO)");
    }
    add_result(&mut game);
    add_moves(&mut game, text);
    (game, after)
}

fn add_property(game: &mut Written, Property { line, name, value }: &Property) {
    let (line, value) = (*line, value.trim());
    let mut foreign = |detail: String| game.fail(line, Cause::UnsupportedVariant, detail);
    match name.as_str() {
        "B" | "W" | "C" => {}
        "GM" if ["othello", "reversi"].iter().any(|ours| ours.eq_ignore_ascii_case(value)) => {}
        "GM" if value.parse::<u8>().is_ok() => foreign("the game is in SGF, not in GGF".into()),
        "GM" => foreign(format!("the game is {}, not Othello", quoted(value))),
        "TY" if let Some(reason) = foreign_type(value) => {
            foreign(format!("the type {} is not played here: {reason}", quoted(value)));
        }
        "BO" => add_board(game, line, value),
        _ => {
            let renamed = RENAMED.iter().find(|(short, _)| short == name);
            game.add_tag(line, renamed.map_or(name, |(_, tag)| tag), &one_line(value));
        }
    }
}

/// The board's size, its squares row by row, and the side to move.
fn add_board(game: &mut Written, line: usize, value: &str) {
    let marks = value.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let size = &value[..value.len() - marks.len()];
    if !["8", ""].contains(&size) {
        let detail = format!("a board of size {} is not played here", quoted(size));
        return game.fail(line, Cause::UnsupportedVariant, detail);
    }
    match Reversi::parse(&marks.replace('*', "X")) {
        Ok(start) if start == Reversi::default() => {}
        Ok(start) => {
            game.add_tag(line, "Position", &format!("{} {}", start.board(), MARKS[start.turn]))
        }
        Err(_) => {
            let detail = "a board (BO) is 8, then 64 squares of *, O or -, then * or O to move";
            game.fail(line, Cause::InvalidSetup, detail);
        }
    }
}

/// A score if the margin counts discs, and else only who won.
fn add_result(game: &mut Written) {
    let Some(written) = game.tags.known("RE") else { return };
    let Some(margin) = Margin::read(written) else {
        let detail = format!("the result {} names no winner", quoted(written));
        return game.note(game.line, detail);
    };
    let black = 32.0 + margin.discs / 2.0;
    let counts_discs = !written.contains(':') && game.tags.get("KM").is_none();
    let result = match margin.first_outcome() {
        _ if counts_discs && black.fract() == 0.0 && (0.0..=64.0).contains(&black) => {
            format!("{black}-{}", 64.0 - black)
        }
        Outcome::Win => "1-0".into(),
        Outcome::Draw => "1/2-1/2".into(),
        Outcome::Loss => "0-1".into(),
    };
    game.add_tag(game.line, "Result", &result);
    game.result = Some(result);
}

/// The judge knows neither colours nor passes, so they are checked here.
fn add_moves(game: &mut Written, mut text: Cursor) {
    let start = Reversi::start(&files::setup(&game.tags), Reversi::REVISION, &mut Chance::none());
    let Ok((_, mut position)) = start else { return };
    while let (None, Ok(Some(Property { line, name, value }))) = (&game.rejection, text.property())
    {
        let Some(seat) = MOVERS.iter().position(|mover| *mover == name) else { continue };
        // An evaluation and the time taken may follow.
        let square = without_spaces(value.split('/').next().unwrap_or_default());
        let is_pass =
            ["", "pa", "ps", "pass"].iter().any(|pass| pass.eq_ignore_ascii_case(&square));
        if let Some(reason) = out_of_turn(&position, seat, is_pass) {
            let detail = format!("ply {}, {}: {reason}", game.moves.len() + 1, quoted(&square));
            return game.fail(line, Cause::IllegalMove, detail);
        } else if !is_pass {
            let chosen = position.read_move(seat, &square);
            game.add_move(line, square);
            // The judge will say what is wrong with it.
            let Ok(chosen) = chosen else { return };
            position.apply(seat, chosen, &mut Chance::none());
        }
    }
}

fn out_of_turn(position: &Reversi, seat: Seat, is_pass: bool) -> Option<String> {
    match (position.termination(), seat == position.turn, is_pass) {
        (None, true, true) => Some(format!("{} has a move, and can't pass", COLOURS[seat])),
        (None, false, false) => Some(format!("it is {}'s turn", COLOURS[position.turn])),
        _ => None,
    }
}
