//! What makes one pairing of a bracket better than another: criteria C6 to C21 (2.4). C10 and C11
//! are left out, since they concern an exception to the rules of colours that we never make.

use super::colours::Strength;
use super::contender::{Contender, Float};
use super::draft::Draft;
use super::matching::Matching;
use crate::crosstable::Points;

/// Gives the matching the criteria for the bracket of this score.
pub fn ask_for(matching: &mut Matching, draft: &Draft, score: Points) {
    let mut criteria = Criteria { matching, draft, score };
    criteria.few_floaters();
    criteria.bye_to_one_who_has_played();
    criteria.wanted_colours();
    criteria.no_repeated_floats();
}

struct Criteria<'a> {
    matching: &'a mut Matching,
    draft: &'a Draft<'a>,
    score: Points,
}

impl Criteria<'_> {
    fn minimise(&mut self, cost: impl Fn(Pair) -> Option<u32>) {
        let pair = |high, low| Some(Pair { high: self.draft.at(high)?, low: self.draft.at(low) });
        self.matching.minimise(|high, low| pair(high, low).and_then(&cost).unwrap_or(0));
    }

    /// C6 to C8: few floaters with low scores, from this bracket and then from the next.
    fn few_floaters(&mut self) {
        let score = self.score;
        // Two movers are paired only as a last resort.
        self.minimise(|pair| (pair.low?.score > score).then_some(1));
        let scores = self.draft.open().filter_map(|place| Some(self.draft.at(place)?.score));
        let next_score = scores.filter(|&lower| lower < score).max();
        for score in [score].into_iter().chain(next_score) {
            self.minimise(|pair| pair.floater_from(score).map(|_| 1));
            self.minimise(|pair| pair.floater_from(score).map(|floater| lead(floater, score)));
        }
    }

    /// C9, which holds in a bracket whose only floater gets the bye.
    fn bye_to_one_who_has_played(&mut self) {
        let (draft, score) = (self.draft, self.score);
        if draft.bye().is_none_or(|bye| bye.score < score) {
            return;
        }
        self.matching.solve();
        let members = draft.open_down_to(score).filter(|&(place, _)| self.matching.has(place));
        let mut mates = members.map(|(place, _)| draft.at(self.matching.mate(place)));
        if mates.all(|mate| mate.is_none_or(|mate| mate.score >= score)) {
            self.minimise(|pair| pair.low.is_none().then_some(pair.high.unplayed_games as u32));
        }
    }

    /// C12 and C13.
    fn wanted_colours(&mut self) {
        let score = self.score;
        let clash = |pair: Pair| pair.resident(score)?.colours.clash(&pair.high.colours);
        self.minimise(|pair| clash(pair).map(|_| 1));
        self.minimise(|pair| (clash(pair)? >= Strength::Strong).then_some(1));
    }

    /// C14 to C17 count the residents who float again, and C18 to C21 weigh the gaps in score.
    fn no_repeated_floats(&mut self) {
        let score = self.score;
        for ago in 0..2 {
            self.minimise(|pair| (pair.floats_down_again(score, ago)? == 0).then_some(1));
            self.minimise(|pair| pair.floats_up_again(score, ago).map(|_| 1));
        }
        for ago in 0..2 {
            self.minimise(|pair| pair.floats_down_again(score, ago));
            self.minimise(|pair| pair.floats_up_again(score, ago));
        }
    }
}

/// Two who could be paired. `low` is `None` for the bye.
struct Pair<'a> {
    high: &'a Contender,
    low: Option<&'a Contender>,
}

impl Pair<'_> {
    /// The higher player, if the pair makes it float out of the bracket of this score.
    fn floater_from(&self, score: Points) -> Option<&Contender> {
        let crosses = self.high.score >= score && self.low.is_none_or(|low| low.score < score);
        crosses.then_some(self.high)
    }

    /// The lower player, if the pair is made in the bracket of this score.
    fn resident(&self, score: Points) -> Option<&Contender> {
        self.low.filter(|low| low.score == score)
    }

    /// The floater's lead, if it also floated down `ago` rounds before the last.
    fn floats_down_again(&self, score: Points, ago: usize) -> Option<u32> {
        let floater = self.floater_from(score)?;
        (floater.floats[ago] == Some(Float::Down)).then(|| lead(floater, score))
    }

    /// The mover's lead, if its opponent also floated up `ago` rounds before the last.
    fn floats_up_again(&self, score: Points, ago: usize) -> Option<u32> {
        let is_again = self.resident(score)?.floats[ago] == Some(Float::Up);
        (is_again && self.high.score > score).then(|| lead(self.high, score))
    }
}

/// Half points above a score, squared, so that one wide gap costs more than two narrow ones.
fn lead(contender: &Contender, score: Points) -> u32 {
    (contender.score.0 - score.0).div_ceil(Points::DRAW.0).saturating_pow(2)
}
