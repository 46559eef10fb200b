//! A bracket is the *residents*, who have one score, and the *movers*, who have more but found
//! no opponent above. Those of them who find none here *float* down to the next bracket.

use super::draft::{Draft, Place};
use super::matching::Matching;
use super::quality;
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
    quality::ask_for(&mut bracket.matching, draft, score);
    bracket.matching.solve();
    bracket.pair_movers();
    bracket.pair_remainder();
    bracket.matching.copy_to(draft);
    draft.settle_down_to(score);
}

struct Bracket {
    movers: Vec<Place>,
    residents: Vec<Place>,
    matching: Matching,
}

impl Bracket {
    fn new(draft: &Draft, score: Points) -> Self {
        let size = draft.open_down_to(score).count();
        let in_view = draft.open().take(size + LOOK_AHEAD).skip(size.saturating_sub(MOST_MEMBERS));
        let matching = Matching::new(draft, in_view);
        let (mut movers, mut residents) = (Vec::new(), Vec::new());
        for (place, member) in draft.open_down_to(score).filter(|&(place, _)| matching.has(place)) {
            let group = if member.score > score { &mut movers } else { &mut residents };
            group.push(place);
        }
        Self { movers, residents, matching }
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

    /// The top half meets the bottom half in order (4.2).
    fn pair_remainder(&mut self) {
        self.residents.retain(|&place| !self.movers.contains(&self.matching.mate(place)));
        self.exchange_little();
        for leader in self.leaders() {
            self.matching.grant_wish(leader, |mate| mate);
            self.matching.fix(leader);
        }
    }

    /// Exchanges as few players between the halves as the criteria allow, and those nearest to
    /// the middle (4.3).
    fn exchange_little(&mut self) {
        let (top, bottom) = self.residents.split_at(self.leaders().len());
        let number = |place| self.residents.binary_search(&place).ok();
        let leader = |high, low| number(low).and(number(high));
        self.matching.minimise(|high, low| u32::from(leader(high, low) >= Some(top.len())));
        self.matching.minimise(|high, low| leader(high, low).unwrap_or(0) as u32);
        self.matching.solve();
        if self.leaders() == top {
            return;
        }
        let leads = |place, mate| mate > place && number(mate).is_some();
        for &place in top.iter().rev() {
            self.matching.grant_wish(place, |mate| usize::from(leads(place, mate)));
        }
        for &place in bottom {
            self.matching.grant_wish(place, |mate| usize::from(!leads(place, mate)));
        }
    }

    /// The higher of each pair of residents.
    fn leaders(&self) -> Vec<Place> {
        let leads = |&place: &Place| {
            let mate = self.matching.mate(place);
            mate > place && self.residents.contains(&mate)
        };
        self.residents.iter().copied().filter(leads).collect()
    }
}
