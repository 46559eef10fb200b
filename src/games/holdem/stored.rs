//! The setup as the database has it. Add to this form; never change it.

use serde::{Deserialize, Serialize};

use super::{Betting, HoldemSetup};

#[derive(Serialize, Deserialize)]
pub struct Options {
    stacks: [i64; 2],
    blinds: [i64; 2],
    #[serde(with = "StoredBetting")]
    betting: Betting,
    deals: Option<u32>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Betting", rename_all = "snake_case")]
enum StoredBetting {
    PotLimit,
    NoLimit,
}

impl From<HoldemSetup> for Options {
    fn from(HoldemSetup { stacks, blinds, betting, deals }: HoldemSetup) -> Self {
        Self { stacks, blinds, betting, deals }
    }
}

impl From<Options> for HoldemSetup {
    fn from(Options { stacks, blinds, betting, deals }: Options) -> Self {
        Self { stacks, blinds, betting, deals }
    }
}
