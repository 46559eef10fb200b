//! A sealed-bid auction for 2 to 6. Lots worth 1, 2, 3 and so on come up in a random order.
//! Everyone bids at once. The highest bid is paid and takes the lot; if it is shared, nobody does.
//!
//! It has seats from the setup, moves made at once, chance at the start and in a leaving, and it
//! goes on without those who leave.

use std::ops::RangeInclusive;

use parlor::rules::*;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

const COINS: u32 = 5;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct AuctionSetup {
    players: usize,
    lots: u32,
}

impl Default for AuctionSetup {
    fn default() -> Self {
        Self { players: 3, lots: 3 }
    }
}

#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct AuctionState {
    lot: Option<u32>,
    coins: Vec<u32>,
    won: Vec<i64>,
    own_bid: Option<u32>,
}

#[derive(Clone)]
pub struct Auction {
    lot: Option<u32>,
    unsold: Vec<u32>,
    coins: Vec<u32>,
    won: Vec<i64>,
    bids: Vec<Option<u32>>,
    bidders: Seats,
}

impl Auction {
    fn draw_lot(&mut self, chance: &mut Chance) {
        let count = self.unsold.len() as u32;
        let index = if count > 1 { chance.below(count) } else { 0 };
        self.lot = (count > 0).then(|| self.unsold.remove(index as usize));
    }

    fn sell_if_all_have_bid(&mut self, chance: &mut Chance) {
        if !self.to_move().is_empty() {
            return;
        }
        let highest = self.bidders.iter().filter_map(|seat| self.bids[seat]).max();
        let best: Vec<Seat> =
            self.bidders.iter().filter(|&seat| self.bids[seat] == highest).collect();
        if let [buyer] = best[..] {
            self.coins[buyer] -= highest.unwrap();
            self.won[buyer] += i64::from(self.lot.unwrap());
        }
        self.bids.fill(None);
        self.draw_lot(chance);
    }
}

impl Rules for Auction {
    type Setup = AuctionSetup;
    type StoredSetup = AuctionSetup;
    type State = AuctionState;
    type Move = u32;

    const ID: &'static str = "auction";
    const NAME: &'static str = "Auction";
    const SEATS: RangeInclusive<usize> = 2..=6;
    const HAS_SECRETS: bool = false;

    fn roles(setup: &AuctionSetup) -> Vec<&'static str> {
        vec!["bidder"; setup.players]
    }

    fn start(
        setup: &AuctionSetup,
        _revision: u32,
        chance: &mut Chance,
    ) -> Result<(AuctionSetup, Self), BadSetup> {
        let AuctionSetup { players, lots } = *setup;
        if !Self::SEATS.contains(&players) {
            return Err(BadSetup::new("players", "must be 2 to 6"));
        } else if !(1..=9).contains(&lots) {
            return Err(BadSetup::new("lots", "must be 1 to 9"));
        }
        let mut game = Self {
            lot: None,
            unsold: (1..=lots).collect(),
            coins: vec![COINS; players],
            won: vec![0; players],
            bids: vec![None; players],
            bidders: Seats::all(players),
        };
        game.draw_lot(chance);
        Ok((setup.clone(), game))
    }

    fn to_move(&self) -> Seats {
        self.bidders.iter().filter(|&seat| self.bids[seat].is_none()).collect()
    }

    fn legal_moves(&self, seat: Seat) -> Vec<u32> {
        (0..=self.coins[seat]).collect()
    }

    fn read_move(&self, seat: Seat, text: &str) -> Result<u32, BadMove> {
        match text.trim_start_matches("bid").trim().parse() {
            Ok(bid) if bid <= self.coins[seat] => Ok(bid),
            Ok(_) => Err(BadMove::illegal("you don't have that many coins")),
            Err(_) => Err(BadMove::malformed("a move is a bid, such as bid 2")),
        }
    }

    fn write_move(&self, bid: u32) -> String {
        format!("bid {bid}")
    }

    fn apply(&mut self, seat: Seat, bid: u32, chance: &mut Chance) {
        self.bids[seat] = Some(bid);
        self.sell_if_all_have_bid(chance);
    }

    fn leave(&mut self, leavers: Seats, chance: &mut Chance) -> bool {
        self.bidders = self.bidders - leavers;
        self.sell_if_all_have_bid(chance);
        true
    }

    fn termination(&self) -> Option<Termination> {
        self.lot.is_none().then_some(Termination::Completed)
    }

    fn totals(&self) -> Vec<i64> {
        self.won.clone()
    }

    fn scores(&self, _outcomes: &[Outcome]) -> Vec<Score> {
        self.won.iter().copied().map(Score::whole).collect()
    }

    fn view(&self, viewer: Viewer) -> AuctionState {
        let own_bid = viewer.and_then(|seat| self.bids[seat]);
        AuctionState { lot: self.lot, coins: self.coins.clone(), won: self.won.clone(), own_bid }
    }

    fn sample_setups() -> Vec<AuctionSetup> {
        vec![AuctionSetup { players: 2, lots: 4 }, AuctionSetup { players: 6, lots: 5 }]
    }
}

super::plain_parts!(Auction);
