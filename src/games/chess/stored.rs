//! The setup as the database has it. Add to this form; never change it.

use serde::{Deserialize, Serialize};

use super::ChessSetup;

#[derive(Serialize, Deserialize)]
pub struct Options {
    fen: Option<String>,
}

impl From<ChessSetup> for Options {
    fn from(ChessSetup { fen }: ChessSetup) -> Self {
        Self { fen }
    }
}

impl From<Options> for ChessSetup {
    fn from(Options { fen }: Options) -> Self {
        Self { fen }
    }
}
