//! Counts how often each bid is outbid, and what the deal then brings its bidder.

use std::collections::BTreeMap;

use parlor::games::ulti::Move;
use parlor::games::ulti::master::odds::{payment, rivalry};
use parlor::games::ulti::master::weights::Weights;

use crate::deals::Auction;

/// The share of its counts that a round hands on to the next.
const MEMORY: f32 = 0.8;
/// A rare bid starts as if it had been passed, and been outbid for nothing, this many times.
const DOUBT: f32 = 3.0;

#[derive(Default)]
struct Tally {
    answers: f32,
    outbid: f32,
    gained: f32,
}

/// By the place of their weights.
#[derive(Default)]
pub struct Rivalry(BTreeMap<(usize, usize), Tally>);

impl Rivalry {
    pub fn count(&mut self, auction: &Auction, weights: &Weights) {
        let (end, mut highest) = (auction.start.finish(weights), None);
        for &(seat, call) in &auction.calls {
            if let Some((contract, bidder)) = highest {
                let tally = self.0.entry(rivalry(contract)).or_default();
                tally.answers += 1.0;
                if call != Move::Pass {
                    tally.outbid += 1.0;
                    tally.gained += payment(&end) * if bidder == end.declarer { 2.0 } else { -1.0 };
                }
            }
            if let Move::Bid(contract) = call {
                highest = Some((contract, seat));
            }
        }
    }

    pub fn end_round(&mut self, weights: &mut Weights) {
        for (&(row, column), Tally { answers, outbid, gained }) in &mut self.0 {
            weights.rows[row][column] = *outbid / (*answers + DOUBT);
            weights.rows[row][column + 1] = *gained / (*outbid + DOUBT);
            [answers, outbid, gained].into_iter().for_each(|count| *count *= MEMORY);
        }
    }
}
