//! The setup as the database has it. Add to this form; never change it.

use serde::{Deserialize, Serialize};

use super::ReversiSetup;

#[derive(Serialize, Deserialize)]
pub struct Options {
    position: Option<String>,
}

impl From<ReversiSetup> for Options {
    fn from(ReversiSetup { position }: ReversiSetup) -> Self {
        Self { position }
    }
}

impl From<Options> for ReversiSetup {
    fn from(Options { position }: Options) -> Self {
        Self { position }
    }
}
