//! The best move in a position, and its score. `bot:4` plays by it.
//!
//! Inside this folder a *value* is a score as one number, for the player to move.

mod captures;
pub mod evaluation;
mod exchange;
mod history;
mod known;
mod node;
mod ordering;
mod pruning;
mod quiescence;
mod search;
mod shortcuts;
mod threats;

use shakmaty::{Chess, Move, Role};

use evaluation::Weights;
use search::Search;

/// The value of giving mate now. Each ply until the mate takes one off.
const MATE: i32 = 30_000;
/// No line is followed further.
const MAX_PLY: usize = 96;
/// Any value beyond this is a mate.
const WON: i32 = MATE - 2 * MAX_PLY as i32;

/// A role's place in a table of all six.
#[inline]
const fn index_of(role: Role) -> usize {
    role as usize - 1
}

/// How the player to move stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Score {
    /// A draw is 0.
    Centipawns(i32),
    /// It mates with this many moves of its own, or sooner.
    Mates(u32),
    /// It is mated after this many moves of its own.
    IsMated(u32),
}

impl Score {
    fn of(value: i32) -> Self {
        let moves = (MATE - value.abs()).unsigned_abs().div_ceil(2);
        match value {
            WON.. => Self::Mates(moves),
            _ if value <= -WON => Self::IsMated(moves),
            _ => Self::Centipawns(value),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Analysis {
    pub best: Move,
    pub score: Score,
}

/// How many positions a search visits.
#[derive(Debug, Clone, Copy)]
pub struct Effort {
    /// It never visits more.
    pub most: u32,
    /// It goes no deeper after half of this if the best move has just changed, and after as little
    /// as a sixth if that has stood for long.
    pub ample: u32,
}

impl Effort {
    /// All of it goes into a hard choice, and about two thirds into a plain one.
    pub const fn up_to(most: u32) -> Self {
        Self { most, ample: most.saturating_mul(3) }
    }
}

/// Visits at most `effort` positions. None if there is no legal move.
///
/// `earlier` has the game's positions before this one, oldest first. Those before the last capture
/// or pawn move can be left out. The same arguments always give the same answer.
pub fn analyse(position: &Chess, earlier: &[Chess], effort: u32) -> Option<Analysis> {
    analyse_with(Weights::tuned(), position, earlier, Effort::up_to(effort))
}

/// As [`analyse`], with other weights than the tuned ones.
pub fn analyse_with(
    weights: &Weights,
    position: &Chess,
    earlier: &[Chess],
    effort: Effort,
) -> Option<Analysis> {
    let (best, value) = Search::run(weights, position, earlier, effort)?;
    Some(Analysis { best, score: Score::of(value) })
}

#[cfg(test)]
mod tests;
