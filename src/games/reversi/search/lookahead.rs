//! Estimates: alpha-beta to a depth, at which the weights judge the position.

use super::cache::Cache;
use super::order::{Ranked, choices};
use super::patterns::Coded;
use super::weights::Weights;
use crate::games::reversi::Board;
use crate::games::reversi::bitboard::squares;

/// The value of a lead of one disc.
pub const DISC: i32 = 64;
/// Beyond every value.
const ANY: i32 = 65 * DISC;

/// Its searches give None once the positions that it may visit are used up.
pub struct Lookahead<'a> {
    weights: &'a Weights,
    cache: Cache,
    pub visited: u64,
    limit: u64,
}

impl<'a> Lookahead<'a> {
    pub fn new(weights: &'a Weights, limit: u64, cache_entries: u64) -> Self {
        Self { weights, cache: Cache::new(cache_entries), visited: 0, limit }
    }

    /// The best move of a board that has one, and its value, from ever deeper searches. The first
    /// of them is finished whatever the limit.
    pub fn deepen(&mut self, board: Board, most_depth: i32) -> (u8, i32) {
        let position = Coded::from(board);
        let (mut moves, mut best) = (squares(board.moves()).collect::<Vec<_>>(), (0, 0));
        for depth in 1..=most_depth.max(1) {
            let mut alpha = -ANY;
            for index in 0..moves.len() {
                let next = position.after(moves[index]);
                let Some(value) = self.try_move(&next, depth, alpha, ANY, index == 0) else {
                    return best;
                };
                if value > alpha {
                    (alpha, best) = (value, (moves[index], value));
                    moves[..=index].rotate_right(1);
                }
            }
            // The next depth would hardly get through its first move.
            if self.visited > self.limit / 3 * 2 {
                break;
            }
        }
        best
    }

    pub fn value(&mut self, position: &Coded, depth: i32) -> Option<i32> {
        self.search(position, depth, -ANY, ANY)
    }

    /// The value of the move that led to `next`. Any but the first is expected to be worse than
    /// `alpha`, and it is quicker to check only that.
    fn try_move(
        &mut self,
        next: &Coded,
        depth: i32,
        alpha: i32,
        beta: i32,
        first: bool,
    ) -> Option<i32> {
        if !first && depth > 1 && beta > alpha + 1 {
            let value = -self.search(next, depth - 1, -alpha - 1, -alpha)?;
            if value <= alpha || value >= beta {
                return Some(value);
            }
        }
        Some(-self.search(next, depth - 1, -beta, -alpha)?)
    }

    /// A result outside the window from `alpha` to `beta` is only a bound on the value.
    fn search(&mut self, position: &Coded, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
        self.visited += 1;
        let (board, moves) = (position.board, position.board.moves());
        if moves == 0 && board.passed().moves() == 0 {
            return Some(board.final_lead() * DISC);
        } else if moves == 0 {
            return Some(-self.search(&position.passed(), depth, -beta, -alpha)?);
        } else if depth == 0 {
            return Some(self.weights.judge(position, moves));
        } else if self.visited > self.limit {
            return None;
        } else if depth == 1 {
            return self.last_move(position, moves, beta);
        }
        let known = self.cache.get(board);
        if let Some(bound) = known.and_then(|entry| entry.settles(depth, alpha, beta)) {
            return Some(bound);
        }
        if depth >= 3
            && beta == alpha + 1
            && let Some(bound) = self.foregone(position, moves, depth, alpha)?
        {
            return Some(bound);
        }
        let (hint, mut best) = (known.map_or(0, |entry| entry.best()), (0, -ANY));
        'moves: for group in [hint, moves ^ hint] {
            for square in Ranked::by(group, |square| self.cost(position, square, depth)) {
                let (next, floor) = (position.after(square), alpha.max(best.1));
                let value = self.try_move(&next, depth, floor, beta, best.1 == -ANY)?;
                if value > best.1 {
                    best = (square, value);
                }
                if value >= beta {
                    break 'moves;
                }
            }
        }
        self.cache.put(board, depth, (alpha, beta), best);
        Some(best.1)
    }

    /// The search at depth 1, where ranking and caching cost more than they save.
    fn last_move(&mut self, position: &Coded, moves: u64, beta: i32) -> Option<i32> {
        let mut best = -ANY;
        for square in squares(moves) {
            best = best.max(-self.value(&position.after(square), 0)?);
            if best >= beta {
                break;
            }
        }
        Some(best)
    }

    /// A bound, if a shallow search ends so far from `alpha` that a deep one would very likely
    /// end on the same side. This idea is known as ProbCut.
    fn foregone(
        &mut self,
        position: &Coded,
        moves: u64,
        depth: i32,
        alpha: i32,
    ) -> Option<Option<i32>> {
        // The same player moves last in both searches, or they would differ more.
        let shallow = depth / 4 * 2 + depth % 2;
        let margin = 3 * DISC + (depth - shallow) * DISC / 3;
        // Beyond any true value, a search would find no move at all to be the best.
        let bar_at = |value: i32| value.clamp(-64 * DISC, 64 * DISC - 1);
        Some(if self.weights.judge(position, moves) > alpha {
            let bar = bar_at(alpha + margin);
            (self.search(position, shallow, bar, bar + 1)? > bar).then_some(alpha + 1)
        } else {
            let bar = bar_at(alpha - margin);
            (self.search(position, shallow, bar, bar + 1)? <= bar).then_some(alpha)
        })
    }

    /// How late to try a move. The deeper the search, the more care this repays.
    fn cost(&mut self, position: &Coded, square: u8, depth: i32) -> i32 {
        if depth == 2 {
            return choices(position.board.after(square));
        }
        let next = position.after(square);
        self.value(&next, (depth - 3) / 4).unwrap_or(0) + choices(next.board) * DISC / 2
    }
}
