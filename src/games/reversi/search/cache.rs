//! What a search has learnt of the positions that it met, in case it meets them again.

use crate::games::reversi::Board;

/// 3 MB.
const MOST_ENTRIES: u64 = 1 << 17;

/// It holds the whole board, so one position is never taken for another.
#[derive(Clone, Copy, Default)]
pub struct Entry {
    board: Board,
    lower: i16,
    upper: i16,
    depth: u8,
    square: u8,
}

impl Entry {
    /// The move that did best, as a set of one square.
    pub fn best(&self) -> u64 {
        1 << self.square
    }

    /// A bound that is outside the window from `alpha` to `beta`, and so saves a search.
    pub fn settles(&self, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
        let (lower, upper) = (self.lower.into(), self.upper.into());
        if i32::from(self.depth) < depth {
            None
        } else if lower >= beta {
            Some(lower)
        } else {
            (upper <= alpha).then_some(upper)
        }
    }
}

/// Each pair holds the deepest search that fell to it, and the latest.
pub struct Cache(Vec<[Entry; 2]>);

impl Cache {
    pub fn new(entries: u64) -> Self {
        let pairs = entries.clamp(2, MOST_ENTRIES).next_power_of_two() / 2;
        Self(vec![Default::default(); pairs as usize])
    }

    fn place(&self, board: Board) -> usize {
        let mix = |bits: u64| (bits ^ bits >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (mix(mix(board.ours) ^ board.theirs) >> 40) as usize & (self.0.len() - 1)
    }

    #[inline]
    pub fn get(&self, board: Board) -> Option<Entry> {
        let [deepest, latest] = &self.0[self.place(board)];
        let entry = if deepest.board == board { deepest } else { latest };
        (entry.board == board).then_some(*entry)
    }

    /// Notes the best move and its value, from a search with the window from `alpha` to `beta`.
    pub fn put(&mut self, board: Board, depth: i32, (alpha, beta): (i32, i32), best: (u8, i32)) {
        let (square, value) = best;
        let lower = if value > alpha { value as i16 } else { i16::MIN };
        let upper = if value < beta { value as i16 } else { i16::MAX };
        let new = Entry { board, lower, upper, depth: depth as u8, square };
        let place = self.place(board);
        let [deepest, latest] = &mut self.0[place];
        if new.depth < deepest.depth {
            *latest = new;
        } else if deepest.board == board {
            *deepest = new;
        } else {
            *latest = std::mem::replace(deepest, new);
        }
    }
}
