//! The play of the cards, once the contract and the trumps are known.

use super::{Card, Cards, Component, Contract, Suit};
use crate::rules::Seat;

pub fn next(seat: Seat) -> Seat {
    (seat + 1) % 3
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Trick {
    leader: Seat,
    cards: [Option<Card>; 3],
}

impl Trick {
    pub fn led_by(leader: Seat) -> Self {
        Self { leader, cards: [None; 3] }
    }

    pub fn plays(self) -> impl Iterator<Item = (Seat, Card)> {
        (self.leader..).map(|seat| seat % 3).zip(self.cards.into_iter().flatten())
    }

    pub fn lead(self) -> Option<Card> {
        self.cards[0]
    }

    pub(super) fn len(self) -> usize {
        self.cards.iter().flatten().count()
    }

    pub fn add(&mut self, card: Card) {
        if let Some(free) = self.cards.iter_mut().find(|place| place.is_none()) {
            *free = Some(card);
        }
    }

    /// The play that is winning so far.
    #[inline]
    pub fn best(self, trump: Option<Suit>) -> Option<(Seat, Card)> {
        let mut best = (0, self.lead()?);
        for place in 1..3 {
            if let Some(card) = self.cards[place]
                && beating(best.1, trump).holds(card)
            {
                best = (place, card);
            }
        }
        Some(((self.leader + best.0) % 3, best.1))
    }

    /// The cards of a hand that follow suit, or else trump; and those of them that may be played.
    pub fn duties(self, hand: Cards, trump: Option<Suit>) -> (Cards, Cards) {
        let Some((lead, (_, best))) = self.lead().zip(self.best(trump)) else {
            return (hand, hand);
        };
        let trumps = trump.map_or(Cards::NONE, Suit::cards);
        let candidates = (hand & lead.suit().cards()).or(hand & trumps).or(hand);
        (candidates, (candidates & beating(best, trump)).or(candidates))
    }
}

/// The cards that would take a trick from this one.
#[inline]
pub(super) fn beating(card: Card, trump: Option<Suit>) -> Cards {
    let ruffs = trump.filter(|&trump| trump != card.suit()).map_or(Cards::NONE, Suit::cards);
    card.betters(trump.is_some()) | ruffs
}

#[derive(Debug, Clone, Copy)]
pub struct Tricks {
    pub contract: Contract,
    pub declarer: Seat,
    pub trump: Option<Suit>,
    /// The hands as they were when play started.
    pub dealt: [Cards; 3],
    pub hands: [Cards; 3],
    pub talon: Cards,
    pub trick: Trick,
    pub last_trick: Option<Trick>,
    /// The cards in each seat's tricks.
    pub taken: [Cards; 3],
}

impl Tricks {
    pub fn new(
        (contract, declarer): (Contract, Seat),
        trump: Option<Suit>,
        hands: [Cards; 3],
        talon: Cards,
    ) -> Self {
        let (trick, taken) = (Trick::led_by(declarer), [Cards::NONE; 3]);
        Self {
            contract,
            declarer,
            trump,
            dealt: hands,
            hands,
            talon,
            trick,
            last_trick: None,
            taken,
        }
    }

    pub fn turn(&self) -> Seat {
        (self.trick.leader + self.trick.len()) % 3
    }

    pub fn won(&self) -> [u32; 3] {
        self.taken.map(|cards| cards.len() / 3)
    }

    pub fn completed(&self) -> u32 {
        self.won().iter().sum()
    }

    pub fn playable(&self) -> Cards {
        let (_, allowed) = self.trick.duties(self.hands[self.turn()], self.trump);
        let keeps_seven = self.turn() == self.declarer && self.contract.bids(Component::Ulti);
        match self.trump {
            Some(trump) if keeps_seven => (allowed - trump.seven()).or(allowed),
            _ => allowed,
        }
    }

    /// The rule that forbids a card, if one does.
    pub fn check(&self, card: Card) -> Result<(), String> {
        if self.playable().holds(card) {
            return Ok(());
        }
        let hand = self.hands[self.turn()];
        let (candidates, allowed) = self.trick.duties(hand, self.trump);
        let led = self.trick.lead().map(Card::suit);
        Err(match (led, self.trick.best(self.trump)) {
            _ if !hand.holds(card) => format!("you don't hold {card}"),
            (Some(led), _) if !candidates.holds(card) && led.cards().holds(candidates) => {
                format!("you must follow suit: {led} were led")
            }
            _ if !candidates.holds(card) => {
                "you can't follow suit, so you must play a trump".into()
            }
            (_, Some((_, best))) if !allowed.holds(card) => format!("you must beat {best}"),
            _ => "you bid ulti, so you must keep the trump seven as long as you can".into(),
        })
    }

    pub fn play(&mut self, card: Card) {
        let seat = self.turn();
        self.hands[seat] = self.hands[seat] - card;
        self.trick.add(card);
        if self.trick.len() == 3
            && let Some((winner, _)) = self.trick.best(self.trump)
        {
            let cards: Cards = self.trick.plays().map(|(_, card)| card).collect();
            self.taken[winner] = self.taken[winner] | cards;
            self.last_trick = Some(std::mem::replace(&mut self.trick, Trick::led_by(winner)));
        }
    }

    /// After ten tricks, or with the trick that loses a lone betli or durchmars.
    pub fn is_over(&self) -> bool {
        let (completed, won) = (self.completed(), self.won()[self.declarer]);
        let only = |component| self.contract.is_only(component);
        completed == 10
            || (only(Component::Betli) && won > 0)
            || ((only(Component::Durchmars) || only(Component::NtDurchmars)) && won < completed)
    }
}
