//! Plays a written game through the rules.

use super::{Cause, Imported, Importer, MainLine, Note, Pieces, Rejection, Written, quoted};
use crate::rules::{BadMove, Chance, Rules, Seat};

/// The most ways to read one game that are followed at a time.
const MAX_READINGS: usize = 8;

/// The values of the tag `Variant` that mean the usual rules of any game.
const USUAL_VARIANTS: [&str; 4] = ["standard", "normal", "classical", "from position"];

/// A main line that the rules allow.
pub struct Played {
    /// In canonical form, and separated by commas.
    pub moves: String,
    pub notes: Vec<Note>,
}

/// A main line that they don't.
pub struct Stuck<R> {
    /// How many moves could be played.
    pub played: usize,
    pub rejection: Rejection,
    /// The position and the canonical moves up to there, if those had only one reading.
    pub reached: Option<(R, String)>,
}

pub(super) fn judge<R: Rules>(
    importer: &Importer<R>,
    game: Written,
    pieces: Option<&Pieces>,
) -> Result<Imported<R::Setup>, Rejection> {
    check_variant(&game, importer.dialect.names)?;
    let (setup, position) =
        R::start(&(importer.setup)(&game.tags), R::REVISION, &mut Chance::none())
            .map_err(|bad| Rejection::new(game.line, Cause::InvalidSetup, bad.to_string()))?;
    let Played { moves, notes: more } = (importer.play)(position, &game.moves, pieces)?;
    let Written { tags, result, rejection, mut notes, .. } = game;
    notes.extend(more);
    rejection.map_or(Ok(Imported { setup, moves, tags, result, notes }), Err)
}

fn check_variant(game: &Written, names: &[&str]) -> Result<(), Rejection> {
    let Some(variant) = game.tags.known("Variant") else { return Ok(()) };
    if USUAL_VARIANTS.iter().chain(names).any(|name| name.eq_ignore_ascii_case(variant)) {
        return Ok(());
    }
    let detail = format!("the variant {} is not played here", quoted(variant));
    Err(Rejection::new(game.line, Cause::UnsupportedVariant, detail))
}

/// For a game whose rules read its files' moves as they are.
pub fn as_written<R: Rules>(
    position: R,
    moves: &MainLine,
    _: Option<&Pieces>,
) -> Result<Played, Rejection> {
    let read = |position: &R, seat, text: &str| position.read_move(seat, text);
    let played = play_plainly(position, moves, read);
    let moves = played.map_err(|(index, refusal)| rejection_at(moves, index, &refusal))?;
    Ok(Played { moves, notes: Vec::new() })
}

/// Gives the canonical moves of a game in which each has one reading, or the index of one that has none.
pub fn play_plainly<R: Rules, Refusal>(
    mut position: R,
    moves: &MainLine,
    read: impl Fn(&R, Seat, &str) -> Result<R::Move, Refusal>,
) -> Result<String, (usize, Refusal)> {
    let mut played = String::new();
    for (index, (_, text)) in moves.iter().enumerate() {
        let seat = position.to_move().lowest().unwrap_or(0);
        let chosen = read(&position, seat, text).map_err(|refusal| (index, refusal))?;
        played.extend([if index == 0 { "" } else { "," }, &position.write_move(chosen)]);
        position.apply(seat, chosen, &mut Chance::none());
    }
    Ok(played)
}

/// For a fault in the move at `index`.
pub fn rejection_at(moves: &MainLine, index: usize, refusal: &BadMove) -> Rejection {
    let cause = match refusal {
        BadMove::Malformed(_) => Cause::MalformedMove,
        BadMove::Illegal(_) | BadMove::Fault(_) => Cause::IllegalMove,
    };
    let (line, text) = moves.get(index).map_or((0, ""), |(line, text)| (*line, text));
    Rejection::new(line, cause, format!("ply {}, {}: {refusal}", index + 1, quoted(text)))
}

/// Gives the canonical moves. `spell` gives what the move at an index may mean, so that the rules
/// can read it. Where that is two things, both are followed until only one is legal.
pub fn play<R: Rules>(
    position: R,
    moves: &MainLine,
    spell: impl Fn(usize) -> Result<Vec<String>, BadMove>,
) -> Result<String, Stuck<R>> {
    let mut readings = vec![(position, String::new())];
    let mut first_fork = None;
    for index in 0..moves.len() {
        let legal = spell(index).and_then(|spellings| legal_moves(&readings, &spellings));
        let legal = legal.map_err(|refusal| {
            let reached = readings.pop().filter(|_| readings.is_empty());
            Stuck { played: index, rejection: rejection_at(moves, index, &refusal), reached }
        })?;
        readings = readings.into_iter().zip(legal).flat_map(branch).collect();
        first_fork = first_fork.or(Some(index)).filter(|_| readings.len() > 1);
        if readings.len() > MAX_READINGS {
            break;
        }
    }
    if let Some(index) = first_fork {
        let refusal = BadMove::illegal("this is ambiguous: it could be by a pawn or by a piece");
        return Err(Stuck {
            played: moves.len(),
            rejection: rejection_at(moves, index, &refusal),
            reached: None,
        });
    }
    Ok(readings.pop().map(|(_, moves)| moves).unwrap_or_default())
}

/// A move with its canonical form.
type Legal<R> = (<R as Rules>::Move, String);

/// What the spellings of a move come to in each reading. It fails if that is nothing in all.
fn legal_moves<R: Rules>(
    readings: &[(R, String)],
    spellings: &[String],
) -> Result<Vec<Vec<Legal<R>>>, BadMove> {
    let mut refusal = None;
    let in_reading = |(position, _): &(R, String)| {
        let seat = position.to_move().lowest().unwrap_or(0);
        let mut legal: Vec<Legal<R>> = Vec::new();
        for text in spellings {
            match position.read_move(seat, text) {
                Ok(chosen) => legal.push((chosen, position.write_move(chosen))),
                Err(reason) => drop(refusal.get_or_insert(reason)),
            }
        }
        legal.dedup_by(|one, other| one.1 == other.1);
        legal
    };
    let legal: Vec<_> = readings.iter().map(in_reading).collect();
    refusal.filter(|_| legal.iter().all(Vec::is_empty)).map_or(Ok(legal), Err)
}

/// The readings that one leads to by these moves.
fn branch<R: Rules>(
    (reading, legal): ((R, String), Vec<Legal<R>>),
) -> impl Iterator<Item = (R, String)> {
    let copies = std::iter::repeat_n(reading, legal.len());
    copies.zip(legal).map(|((mut position, mut moves), (chosen, text))| {
        position.apply(position.to_move().lowest().unwrap_or(0), chosen, &mut Chance::none());
        moves.extend([if moves.is_empty() { "" } else { "," }, &text]);
        (position, moves)
    })
}
