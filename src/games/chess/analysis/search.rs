//! Alpha-beta search, deepened a ply at a time.

use arrayvec::ArrayVec;
use shakmaty::{Chess, Move, Position};

use super::evaluation::{Weights, evaluate};
use super::exchange::is_quiet;
use super::history::History;
use super::known::{Bound, Finding, Hint, Known};
use super::node::{Node, Path};
use super::ordering::Order;
use super::pruning::{Outlook, Singularity};
use super::{Effort, MATE, MAX_PLY, WON};

const MAX_DEPTH: i32 = 64;
/// About what the evaluation loses by any move, since it prizes being on turn.
const TURN: i32 = 30;

pub struct Search<'a> {
    weights: &'a Weights,
    effort: Effort,
    pub(super) visited: u32,
    pub(super) known: Known,
    pub(super) history: History,
    pub(super) path: Path,
    /// The corrected evaluation at each ply of the present line. None in check.
    pub(super) evaluations: [Option<i32>; MAX_PLY],
    /// The depth of the present round.
    pub(super) round: i32,
    /// The root's best move so far, and its value.
    best: (Move, i32),
}

impl<'a> Search<'a> {
    pub fn run(
        weights: &'a Weights,
        position: &Chess,
        earlier: &[Chess],
        effort: Effort,
    ) -> Option<(Move, i32)> {
        let (root, history) = (Node::root(position), History::new());
        // This stands if the effort is too small to search even one move.
        let guess = Order::new(&position.legal_moves(), Hint::NONE).next(&root, &history)?;
        let mut search = Self {
            weights,
            effort,
            visited: 0,
            known: Known::for_effort(effort.most),
            history,
            path: Path::new(position, earlier),
            evaluations: [None; MAX_PLY],
            round: 0,
            best: (guess, evaluate(weights, position)),
        };
        search.deepen(&root);
        Some(search.best)
    }

    /// From then on, values mean nothing and are thrown away.
    pub(super) fn is_spent(&self) -> bool {
        self.visited >= self.effort.most
    }

    /// The longer one move has been the best, the less of the effort is used.
    fn deepen(&mut self, root: &Node) {
        let mut steady = 0;
        for depth in 1..MAX_DEPTH {
            let before = self.best;
            self.round = depth;
            self.aspire(root, depth);
            let (best, value) = self.best;
            steady = if best == before.0 && value > before.1 - 30 { steady + 1 } else { 0 };
            let is_mate_sure = depth > 2 * (MATE - value.abs());
            if is_mate_sure || self.visited >= self.effort.ample / (2 + steady.min(4)) {
                break;
            }
        }
    }

    /// Looks for the value close to the last round's, and further off each time that fails.
    fn aspire(&mut self, root: &Node, depth: i32) {
        let mut margin = if depth < 4 { 2 * MATE } else { 16 };
        let (mut alpha, mut beta) = (self.best.1 - margin, self.best.1 + margin);
        while !self.is_spent() {
            let value = self.search(root, depth, (alpha.max(-MATE), beta.min(MATE)), false);
            margin = (2 * margin).min(2 * MATE);
            match Bound::of(value, alpha, beta) {
                Bound::AtMost => alpha = value - margin,
                Bound::AtLeast => beta = value + margin,
                _ => break,
            }
        }
    }

    /// The value of `node` if that is between `alpha` and `beta`, else a bound on it.
    pub(super) fn search(
        &mut self,
        node: &Node,
        depth: i32,
        (alpha, beta): (i32, i32),
        expects_cutoff: bool,
    ) -> i32 {
        if depth <= 0 || node.ply >= MAX_PLY {
            return self.quiesce(node, alpha, beta);
        } else if self.is_spent() {
            return 0;
        }
        self.visited += 1;
        let (is_main_line, soonest_mate) = (beta - alpha > 1, MATE - node.ply as i32 - 1);
        if node.ply > 0 && self.path.is_drawn(node) {
            return 0;
        } else if alpha >= soonest_mate {
            return soonest_mate;
        }
        let found = self.known.get(node);
        // A key says nothing about the fifty moves.
        let may_recall = !is_main_line && node.position.halfmoves() < 90;
        if let Some(found) = found.filter(|found| may_recall && i32::from(found.depth) >= depth)
            && found.bound.settles(found.value.into(), beta)
        {
            return found.value.into();
        }
        let evaluation = self.evaluation_of(node, found);
        let mut outlook = self.outlook(node, evaluation, found, (depth, is_main_line));
        outlook.expects_cutoff = expects_cutoff;
        self.learn_from_evaluation(node);
        if let Some(value) = self.fails_despite_captures(node, &outlook, alpha) {
            return value;
        }
        self.history.forget_next_killer(node);
        self.path.enter(node);
        let held = self.holds(node, &outlook, beta);
        let (value, best) = match held {
            Some(value) => (value, None),
            None => self.try_moves(node, &outlook, (alpha, beta)),
        };
        self.path.leave();
        if held.is_none() && !self.is_spent() {
            let (bound, depth) = (Bound::of(value, alpha, beta), outlook.depth as i8);
            let (hint, evaluation) = (best.map_or(Hint::NONE, Hint::of), evaluation as i16);
            let found = Finding { best: hint, value: value as i16, evaluation, depth, bound };
            self.known.put(node, found);
            self.learn_error(node, found, best);
            // No move reached alpha, so the one that led here was good.
            if best.is_none() {
                self.history.reward_last(node, (150 * outlook.depth).min(1_200));
            }
        }
        value
    }

    /// Gives a move too, if one is better than `alpha`.
    pub(super) fn try_moves(
        &mut self,
        node: &Node,
        outlook: &Outlook,
        (mut alpha, beta): (i32, i32),
    ) -> (i32, Option<Move>) {
        let hint = if node.ply == 0 { Hint::of(self.best.0) } else { outlook.hint() };
        let moves = node.position.legal_moves();
        let mut order = Order::new(&moves, hint);
        let mut failed = ArrayVec::<Move, 32>::new();
        let (mut best_value, mut best, mut count) = (-MATE, None, 0);
        while let Some(chosen) = order.next(node, &self.history) {
            if Hint::of(chosen) == outlook.excluded {
                continue;
            }
            count += 1;
            if node.ply > 0 && best_value > -WON && node.has_pieces() {
                if is_quiet(chosen) && outlook.has_tried_enough(count) {
                    order.drop_quiets();
                    continue;
                } else if self.is_unpromising(node, outlook, chosen, count, alpha) {
                    continue;
                }
            }
            let extension = match self.singularity(node, outlook, chosen, beta) {
                Singularity::Extension(plies) => plies,
                Singularity::Cutoff(value) => return (value, None),
            };
            let value = self.try_move(node, outlook, (chosen, count), extension, (alpha, beta));
            if self.is_spent() {
                return (0, None);
            }
            best_value = best_value.max(value);
            if value > alpha {
                (alpha, best) = (value, Some(chosen));
                if node.ply == 0 {
                    self.best = (chosen, value);
                }
            }
            if value >= beta {
                self.history.learn_refutation(node, chosen, &failed, outlook.depth);
                break;
            } else if !failed.is_full() {
                failed.push(chosen);
            }
        }
        match count {
            0 if outlook.excluded == Hint::NONE => (node.final_value(), None),
            0 => (alpha, None),
            _ => (best_value, best),
        }
    }

    /// The value of a move for its mover. Any but the first is at first only tested for being
    /// better than `alpha`, and less deeply.
    fn try_move(
        &mut self,
        node: &Node,
        outlook: &Outlook,
        (chosen, count): (Move, i32),
        extension: i32,
        (alpha, beta): (i32, i32),
    ) -> i32 {
        let next = node.after(chosen);
        self.history.follow(node, Some(chosen));
        // Near the leaves, a check would otherwise hide what it leads to.
        let extension = extension.max((next.in_check && outlook.depth == 1).into());
        let (mut depth, test) = (outlook.depth - 1 + extension, (-alpha - 1, -alpha));
        let reduction = self.reduction(node, &next, outlook, (chosen, count)).min(depth - 1);
        if reduction > 0 {
            let value = -self.search(&next, depth - reduction, test, true);
            if value <= alpha {
                return value;
            }
            // A surprise gets a closer look, and a narrow gain a shorter one.
            depth += i32::from(value > alpha + 60) - i32::from(value < alpha + 8 && reduction > 1);
        }
        if count > 1 || !outlook.is_main_line {
            let value = -self.search(&next, depth, test, !outlook.expects_cutoff);
            if value <= alpha || !outlook.is_main_line {
                return value;
            }
        }
        -self.search(&next, depth, (-beta, -alpha), false)
    }

    pub(super) fn evaluation_of(&self, node: &Node, found: Option<Finding>) -> i32 {
        match found {
            Some(found) => found.evaluation.into(),
            None if node.in_check => 0,
            None => evaluate(self.weights, &node.position),
        }
    }

    /// A lead fades as the fifty moves run out, so that the leader makes progress.
    pub(super) fn corrected(&self, node: &Node, evaluation: i32) -> i32 {
        let left = 250 - node.position.halfmoves().min(100) as i32;
        evaluation * left / 250 + self.history.correction(node)
    }

    /// A move that raised its player's evaluation is likely to be good elsewhere too.
    fn learn_from_evaluation(&mut self, node: &Node) {
        let before = node.ply.checked_sub(1).and_then(|ply| self.evaluations[ply]);
        if let (Some(before), Some(now)) = (before, self.evaluations[node.ply]) {
            self.history.reward_last(node, (8 * (TURN - now - before)).clamp(-800, 800));
        }
    }

    /// What a capture or a mate gains is no error of the evaluation.
    fn learn_error(&mut self, node: &Node, found: Finding, best: Option<Move>) {
        let value = i32::from(found.value);
        if let Some(expected) = self.evaluations[node.ply]
            && best.is_none_or(is_quiet)
            && value.abs() < WON
            && found.bound.settles(value, expected)
        {
            self.history.learn_error(node, value - expected, found.depth.into());
        }
    }
}
