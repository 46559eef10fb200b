//! A bracket is the *residents*, who have one score, and the *movers*, who have more but found
//! no opponent above. Those of them who find none here *float* down to the next bracket.

use super::colours::Strength;
use super::contender::{Contender, Float};
use super::draft::{Draft, Place};
use super::matching::Matching;
use super::thinning::THIN_ENOUGH;
use crate::crosstable::Points;

/// How many players below a bracket are matched with it, to see what its choice does to them.
const LOOK_AHEAD: usize = 24;

/// Thinning leaves more than this only if they can't meet, as when all must have White. Then the
/// others keep their mates of the draft, so that the matching stays small.
const MOST_MEMBERS: usize = THIN_ENOUGH + 8;

/// Settles all the pairs that the bracket of this score makes.
pub fn pair(draft: &mut Draft, score: Points) {
    let mut bracket = Bracket::new(draft, score);
    bracket.ask_for_quality(draft);
    bracket.matching.solve();
    bracket.pair_movers();
    bracket.pair_remainder();
    bracket.matching.copy_to(draft);
    draft.settle_down_to(score);
}

struct Bracket {
    score: Points,
    next_score: Option<Points>,
    movers: Vec<Place>,
    residents: Vec<Place>,
    matching: Matching,
}

impl Bracket {
    fn new(draft: &Draft, score: Points) -> Self {
        let size = draft.open_down_to(score).count();
        let next_score = draft.open().nth(size).and_then(|place| Some(draft.at(place)?.score));
        let in_view = draft.open().take(size + LOOK_AHEAD).skip(size.saturating_sub(MOST_MEMBERS));
        let matching = Matching::new(draft, in_view);
        let (mut movers, mut residents) = (Vec::new(), Vec::new());
        for (place, member) in draft.open_down_to(score).filter(|&(place, _)| matching.has(place)) {
            if member.score > score { &mut movers } else { &mut residents }.push(place);
        }
        Self { score, next_score, movers, residents, matching }
    }

    /// Criteria C6 to C21 (2.4), but for C10 and C11, which break the rules of colours.
    fn ask_for_quality(&mut self, draft: &Draft) {
        let (score, next_score) = (self.score, self.next_score.unwrap_or(self.score));
        let mut minimise = |cost: &dyn Fn(&Pair) -> Option<u32>| {
            let pair = |high, low| Some(Pair { high: draft.at(high)?, low: draft.at(low) });
            self.matching
                .minimise(|high, low| pair(high, low).and_then(|it| cost(&it)).unwrap_or(0));
        };
        // Two movers would have met above if they could.
        minimise(&|pair| pair.low.filter(|low| low.score > score).map(|_| 1));
        for score in [score, next_score] {
            minimise(&|pair| pair.floater_from(score).map(|_| 1));
            minimise(&|pair| pair.floater_from(score).map(|floater| lead(floater, score)));
        }
        minimise(&|pair| {
            let bye = pair.floater_from(score).filter(|_| pair.low.is_none())?;
            Some(bye.unplayed_games as u32)
        });
        for strength in [Strength::Mild, Strength::Strong] {
            minimise(&|pair| {
                let clash = pair.resident(score)?.colours.clash(&pair.high.colours)?;
                Some(u32::from(clash >= strength))
            });
        }
        for ago in 0..2 {
            minimise(&|pair| (pair.floats_down_again(score, ago)? == 0).then_some(1));
            minimise(&|pair| pair.floats_up_again(score, ago).map(|_| 1));
        }
        for ago in 0..2 {
            minimise(&|pair| pair.floats_down_again(score, ago));
            minimise(&|pair| pair.floats_up_again(score, ago));
        }
    }

    /// The highest movers stay, and each gets the highest resident that it can (4.2, 4.4).
    fn pair_movers(&mut self) {
        let is_resident = |place| self.residents.binary_search(&place).is_ok();
        for &mover in &self.movers {
            self.matching.grant_wish(mover, |mate| usize::from(!is_resident(mate)));
        }
        for &mover in &self.movers {
            if is_resident(self.matching.mate(mover)) {
                self.matching.grant_wish(mover, |mate| mate);
                self.matching.fix(mover);
            }
        }
    }

    /// The top half meets the bottom half in order, with as little exchange between the halves as
    /// the criteria allow (4.2, 4.3).
    fn pair_remainder(&mut self) {
        let mut rest = self.residents.clone();
        rest.retain(|&resident| !self.movers.contains(&self.matching.mate(resident)));
        let number = |place| rest.binary_search(&place).ok();
        let leads = |place, mate| mate > place && number(mate).is_some();
        let leaders = |matching: &Matching| -> Vec<Place> {
            rest.iter().copied().filter(|&place| leads(place, matching.mate(place))).collect()
        };
        let (top, bottom) = rest.split_at(leaders(&self.matching).len());
        let leaders_number = |high, low| number(low).and(number(high));
        let matching = &mut self.matching;
        matching.minimise(|high, low| u32::from(leaders_number(high, low) >= Some(top.len())));
        matching.minimise(|high, low| leaders_number(high, low).unwrap_or(0) as u32);
        matching.solve();
        if leaders(matching) != top {
            for &place in top.iter().rev() {
                matching.grant_wish(place, |mate| usize::from(leads(place, mate)));
            }
            for &place in bottom {
                matching.grant_wish(place, |mate| usize::from(!leads(place, mate)));
            }
        }
        for leader in leaders(matching) {
            matching.grant_wish(leader, |mate| mate);
            matching.fix(leader);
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
