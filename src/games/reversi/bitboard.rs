//! Reversi's geometry on bitboards. Bit 0 is a1, bit 7 is h1 and bit 63 is h8.

pub const CORNERS: u64 = 0x8100_0000_0000_0081;
const NOT_FILE_A: u64 = 0xfefe_fefe_fefe_fefe;
const NOT_FILE_H: u64 = 0x7f7f_7f7f_7f7f_7f7f;

/// Each direction's distance in bits, and the squares that a step can land on without wrapping.
const DIRECTIONS: [(i32, u64); 8] = [
    (1, NOT_FILE_A),
    (9, NOT_FILE_A),
    (-7, NOT_FILE_A),
    (-1, NOT_FILE_H),
    (-9, NOT_FILE_H),
    (7, NOT_FILE_H),
    (8, u64::MAX),
    (-8, u64::MAX),
];

pub fn squares(mut set: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then_some(set.trailing_zeros() as u8);
        set &= set.wrapping_sub(1);
        lowest
    })
}

pub fn count(set: u64) -> i32 {
    set.count_ones() as i32
}

fn step(squares: u64, (distance, landing): (i32, u64)) -> u64 {
    landing & if distance > 0 { squares << distance } else { squares >> -distance }
}

/// The unbroken runs of `theirs` that start next to `origins` in one direction.
fn runs(origins: u64, theirs: u64, direction: (i32, u64)) -> u64 {
    let mut all = 0;
    let mut front = step(origins, direction) & theirs;
    while front != 0 {
        all |= front;
        front = step(front, direction) & theirs;
    }
    all
}

/// The squares where the owner of `ours` can play.
pub fn playable(ours: u64, theirs: u64) -> u64 {
    let ends = DIRECTIONS.into_iter().map(|way| step(runs(ours, theirs, way), way));
    ends.fold(0, |all, squares| all | squares) & !(ours | theirs)
}

/// The discs that a move on `square` turns over.
pub fn flips(ours: u64, theirs: u64, square: u8) -> u64 {
    DIRECTIONS.into_iter().fold(0, |all, way| {
        let run = runs(1 << square, theirs, way);
        if step(run, way) & ours == 0 { all } else { all | run }
    })
}
