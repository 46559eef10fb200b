//! What the players agree on before a game starts.

use crate::rules::Setup;

/// The conditions of a game.
#[derive(Debug, Clone, PartialEq)]
pub struct Terms {
    pub setup: Setup,
    pub clock: Option<TimeControl>,
    pub rated: bool,
    /// For each player.
    pub takebacks: u32,
    pub abortable: bool,
}

/// How long players may think.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TimeControl {
    Bank { initial_s: u32, increment_s: u32 },
    PerMove { per_move_s: u32 },
}
