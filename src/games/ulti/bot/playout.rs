//! Plays a deal out with all cards known, each player looking as far as the end of the trick.

use crate::games::ulti::{Card, Cards, Component, Tricks};
use crate::rules::Seat;

/// What is at stake in the trick that is being played, in card points.
struct Stakes<'a> {
    deal: &'a Tricks,
    /// What it costs the holder to part with each card.
    worth: [[i32; 8]; 4],
    /// What the declarer gains by taking the trick, whatever is in it.
    trick: i32,
    counts_points: bool,
}

fn slot(card: Card) -> (usize, usize) {
    (card.suit() as usize, card.order(true).into())
}

impl<'a> Stakes<'a> {
    fn of(deal: &'a Tricks) -> Self {
        let bids = |component| deal.contract.bids(component);
        let every_trick = bids(Component::Durchmars) || bids(Component::NtDurchmars);
        let trick = match deal.completed() {
            _ if bids(Component::Betli) => -200,
            _ if every_trick => 200,
            9 => 10,
            _ => 1,
        };
        let mut stakes =
            Self { deal, worth: [[0; 8]; 4], trick, counts_points: deal.trump.is_some() };
        let on_table: Cards = deal.trick.plays().map(|(_, card)| card).collect();
        for seat in 0..3 {
            for card in deal.hands[seat].iter() {
                let (suit, place) = slot(card);
                stakes.worth[suit][place] = stakes.worth_of(card, seat, on_table);
            }
        }
        stakes
    }

    fn worth_of(&self, card: Card, seat: Seat, on_table: Cards) -> i32 {
        let deal = self.deal;
        let (own, with_trumps) = (deal.hands[seat], deal.trump.is_some());
        let live = deal.hands.iter().fold(on_table, |all, &hand| all | hand);
        let enemies = if seat == deal.declarer { live - own } else { deal.hands[deal.declarer] };
        let above = (card.betters(with_trumps) & enemies).len() as i32;
        let height = 7 - i32::from(card.order(with_trumps));
        if deal.contract.bids(Component::Betli) {
            // Everyone wants to be rid of high cards, and the declarer most of all.
            let below = (card.suit().cards() & enemies).len() as i32 - above;
            return -height - if seat == deal.declarer { 4 * below } else { 0 };
        }
        let guards = (own & card.suit().cards()).len() as i32 - 1;
        let points = Cards::from(card).points() as i32;
        let is_trump = deal.trump == Some(card.suit());
        let safe_points = match (above, is_trump) {
            (0, true) => points,
            (0, false) => points * 7 / 10,
            _ if guards >= above => points / 2,
            _ => 0,
        };
        let for_ulti = is_trump && deal.contract.bids(Component::Ulti);
        let trump = if for_ulti { 16 } else { 7 * i32::from(is_trump) };
        safe_points + trump + height / 2 + 3 * i32::from(above == 0) + i32::from(guards >= above)
    }

    /// The best card of the player on turn, and what the trick then brings the declarer.
    fn best(&self, deal: &Tricks) -> (Option<Card>, i32) {
        let sign = if deal.turn() == deal.declarer { 1 } else { -1 };
        let mut best = (None, i32::MIN);
        for card in deal.playable().iter() {
            let mut after = *deal;
            after.trick.add(card);
            let rest =
                if after.trick.len() == 3 { self.outcome(&after) } else { self.best(&after).1 };
            let (suit, place) = slot(card);
            let value = sign * rest - self.worth[suit][place];
            if value > best.1 {
                best = (Some(card), value);
            }
        }
        (best.0, best.1.saturating_mul(sign))
    }

    fn outcome(&self, deal: &Tricks) -> i32 {
        let cards: Cards = deal.trick.plays().map(|(_, card)| card).collect();
        let aces =
            if deal.contract.bids(Component::Aces) { 60 * (cards & Cards::ACES).len() } else { 0 };
        let points = if self.counts_points { (cards.points() + aces) as i32 } else { 0 };
        let taken = deal.trick.best(deal.trump).is_some_and(|(seat, _)| seat == deal.declarer);
        if taken { points + self.trick } else { -points - self.trick }
    }
}

pub fn play_out(mut deal: Tricks) -> Tricks {
    while !deal.is_over() {
        let (start, left) = (deal, 3 - deal.trick.len());
        let stakes = Stakes::of(&start);
        for _ in 0..left {
            let Some(card) = stakes.best(&deal).0 else { return deal };
            deal.play(card);
        }
    }
    deal
}

/// What a finished deal brings a seat. Card points and tricks break ties, as a margin of safety.
pub fn gain(deal: &Tricks, kontras: &[crate::games::ulti::Kontra], seat: Seat) -> f64 {
    let margin = match deal.trump {
        Some(_) => f64::from(deal.card_points()[deal.declarer]) / 100.0,
        None => f64::from(deal.completed()) / 100.0,
    };
    deal.payments(kontras)[seat] as f64 + if seat == deal.declarer { margin } else { -margin }
}
