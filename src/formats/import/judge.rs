//! Plays a written game through the rules.

use super::split::Written;
use super::words::Dialect;
use super::{Cause, Fault, Imported, quoted};
use crate::games::chess::{Chess, ChessSetup};
use crate::games::reversi::{Reversi, ReversiSetup};
use crate::games::tictactoe::{Tictactoe, TictactoeSetup};
use crate::rules::{BadMove, Rules, Setup};
use crate::table::Snapshot;

/// The most ways to read one game that are followed at a time.
const MAX_READINGS: usize = 8;

pub fn judge(dialect: Dialect, game: Written) -> Result<Imported, Fault> {
    let tag =
        |name| game.tags.get(name).map(str::trim).filter(|value| !["", "?", "-"].contains(value));
    let usual = ["standard", "normal", "chess", "classical", "from position", "othello", "reversi"];
    if let Some(variant) = tag("Variant").filter(|name| !usual.contains(&&*name.to_lowercase())) {
        let detail = format!("the variant {} is not played here", quoted(variant));
        return Err(Fault::new(game.line, Cause::UnsupportedVariant, detail));
    }
    let snapshot = match dialect {
        Dialect::Chess => {
            let setup = ChessSetup { fen: tag("FEN").map(Into::into) };
            play::<Chess>(&game, &setup, Setup::Chess, has_lost_its_case(&game))
        }
        Dialect::Reversi => {
            let setup = ReversiSetup { position: tag("Position").or(tag("FEN")).map(Into::into) };
            play::<Reversi>(&game, &setup, Setup::Reversi, false)
        }
        Dialect::Tictactoe => play::<Tictactoe>(&game, &TictactoeSetup {}, Setup::Tictactoe, false),
    }?;
    match game.fault {
        Some(fault) => Err(fault),
        None => Ok(Imported { snapshot, tags: game.tags, result: game.result }),
    }
}

/// Whether `bxc3` could mean the bishop, because all the moves are in one letter case.
fn has_lost_its_case(game: &Written) -> bool {
    let letters = || game.moves.iter().flat_map(|(_, text)| text.chars());
    let lowered = !letters().any(char::is_uppercase)
        && game.moves.iter().any(|(_, text)| text.starts_with(['n', 'r', 'q', 'k', 'o']));
    lowered || !letters().any(char::is_lowercase)
}

/// Where a move can be read in two ways, both are followed until only one is legal.
fn play<R: Rules>(
    game: &Written,
    setup: &R::Setup,
    tagged: fn(R::Setup) -> Setup,
    caseless: bool,
) -> Result<Snapshot, Fault> {
    let bad_setup =
        |bad: crate::rules::BadSetup| Fault::new(game.line, Cause::InvalidSetup, bad.to_string());
    let (setup, position) = R::start(setup).map_err(bad_setup)?;
    let mut readings = vec![(position, String::new())];
    let mut forks = Vec::new();
    for (ply, (line, text)) in (1..).zip(&game.moves) {
        let at_move = |cause, reason: &str| {
            Fault::new(*line, cause, format!("ply {ply}, {}: {reason}", quoted(text)))
        };
        let spellings = match text.strip_prefix(['b', 'B']).filter(|_| caseless) {
            Some(rest) => ["b", "B"].map(|piece| piece.to_owned() + &rest.to_lowercase()).to_vec(),
            None => vec![text.clone()],
        };
        let (mut refusal, before) = (None, readings.len());
        readings = readings
            .into_iter()
            .flat_map(|reading| branch(reading, &spellings, &mut refusal))
            .collect();
        match refusal.filter(|_| readings.is_empty()) {
            Some(BadMove::Malformed(reason)) => return Err(at_move(Cause::MalformedMove, &reason)),
            Some(BadMove::Illegal(reason)) => return Err(at_move(Cause::IllegalMove, &reason)),
            None if readings.len() == 1 => forks.clear(),
            None if readings.len() > before => {
                forks.push(at_move(
                    Cause::IllegalMove,
                    "ambiguous without letter case: pawn or bishop",
                ));
            }
            None => {}
        }
        if readings.len() > MAX_READINGS {
            break;
        }
    }
    if let Some(ambiguity) = forks.into_iter().next() {
        return Err(ambiguity);
    }
    let moves = readings.pop().map(|(_, moves)| moves).unwrap_or_default();
    Ok(Snapshot { revision: R::REVISION, setup: tagged(setup), moves, carry: None })
}

/// The positions, with their canonical moves, that the spellings of a move lead to.
fn branch<R: Rules>(
    (position, moves): (R, String),
    spellings: &[String],
    refusal: &mut Option<BadMove>,
) -> Vec<(R, String)> {
    let mut legal: Vec<(R::Move, String)> = Vec::new();
    for text in spellings {
        match position.read_move(text) {
            Ok(chosen) => legal.push((chosen, position.write_move(chosen))),
            Err(reason) => drop(refusal.get_or_insert(reason)),
        }
    }
    legal.dedup_by(|one, other| one.1 == other.1);
    let copies = std::iter::repeat_n((position, moves), legal.len());
    let played = copies.zip(legal).map(|((mut position, mut moves), (chosen, text))| {
        position.apply(chosen);
        moves.extend([if moves.is_empty() { "" } else { "," }, &text]);
        (position, moves)
    });
    played.collect()
}
