//! What a hand can make, at a glance: each suit adds to the log odds of each component.

use arrayvec::ArrayVec;
use strum::VariantArray;

use super::weights::{HIGH_BID, ODDS, RIVALRY, Weights, logistic};
use super::{Bidder, Plan};
use crate::games::ulti::{Cards, Component, Contract, RuleSet, Suit, Tricks};

pub const COMPONENTS: usize = Component::VARIANTS.len();
/// What kontras are expected to add to a component that is won, and to one that is lost.
const DOUBLED_WIN: f32 = 0.15;
const DOUBLED_LOSS: f32 = 0.65;
/// Defenders who see the cards get as many tries, in effect.
const TRIES_WHEN_OPEN: i32 = 3;

/// The weights that add up to the log odds, each as its row and the first component's column.
pub fn terms(hand: Cards, talon: Cards, trump: Option<Suit>) -> [(usize, usize); 5] {
    let [a, b, c, d] = Suit::ALL.map(|suit| {
        let pattern = usize::from(hand.patterns()[suit as usize]);
        (ODDS + pattern, if trump == Some(suit) { COMPONENTS } else { 0 })
    });
    [a, b, c, d, (ODDS + 256 + (talon.points() as usize / 10).min(2), 0)]
}

/// Whether a hand has the cards without which a component can't be won.
pub fn can_win(component: Component, hand: Cards, trump: Option<Suit>) -> bool {
    let married = |suit: Suit| hand.holds(suit.marriage());
    match (component, trump) {
        (Component::Betli | Component::NtDurchmars, _) => trump.is_none(),
        (_, None) => false,
        (Component::Ulti, Some(trump)) => hand.holds(trump.seven()),
        (Component::Forty, Some(trump)) => married(trump),
        (Component::Twenty, Some(trump)) => {
            Suit::ALL.into_iter().any(|it| it != trump && married(it))
        }
        _ => true,
    }
}

/// The declarer's chance of winning each component.
pub fn chances(
    weights: &Weights,
    hand: Cards,
    talon: Cards,
    trump: Option<Suit>,
) -> [f32; COMPONENTS] {
    let mut odds = [0.0; COMPONENTS];
    for (row, column) in terms(hand, talon, trump) {
        odds.iter_mut().zip(&weights.rows[row][column..]).for_each(|(sum, term)| *sum += term);
    }
    for (odds, &component) in odds.iter_mut().zip(Component::VARIANTS) {
        *odds = if can_win(component, hand, trump) { logistic(*odds) } else { 0.0 };
    }
    odds
}

/// What a playout without kontras says that each defender will pay.
pub fn payment(end: &Tricks) -> f32 {
    let contract = end.contract;
    let mut paid = end.payments(&[])[end.declarer] as f32 / 2.0;
    if contract.rules == RuleSet::Standard {
        for component in contract.components() {
            let share = if end.has_won(component) { DOUBLED_WIN } else { -DOUBLED_LOSS };
            paid += share * contract.worth(component) as f32;
        }
    }
    // The policy makes less of open cards than a real defender does.
    if contract.open && paid < 0.0 { 2.0 * paid } else { paid }
}

/// The row and column of the chance that a player outbids a contract. In the next column is what
/// the deal then brings the bidder.
pub fn rivalry(contract: Contract) -> (usize, usize) {
    (RIVALRY + (contract.value() as usize).min(HIGH_BID), 2 * contract.rules as usize)
}

/// What a seat can expect of a bid that some `rivals` may still outbid.
#[derive(Clone, Copy)]
pub struct Contest {
    stands: f32,
    otherwise: f32,
}

impl Contest {
    pub fn over(weights: &Weights, contract: Contract, rivals: i32) -> Self {
        let (row, column) = rivalry(contract);
        let row = &weights.rows[row];
        Self { stands: (1.0 - row[column]).powi(rivals), otherwise: row[column + 1] }
    }

    /// The tuner's players take the talon on a rough guess, and more often than is wise. So a real
    /// rival counts as half of one, and is not expected to come to the rescue.
    pub fn among_careful_players(self) -> Self {
        Self { stands: self.stands.sqrt(), otherwise: self.otherwise.min(0.0) }
    }

    pub fn gain(self, if_it_stands: f32) -> f32 {
        self.stands * if_it_stands + (1.0 - self.stands) * self.otherwise
    }
}

/// A contract that may be bid, made ready to be valued many times.
struct Offer {
    contract: Contract,
    contest: Contest,
    /// Each component, with what winning it brings and what losing it costs.
    stakes: ArrayVec<(Component, f32, f32), COMPONENTS>,
}

impl Offer {
    fn new(weights: &Weights, contract: Contract) -> Self {
        let stake = |component| {
            let worth = 2.0 * contract.worth(component) as f32;
            let (win, loss) = match (contract.rules, component) {
                (RuleSet::Simple, _) => (1.0, 1.0),
                (_, Component::Ulti) => (1.0 + DOUBLED_WIN, 2.0 + DOUBLED_LOSS),
                _ => (1.0 + DOUBLED_WIN, 1.0 + DOUBLED_LOSS),
            };
            (component, win * worth, loss * worth)
        };
        let stakes = contract.components().map(stake).collect();
        Self { contract, contest: Contest::over(weights, contract, 2), stakes }
    }

    fn gain(&self, chances: &[f32; COMPONENTS]) -> f32 {
        let gains = self.stakes.iter().map(|&(component, win, loss)| {
            let closed = chances[component as usize];
            let chance = if self.contract.open { closed.powi(TRIES_WHEN_OPEN) } else { closed };
            chance * win - (1.0 - chance) * loss
        });
        self.contest.gain(gains.sum())
    }
}

/// Finds the plans that the odds favour.
pub struct Planner<'a> {
    weights: &'a Weights,
    offers: Vec<Offer>,
}

impl<'a> Planner<'a> {
    pub fn new(weights: &'a Weights, bidder: &Bidder) -> Self {
        let all = Contract::all(bidder.rules).iter().copied();
        let higher = all.filter(|it| bidder.above.is_none_or(|above| it.outranks(above)));
        Self { weights, offers: higher.map(|contract| Offer::new(weights, contract)).collect() }
    }

    pub fn best(&self, twelve: Cards) -> Option<(Plan, f32)> {
        self.plans(twelve, None, 0.0).first().copied()
    }

    /// The plans for twelve cards, or for ten and their talon, that gain at most `slack` less than
    /// the best. Each comes with its gain, and the best is first.
    pub fn plans(&self, hand: Cards, laid: Option<Cards>, slack: f32) -> Vec<(Plan, f32)> {
        let (mut plans, mut floor) = (Vec::new(), f32::MIN);
        // Hearts are always tried, since the highest contracts are red.
        let may_be_trumps = |&suit: &Suit| suit == Suit::Hearts || (hand & suit.cards()).len() >= 3;
        for trump in Suit::ALL.into_iter().filter(may_be_trumps).map(Some).chain([None]) {
            let rate = |talon| (talon, chances(self.weights, hand - talon, talon, trump));
            let rated: Vec<_> = match laid {
                Some(talon) => vec![rate(talon)],
                None => discards(hand, trump).map(rate).collect(),
            };
            let at_best = rated.iter().fold([0.0_f32; COMPONENTS], |best, (_, chances)| {
                std::array::from_fn(|component| best[component].max(chances[component]))
            });
            for offer in self.offers.iter().filter(|offer| fits(offer.contract, trump)) {
                if offer.gain(&at_best) < floor {
                    continue;
                }
                for &(talon, chances) in &rated {
                    let gain = offer.gain(&chances);
                    if gain > floor {
                        plans.push((Plan { contract: offer.contract, trump, talon }, gain));
                        floor = floor.max(gain - slack);
                    }
                }
            }
        }
        plans.retain(|&(_, gain)| gain >= floor);
        plans.sort_by(|one, other| other.1.total_cmp(&one.1));
        plans
    }
}

fn fits(contract: Contract, trump: Option<Suit>) -> bool {
    match trump {
        Some(trump) => contract.has_trumps() && contract.red == (trump == Suit::Hearts),
        None => !contract.has_trumps(),
    }
}

/// Every pair of cards that are not trumps. A hand has at least four such cards.
fn discards(twelve: Cards, trump: Option<Suit>) -> impl Iterator<Item = Cards> {
    let spare = twelve - trump.map_or(Cards::NONE, Suit::cards);
    spare.iter().flat_map(move |first| {
        let earlier = spare.iter().take_while(move |&second| second < first);
        earlier.map(move |second| Cards::from(first) | second)
    })
}
