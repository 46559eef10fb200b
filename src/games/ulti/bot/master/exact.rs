//! The result of a deal when everyone sees all the cards and plays perfectly.

use crate::games::ulti::{Card, Cards, Kontra, Tricks};

pub struct Solver<'a> {
    pub kontras: &'a [Kontra],
    /// How many more it may search.
    pub positions: usize,
}

impl Solver<'_> {
    /// The declarer's gain, or none if the positions run out. A deal has few results, so it asks
    /// of one after another whether the declarer can reach it.
    pub fn solve(&mut self, deal: &Tricks) -> Option<i64> {
        let (mut least, mut most, mut target) = (i64::MIN, i64::MAX, 0);
        while least < most {
            let bound = self.bound(deal, target)?;
            if bound >= target {
                (least, target) = (bound, bound + 1);
            } else {
                (most, target) = (bound, bound);
            }
        }
        Some(least)
    }

    /// If this reaches the target, the declarer gains at least as much. If not, at most as much.
    fn bound(&mut self, deal: &Tricks, target: i64) -> Option<i64> {
        self.positions = self.positions.checked_sub(1)?;
        if deal.trick.lead().is_none() && deal.is_over() {
            return Some(deal.payments(self.kontras)[deal.declarer]);
        }
        let (declares, playable) = (deal.turn() == deal.declarer, deal.playable());
        let mut best = None;
        for card in playable.iter().filter(|&card| !has_twin(deal, card, playable)) {
            let mut after = *deal;
            after.play(card);
            let bound = self.bound(&after, target)?;
            if (bound >= target) == declares {
                return Some(bound);
            }
            let better = if declares { i64::max } else { i64::min };
            best = Some(best.map_or(bound, |best| better(best, bound)));
        }
        best
    }
}

/// Whether a higher card would do just the same: neither counts, and no other lies between them.
fn has_twin(deal: &Tricks, card: Card, playable: Cards) -> bool {
    let with_trumps = deal.trump.is_some();
    let special = deal.trump.map_or(Cards::NONE, |trump| Cards::ACES | Cards::TENS | trump.seven());
    let higher = card.betters(with_trumps);
    let mut twins = ((higher & playable) - special).iter();
    !special.holds(card)
        && twins.any(|twin| {
            let on_table: Cards = deal.trick.plays().map(|(_, card)| card).collect();
            let live = deal.hands.iter().fold(on_table, |live, &hand| live | hand);
            ((higher - twin.betters(with_trumps) - twin) & live).is_empty()
        })
}
