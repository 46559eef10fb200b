//! Four players get a card each, and all choose at once to stay or fold. The highest card that
//! stays takes a point from each other that stayed. There are six deals.
//!
//! It has deals, and goes on without those who leave.

use std::ops::RangeInclusive;

use parlor::rules::*;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

const DEALS: u32 = 6;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct HighcardSetup {}

#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct HighcardState {
    own_card: Option<char>,
    totals: Vec<i64>,
    last_deal: Option<HighcardDeal>,
}

#[derive(Debug, Clone, Serialize, ToSchema)]
#[serde(tag = "kind", rename = "highcard")]
pub struct HighcardDeal {
    taker: Option<usize>,
}

#[derive(Clone, Default)]
pub struct Highcard {
    totals: Vec<i64>,
    finished: u32,
    left: Seats,
    cards: Vec<char>,
    choosing: Seats,
    staying: Seats,
    last: Option<HighcardDeal>,
}

impl Highcard {
    fn settle_if_all_have_chosen(&mut self) {
        if !self.choosing.is_empty() {
            return;
        }
        let taker = self.staying.iter().max_by_key(|&seat| self.cards[seat]);
        for seat in self.staying.iter() {
            self.totals[seat] -= 1;
            self.totals[taker.unwrap()] += 1;
        }
        (self.finished, self.last) = (self.finished + 1, Some(HighcardDeal { taker }));
    }
}

impl Rules for Highcard {
    type Setup = HighcardSetup;
    type StoredSetup = HighcardSetup;
    type State = HighcardState;
    /// Whether it stays.
    type Move = bool;

    const ID: &'static str = "highcard";
    const NAME: &'static str = "High card";
    const SEATS: RangeInclusive<usize> = 4..=4;
    const HAS_SECRETS: bool = true;

    fn roles(_setup: &HighcardSetup) -> Vec<&'static str> {
        vec!["player"; 4]
    }

    fn start(
        setup: &HighcardSetup,
        _revision: u32,
        _chance: &mut Chance,
    ) -> Result<(HighcardSetup, Self), BadSetup> {
        Ok((setup.clone(), Self { totals: vec![0; 4], ..Self::default() }))
    }

    fn to_move(&self) -> Seats {
        self.choosing
    }

    fn legal_moves(&self, _seat: Seat) -> Vec<bool> {
        vec![true, false]
    }

    fn read_move(&self, _seat: Seat, text: &str) -> Result<bool, BadMove> {
        match text {
            "stay" | "fold" => Ok(text == "stay"),
            _ => Err(BadMove::malformed("a move is stay or fold")),
        }
    }

    fn write_move(&self, stays: bool) -> String {
        if stays { "stay" } else { "fold" }.into()
    }

    fn apply(&mut self, seat: Seat, stays: bool, _chance: &mut Chance) {
        self.choosing = self.choosing - Seats::one(seat);
        if stays {
            self.staying = self.staying | Seats::one(seat);
        }
        self.settle_if_all_have_chosen();
    }

    fn leave(&mut self, leavers: Seats, _chance: &mut Chance) -> bool {
        self.left = self.left | leavers;
        (self.choosing, self.staying) = (self.choosing - leavers, self.staying - leavers);
        self.settle_if_all_have_chosen();
        true
    }

    fn termination(&self) -> Option<Termination> {
        (self.finished == DEALS).then_some(Termination::Completed)
    }

    fn totals(&self) -> Vec<i64> {
        self.totals.clone()
    }

    fn scores(&self, _outcomes: &[Outcome]) -> Vec<Score> {
        self.totals.iter().copied().map(Score::whole).collect()
    }

    fn view(&self, viewer: Viewer) -> HighcardState {
        let own_card = viewer.and_then(|seat| self.cards.get(seat).copied());
        HighcardState { own_card, totals: self.totals(), last_deal: self.last.clone() }
    }

    fn dealing(&mut self) -> Option<&mut dyn Dealing> {
        Some(self)
    }

    fn is_sound(&self) -> bool {
        self.totals.iter().sum::<i64>() == 0
    }
}

impl Dealing for Highcard {
    fn next_deal(&self) -> Option<u32> {
        (self.choosing.is_empty() && self.finished < DEALS).then_some(self.finished + 1)
    }

    fn shuffle(&self, rng: &mut dyn rand::Rng) -> String {
        let mut cards: Vec<char> = ('1'..='9').collect();
        cards.shuffle(rng);
        cards[..4].iter().collect()
    }

    fn resume(&mut self, carry: &Carryover) -> Result<(), String> {
        (self.finished, self.left) = (carry.finished_deals, carry.left());
        self.totals.clone_from(&carry.totals);
        Ok(())
    }

    fn deal(&mut self, cards: &str) -> Result<(), String> {
        self.cards = cards.chars().collect();
        (self.choosing, self.staying) = (Seats::all(4) - self.left, Seats::NONE);
        if self.cards.len() == 4 { Ok(()) } else { Err("a deal is four digits".into()) }
    }

    fn cut_short(&mut self) {}

    fn finished_deals(&self) -> u32 {
        self.finished
    }

    fn last_deal(&self, _viewer: Viewer) -> Option<FinishedDeal> {
        self.last.clone().map(FinishedDeal::new)
    }
}

super::plain_parts!(Highcard);
