//! Swiss rounds, in which players on equal points meet.
//!
//! For two seats this follows FIDE's Dutch system (Handbook C.04.3, as of February 2026), and
//! article numbers are from there. A round starts as any legal pairing, the `draft`. That is
//! improved and settled one `bracket` at a time, from the top, and stays legal all along.

mod bracket;
mod colours;
mod contender;
mod draft;
mod larger_tables;
mod matching;
mod quality;
mod thinning;

use std::cmp::Reverse;

use super::{Crosstable, Seating};
use colours::Colour;
use contender::Contender;
use draft::Draft;

/// `None` if no pairing is legal.
pub fn seating(crosstable: &Crosstable) -> Option<Seating> {
    if !crosstable.plan.is_for_pairs() {
        return Some(larger_tables::seating(crosstable));
    }
    let ranked = contender::ranked(crosstable);
    let mut draft = Draft::new(&ranked)?;
    for group in ranked.chunk_by(|one, next| one.score == next.score) {
        thinning::thin(&mut draft, group[0].score);
        bracket::pair(&mut draft, group[0].score);
    }
    let mut pairs: Vec<_> = draft.pairs().collect();
    pairs.sort_by_key(|(high, low)| (Reverse(high.score), Reverse(low.score), high.player));
    let bye = draft.bye().map(|contender| vec![contender.player]);
    let by_seat = |(high, low): (&Contender, &Contender)| match colour_of_higher(high, low) {
        Colour::White => vec![high.player, low.player],
        Colour::Black => vec![low.player, high.player],
    };
    Some(pairs.into_iter().map(by_seat).chain(bye).collect())
}

/// Among players without a game, colours alternate down the list (5.2.5).
fn colour_of_higher(high: &Contender, low: &Contender) -> Colour {
    let by_lot = if high.pairing_number % 2 == 1 { Colour::White } else { Colour::Black };
    high.colours.against(&low.colours).unwrap_or(by_lot)
}
