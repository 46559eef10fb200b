//! The features by which a position is judged.
//!
//! A *shape* is a list of squares, and a *pattern* is a shape in one of the places to which the
//! board's symmetries take it. A pattern's *code* is its contents as a number in base 3, with the
//! digit 1 for our disc, -1 for theirs and 0 for none. So a change of turn only changes its sign.
//! A *feature* is a shape with one code, or one value of a count.

use std::sync::LazyLock;

use crate::games::reversi::Board;
use crate::games::reversi::bitboard::{count, squares};

const SHAPES: [&[u8]; 11] = [
    // An edge, with the squares diagonally inside its corners.
    &[9, 0, 1, 2, 3, 4, 5, 6, 7, 14],
    // A corner's blocks of 3 by 3 and 4 by 2.
    &[0, 1, 2, 8, 9, 10, 16, 17, 18],
    &[0, 1, 2, 3, 8, 9, 10, 11],
    // The inner rows.
    &[8, 9, 10, 11, 12, 13, 14, 15],
    &[16, 17, 18, 19, 20, 21, 22, 23],
    &[24, 25, 26, 27, 28, 29, 30, 31],
    // The diagonals.
    &[0, 9, 18, 27, 36, 45, 54, 63],
    &[1, 10, 19, 28, 37, 46, 55],
    &[2, 11, 20, 29, 38, 47],
    &[3, 12, 21, 30, 39],
    &[4, 13, 22, 31],
];
const PATTERNS: usize = 46;
/// Our moves, their moves and the empty squares. Their features come first.
const COUNTS: usize = 3;
const COUNT_VALUES: usize = 65;
/// How many features each position has.
pub const FEATURES: usize = PATTERNS + COUNTS;

/// Two more than there are patterns, since a processor adds them eight at a time.
type Codes = [i16; PATTERNS + 2];

struct Layout {
    /// For each square, what a disc of ours there adds to each pattern's code.
    digits: [Codes; 64],
    /// For each pattern, the feature that it has when it is empty.
    origins: [i32; PATTERNS],
    weight_numbers: Vec<usize>,
}

static LAYOUT: LazyLock<Layout> = LazyLock::new(|| {
    let weight_numbers = (0..COUNTS * COUNT_VALUES).collect();
    let mut layout = Layout { digits: [[0; _]; _], origins: [0; _], weight_numbers };
    let mut pattern = 0;
    for shape in SHAPES {
        let origin = layout.weight_numbers.len() as i32 + 3_i32.pow(shape.len() as u32) / 2;
        for place in places(shape) {
            for (digit, square) in (0..).zip(place) {
                layout.digits[usize::from(square)][pattern] = 3_i16.pow(digit);
            }
            layout.origins[pattern] = origin;
            pattern += 1;
        }
        number_weights(shape, &mut layout.weight_numbers);
    }
    layout
});

/// A shape under each of the board's eight symmetries, of which the first changes nothing.
fn images(shape: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    (0..8).map(move |symmetry| {
        let turned = |square: u8| if symmetry < 4 { square } else { square % 8 * 8 + square / 8 };
        shape.iter().map(|&square| turned(square) ^ [0, 7, 56, 63][symmetry % 4]).collect()
    })
}

fn set_of(shape: &[u8]) -> u64 {
    shape.iter().map(|square| 1 << square).sum()
}

/// One image for each set of squares that a shape can cover.
fn places(shape: &[u8]) -> Vec<Vec<u8>> {
    let mut places: Vec<_> = images(shape).collect();
    places.sort_by_key(|place| set_of(place));
    places.dedup_by_key(|place| set_of(place));
    places
}

/// Gives each feature of a shape the next free weight, or that of its mirror image.
fn number_weights(shape: &[u8], numbers: &mut Vec<usize>) {
    let mirror = images(shape).find(|image| image != shape && set_of(image) == set_of(shape));
    // Each code in turn, from the lowest, gets the rank of its mirror image among the codes.
    let mut mirrored = vec![0];
    for square in mirror.as_deref().unwrap_or(shape) {
        let unit = 3_usize.pow(shape.iter().take_while(|&other| other != square).count() as u32);
        let with = |digit| mirrored.iter().map(move |rank| rank + digit * unit);
        mirrored = (0..3).flat_map(with).collect();
    }
    let (first, mut free) = (numbers.len(), numbers.iter().max().map_or(0, |last| last + 1));
    for (rank, twin) in mirrored.into_iter().enumerate() {
        if twin < rank {
            numbers.push(numbers[first + twin]);
        } else {
            numbers.push(free);
            free += 1;
        }
    }
}

/// For each feature, which weight it has. Mirror images share one.
pub fn weight_numbers() -> &'static [usize] {
    &LAYOUT.weight_numbers
}

/// A board with its patterns' codes, which are quicker to update than to work out again.
#[derive(Clone)]
pub struct Coded {
    pub board: Board,
    codes: Codes,
}

impl From<Board> for Coded {
    fn from(board: Board) -> Self {
        let mut coded = Self { board, codes: [0; _] };
        coded.add(board.ours, 1);
        coded.add(board.theirs, -1);
        coded
    }
}

#[expect(clippy::needless_range_loop, reason = "a release build does not inline `zip`")]
impl Coded {
    #[inline]
    fn add(&mut self, set: u64, times: i16) {
        let (digits, mut codes) = (&LAYOUT.digits, self.codes);
        for square in squares(set) {
            for pattern in 0..codes.len() {
                // Twice the highest digit is too much for 16 bits, though no code is.
                let change = digits[usize::from(square)][pattern].wrapping_mul(times);
                codes[pattern] = codes[pattern].wrapping_add(change);
            }
        }
        self.codes = codes;
    }

    #[inline]
    pub fn passed(&self) -> Self {
        let mut codes = self.codes;
        for code in &mut codes {
            *code = -*code;
        }
        Self { board: self.board.passed(), codes }
    }

    pub fn after(&self, square: u8) -> Self {
        let mut next = Self { board: self.board.after(square), ..self.passed() };
        next.add(1 << square, -1);
        next.add(self.board.theirs ^ next.board.ours, -2);
        next
    }

    /// `moves` is the board's, which the caller has at hand.
    #[inline]
    pub fn for_each_feature(&self, moves: u64, mut visit: impl FnMut(usize)) {
        visit(count(moves) as usize);
        visit(COUNT_VALUES + count(self.board.passed().moves()) as usize);
        visit(2 * COUNT_VALUES + count(self.board.empty()) as usize);
        let origins = &LAYOUT.origins;
        for pattern in 0..PATTERNS {
            visit((origins[pattern] + i32::from(self.codes[pattern])) as usize);
        }
    }
}
