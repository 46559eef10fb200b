//! What each side has achieved in a deal.

use serde::Serialize;
use utoipa::ToSchema;

use super::tricks::{Trick, Tricks, next};
use super::{Cards, Component, RuleSet, Suit};
use crate::rules::Seat;

/// A defender's doubling of a component.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
pub struct Kontra {
    pub component: Component,
    /// The seat that called it.
    #[schema(value_type = u32)]
    pub seat: Seat,
    /// 2, or 4 after a rekontra.
    pub multiplier: i64,
}

/// The king and over of one suit, in one hand when play starts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
pub struct Marriage {
    #[schema(value_type = u32)]
    pub seat: Seat,
    /// 40 in trumps, else 20.
    pub value: u32,
}

impl Tricks {
    fn marriage_values(&self, seat: Seat) -> impl Iterator<Item = u32> {
        let held =
            Suit::ALL.into_iter().filter(move |suit| self.dealt[seat].holds(suit.marriage()));
        held.filter_map(|suit| Some(if self.trump? == suit { 40 } else { 20 }))
    }

    /// By seat and value, so that their order tells nothing of their suits.
    pub fn marriages(&self) -> Vec<Marriage> {
        let of = |seat| self.marriage_values(seat).map(move |value| Marriage { seat, value });
        let mut marriages: Vec<Marriage> = (0..3).flat_map(of).collect();
        marriages.sort_by_key(|marriage| (marriage.seat, std::cmp::Reverse(marriage.value)));
        marriages
    }

    fn tenth_trick(&self) -> Option<Trick> {
        self.last_trick.filter(|_| self.completed() == 10)
    }

    /// What is in each seat's tricks, with ten for the tenth. Without trumps there are no points.
    pub fn card_points(&self) -> [u32; 3] {
        let last = self.tenth_trick().and_then(|trick| trick.best(self.trump)).map(|best| best.0);
        let points = |seat: Seat| self.taken[seat].points() + 10 * u32::from(last == Some(seat));
        [0, 1, 2].map(|seat| self.trump.map_or(0, |_| points(seat)))
    }

    pub(super) fn defenders(&self) -> [Seat; 2] {
        [next(self.declarer), next(next(self.declarer))]
    }

    /// The declarer's total, and the defenders'.
    pub fn totals(&self) -> [u32; 2] {
        let (points, won) = (self.card_points(), self.won());
        let total = |side: &[Seat]| {
            let scores_marriages = side.iter().any(|&seat| won[seat] > 0);
            let marriages =
                |seat| self.marriage_values(seat).filter(|_| scores_marriages).sum::<u32>();
            side.iter().map(|&seat| points[seat] + marriages(seat)).sum::<u32>()
        };
        let talon = self.trump.map_or(0, |_| self.talon.points());
        [total(&[self.declarer]), total(&self.defenders()) + talon]
    }

    /// Who played the trump seven in the tenth trick, and whether it won.
    fn final_seven(&self) -> Option<(Seat, bool)> {
        let (trick, seven) = (self.tenth_trick()?, self.trump?.seven());
        let play = trick.plays().find(|&(_, card)| card == seven)?;
        Some((play.0, trick.best(self.trump) == Some(play)))
    }

    pub fn has_won(&self, component: Component) -> bool {
        let married = |value| self.marriage_values(self.declarer).any(|held| held == value);
        let points = || self.card_points()[self.declarer];
        match component {
            Component::Game => matches!(self.totals(), [declarer, others] if declarer > others),
            Component::Forty => married(40) && points() >= 60,
            Component::Twenty => married(20) && points() >= 80,
            Component::Aces => self.taken[self.declarer].holds(Cards::ACES),
            Component::Ulti => self.final_seven() == Some((self.declarer, true)),
            Component::Betli => self.won()[self.declarer] == 0,
            Component::Durchmars | Component::NtDurchmars => self.won()[self.declarer] == 10,
        }
    }

    pub(super) fn is_standard(&self) -> bool {
        self.contract.rules == RuleSet::Standard
    }

    /// Whether the payment for the game is doubled.
    pub fn has_silent_hundred(&self) -> bool {
        self.is_standard()
            && self.contract.contains(Component::Game)
            && self.totals().iter().any(|&total| total >= 100)
    }

    /// What each defender pays the declarer for a trump seven that nobody had announced.
    pub fn silent_ulti(&self) -> i64 {
        let applies = self.is_standard() && !self.contract.bids(Component::Ulti);
        let Some((seat, won)) = self.final_seven().filter(|_| applies) else { return 0 };
        let for_its_side = if won { 2 } else { -4 } * if self.contract.red { 2 } else { 1 };
        if seat == self.declarer { for_its_side } else { -for_its_side }
    }
}
