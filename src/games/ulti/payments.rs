//! Who pays whom for a deal.

use serde::Serialize;
use utoipa::ToSchema;

use super::{Component, Kontra, Tricks};
use crate::rules::Seat;

/// One payment between the declarer and a defender: `payer` pays `payee` `value * multiplier`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
pub struct SettlementLine {
    pub item: SettlementItem,
    /// After red and open.
    pub value: i64,
    /// From a kontra, a rekontra and a silent 100; else 1.
    pub multiplier: i64,
    #[schema(value_type = u32)]
    pub payer: Seat,
    #[schema(value_type = u32)]
    pub payee: Seat,
}

/// What is paid for: a component, the extra cost of a failed ulti, or a silent ulti.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum SettlementItem {
    Game,
    #[serde(rename = "40-100")]
    Forty,
    #[serde(rename = "20-100")]
    Twenty,
    Ulti,
    Aces,
    Durchmars,
    Betli,
    #[serde(rename = "nt-durchmars")]
    NtDurchmars,
    FailedUlti,
    SilentUlti,
}

impl From<Component> for SettlementItem {
    fn from(component: Component) -> Self {
        match component {
            Component::Game => Self::Game,
            Component::Forty => Self::Forty,
            Component::Twenty => Self::Twenty,
            Component::Ulti => Self::Ulti,
            Component::Aces => Self::Aces,
            Component::Durchmars => Self::Durchmars,
            Component::Betli => Self::Betli,
            Component::NtDurchmars => Self::NtDurchmars,
        }
    }
}

impl Tricks {
    pub fn lines(&self, kontras: &[Kontra]) -> Vec<SettlementLine> {
        let mut lines = Vec::new();
        self.settle(kontras, |line| lines.push(line));
        lines
    }

    /// Each seat's gain.
    pub fn payments(&self, kontras: &[Kontra]) -> [i64; 3] {
        let mut payments = [0; 3];
        self.settle(kontras, |SettlementLine { value, multiplier, payer, payee, .. }| {
            payments[payer] -= value * multiplier;
            payments[payee] += value * multiplier;
        });
        payments
    }

    /// Hands over each line, with no list in between: a bot settles thousands of deals for a move.
    fn settle(&self, kontras: &[Kontra], mut pay: impl FnMut(SettlementLine)) {
        let (declarer, defenders) = (self.declarer, self.defenders());
        let mut charge = |item, value, multipliers: [i64; 2], won| {
            for (defender, multiplier) in defenders.into_iter().zip(multipliers) {
                let (payer, payee) = if won { (defender, declarer) } else { (declarer, defender) };
                pay(SettlementLine { item, value, multiplier, payer, payee });
            }
        };
        for component in self.contract.components() {
            let (value, won) = (self.contract.worth(component), self.has_won(component));
            let multipliers = defenders.map(|seat| self.multiplier(component, seat, kontras));
            charge(component.into(), value, multipliers, won);
            if component == Component::Ulti && !won && self.is_standard() {
                charge(SettlementItem::FailedUlti, value, [1, 1], false);
            }
        }
        let silent = self.silent_ulti();
        if silent != 0 {
            charge(SettlementItem::SilentUlti, silent.abs(), [1, 1], silent > 0);
        }
    }

    fn multiplier(&self, component: Component, defender: Seat, kontras: &[Kontra]) -> i64 {
        let binds = |kontra: &&Kontra| {
            kontra.component == component && (self.trump.is_some() || kontra.seat == defender)
        };
        let called = kontras.iter().find(binds).map_or(1, |kontra| kontra.multiplier);
        if component == Component::Game && self.has_silent_hundred() { 2 * called } else { called }
    }
}
