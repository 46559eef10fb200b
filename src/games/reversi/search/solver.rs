//! Perfect play, by searching to the end of the game.
//!
//! Each search here asks only whether the final lead is above a *bar*. Leads are even and bars are
//! odd, so there are no ties. An answer above the bar is the least that the lead can be, and an
//! answer below it is the most.

use super::cache::Cache;
use super::lookahead::{DISC, Lookahead};
use super::order::{Ranked, choices};
use super::patterns::Coded;
use super::stable;
use super::weights::Weights;
use crate::games::reversi::Board;
use crate::games::reversi::bitboard::{around, count, flips, squares};

/// Below every lead.
const NO_MOVE: i32 = -66;
/// With at most this many empty squares, ranking the moves costs more than it saves.
const FEW: i32 = 6;
/// With at least this many, a position is worth caching.
const CACHED: i32 = 8;
/// With at least this many, it repays ranking by the weights, and looking its moves up.
const MANY: i32 = 10;
const QUARTERS: [u64; 4] = [0x0f0f_0f0f, 0xf0f0_f0f0, 0x0f0f_0f0f << 32, 0xf0f0_f0f0 << 32];

/// Its searches give None once the positions that it may visit are used up.
pub struct Solver<'a> {
    /// For ranking moves.
    lookahead: Lookahead<'a>,
    cache: Cache,
    visited: u64,
    limit: u64,
}

impl<'a> Solver<'a> {
    /// The best move of a board that has one, and the final lead. The bar starts at an estimate,
    /// and moves until the least and the most meet.
    pub fn best_move(weights: &'a Weights, board: Board, limit: u64) -> Option<(u8, i32)> {
        let empties = count(board.empty());
        let entries = 1 << (empties - 2).max(0);
        let mut lookahead = Lookahead::new(weights, limit, entries / 8);
        let (mut square, estimate) = lookahead.deepen(board, empties - 9);
        let mut solver = Self { lookahead, cache: Cache::new(entries), visited: 0, limit };
        let (mut least, mut most, mut lead) = (-64, 64, estimate.div_euclid(DISC));
        while least < most {
            let bar = (lead | 1).clamp(least + 1, most - 1);
            let best = solver.try_moves(board, board.moves(), 1 << square, bar)?;
            lead = best.1;
            if lead > bar {
                (square, least) = best;
            } else {
                most = lead;
            }
        }
        Some((square, least))
    }

    fn search(&mut self, board: Board, empties: i32, bar: i32) -> Option<i32> {
        if empties <= FEW {
            return Some(self.finish(board, odd_quarters(board), bar));
        }
        self.visited += 1;
        if self.visited + self.lookahead.visited > self.limit {
            return None;
        } else if let Some(most) = capped_by_stable_discs(board, empties, bar) {
            return Some(most);
        }
        let moves = board.moves();
        if moves == 0 && board.passed().moves() == 0 {
            return Some(board.final_lead());
        } else if moves == 0 {
            return Some(-self.search(board.passed(), empties, -bar)?);
        } else if empties < CACHED {
            return Some(self.try_moves(board, moves, 0, bar)?.1);
        }
        let known = self.cache.get(board);
        if let Some(bound) = known.and_then(|entry| entry.settles(empties, bar, bar)) {
            return Some(bound);
        }
        if empties >= MANY
            && let Some(least) = self.known_to_clear(board, moves, bar)
        {
            return Some(least);
        }
        let best = self.try_moves(board, moves, known.map_or(0, |entry| entry.best()), bar)?;
        self.cache.put(board, empties, (bar, bar), best);
        Some(best.1)
    }

    /// The first move that clears the bar, or else the nearest, with its lead.
    fn try_moves(&mut self, board: Board, moves: u64, hint: u64, bar: i32) -> Option<(u8, i32)> {
        let (empties, mut best) = (count(board.empty()), (0, NO_MOVE));
        for group in [hint, moves ^ hint] {
            for square in self.rank(board, group, empties) {
                let lead = -self.search(board.after(square), empties - 1, -bar)?;
                if lead > bar {
                    return Some((square, lead));
                } else if lead > best.1 {
                    best = (square, lead);
                }
            }
        }
        Some(best)
    }

    /// The lead after a move that the cache already shows to clear the bar.
    fn known_to_clear(&self, board: Board, moves: u64, bar: i32) -> Option<i32> {
        let known = squares(moves).filter_map(|square| self.cache.get(board.after(square)));
        let leads = known.filter_map(|entry| entry.settles(0, -bar, -bar));
        leads.map(|theirs| -theirs).find(|&lead| lead > bar)
    }

    /// A move that leaves few replies is quick to search, and often good.
    fn rank(&mut self, board: Board, moves: u64, empties: i32) -> Ranked {
        if empties < MANY || count(moves) < 2 {
            let odd = odd_quarters(board);
            let cost = |square| 2 * choices(board.after(square)) - (odd >> square & 1) as i32;
            return Ranked::by(moves, cost);
        }
        let position = Coded::from(board);
        Ranked::by(moves, |square| {
            let next = position.after(square);
            let value = self.lookahead.value(&next, (empties - MANY) / 3).unwrap_or(0);
            value + DISC * choices(next.board)
        })
    }

    /// The search of the last few squares.
    fn finish(&mut self, board: Board, odd: u64, bar: i32) -> i32 {
        match self.try_squares(board, odd, bar) {
            NO_MOVE => match self.try_squares(board.passed(), odd, -bar) {
                NO_MOVE => board.final_lead(),
                theirs => -theirs,
            },
            lead => lead,
        }
    }

    /// Squares in `odd` come first: whoever starts there is likely to have the last move there.
    #[inline(always)]
    fn try_squares(&mut self, board: Board, odd: u64, bar: i32) -> i32 {
        let (open, mut best) = (board.empty() & around(board.theirs), NO_MOVE);
        for group in [open & odd, open & !odd] {
            for square in squares(group) {
                let flipped = flips(board.ours, board.theirs, square);
                if flipped == 0 {
                    continue;
                }
                self.visited += 1;
                let next = board.after_flipping(square, flipped);
                best = best.max(if next.empty().is_power_of_two() {
                    -last_square(next)
                } else {
                    -self.finish(next, odd ^ quarter_of(square), -bar)
                });
                if best > bar {
                    return best;
                }
            }
        }
        best
    }
}

/// The final lead of a board with one empty square.
fn last_square(board: Board) -> i32 {
    let (square, lead) = (board.empty().trailing_zeros() as u8, 2 * count(board.ours) - 63);
    match flips(board.ours, board.theirs, square) {
        0 => match flips(board.theirs, board.ours, square) {
            0 => lead + lead.signum(),
            lost => lead - 1 - 2 * count(lost),
        },
        won => lead + 1 + 2 * count(won),
    }
}

/// The most that the lead can be, if the opponent's stable discs keep it below the bar.
fn capped_by_stable_discs(board: Board, empties: i32, bar: i32) -> Option<i32> {
    let without = |discs: u64| 64 - 2 * count(discs);
    // Under a low bar there are seldom enough of them to be worth finding.
    let likely = bar > 2 * empties - 8 && without(board.theirs) < bar;
    likely.then(|| without(stable::theirs(board))).filter(|&most| most < bar)
}

fn quarter_of(square: u8) -> u64 {
    QUARTERS[usize::from(square / 32 % 2 * 2 + square / 4 % 2)]
}

/// The quarters of the board that have an odd number of empty squares.
fn odd_quarters(board: Board) -> u64 {
    let mut odd = 0;
    for square in squares(board.empty()) {
        odd ^= quarter_of(square);
    }
    odd
}
