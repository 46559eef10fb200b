//! Texas hold'em, for two to nine players.

mod betting;
mod bot;
mod cards;
mod hand;
mod moves;
mod phh;
mod pots;
mod setup;
mod showdown;
mod stored;
mod text;
mod view;

use std::ops::RangeInclusive;

use rand::seq::SliceRandom;

pub use betting::{Chips, Close, Play, Street};
pub use bot::master;
pub use cards::{Card, Category, Strength};
pub use setup::{Betting, HoldemSetup, Stakes};
pub use view::{HoldemDeal, HoldemState};

use crate::formats::deck;
use crate::rules::{
    BETWEEN_DEALS, BadMove, BadSetup, Carryover, Chance, Dealing, FinishedDeal, MAX_DEALS, Outcome,
    Place, Rules, Score, Seat, Seats, Termination, Viewer, places_by_totals,
};
use betting::blind_seats;
use hand::{Hand, deck_size};

pub const MOST_SEATS: usize = 9;

/// An amount for each seat, and 0 beyond the last. A replay copies these, so they are arrays.
pub type BySeat = [i64; MOST_SEATS];

fn by_seat(amounts: &[i64]) -> BySeat {
    std::array::from_fn(|seat| amounts.get(seat).copied().unwrap_or(0))
}

#[derive(Debug, Clone)]
pub struct Holdem {
    stakes: Stakes,
    seats: usize,
    last_number: u32,
    all_chips: i64,
    /// After the last finished hand.
    stacks: BySeat,
    /// Those who are neither bust nor gone.
    playing: Seats,
    /// Of the hand in progress, or else of the next.
    button: Seat,
    finished: u32,
    hand: Option<Hand>,
    last: Option<Hand>,
    cut_short: bool,
}

impl Holdem {
    /// The chips of the hand that is being played.
    fn betting(&self) -> Option<&Chips> {
        let chips = &self.hand.as_ref()?.chips;
        (chips.close.is_none() && !self.cut_short).then_some(chips)
    }

    fn with_a_big_blind(&self, seats: Seats) -> Seats {
        seats.filter(|seat| self.stacks[seat] >= self.stakes.big_blind())
    }

    fn next_playing(&self, seat: Seat) -> Seat {
        self.playing.round_after(seat).next().unwrap_or(seat)
    }

    fn settle_if_closed(&mut self) {
        let Some(hand) = self.hand.as_ref().filter(|hand| hand.chips.close.is_some()) else {
            return;
        };
        self.stacks = hand.paid_out(hand.won_pots());
        (self.finished, self.last) = (hand.number, Some(*hand));
        self.playing = self.with_a_big_blind(self.playing);
        // On going to two players, nobody posts the big blind twice running (TDA rule 34).
        let Chips { dealt, button, .. } = hand.chips;
        let [_, big_blind] = blind_seats(dealt, button);
        let takes_button = self.playing.len() == 2 && self.playing.contains(big_blind);
        self.button = if takes_button { big_blind } else { self.next_playing(button) };
    }
}

impl Rules for Holdem {
    type Setup = HoldemSetup;
    type StoredSetup = stored::Options;
    type Move = Play;
    type State = HoldemState;

    const ID: &'static str = "holdem";
    const NAME: &'static str = "Texas hold'em";
    const SEATS: RangeInclusive<usize> = 2..=MOST_SEATS;
    const HAS_SECRETS: bool = true;
    const KNOCKOUT: Termination = Termination::Bust;

    fn roles(setup: &HoldemSetup) -> Vec<&'static str> {
        vec!["player"; setup.stacks.len()]
    }

    fn start(
        setup: &HoldemSetup,
        _revision: u32,
        _chance: &mut Chance,
    ) -> Result<(HoldemSetup, Self), BadSetup> {
        setup.check()?;
        let game = Self {
            stakes: setup.stakes(),
            seats: setup.stacks.len(),
            last_number: setup.deals.unwrap_or(MAX_DEALS),
            all_chips: setup.stacks.iter().sum(),
            stacks: by_seat(&setup.stacks),
            playing: Seats::all(setup.stacks.len()),
            button: 0,
            finished: 0,
            hand: None,
            last: None,
            cut_short: false,
        };
        Ok((setup.clone(), game))
    }

    fn to_move(&self) -> Seats {
        self.betting().map_or(Seats::NONE, |chips| Seats::one(chips.turn))
    }

    fn legal_moves(&self, _seat: Seat) -> Vec<Play> {
        self.betting().map(Chips::plays).unwrap_or_default()
    }

    fn read_move(&self, _seat: Seat, text: &str) -> Result<Play, BadMove> {
        self.betting().ok_or_else(|| BadMove::illegal(BETWEEN_DEALS))?.read(text)
    }

    fn write_move(&self, play: Play) -> String {
        play.to_string()
    }

    fn notation(&self, play: Play) -> String {
        self.betting().map(|chips| chips.notation(play)).unwrap_or_default()
    }

    fn apply(&mut self, _seat: Seat, play: Play, _chance: &mut Chance) {
        if let Some(hand) = &mut self.hand {
            hand.chips.apply(play);
        }
        self.settle_if_closed();
    }

    fn leave(&mut self, leavers: Seats, _chance: &mut Chance) -> bool {
        self.playing = self.playing - leavers;
        for seat in leavers.iter() {
            if let Some(hand) = self.hand.as_mut().filter(|hand| hand.chips.close.is_none()) {
                hand.chips.fold(seat);
                self.settle_if_closed();
            }
        }
        true
    }

    fn knocked_out(&self) -> Seats {
        Seats::all(self.seats) - self.playing
    }

    fn termination(&self) -> Option<Termination> {
        if self.playing.len() < 2 {
            return Some(Termination::Bust);
        }
        (self.finished >= self.last_number).then_some(Termination::Completed)
    }

    fn totals(&self) -> Vec<i64> {
        self.stacks[..self.seats].to_vec()
    }

    /// Of two who go bust in one hand with equal chips left, the one who began it with more is
    /// ahead, as in a tournament.
    fn places(&self, leavers: &[Seats]) -> Vec<Place> {
        let merit = |seat| {
            let last = self.last.as_ref().filter(|_| !self.playing.contains(seat));
            (self.stacks[seat], last.map(|last| last.chips.brought(seat)))
        };
        places_by_totals(&(0..self.seats).map(merit).collect::<Vec<_>>(), leavers)
    }

    fn scores(&self, _outcomes: &[Outcome]) -> Vec<Score> {
        self.totals().into_iter().map(Score::whole).collect()
    }

    fn view(&self, viewer: Viewer) -> HoldemState {
        self.state(viewer)
    }

    fn dealing(&mut self) -> Option<&mut dyn Dealing> {
        Some(self)
    }

    fn setup_for(seats: usize) -> HoldemSetup {
        HoldemSetup::with_seats(seats)
    }

    fn smaller(setup: &HoldemSetup) -> Option<HoldemSetup> {
        let (_, stacks) = setup.stacks.split_last().filter(|(_, rest)| rest.len() >= 2)?;
        Some(HoldemSetup { stacks: stacks.to_vec(), ..setup.clone() })
    }

    fn other_rated_setups() -> Vec<HoldemSetup> {
        vec![HoldemSetup::with_seats(6)]
    }

    fn sample_setups() -> Vec<HoldemSetup> {
        let pot_limit = |stacks: &[i64]| HoldemSetup {
            stacks: stacks.to_vec(),
            deals: Some(20),
            ..HoldemSetup::default()
        };
        let no_limit = |stacks| HoldemSetup { betting: Betting::NoLimit, ..pot_limit(stacks) };
        vec![
            no_limit(&[45, 200]),
            HoldemSetup { blinds: [10, 10], deals: None, ..pot_limit(&[10, 30]) },
            HoldemSetup { ante: 3, deals: Some(6), ..pot_limit(&[200, 25, 12, 90, 200, 47]) },
            HoldemSetup { deals: Some(3), ..no_limit(&[60, 10, 35, 300, 15, 120, 80, 44, 200]) },
        ]
    }

    fn is_sound(&self) -> bool {
        let HoldemState { stacks, bets, pot, pots, .. } = self.state(None);
        let in_pots: i64 = pots.iter().map(|pot| pot.amount).sum();
        stacks.iter().sum::<i64>() + pot == self.all_chips
            && bets.iter().sum::<i64>() + in_pots == pot
            && stacks.iter().chain(&bets).all(|&chips| chips >= 0)
    }
}

impl Dealing for Holdem {
    fn next_deal(&self) -> Option<u32> {
        let due = self.betting().is_none() && !self.cut_short && self.termination().is_none();
        due.then_some(self.finished + 1)
    }

    fn shuffle(&self, rng: &mut dyn rand::Rng) -> String {
        let mut cards = Card::all();
        cards.shuffle(rng);
        deck::write(&cards[..deck_size(self.seats)])
    }

    fn resume(&mut self, carry: &Carryover) -> Result<(), String> {
        if carry.totals.len() != self.seats {
            return Err(format!("this table has {} stacks", self.seats));
        }
        (self.stacks, self.finished, self.hand) =
            (by_seat(&carry.totals), carry.finished_deals, None);
        self.playing = self.with_a_big_blind(Seats::all(self.seats) - carry.left());
        let dealer = carry.dealer.unwrap_or(self.finished as usize) % self.seats;
        // In a save, the dealer may have left in the middle of the hand that is dealt anew.
        let stays = self.playing.contains(dealer) || self.playing.len() < 2;
        self.button = if stays { dealer } else { self.next_playing(dealer) };
        Ok(())
    }

    fn dealer(&self) -> Option<Seat> {
        (self.seats > 2).then_some(self.button)
    }

    fn deal(&mut self, cards: &str) -> Result<(), String> {
        let chips = Chips::new(self.stakes, self.playing, self.button, self.stacks);
        self.hand = Some(Hand::deal(self.finished + 1, self.seats, cards, chips)?);
        self.settle_if_closed();
        Ok(())
    }

    fn cut_short(&mut self) {
        self.cut_short = true;
    }

    fn finished_deals(&self) -> u32 {
        self.finished
    }

    fn last_deal(&self, viewer: Viewer) -> Option<FinishedDeal> {
        self.last.as_ref().map(|last| FinishedDeal::new(last.summary(self.seats, viewer)))
    }
}

#[cfg(test)]
mod tests;
