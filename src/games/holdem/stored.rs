//! The setup as the database has it. Add to this form; never change it.

use serde::{Deserialize, Serialize};

use super::{Betting, HoldemSetup};

#[derive(Serialize, Deserialize)]
pub struct Options {
    stacks: Vec<i64>,
    blinds: [i64; 2],
    #[serde(with = "StoredBetting")]
    betting: Betting,
    deals: Option<u32>,
    /// Left out if there is none, so that seeks meet the challenges that 0.1.0 stored.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ante: Option<i64>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Betting", rename_all = "snake_case")]
enum StoredBetting {
    PotLimit,
    NoLimit,
}

impl From<HoldemSetup> for Options {
    fn from(HoldemSetup { stacks, blinds, ante, betting, deals }: HoldemSetup) -> Self {
        Self { stacks, blinds, betting, deals, ante: (ante > 0).then_some(ante) }
    }
}

impl From<Options> for HoldemSetup {
    fn from(Options { stacks, blinds, betting, deals, ante }: Options) -> Self {
        Self { stacks, blinds, ante: ante.unwrap_or(0), betting, deals }
    }
}
