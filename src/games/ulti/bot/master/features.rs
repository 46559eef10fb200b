//! What the player on turn knows about each card that it may play, as rows of a network.
//!
//! Nothing here reads another hand, so a playout makes the mistakes that a real player must.

use super::policy::Playout;
use crate::games::ulti::tricks::{beating, next};
use crate::games::ulti::{Card, Cards, Component, Suit, Tricks};

/// With trumps, one for each side on lead and one for each side following. Then one for each side
/// in a betli, and in a durchmars without trumps.
pub const NETWORKS: usize = 8;
const DEAL_ROWS: usize = 73;
const SUIT_ROWS: usize = 64;
const CARD_ROWS: usize = 97;
/// The last row weighs the hidden units.
pub const NETWORK_ROWS: usize = DEAL_ROWS + SUIT_ROWS + CARD_ROWS + 1;

const ACE: u8 = 1;
const TEN: u8 = 2;
const SEVEN: u8 = 128;

/// One of a number of cases: which, and how many there are.
#[derive(Clone, Copy)]
struct Feature(usize, usize);

impl Feature {
    /// A case for each pair of cases.
    fn by(self, other: Self) -> Self {
        Self(self.0 * other.1 + other.0, self.1 * other.1)
    }
}

fn flag(holds: bool) -> Feature {
    Feature(holds.into(), 2)
}

fn up_to(most: usize, number: usize) -> Feature {
    Feature(number.min(most), most + 1)
}

/// The cards in a pattern. A table is faster than `count_ones` without a special instruction.
fn count(pattern: u8) -> usize {
    static COUNTS: [u8; 256] = {
        let (mut counts, mut pattern) = ([0; 256], 0);
        while pattern < 256 {
            counts[pattern] = pattern.count_ones() as u8;
            pattern += 1;
        }
        counts
    };
    COUNTS[usize::from(pattern)].into()
}

/// The row of each feature's case, among the `size` rows from `first` on.
#[inline(always)]
fn rows<const N: usize>(first: usize, size: usize, features: [Feature; N]) -> [usize; N] {
    let (mut rows, mut start) = ([0; N], first);
    for (row, Feature(case, cases)) in rows.iter_mut().zip(features) {
        (*row, start) = (start + case, start + cases);
    }
    debug_assert_eq!(start, first + size);
    rows
}

fn network(deal: &Tricks) -> usize {
    let pair = match deal.trump {
        Some(_) => usize::from(deal.trick.lead().is_some()),
        None => 2 + usize::from(deal.contract.bids(Component::NtDurchmars)),
    };
    2 * pair + usize::from(deal.turn() != deal.declarer)
}

/// Another player, as the one on turn sees it.
struct Other {
    may_hold: [u8; 4],
    is_to_play: bool,
}

/// The deal as the player on turn sees it.
pub struct Sight<'a> {
    deal: &'a Tricks,
    first_row: usize,
    own: [u8; 4],
    unseen: [u8; 4],
    /// For the declarer, in the order of play. For a defender, the declarer and then its partner.
    others: [Other; 2],
    /// The card that is winning the trick, and whether the first of the others played it.
    best: Option<(Card, bool)>,
}

impl<'a> Sight<'a> {
    pub fn of(playout: &'a Playout) -> Self {
        let (deal, seat) = (&playout.deal, playout.deal.turn());
        let talon = if seat == deal.declarer { deal.talon } else { Cards::NONE };
        let unseen = Cards::ALL - playout.played - deal.hands[seat] - talon;
        let first = if seat == deal.declarer { next(seat) } else { deal.declarer };
        let other = |other| Other {
            may_hold: (unseen - playout.lacks(other)).patterns(),
            is_to_play: deal.trick.len() + if other == next(seat) { 1 } else { 2 } < 3,
        };
        Self {
            deal,
            first_row: network(deal) * NETWORK_ROWS,
            own: deal.hands[seat].patterns(),
            unseen: unseen.patterns(),
            others: [other(first), other(3 - seat - first)],
            best: deal.trick.best(deal.trump).map(|(winner, card)| (card, winner == first)),
        }
    }

    pub fn output_row(&self) -> usize {
        self.first_row + NETWORK_ROWS - 1
    }

    fn trumps(&self, patterns: [u8; 4]) -> u8 {
        self.deal.trump.map_or(0, |trump| patterns[trump as usize])
    }

    fn above(&self, card: Card) -> u8 {
        card.betters(self.deal.trump.is_some()).patterns()[card.suit() as usize]
    }

    /// The rows that all its cards share.
    pub fn deal_rows(&self) -> [usize; 11] {
        let (deal, bids) = (self.deal, |component| self.deal.contract.bids(component));
        let (own, unseen) = (self.trumps(self.own), self.trumps(self.unseen));
        let [first, second] = self.others.each_ref().map(|other| self.trumps(other.may_hold) != 0);
        let has_top_trump = own.trailing_zeros() < unseen.trailing_zeros();
        let aims = [Component::Durchmars, Component::Twenty, Component::Forty];
        let on_table: Cards = deal.trick.plays().map(|(_, card)| card).collect();
        let lost = deal.taken[next(deal.declarer)] | deal.taken[next(next(deal.declarer))];
        let seven_counts = if bids(Component::Ulti) { 2 } else { deal.is_standard().into() };
        let features = [
            up_to(8, deal.hands[deal.turn()].len().saturating_sub(2) as usize),
            up_to(3, aims.into_iter().position(bids).unwrap_or(3)),
            flag(bids(Component::Aces)).by(flag(deal.contract.open)),
            up_to(2, seven_counts).by(whereabouts(SEVEN, own, unseen)),
            up_to(2, deal.trick.len()).by(flag(next(deal.turn()) == deal.declarer)),
            up_to(6, count(own)),
            up_to(5, count(unseen)),
            up_to(8, (4 + count(own)).saturating_sub(count(unseen))),
            flag(first).by(flag(second)).by(flag(has_top_trump)),
            up_to(2, on_table.points() as usize / 10).by(flag(self.best.is_some_and(|it| it.1))),
            up_to(4, lost.points() as usize / 10),
        ];
        rows(self.first_row, DEAL_ROWS, features)
    }

    /// The rows that its cards of one suit share.
    pub fn suit_rows(&self, suit: Suit) -> [usize; 6] {
        let (own, unseen) = (self.own[suit as usize], self.unseen[suit as usize]);
        let is_trump = flag(self.deal.trump == Some(suit));
        let [first, second] = self.others.each_ref().map(|it| it.may_hold[suit as usize] != 0);
        let (mut over_top, mut under_bottom, mut shortfall) = (8, 8, 0);
        for card in (self.deal.hands[self.deal.turn()] & suit.cards()).iter() {
            let above = self.above(card);
            let below = count(unseen & !above);
            over_top = over_top.min(count(unseen & above));
            under_bottom = under_bottom.min(below);
            // How far its lower cards fall short of ducking every lead from below.
            shortfall = shortfall.max((below + 1).saturating_sub(count(own & !above)));
        }
        let features = [
            is_trump.by(up_to(4, count(own).saturating_sub(1))),
            is_trump.by(up_to(6, count(unseen))),
            is_trump.by(flag(first)).by(flag(second)),
            is_trump.by(whereabouts(ACE, own, unseen)).by(whereabouts(TEN, own, unseen)),
            up_to(2, over_top).by(up_to(2, under_bottom)),
            up_to(4, shortfall),
        ];
        rows(self.first_row + DEAL_ROWS, SUIT_ROWS, features)
    }

    pub fn card_rows(&self, card: Card) -> [usize; 6] {
        let (suit, trump) = (card.suit() as usize, self.deal.trump);
        let (own, unseen, above) = (self.own[suit], self.unseen[suit], self.above(card));
        let best = match self.best {
            Some((best, _)) if !beating(best, trump).holds(card) => best,
            _ => card,
        };
        let stake = flag(best == card).by(flag(trump.is_some() && card.order(true) < 2));
        let led = self.deal.trick.lead().unwrap_or(card).suit();
        let around = |other: &Other| {
            flag(other.may_hold[suit] & above != 0).by(flag(other.may_hold[suit] & !above != 0))
        };
        let [first, second] = &self.others;
        let features = [
            flag(trump == Some(card.suit())).by(up_to(7, card.order(trump.is_some()).into())),
            up_to(3, count(unseen & above)).by(up_to(3, count(unseen & !above))),
            up_to(2, count(own & above)).by(up_to(2, count(own & !above).saturating_sub(1))),
            stake.by(self.threat(first, led, best)),
            stake.by(self.threat(second, led, best)),
            around(first).by(around(second)),
        ];
        rows(self.first_row + DEAL_ROWS + SUIT_ROWS, CARD_ROWS, features)
    }

    /// How another player might still beat the best card of the trick.
    fn threat(&self, other: &Other, led: Suit, best: Card) -> Feature {
        let beats = beating(best, self.deal.trump).patterns();
        let following = other.may_hold[led as usize];
        let may_trump = self.trumps(other.may_hold) & self.trumps(beats) != 0;
        let case = match following {
            _ if !other.is_to_play => 0,
            _ if following & beats[led as usize] != 0 => 1,
            _ if !may_trump => 2,
            0 => 3,
            _ => 4,
        };
        up_to(4, case)
    }
}

/// Whether a card is out of play, held, or unseen.
fn whereabouts(card: u8, own: u8, unseen: u8) -> Feature {
    up_to(2, usize::from(own & card != 0) + 2 * usize::from(unseen & card != 0))
}
