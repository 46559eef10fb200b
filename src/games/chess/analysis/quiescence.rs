//! At the end of a line, captures are followed until the position is quiet enough to evaluate.

use shakmaty::Position;

use super::captures::forcing_moves;
use super::exchange::{gain, is_quiet, wins_at_least};
use super::known::{Bound, Finding, Hint};
use super::node::Node;
use super::ordering::Order;
use super::pruning::refined;
use super::search::Search;
use super::{MAX_PLY, WON};

/// The most that a capture is thought to gain besides its material.
const BY_THE_WAY: i32 = 200;

impl Search<'_> {
    pub(super) fn quiesce(&mut self, node: &Node, alpha: i32, beta: i32) -> i32 {
        if self.is_spent() {
            return 0;
        }
        self.visited += 1;
        if self.path.is_drawn(node) {
            return 0;
        }
        let found = self.known.get(node);
        if let Some(found) = found
            && beta - alpha == 1
            && found.bound.settles(found.value.into(), beta)
        {
            return found.value.into();
        }
        let evaluation = self.evaluation_of(node, found);
        if node.ply >= MAX_PLY {
            return evaluation;
        }
        // Unless in check, a player need not capture.
        let standing = match node.in_check {
            true => node.final_value(),
            false => refined(self.corrected(node, evaluation), found),
        };
        let (value, best) = if standing >= beta {
            // The evaluation is only a guess, so half of its surplus is passed on.
            (if beta.abs() < WON { (standing + beta) / 2 } else { standing }, Hint::NONE)
        } else {
            let hint = found.map_or(Hint::NONE, |found| found.best);
            self.path.enter(node);
            let tried = self.try_captures(node, hint, standing, (alpha, beta));
            self.path.leave();
            tried
        };
        if found.is_none_or(|found| found.depth == 0) {
            let bound = if value >= beta { Bound::AtLeast } else { Bound::AtMost };
            let (value, evaluation) = (value as i16, evaluation as i16);
            self.known.put(node, Finding { best, value, evaluation, depth: 0, bound });
        }
        value
    }

    /// In check, quiet moves are tried too, until one of them escapes the mate.
    fn try_captures(
        &mut self,
        node: &Node,
        hint: Hint,
        standing: i32,
        (alpha, beta): (i32, i32),
    ) -> (i32, Hint) {
        // With only pawns left, a stalemate is too likely to overlook.
        if !node.has_pieces() && node.position.is_stalemate() {
            return (0, Hint::NONE);
        }
        let position = &node.position;
        let moves = if node.in_check { position.legal_moves() } else { forcing_moves(position) };
        let mut order = Order::new(&moves, hint);
        let (mut best_value, mut best) = (standing, Hint::NONE);
        while let Some(chosen) = order.next(node, &self.history) {
            let hope = standing + gain(chosen) + BY_THE_WAY;
            if !node.in_check && hope <= alpha {
                best_value = best_value.max(hope);
                continue;
            } else if best_value > -WON
                && (is_quiet(chosen) || !wins_at_least(&node.position, chosen, 0))
            {
                continue;
            }
            self.history.follow(node, Some(chosen));
            let value = -self.quiesce(&node.after(chosen), -beta, -alpha.max(best_value));
            if value > best_value.max(alpha) {
                best = Hint::of(chosen);
            }
            best_value = best_value.max(value);
            if value >= beta {
                break;
            }
        }
        (best_value, best)
    }
}
