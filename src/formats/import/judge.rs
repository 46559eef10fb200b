//! Plays a written game through the rules.

use super::split::Written;
use super::words::Ambiguity;
use super::{Cause, Fault, Imported, Importer, quoted};
use crate::rules::{BadMove, Chance, Rules};

/// The most ways to read one game that are followed at a time.
const MAX_READINGS: usize = 8;

/// The values of the tag `Variant` that mean the usual rules of any game.
const USUAL_VARIANTS: [&str; 4] = ["standard", "normal", "classical", "from position"];

pub fn judge<R: Rules>(
    importer: &Importer<R::Setup>,
    game: Written,
) -> Result<Imported<R::Setup>, Fault> {
    check_variant(&game, importer.dialect.names)?;
    let (setup, position) =
        R::start(&(importer.setup)(&game.tags), R::REVISION, &mut Chance::none())
            .map_err(|bad| Fault::new(game.line, Cause::InvalidSetup, bad.to_string()))?;
    let texts: Vec<&str> = game.moves.iter().map(|(_, text)| text.as_str()).collect();
    let ambiguity = importer.dialect.ambiguity.as_ref().filter(|one| (one.applies)(&texts));
    let moves = play(&game, position, ambiguity)?;
    match game.fault {
        Some(fault) => Err(fault),
        None => Ok(Imported { setup, moves, tags: game.tags, result: game.result }),
    }
}

fn check_variant(game: &Written, names: &[&str]) -> Result<(), Fault> {
    let Some(variant) = game.tags.known("Variant") else { return Ok(()) };
    if USUAL_VARIANTS.iter().chain(names).any(|name| name.eq_ignore_ascii_case(variant)) {
        return Ok(());
    }
    let detail = format!("the variant {} is not played here", quoted(variant));
    Err(Fault::new(game.line, Cause::UnsupportedVariant, detail))
}

/// Gives the canonical moves. Where a move can be read in two ways, both are followed until only
/// one is legal.
fn play<R: Rules>(
    game: &Written,
    position: R,
    ambiguity: Option<&Ambiguity>,
) -> Result<String, Fault> {
    let mut readings = vec![(position, String::new())];
    let mut forks = Vec::new();
    for (ply, (line, text)) in (1..).zip(&game.moves) {
        let at_move = |cause, reason: &str| {
            Fault::new(*line, cause, format!("ply {ply}, {}: {reason}", quoted(text)))
        };
        let spellings = ambiguity.map_or_else(|| vec![text.clone()], |one| (one.readings)(text));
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
                forks.extend(ambiguity.map(|one| at_move(Cause::IllegalMove, one.reason)));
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
    Ok(readings.pop().map(|(_, moves)| moves).unwrap_or_default())
}

/// The positions, with their canonical moves, that the spellings of a move lead to.
fn branch<R: Rules>(
    (position, moves): (R, String),
    spellings: &[String],
    refusal: &mut Option<BadMove>,
) -> Vec<(R, String)> {
    let seat = position.to_move().lowest().unwrap_or(0);
    let mut legal: Vec<(R::Move, String)> = Vec::new();
    for text in spellings {
        match position.read_move(seat, text) {
            Ok(chosen) => legal.push((chosen, position.write_move(chosen))),
            Err(reason) => drop(refusal.get_or_insert(reason)),
        }
    }
    legal.dedup_by(|one, other| one.1 == other.1);
    let copies = std::iter::repeat_n((position, moves), legal.len());
    let played = copies.zip(legal).map(|((mut position, mut moves), (chosen, text))| {
        position.apply(seat, chosen, &mut Chance::none());
        moves.extend([if moves.is_empty() { "" } else { "," }, &text]);
        (position, moves)
    });
    played.collect()
}
