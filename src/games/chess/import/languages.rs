//! Finding the language in which a game is legal.

use shakmaty::uci::UciMove;
use shakmaty::{Bitboard, Position, Role, Square};

use super::marks::tidy;
use super::spelling::Spelling;
use crate::formats::import::judge::{self, Played, Stuck, fault_at};
use crate::formats::import::{Cause, Fault, MainLine, Note, Pieces, quoted};
use crate::games::chess::Chess;
use crate::rules::BadMove;

/// A game as one spelling has it.
struct Reading {
    spelling: Spelling,
    outcome: Result<String, Stuck<Chess>>,
}

/// Plays a game in the language that is named. Without one it is English, if the game is legal in
/// that, and else whichever common language it is legal in.
pub fn play(start: Chess, moves: &MainLine, named: Option<&Pieces>) -> Result<Played, Fault> {
    let texts: Vec<String> = moves.iter().map(|(_, word)| tidy(word)).collect();
    let read = |spelling: Spelling| {
        let outcome = judge::play(start.clone(), moves, |index| spelling.spell(&texts[index]));
        Reading { spelling, outcome }
    };
    let first = Spelling::new(named.cloned().unwrap_or_else(Pieces::english), &texts);
    let mut readings =
        vec![read(if named.is_some() { first.clone() } else { first.clone().strict() })];
    if named.is_none() && readings[0].outcome.is_err() {
        // In Latin letters alone, Russian's knight would be any king, and its bishop a French knight.
        let has_cyrillic = texts.iter().any(|text| !text.is_ascii() || text.starts_with("Kp"));
        let others = Pieces::common().filter(|pieces| pieces.are_latin() || has_cyrillic);
        let others = others.map(|pieces| Spelling::new(pieces, &texts));
        readings.extend([first].into_iter().chain(others).map(read));
    }
    let mut notes = Vec::new();
    let mut legal: Vec<_> =
        readings.iter().filter_map(|it| Some((it, it.outcome.as_ref().ok()?))).collect();
    if let (true, Some((line, last)), Some(text)) = (legal.is_empty(), moves.last(), texts.last()) {
        legal.extend(
            readings.iter().filter_map(|it| Some((it, it.before_signal(moves.len(), text)?))),
        );
        legal.truncate(if legal.first().is_some_and(|it| it.0.is(&readings[0])) {
            1
        } else {
            usize::MAX
        });
        let detail = format!(
            "the last move, {}, is illegal and was dropped; electronic boards signal the result so",
            quoted(last)
        );
        notes.push(Note { line: *line, detail });
    }
    let Some(&(chosen, played)) = legal.first() else {
        return Err(likeliest_fault(readings, &texts));
    };
    if let Some(&(other, played_so)) = legal.iter().find(|(_, other)| *other != played) {
        let index = played.split(',').zip(played_so.split(',')).take_while(|(a, b)| a == b).count();
        let (one, other) = (&chosen.spelling.pieces, &other.spelling.pieces);
        let reason = format!(
            "the game is legal with the piece letters {one} and {other}; name the file's in `pieces`"
        );
        return Err(fault_at(moves, index, &BadMove::malformed(reason)));
    }
    if chosen.spelling.pieces != readings[0].spelling.pieces {
        let detail = format!("it was read with the piece letters {}", chosen.spelling.pieces);
        notes.insert(0, Note { line: moves[0].0, detail });
    }
    Ok(Played { moves: played.clone(), notes })
}

impl Reading {
    fn is(&self, other: &Self) -> bool {
        self.spelling == other.spelling
    }

    /// The moves before the last, if that is an illegal one of the king to the centre. Electronic
    /// boards record it when the players set the kings there to show who has won.
    fn before_signal(&self, plies: usize, last: &str) -> Option<&String> {
        let Err(Stuck { played, fault, reached: Some((chess, moves)) }) = &self.outcome else {
            return None;
        };
        let is_by_king = |spelled: &String| match UciMove::from_ascii(
            spelled.replace(['-', 'x'], "").as_bytes(),
        ) {
            Ok(UciMove::Normal { from, .. }) => {
                chess.position.board().role_at(from) == Some(Role::King)
            }
            _ => spelled.starts_with('K'),
        };
        let to = Square::from_ascii(last.to_lowercase().as_bytes().last_chunk::<2>()?).ok()?;
        let is_signal =
            Bitboard::CENTER.contains(to) && self.spelling.spell(last).ok()?.iter().all(is_by_king);
        (is_signal && played + 1 == plies && fault.cause == Cause::IllegalMove).then_some(moves)
    }
}

/// That of the reading that got furthest.
fn likeliest_fault(readings: Vec<Reading>, texts: &[String]) -> Fault {
    let (first, is_named) = (readings[0].spelling.pieces.clone(), readings.len() == 1);
    let stuck = readings.into_iter().filter_map(|it| Some((it.spelling.pieces, it.outcome.err()?)));
    let Some((pieces, Stuck { played, mut fault, .. })) = stuck.rev().max_by_key(|it| it.1.played)
    else {
        return fault_at(&[], 0, &BadMove::malformed("it has no reading"));
    };
    // Several other languages have an R or a B, but hardly any an N or a Q.
    let may_not_be_english = texts.get(played).is_some_and(|text| text.starts_with(['R', 'B']))
        && !texts.iter().any(|text| text.contains(['N', 'Q']));
    if !is_named && !fault.detail.contains("`pieces`") && (pieces != first || may_not_be_english) {
        fault.detail += &format!("; if its piece letters are not {pieces}, name them in `pieces`");
    }
    fault
}
