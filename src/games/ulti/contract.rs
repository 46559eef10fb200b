//! What can be bid, what it is worth, and what outbids what.

use std::fmt;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use strum::VariantArray;
use utoipa::ToSchema;

/// A rule set of ulti. `standard` adds kontra, silent bonuses and a few more contracts.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema, strum::Display,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[schema(as = UltiRules)]
pub enum RuleSet {
    #[default]
    Simple,
    Standard,
}

/// A part of a contract, which is won or lost on its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema, strum::Display, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Component {
    Game,
    #[serde(rename = "40-100")]
    #[strum(to_string = "40-100")]
    Forty,
    #[serde(rename = "20-100")]
    #[strum(to_string = "20-100")]
    Twenty,
    Ulti,
    Aces,
    Durchmars,
    Betli,
    NtDurchmars,
}

use Component::{Aces, Betli, Durchmars, Forty, Game, NtDurchmars, Twenty, Ulti};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Contract {
    pub rules: RuleSet,
    pub red: bool,
    pub open: bool,
    /// A bit for each component that is bid.
    bid: u8,
}

static CONTRACTS: LazyLock<[Vec<Contract>; 2]> = LazyLock::new(|| {
    [RuleSet::Simple, RuleSet::Standard].map(|rules| {
        let forms = [(false, false), (false, true), (true, false), (true, true)];
        let any = forms.into_iter().flat_map(|(red, open)| {
            (1..=u8::MAX).map(move |bid| Contract { rules, red, open, bid })
        });
        let mut valid: Vec<Contract> = any.filter(|contract| contract.check().is_ok()).collect();
        valid.sort_by_key(|contract| contract.height());
        valid
    })
});

impl Contract {
    pub fn new(
        rules: RuleSet,
        (red, open): (bool, bool),
        components: &[Component],
    ) -> Result<Self, &'static str> {
        let bid = components.iter().fold(0, |bits, &component| bits | 1 << component as u8);
        let contract = Self { rules, red, open, bid };
        contract.check().map(|()| contract)
    }

    /// From the lowest to the highest.
    pub fn all(rules: RuleSet) -> &'static [Self] {
        &CONTRACTS[rules as usize]
    }

    fn check(self) -> Result<(), &'static str> {
        let any = |components: &[Component]| components.iter().any(|&one| self.bids(one));
        let standard = self.rules == RuleSet::Standard;
        Err(if any(&[Game, Betli, NtDurchmars]) && self.bid.count_ones() > 1 {
            "game, betli and nt-durchmars are bid alone"
        } else if self.bids(Forty) && self.bids(Twenty) {
            "40-100 and 20-100 can't be bid together"
        } else if self.bids(Aces) && self.bids(Durchmars) {
            "aces and durchmars can't be bid together"
        } else if self.is_only(Durchmars) && !standard {
            "in the simple rules, durchmars needs another component beside it"
        } else if self.open && !any(&[Betli, Durchmars, NtDurchmars]) {
            "only a betli or a durchmars can be open"
        } else if self.open && self.red && standard && !self.has_trumps() {
            "in the standard rules, a contract without trumps can't be both red and open"
        } else {
            return Ok(());
        })
    }

    pub fn bids(self, component: Component) -> bool {
        self.bid >> component as u8 & 1 == 1
    }

    pub fn is_only(self, component: Component) -> bool {
        self.bid == 1 << component as u8
    }

    pub fn has_trumps(self) -> bool {
        !self.bids(Betli) && !self.bids(NtDurchmars)
    }

    pub fn implies_game(self) -> bool {
        let ulti_or_aces = self.bid & !(1 << Ulti as u8 | 1 << Aces as u8) == 0;
        ulti_or_aces && (self.bids(Ulti) || self.rules == RuleSet::Standard)
    }

    pub fn contains(self, component: Component) -> bool {
        self.bids(component) || (component == Game && self.implies_game())
    }

    fn bid_components(self) -> impl Iterator<Item = Component> {
        Component::VARIANTS.iter().copied().filter(move |&one| self.bids(one))
    }

    /// With an implied game last.
    pub fn components(self) -> impl Iterator<Item = Component> {
        self.bid_components().chain(self.implies_game().then_some(Game))
    }

    /// A component's value after red and open.
    pub fn worth(self, component: Component) -> i64 {
        let plain = match component {
            Game => 1,
            Forty | Aces | Ulti => 4,
            Betli => 5,
            Durchmars | NtDurchmars => 6,
            Twenty => 8,
        };
        let open = match component {
            Betli | NtDurchmars if self.open && self.rules == RuleSet::Standard => 4,
            Betli | NtDurchmars | Durchmars if self.open => 2,
            _ => 1,
        };
        plain * open * if self.red { 2 } else { 1 }
    }

    /// Without an implied game.
    pub fn value(self) -> i64 {
        self.bid_components().map(|component| self.worth(component)).sum()
    }

    /// What ranks are compared by.
    fn height(self) -> (i64, i64, bool) {
        match self.rules {
            RuleSet::Simple => (self.value(), self.red.into(), self.bids(Ulti)),
            RuleSet::Standard => {
                (self.value(), if self.implies_game() { self.worth(Game) } else { 0 }, false)
            }
        }
    }

    pub fn outranks(self, other: Self) -> bool {
        self.height() > other.height()
    }

    pub fn is_highest(self) -> bool {
        Self::all(self.rules).last().is_none_or(|highest| !highest.outranks(self))
    }

    /// From 1. Contracts of one rank can't outbid each other.
    pub fn rank(self) -> usize {
        let ranks = Self::all(self.rules).chunk_by(|one, other| one.height() == other.height());
        ranks.take_while(|rank| self.outranks(rank[0])).count() + 1
    }
}

impl fmt::Display for Contract {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let forms = [(self.red, "red"), (self.open, "open")];
        let forms = forms.into_iter().filter(|&(given, _)| given).map(|(_, word)| word.to_owned());
        let words: Vec<String> =
            forms.chain(self.bid_components().map(|c| c.to_string())).collect();
        out.write_str(&words.join(" "))
    }
}
