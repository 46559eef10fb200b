//! The stakes.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::rules::{BadSetup, check_deals};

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

/// The stakes of a heads-up hold'em game.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct HoldemSetup {
    /// By seat; each is 1 to 10,000 big blinds.
    pub stacks: [i64; 2],
    /// The small blind and the big one.
    pub blinds: [i64; 2],
    pub betting: Betting,
    /// The most hands to play. Null plays until one is bust, but never more than 10,000.
    #[schema(minimum = 1, maximum = 10000)]
    pub deals: Option<u32>,
}

impl Default for HoldemSetup {
    fn default() -> Self {
        Self { stacks: [1_000; 2], blinds: [5, 10], betting: Betting::PotLimit, deals: None }
    }
}

impl HoldemSetup {
    pub fn big_blind(&self) -> i64 {
        self.blinds[1]
    }

    pub(super) fn check(&self) -> Result<(), BadSetup> {
        let [small, big] = self.blinds;
        if !(1..=big).contains(&small) || big > LARGEST_BLIND {
            let reason =
                format!("give the small blind, then the big one, from 1 to {LARGEST_BLIND}");
            return Err(BadSetup::new("blinds", reason));
        }
        let allowed = big..=big * DEEPEST_STACK;
        if !self.stacks.iter().all(|stack| allowed.contains(stack)) {
            let reason = format!("a stack is 1 to {DEEPEST_STACK} big blinds of {big}");
            return Err(BadSetup::new("stacks", reason));
        }
        self.deals.map_or(Ok(()), check_deals)
    }
}
