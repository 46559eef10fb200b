//! Finding the language in which a game is legal.

use shakmaty::san::San;
use shakmaty::uci::UciMove;
use shakmaty::{Bitboard, Move, Position, Role, Square};

use super::marks::{has_loose_n, tidy};
use super::spelling::Spelling;
use crate::formats::import::judge::{self, Played, Stuck, rejection_at};
use crate::formats::import::{Cause, MainLine, Note, Pieces, Rejection, quoted};
use crate::games::chess::Chess;
use crate::rules::BadMove;

/// A game as one spelling has it.
struct Reading {
    spelling: Spelling,
    outcome: Result<String, Stuck<Chess>>,
}

/// The piece letters of a reading that is legal, and its moves.
type Legal<'a> = (&'a Pieces, &'a String);

/// Plays a game in the language that is named. Without one it is English, if the game is legal in
/// that, and else whichever common language it is legal in.
pub fn play(start: Chess, moves: &MainLine, named: Option<&Pieces>) -> Result<Played, Rejection> {
    if named.is_none_or(|named| *named == Pieces::english())
        && let Ok(moves) = judge::play_plainly(start.clone(), moves, |chess, _, word| {
            standard(chess, word).ok_or(())
        })
    {
        return Ok(Played { moves, notes: Vec::new() });
    }
    let texts: Vec<String> = moves.iter().map(|(_, word)| tidy(word)).collect();
    let read = |spelling: Spelling| {
        let spell = |index: usize| {
            let mut meanings = spelling.spell(&texts[index])?;
            if has_loose_n(&moves[index].1) {
                meanings.extend(spelling.spell(&texts[index][1..]).unwrap_or_default());
            }
            Ok(meanings)
        };
        Reading { outcome: judge::play(start.clone(), moves, spell), spelling }
    };
    let first = Spelling::new(named.cloned().unwrap_or_else(Pieces::english), &texts);
    let mut readings =
        vec![read(if named.is_some() { first.clone() } else { first.clone().strict() })];
    if named.is_none() && readings[0].outcome.is_err() {
        readings.extend([first].into_iter().chain(common_spellings(&texts)).map(read));
    }
    let whole: Vec<Legal> = readings.iter().filter_map(Reading::whole).collect();
    let (legal, signal) =
        if whole.is_empty() { before_signal(&readings, moves, &texts) } else { (whole, None) };
    let Some(&(pieces, played)) = legal.first() else {
        return Err(likeliest_rejection(readings, &texts));
    };
    if let Some(&other) = legal.iter().find(|(_, other)| *other != played) {
        return Err(disagreement(moves, (pieces, played), other));
    }
    let language =
        moves.first().filter(|_| *pieces != readings[0].spelling.pieces).map(|&(line, _)| Note {
            line,
            detail: format!("it was read with the piece letters {pieces}"),
        });
    Ok(Played { moves: played.clone(), notes: language.into_iter().chain(signal).collect() })
}

/// A move as the PGN standard writes it, which nearly all are.
fn standard(chess: &Chess, word: &str) -> Option<Move> {
    match San::from_ascii(word.trim_end_matches(['!', '?']).as_bytes()).ok()? {
        // `Pf3` may be by a Dutch knight, and `cc3` by a French one.
        San::Normal { role: Role::Pawn, file, capture, .. }
            if word.starts_with('P') || file.is_some() != capture =>
        {
            None
        }
        san => san.to_move(&chess.position).ok(),
    }
}

fn common_spellings(texts: &[String]) -> impl Iterator<Item = Spelling> {
    // In Latin letters alone, Russian's knight would be any king, and its bishop a French knight.
    let is_russian =
        |text: &String| text.contains(|it| ('А'..='я').contains(&it)) || text.starts_with("Kp");
    let may_be_russian = texts.iter().any(is_russian);
    let common = Pieces::common().filter(move |pieces| pieces.are_latin() || may_be_russian);
    common.map(|pieces| Spelling::new(pieces, texts))
}

/// The readings that are legal up to an electronic board's signal, with the note that tells of it.
/// If the first is one, no other counts.
fn before_signal<'a>(
    readings: &'a [Reading],
    moves: &MainLine,
    texts: &[String],
) -> (Vec<Legal<'a>>, Option<Note>) {
    let Some(((line, last), text)) = moves.last().zip(texts.last()) else {
        return (Vec::new(), None);
    };
    let legal = |reading: &'a Reading| {
        Some((&reading.spelling.pieces, reading.before_signal(moves.len(), text)?))
    };
    let all = match readings.first().and_then(legal) {
        Some(first) => vec![first],
        None => readings.iter().filter_map(legal).collect(),
    };
    let detail = format!(
        "the last move, {}, is illegal and was dropped; electronic boards signal the result so",
        quoted(last)
    );
    (all, Some(Note { line: *line, detail }))
}

impl Reading {
    fn whole(&self) -> Option<Legal<'_>> {
        Some((&self.spelling.pieces, self.outcome.as_ref().ok()?))
    }

    /// The moves before the last, if that is an illegal one of the king to the centre. Electronic
    /// boards record it when the players set the kings there to show who has won.
    fn before_signal(&self, plies: usize, last: &str) -> Option<&String> {
        let Err(Stuck { played, rejection, reached: Some((chess, moves)) }) = &self.outcome else {
            return None;
        };
        let to = Square::from_ascii(last.to_lowercase().as_bytes().last_chunk::<2>()?).ok()?;
        let is_by_king = self.spelling.spell(last).ok()?.iter().all(|it| is_by_king(chess, it));
        let is_illegal = played + 1 == plies && rejection.cause == Cause::IllegalMove;
        (is_illegal && is_by_king && Bitboard::CENTER.contains(to)).then_some(moves)
    }
}

fn is_by_king(chess: &Chess, spelled: &str) -> bool {
    let squares = UciMove::from_ascii(spelled.replace(['-', 'x'], "").as_bytes()).ok();
    match squares.and_then(|uci| uci.from()) {
        Some(from) => chess.position.board().role_at(from) == Some(Role::King),
        None => spelled.starts_with('K'),
    }
}

/// At the first move in which two legal readings differ.
fn disagreement(
    moves: &MainLine,
    (one, its_moves): Legal,
    (other, others_moves): Legal,
) -> Rejection {
    let index =
        its_moves.split(',').zip(others_moves.split(',')).take_while(|(a, b)| a == b).count();
    let reason = format!(
        "the game is legal with the piece letters {one} and {other}; name the file's in `pieces`"
    );
    rejection_at(moves, index, &BadMove::malformed(reason))
}

/// That of the reading that got furthest.
fn likeliest_rejection(readings: Vec<Reading>, texts: &[String]) -> Rejection {
    let (first, is_named) = (readings[0].spelling.pieces.clone(), readings.len() == 1);
    let stuck = readings.into_iter().filter_map(|it| Some((it.spelling.pieces, it.outcome.err()?)));
    let furthest = stuck.rev().max_by_key(|(_, stuck)| stuck.played);
    let Some((pieces, Stuck { played, mut rejection, .. })) = furthest else {
        return rejection_at(&[], 0, &BadMove::malformed("it has no reading"));
    };
    // Several other languages have an R or a B, but hardly any an N or a Q.
    let may_not_be_english = texts.get(played).is_some_and(|text| text.starts_with(['R', 'B']))
        && !texts.iter().any(|text| text.contains(['N', 'Q']));
    if !is_named
        && !rejection.detail.contains("`pieces`")
        && (pieces != first || may_not_be_english)
    {
        rejection.detail +=
            &format!("; if its piece letters are not {pieces}, name them in `pieces`");
    }
    rejection
}
