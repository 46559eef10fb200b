//! What the players agree on before a game starts.

use crate::games::Setup;
use crate::rules::TimeControl;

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
