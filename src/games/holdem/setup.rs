//! The stakes.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Holdem;
use crate::rules::{BadSetup, Rules, check_deals};

const LARGEST_BLIND: i64 = 1_000_000;
const DEEPEST_STACK: i64 = 10_000;

/// How much a player may bet.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Betting {
    PotLimit,
    NoLimit,
}

/// The seats and stakes of a hold'em game.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct HoldemSetup {
    /// By seat, for 2 to 9 seats. Each is 1 to 10,000 big blinds.
    pub stacks: Vec<i64>,
    /// The small blind and the big one.
    pub blinds: [i64; 2],
    /// What each player pays before a hand, up to the big blind.
    #[schema(minimum = 0)]
    pub ante: i64,
    pub betting: Betting,
    /// The most hands to play. Null plays until one is left, but never more than 10,000.
    #[schema(minimum = 1, maximum = 10000)]
    pub deals: Option<u32>,
}

impl Default for HoldemSetup {
    fn default() -> Self {
        Self::with_seats(2)
    }
}

/// The part of a setup that rules the betting.
#[derive(Debug, Clone, Copy)]
pub struct Stakes {
    pub blinds: [i64; 2],
    pub ante: i64,
    pub betting: Betting,
}

impl Stakes {
    pub fn big_blind(&self) -> i64 {
        self.blinds[1]
    }
}

impl HoldemSetup {
    /// The default stakes at a table of this size.
    pub fn with_seats(seats: usize) -> Self {
        let stacks = vec![1_000; seats];
        Self { stacks, blinds: [5, 10], ante: 0, betting: Betting::PotLimit, deals: None }
    }

    pub fn stakes(&self) -> Stakes {
        Stakes { blinds: self.blinds, ante: self.ante, betting: self.betting }
    }

    pub(super) fn check(&self) -> Result<(), BadSetup> {
        let [small, big] = self.blinds;
        if !(1..=big).contains(&small) || big > LARGEST_BLIND {
            let reason =
                format!("give the small blind, then the big one, from 1 to {LARGEST_BLIND}");
            return Err(BadSetup::new("blinds", reason));
        }
        if !(0..=big).contains(&self.ante) {
            return Err(BadSetup::new("ante", format!("must be 0 to the big blind, {big}")));
        }
        if !Holdem::SEATS.contains(&self.stacks.len()) {
            let (fewest, most) = Holdem::SEATS.into_inner();
            let reason = format!("give one for each seat, of which there are {fewest} to {most}");
            return Err(BadSetup::new("stacks", reason));
        }
        let allowed = big..=big * DEEPEST_STACK;
        if !self.stacks.iter().all(|stack| allowed.contains(stack)) {
            let reason = format!("a stack is 1 to {DEEPEST_STACK} big blinds of {big}");
            return Err(BadSetup::new("stacks", reason));
        }
        self.deals.map_or(Ok(()), check_deals)
    }
}
