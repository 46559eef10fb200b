//! Ways to settle a node without trying its moves one by one. None is used on the main line.

use super::WON;
use super::captures::forcing_moves;
use super::exchange::wins_at_least;
use super::known::Finding;
use super::node::Node;
use super::pruning::Outlook;
use super::search::Search;

/// For each ply that is left: how far above beta, or below alpha, is out of reach.
const SAFELY_ABOVE: i32 = 62;
const HOPELESSLY_BELOW: i32 = 250;
/// How far above beta a shallow search of a capture must be, to be trusted.
const CLEAR_GAIN: i32 = 150;
/// With such a lead the search is for a mate, which a quiet move may give.
const WINNING: i32 = 500;

impl Search<'_> {
    /// Razoring: far below `alpha` and near the leaves, only captures could help. Gives a value of
    /// at most `alpha` if they don't.
    pub(super) fn fails_despite_captures(
        &mut self,
        node: &Node,
        outlook: &Outlook,
        alpha: i32,
    ) -> Option<i32> {
        let is_far_below = outlook.estimate? + HOPELESSLY_BELOW * outlook.depth < alpha;
        if outlook.is_main_line || outlook.depth > 3 || !is_far_below || alpha >= WINNING {
            return None;
        }
        Some(self.quiesce(node, alpha, alpha + 1)).filter(|&value| value <= alpha)
    }

    /// A value of at least `beta`, if the node is so good that its moves need not be tried.
    pub(super) fn holds(&mut self, node: &Node, outlook: &Outlook, beta: i32) -> Option<i32> {
        let estimate = outlook.estimate?;
        if outlook.is_main_line || beta.abs() + CLEAR_GAIN >= WON {
            return None;
        }
        // With only pawns, having to move can be the problem.
        if estimate >= beta && node.has_pieces() {
            let margin = SAFELY_ABOVE * (outlook.depth - i32::from(outlook.is_improving));
            if outlook.depth <= 7 && estimate - margin.max(20) >= beta {
                return Some((estimate + beta) / 2);
            } else if let Some(value) = self.holds_after_pass(node, outlook, estimate, beta) {
                return Some(value);
            }
        }
        self.holds_by_capture(node, outlook, beta + CLEAR_GAIN).then_some(beta)
    }

    /// Null move pruning: if passing is good enough, some move will be.
    fn holds_after_pass(
        &mut self,
        node: &Node,
        outlook: &Outlook,
        estimate: i32,
        beta: i32,
    ) -> Option<i32> {
        if outlook.depth < 3 || self.history.came_by_pass(node) {
            return None;
        }
        let next = node.after_pass()?;
        self.history.follow(node, None);
        let depth = outlook.depth - 4 - outlook.depth / 4 - ((estimate - beta) / 200).min(3);
        let value = -self.search(&next, depth, (-beta, 1 - beta), !outlook.expects_cutoff);
        (value >= beta).then_some(if value < WON { value } else { beta })
    }

    /// ProbCut: whether a capture reaches `bar` in a shallow search.
    fn holds_by_capture(&mut self, node: &Node, outlook: &Outlook, bar: i32) -> bool {
        let is_known_less = |found: Finding| {
            i32::from(found.depth) >= outlook.depth - 3 && i32::from(found.value) < bar
        };
        if outlook.depth < 5 || outlook.found.is_some_and(is_known_less) {
            return false;
        }
        let needed = self.evaluations[node.ply].map_or(0, |evaluation| (bar - evaluation).max(0));
        let promising = forcing_moves(&node.position).into_iter();
        promising.filter(|&chosen| wins_at_least(&node.position, chosen, needed)).any(|chosen| {
            self.history.follow(node, Some(chosen));
            let (next, test) = (node.after(chosen), (-bar, 1 - bar));
            -self.quiesce(&next, test.0, test.1) >= bar
                && -self.search(&next, outlook.depth - 4, test, !outlook.expects_cutoff) >= bar
        })
    }
}
