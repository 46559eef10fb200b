//! A matching takes time by the cube of its size, so most of a large bracket is paired without
//! one. With so many to choose from, counting tells which pairs leave the rest its best colours.

use super::colours::{Colour, Strength};
use super::contender::{Contender, Float};
use super::draft::{Draft, Place};
use crate::crosstable::Points;

/// How many players of a bracket are left to the matching.
pub const THIN_ENOUGH: usize = 24;

type Member<'a> = (Place, &'a Contender);

/// Settles the first pairs of the bracket of this score, in the order of the Dutch system.
pub fn thin(draft: &mut Draft, score: Points) {
    let members: Vec<Member> = draft.open_down_to(score).collect();
    let mut census = Census::default();
    members.iter().for_each(|(_, contender)| *census.count_of(contender) += 1);
    let (movers, mut residents): (Vec<Member>, Vec<Member>) =
        members.into_iter().partition(|(_, contender)| contender.score > score);
    pair_off(draft, &mut census, &movers, &mut residents);
    let mut bottom_half = residents.split_off(residents.len() / 2);
    pair_off(draft, &mut census, &residents, &mut bottom_half);
}

/// Gives each of `highs` in turn the first of the `lows` that suit it best.
fn pair_off(draft: &mut Draft, census: &mut Census, highs: &[Member], lows: &mut Vec<Member>) {
    for &(place, high) in highs {
        if census.total() <= THIN_ENOUGH {
            return;
        }
        let mut choices = lows.clone();
        choices.retain(|(_, low)| high.may_meet(low));
        choices.sort_by_cached_key(|(_, low)| drawbacks(census, high, low));
        if let Some((mate, low)) = choices.into_iter().find(|&(mate, _)| draft.settle(place, mate))
        {
            *census = census.without(high, low);
            lows.retain(|&(other, _)| other != mate);
        }
    }
}

/// The clashes of colours that the bracket would end with, the strong ones among them, and
/// whether `low` would float up again.
fn drawbacks(census: &Census, high: &Contender, low: &Contender) -> (usize, usize, [bool; 2]) {
    let clash = high.colours.clash(&low.colours);
    let (clashes, strong_clashes) = census.without(high, low).fewest_clashes();
    (
        clashes + usize::from(clash.is_some()),
        strong_clashes + usize::from(clash > Some(Strength::Mild)),
        low.floats.map(|float| high.score > low.score && float == Some(Float::Up)),
    )
}

/// How many open players of a bracket want each colour.
#[derive(Clone, Copy, Default)]
struct Census {
    white: Demand,
    black: Demand,
    indifferent: usize,
}

#[derive(Clone, Copy, Default)]
struct Demand {
    mild: usize,
    strong: usize,
}

impl Census {
    fn count_of(&mut self, contender: &Contender) -> &mut usize {
        let Some((colour, strength)) = contender.colours.preference() else {
            return &mut self.indifferent;
        };
        let demand = if colour == Colour::White { &mut self.white } else { &mut self.black };
        if strength == Strength::Mild { &mut demand.mild } else { &mut demand.strong }
    }

    fn without(mut self, one: &Contender, other: &Contender) -> Self {
        *self.count_of(one) -= 1;
        *self.count_of(other) -= 1;
        self
    }

    fn total(&self) -> usize {
        self.white.total() + self.black.total() + self.indifferent
    }

    /// The pairs that must want the same colour, and those of them with no mild wish to give way.
    fn fewest_clashes(&self) -> (usize, usize) {
        let most = if self.white.total() > self.black.total() { self.white } else { self.black };
        let clashes = most.total().saturating_sub(self.total().div_ceil(2));
        (clashes, clashes.saturating_sub(most.mild))
    }
}

impl Demand {
    fn total(self) -> usize {
        self.mild + self.strong
    }
}
