//! The setup as the database has it. Add to this form; never change it.

use serde::{Deserialize, Serialize};

use super::{RuleSet, UltiSetup};

#[derive(Serialize, Deserialize)]
pub struct Options {
    #[serde(with = "StoredRuleSet")]
    rules: RuleSet,
    deals: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "RuleSet", rename_all = "snake_case")]
enum StoredRuleSet {
    Simple,
    Standard,
}

impl From<UltiSetup> for Options {
    fn from(UltiSetup { rules, deals }: UltiSetup) -> Self {
        Self { rules, deals }
    }
}

impl From<Options> for UltiSetup {
    fn from(Options { rules, deals }: Options) -> Self {
        Self { rules, deals }
    }
}
