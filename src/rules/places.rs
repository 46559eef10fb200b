//! Who came first, second and third.

use super::{Outcome, Seats};

/// A seat's rank in a finished game, from 1. Equals share one, and the next is skipped: 1, 1, 3.
pub type Place = u32;

/// Each item's place, the highest first.
pub fn places_by<T: Ord>(merits: &[T]) -> Vec<Place> {
    let ahead_of = |own: &T| merits.iter().filter(|&other| other > own).count() as Place;
    merits.iter().map(|own| ahead_of(own) + 1).collect()
}

/// Those who stayed are ranked by their totals. Behind them come the `leavers`, who are given in
/// the order in which they left: the later, the better, and those who left together share a place.
pub fn places_by_totals<T: Ord>(totals: &[T], leavers: &[Seats]) -> Vec<Place> {
    let merit = |(seat, total)| match leavers.iter().position(|group| group.contains(seat)) {
        Some(left_at) => (left_at, None),
        None => (leavers.len(), Some(total)),
    };
    places_by(&totals.iter().enumerate().map(merit).collect::<Vec<_>>())
}

/// The first place wins, or draws if it is shared. Every other place loses.
pub fn outcomes_of(places: &[Place]) -> Vec<Outcome> {
    let is_shared = places.iter().filter(|&&place| place == 1).count() > 1;
    let first = if is_shared { Outcome::Draw } else { Outcome::Win };
    places.iter().map(|&place| if place == 1 { first } else { Outcome::Loss }).collect()
}

#[cfg(test)]
mod tests {
    use super::Outcome::{Draw, Loss, Win};
    use super::*;

    #[test]
    fn of_three_players_the_quitter_loses_and_the_others_are_ranked() {
        let rank = |totals, leavers| outcomes_of(&places_by_totals(totals, leavers));
        let quitter = [Seats::one(0)];
        assert_eq!(rank(&[8, -6, -2], &quitter), [Loss, Loss, Win]);
        assert_eq!(rank(&[8, -4, -4], &quitter), [Loss, Draw, Draw]);
        assert_eq!(rank(&[2, 2, -4], &[]), [Draw, Draw, Loss]);
    }

    #[test]
    fn equals_share_a_place_and_leavers_come_last() {
        assert_eq!(places_by_totals(&[5, 2, -7], &[]), [1, 2, 3]);
        assert_eq!(places_by_totals(&[2, -4, 2], &[]), [1, 3, 1]);
        let leavers = [Seats::one(0), Seats::from_iter([1, 2])];
        assert_eq!(places_by_totals(&[9, 8, 7, -2, -1], &leavers), [5, 3, 3, 2, 1]);
    }
}
