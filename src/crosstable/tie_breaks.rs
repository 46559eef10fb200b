//! FIDE's tie-breaks (Handbook C.07, as of March 2026). Article numbers are from there.

use super::scorecards::Scorecard;
use super::{Format, Pairing, Points};

/// In the order in which they count.
#[derive(Debug, Clone, Copy, Default, PartialEq, PartialOrd)]
pub struct TieBreaks {
    pub buchholz_cut1: f64,
    pub buchholz: f64,
    pub sonneborn_berger: f64,
    pub wins: u32,
}

/// What one column of a scorecard adds to the tie-breaks.
struct Term {
    opponents_score: Points,
    points: Points,
    is_voluntarily_unplayed: bool,
}

/// By player.
pub fn of_all(format: Format, cards: &[Scorecard]) -> Vec<TieBreaks> {
    let adjusted: Vec<Points> = cards.iter().map(|card| adjusted_score(format, card)).collect();
    cards.iter().map(|card| add_up(card, &terms(format, card, &adjusted))).collect()
}

/// A round that the player missed or forfeited (16.1.2). A game with no result counts so too.
fn is_voluntarily_unplayed(card: &Scorecard, column: Option<&Pairing>) -> bool {
    column.is_none_or(|pairing| match pairing.outcome {
        None => true,
        Some(_) if pairing.is_bye() => pairing.points_of(card.player) < Points::WIN,
        Some(_) => pairing.was_absent(card.player),
    })
}

/// A player's score as its opponents count it: the rounds after it left are draws (16.3).
fn adjusted_score(format: Format, card: &Scorecard) -> Points {
    let last_present = card.columns.iter().rposition(|&it| !is_voluntarily_unplayed(card, it));
    let after_leaving = if format == Format::RoundRobin { Points::LOSS } else { Points::DRAW };
    let worth = |(index, column): (usize, &Option<&Pairing>)| match column {
        Some(game) if !game.is_bye() => game.points_of(card.player),
        _ if Some(index) > last_present => after_leaving,
        bye => bye.map_or(Points::LOSS, |bye| bye.points_of(card.player)),
    };
    card.columns.iter().enumerate().map(worth).sum()
}

fn terms(format: Format, card: &Scorecard, adjusted: &[Points]) -> Vec<Term> {
    let (own_score, all_draws) = (card.points(), Points::DRAW.times(card.columns.len()));
    let term = |&column: &Option<&Pairing>| {
        let points = column.map_or(Points::LOSS, |pairing| pairing.points_of(card.player));
        let real = column.and_then(|it| mean(card.opponents(it).map(|other| adjusted[other])));
        if format == Format::RoundRobin {
            // A forfeit is a game like any other, and the bye is none (15.2).
            return Some(Term { opponents_score: real?, points, is_voluntarily_unplayed: false });
        }
        let opponents_score = match real {
            Some(score) if column.is_some_and(Pairing::was_played) => score,
            // An unplayed round is against a dummy with the player's own score, capped (16.4).
            _ => own_score.min(real.unwrap_or(all_draws)),
        };
        let is_voluntarily_unplayed = is_voluntarily_unplayed(card, column);
        Some(Term { opponents_score, points, is_voluntarily_unplayed })
    };
    card.columns.iter().filter_map(term).collect()
}

/// The others at a larger table count as one opponent.
fn mean(scores: impl Iterator<Item = Points>) -> Option<Points> {
    let (sum, count) = scores.fold((0, 0), |(sum, count), score| (sum + score.0, count + 1));
    (sum + count / 2).checked_div(count).map(Points)
}

/// The sums are of whole numbers, so that equal players come out exactly equal.
fn add_up(card: &Scorecard, terms: &[Term]) -> TieBreaks {
    let buchholz: Points = terms.iter().map(|term| term.opponents_score).sum();
    // A round that the player chose to miss is cut before any other (16.5).
    let cut = terms.iter().min_by_key(|term| (!term.is_voluntarily_unplayed, term.opponents_score));
    let product = |term: &Term| u64::from(term.opponents_score.0) * u64::from(term.points.0);
    let wins = card.pairings().filter(|pairing| pairing.points_of(card.player) == Points::WIN);
    TieBreaks {
        buchholz_cut1: Points(buchholz.0 - cut.map_or(0, |term| term.opponents_score.0)).as_f64(),
        buchholz: buchholz.as_f64(),
        sonneborn_berger: terms.iter().map(product).sum::<u64>() as f64 / 10_000.0,
        wins: wins.count() as u32,
    }
}
