//! Ulti, the Hungarian trick-taking game for three. `docs/games/ulti.md` has its rules.

mod bot;
mod cards;
mod contract;
mod deal;
mod files;
mod moves;
mod payments;
mod settlement;
mod stored;
mod text;
mod tricks;
mod view;

use std::ops::RangeInclusive;

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub use bot::master;
pub use cards::{Card, Cards, Suit};
pub use contract::{Component, Contract, RuleSet};
pub use deal::Phase;
pub use moves::Move;
pub use payments::SettlementLine;
pub use settlement::{Kontra, Marriage};
pub use tricks::{Trick, Tricks};
pub use view::{PlayedCard, UltiDeal, UltiState};

use crate::formats::deck;
use crate::rules::{
    BETWEEN_DEALS, BadMove, BadSetup, Carryover, Chance, Dealing, FinishedDeal, Outcome, Rules,
    Score, Seat, Seats, Termination, Viewer, check_deals,
};
use deal::Deal;

/// The rules and length of a game of ulti.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct UltiSetup {
    pub rules: RuleSet,
    #[schema(minimum = 1, maximum = 10000)]
    pub deals: u32,
}

impl Default for UltiSetup {
    fn default() -> Self {
        Self { rules: RuleSet::Simple, deals: 3 }
    }
}

#[derive(Debug, Clone)]
pub struct Ulti {
    setup: UltiSetup,
    scores: [i64; 3],
    finished: u32,
    deal: Option<Deal>,
    last: Option<UltiDeal>,
    cut_short: bool,
}

impl Ulti {
    fn running(&self) -> Option<&Deal> {
        self.deal.as_ref().filter(|deal| !deal.is_over() && !self.cut_short)
    }
}

impl Rules for Ulti {
    type Setup = UltiSetup;
    type StoredSetup = stored::Options;
    type Move = Move;
    type State = UltiState;

    const ID: &'static str = "ulti";
    const NAME: &'static str = "Ulti";
    const SEATS: RangeInclusive<usize> = 3..=3;
    const HAS_SECRETS: bool = true;

    fn roles(_setup: &UltiSetup) -> Vec<&'static str> {
        vec!["player"; 3]
    }

    fn start(
        &setup: &UltiSetup,
        _revision: u32,
        _chance: &mut Chance,
    ) -> Result<(UltiSetup, Self), BadSetup> {
        check_deals(setup.deals)?;
        let scores = [0; 3];
        Ok((setup, Self { setup, scores, finished: 0, deal: None, last: None, cut_short: false }))
    }

    fn to_move(&self) -> Seats {
        self.running().map_or(Seats::NONE, |deal| Seats::one(deal.turn))
    }

    fn legal_moves(&self, _seat: Seat) -> Vec<Move> {
        self.running().map(Deal::legal_moves).unwrap_or_default()
    }

    fn read_move(&self, _seat: Seat, text: &str) -> Result<Move, BadMove> {
        let chosen = Move::parse(text, self.setup.rules)?;
        let deal = self.running().ok_or_else(|| BadMove::illegal(BETWEEN_DEALS))?;
        deal.check(chosen).map(|()| chosen).map_err(BadMove::Illegal)
    }

    fn write_move(&self, chosen: Move) -> String {
        chosen.to_string()
    }

    fn mask(&self, chosen: Move) -> Option<&'static str> {
        matches!(chosen, Move::Discard(..)).then_some("discard ?? ??")
    }

    fn apply(&mut self, _seat: Seat, chosen: Move, _chance: &mut Chance) {
        let Some(deal) = &mut self.deal else { return };
        deal.apply(chosen);
        if let Some(summary) = deal.summary() {
            self.scores = [0, 1, 2].map(|seat| self.scores[seat] + summary.payments[seat]);
            (self.finished, self.last) = (deal.number, Some(summary));
        }
    }

    fn termination(&self) -> Option<Termination> {
        (self.finished >= self.setup.deals).then_some(Termination::Completed)
    }

    fn totals(&self) -> Vec<i64> {
        self.scores.to_vec()
    }

    fn scores(&self, _outcomes: &[Outcome]) -> Vec<Score> {
        self.scores.map(Score::whole).to_vec()
    }

    fn view(&self, viewer: Viewer) -> UltiState {
        self.state(viewer)
    }

    fn dealing(&mut self) -> Option<&mut dyn Dealing> {
        Some(self)
    }

    fn sample_setups() -> Vec<UltiSetup> {
        vec![UltiSetup { rules: RuleSet::Standard, deals: 6 }]
    }

    fn is_sound(&self) -> bool {
        let payments = self.last.as_ref().map_or([0; 3], |deal| deal.payments);
        payments.iter().sum::<i64>() == 0 && self.scores.iter().sum::<i64>() == 0
    }
}

impl Dealing for Ulti {
    fn next_deal(&self) -> Option<u32> {
        let due = self.running().is_none() && !self.cut_short && self.termination().is_none();
        due.then_some(self.finished + 1)
    }

    fn shuffle(&self, rng: &mut dyn rand::Rng) -> String {
        let mut cards: Vec<Card> = Cards::ALL.iter().collect();
        cards.shuffle(rng);
        deck::write(cards)
    }

    fn resume(&mut self, carry: &Carryover) -> Result<(), String> {
        self.scores = carry.totals[..].try_into().map_err(|_| "ulti has three scores")?;
        (self.finished, self.deal) = (carry.finished_deals, None);
        Ok(())
    }

    fn deal(&mut self, cards: &str) -> Result<(), String> {
        self.deal = Some(Deal::new(self.setup.rules, self.finished + 1, &deck::read(cards, 32)?));
        Ok(())
    }

    fn cut_short(&mut self) {
        self.cut_short = true;
    }

    fn finished_deals(&self) -> u32 {
        self.finished
    }

    fn last_deal(&self, _viewer: Viewer) -> Option<FinishedDeal> {
        self.last.clone().map(FinishedDeal::new)
    }
}

#[cfg(test)]
mod tests;
