//! Which moves are searched less deeply, which more, and which not at all.

use shakmaty::{Move, Position};

use super::WON;
use super::exchange::{is_quiet, wins_at_least};
use super::known::{Bound, Finding, Hint};
use super::node::Node;
use super::search::Search;

/// A move that is this much better than singular is searched deeper by two plies.
const FAR_AHEAD: i32 = 20;

/// What is known of a node before any move is tried.
#[derive(Clone, Copy)]
pub struct Outlook {
    pub depth: i32,
    /// Whether its exact value is wanted, and not only a bound.
    pub is_main_line: bool,
    /// Whether one of its first moves is likely to reach beta.
    pub expects_cutoff: bool,
    /// A move to leave out, to see how good the others are.
    pub excluded: Hint,
    pub found: Option<Finding>,
    /// The best guess at its value. None in check.
    pub estimate: Option<i32>,
    /// Whether the evaluation is higher than at this player's last turn.
    pub is_improving: bool,
}

pub enum Singularity {
    /// Plies to add to the move's depth.
    Extension(i32),
    /// Other moves reach beta too, with this value.
    Cutoff(i32),
}

/// 16 times the binary logarithm, straight between powers of two. Floats could differ by machine.
fn log(number: i32) -> i32 {
    let whole = number.max(1).ilog2();
    16 * whole as i32 + ((16 * number.max(1)) >> whole) - 16
}

/// Plies to take off the move that is tried as number `count`, in 1,024ths.
fn lateness(depth: i32, count: i32) -> i32 {
    800 + log(depth) * log(count) * 7 / 8
}

impl Outlook {
    pub fn hint(&self) -> Hint {
        self.found.map_or(Hint::NONE, |found| found.best)
    }

    /// Late move pruning: near the leaves, only the first few quiet moves are tried.
    pub fn has_tried_enough(&self, count: i32) -> bool {
        let enough = (4 + self.depth * self.depth) / if self.is_improving { 1 } else { 2 };
        self.estimate.is_some() && count > enough + 1 + 2 * i32::from(self.is_main_line)
    }
}

impl Search<'_> {
    pub(super) fn outlook(
        &mut self,
        node: &Node,
        evaluation: i32,
        found: Option<Finding>,
        (depth, is_main_line): (i32, bool),
    ) -> Outlook {
        let corrected = (!node.in_check).then(|| self.corrected(node, evaluation));
        self.evaluations[node.ply] = corrected;
        let before = node.ply.checked_sub(2).and_then(|ply| self.evaluations[ply]);
        // Without a hint the moves are badly ordered. A shallower search finds one for next time.
        let is_blind = depth >= 4 && found.is_none_or(|found| found.best == Hint::NONE);
        Outlook {
            depth: depth - i32::from(is_blind && node.ply > 0),
            is_main_line,
            expects_cutoff: false,
            excluded: Hint::NONE,
            found,
            estimate: corrected.map(|corrected| refined(corrected, found)),
            is_improving: corrected > before,
        }
    }

    /// Near the leaves, a move is skipped if it loses material, has mostly failed, or is quiet
    /// where much is needed.
    pub(super) fn is_unpromising(
        &self,
        node: &Node,
        outlook: &Outlook,
        chosen: Move,
        count: i32,
        alpha: i32,
    ) -> bool {
        let depth = outlook.depth;
        let (is_futile, is_poor) = if is_quiet(chosen) {
            let record = self.history.of_quiet(node, chosen);
            let reduced = (depth - lateness(depth, count) / 1024 + record / 8_000).max(0);
            let falls_short = |evaluation| evaluation + 80 + 75 * reduced <= alpha;
            let loses = || !wins_at_least(&node.position, chosen, -25 * reduced * reduced);
            (
                reduced <= 7 && self.evaluations[node.ply].is_some_and(falls_short),
                (depth <= 4 && record < -3_000 * depth) || (reduced <= 8 && loses()),
            )
        } else {
            (false, depth <= 8 && !wins_at_least(&node.position, chosen, -100 * depth))
        };
        if !is_futile && !is_poor {
            return false;
        }
        // A check is never futile, and one that leaves no choice may be a sacrifice that mates.
        let next = node.after(chosen);
        !next.in_check || (is_poor && next.position.legal_moves().len() > 1)
    }

    /// Late move reductions: the plies to take off a move that is unlikely to be the best.
    pub(super) fn reduction(
        &self,
        node: &Node,
        next: &Node,
        outlook: &Outlook,
        (chosen, count): (Move, i32),
    ) -> i32 {
        if outlook.depth < 2 || count <= 1 + i32::from(outlook.is_main_line) {
            return 0;
        }
        let merit = if is_quiet(chosen) { self.history.of_quiet(node, chosen) / 8 } else { 1_200 };
        let is_killer = Hint::of(chosen) == self.history.killer(node);
        let less = [outlook.is_main_line, next.in_check, is_killer];
        let more = [outlook.expects_cutoff, !outlook.is_improving];
        let plies = |reasons: &[bool]| reasons.iter().map(|&holds| i32::from(holds)).sum::<i32>();
        (lateness(outlook.depth, count) - merit + 800 * plies(&more) - 1024 * plies(&less)) / 1024
    }

    /// Singular extensions: the hinted move is searched deeper if all others are clearly worse.
    pub(super) fn singularity(
        &mut self,
        node: &Node,
        outlook: &Outlook,
        chosen: Move,
        beta: i32,
    ) -> Singularity {
        let depth = outlook.depth;
        let may_extend = depth >= 6 && (1..2 * self.round).contains(&(node.ply as i32));
        let is_trusted = |found: &Finding| {
            may_extend
                && found.best == Hint::of(chosen)
                && found.bound != Bound::AtMost
                && i32::from(found.depth) >= depth - 3
                && i32::from(found.value.abs()) < WON
        };
        let Some(found) = outlook.found.filter(is_trusted) else {
            return Singularity::Extension(0);
        };
        let bar = i32::from(found.value) - 2 * depth;
        let others = Outlook {
            depth: (depth - 1) / 2,
            is_main_line: false,
            excluded: found.best,
            ..*outlook
        };
        match self.try_moves(node, &others, (bar - 1, bar)).0 {
            value if value < bar => {
                let is_forced = !outlook.is_main_line && value < bar - FAR_AHEAD;
                Singularity::Extension(1 + i32::from(is_forced && (node.ply as i32) < self.round))
            }
            _ if bar >= beta => Singularity::Cutoff(bar),
            _ => {
                let has_rivals = i32::from(found.value) >= beta || outlook.expects_cutoff;
                Singularity::Extension(-i32::from(has_rivals))
            }
        }
    }
}

/// An earlier search knows better than the evaluation, as far as its bound goes.
pub fn refined(evaluation: i32, found: Option<Finding>) -> i32 {
    let searched = found.map(|found| (i32::from(found.value), found.bound));
    let better =
        searched.filter(|&(value, bound)| value.abs() < WON && bound.settles(value, evaluation));
    better.map_or(evaluation, |(value, _)| value)
}
