//! Who stands where.

use std::cmp::Ordering;

use super::{Crosstable, Format, Player, Points, TieBreaks, knockout, tie_breaks};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Standing {
    /// From 1. Equals share it: 1, 1, 3.
    pub rank: u32,
    pub player: Player,
    pub points: Points,
    pub tie_breaks: TieBreaks,
}

impl Crosstable {
    /// The best first, and equals by start number. They hold at any moment, also within a round.
    pub fn standings(&self) -> Vec<Standing> {
        let cards = self.scorecards();
        let tie_breaks = tie_breaks::of_all(self.plan.format, &cards);
        let unranked = cards.iter().zip(tie_breaks).map(|(card, tie_breaks)| Standing {
            rank: 1,
            player: card.player,
            points: card.points(),
            tie_breaks,
        });
        if self.plan.format == Format::Knockout {
            let progress = knockout::progress(self);
            ranked(unranked.collect(), |standing| progress[standing.player])
        } else {
            ranked(unranked.collect(), |standing| (standing.points, standing.tie_breaks))
        }
    }
}

fn ranked<M: PartialOrd>(mut all: Vec<Standing>, merit: impl Fn(&Standing) -> M) -> Vec<Standing> {
    all.sort_by(|one, other| merit(other).partial_cmp(&merit(one)).unwrap_or(Ordering::Equal));
    for index in 1..all.len() {
        let is_tied = merit(&all[index]) == merit(&all[index - 1]);
        all[index].rank = if is_tied { all[index - 1].rank } else { index as u32 + 1 };
    }
    all
}
