//! The part of a game that draws it for a terminal.

use std::fmt;

use super::{Rules, Viewer};

/// Whom a board is drawn for.
pub struct Audience<'a> {
    pub viewer: Viewer,
    /// The players', by seat.
    pub names: &'a [&'a str],
    /// Empty unless the viewer is to move.
    pub legal_moves: &'a [String],
}

/// It is given the viewer's state and not the position, so it can't show a secret.
pub trait TextBoard: Rules {
    /// Writes whole lines, with enough in them to play from.
    fn draw(state: &Self::State, audience: &Audience, out: &mut fmt::Formatter<'_>) -> fmt::Result;
}
