//! The setup as the database has it. Add to this form; never change it.

use serde::{Deserialize, Serialize};

use super::ChessSetup;

#[derive(Serialize, Deserialize)]
pub struct Options {
    fen: Option<String>,
    // Seeks are matched by this text, so standard chess must keep the one that it had.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    chess960: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    position: Option<i32>,
}

impl From<ChessSetup> for Options {
    fn from(ChessSetup { fen, chess960, position }: ChessSetup) -> Self {
        Self { fen, chess960, position }
    }
}

impl From<Options> for ChessSetup {
    fn from(Options { fen, chess960, position }: Options) -> Self {
        Self { fen, chess960, position }
    }
}
