//! The transposition table: what earlier visits found out about positions.

use shakmaty::Move;

use super::WON;
use super::node::Node;

/// At 16 bytes each, these take 4 MB.
const MOST_SLOTS: usize = 1 << 18;

#[derive(Clone, Copy, PartialEq, Default)]
pub enum Bound {
    /// In an empty slot.
    #[default]
    None,
    AtLeast,
    AtMost,
    Exact,
}

impl Bound {
    /// What a search between `alpha` and `beta` has shown by giving `value`.
    pub fn of(value: i32, alpha: i32, beta: i32) -> Self {
        match value {
            _ if value >= beta => Self::AtLeast,
            _ if value <= alpha => Self::AtMost,
            _ => Self::Exact,
        }
    }

    /// Whether the true value is on the same side of `threshold` as `value` is.
    pub fn settles(self, value: i32, threshold: i32) -> bool {
        self == Self::Exact || self == if value >= threshold { Self::AtLeast } else { Self::AtMost }
    }
}

/// A move in two bytes. It is only compared with legal moves, so a clash of keys does no harm.
#[derive(Clone, Copy, PartialEq, Default)]
pub struct Hint(u16);

impl Hint {
    pub const NONE: Self = Self(0);

    #[inline]
    pub fn of(chosen: Move) -> Self {
        let from = chosen.from().map_or(0, u16::from);
        let promotion = chosen.promotion().map_or(0, u16::from);
        Self(from | u16::from(chosen.to()) << 6 | promotion << 12)
    }
}

#[derive(Clone, Copy, Default)]
pub struct Finding {
    pub best: Hint,
    pub value: i16,
    pub evaluation: i16,
    pub depth: i8,
    pub bound: Bound,
}

pub struct Known(Vec<(u64, Finding)>);

/// A mate is kept as its distance from the position, which can come again at another ply.
fn shift_mate(value: i16, plies: i16) -> i16 {
    if i32::from(value.abs()) >= WON { value + value.signum() * plies } else { value }
}

impl Known {
    pub fn for_effort(effort: u32) -> Self {
        Self(vec![Default::default(); (effort as usize).min(MOST_SLOTS).next_power_of_two()])
    }

    fn slot(&self, node: &Node) -> usize {
        node.key as usize & (self.0.len() - 1)
    }

    #[inline]
    pub fn get(&self, node: &Node) -> Option<Finding> {
        let (key, found) = self.0[self.slot(node)];
        let value = shift_mate(found.value, -(node.ply as i16));
        (key == node.key).then_some(Finding { value, ..found })
    }

    #[inline]
    pub fn put(&mut self, node: &Node, mut found: Finding) {
        let slot = self.slot(node);
        let (key, old) = self.0[slot];
        if found.bound != Bound::Exact && old.depth > found.depth + 3 {
            return;
        } else if key == node.key && found.best == Hint::NONE {
            found.best = old.best;
        }
        found.value = shift_mate(found.value, node.ply as i16);
        self.0[slot] = (node.key, found);
    }
}
