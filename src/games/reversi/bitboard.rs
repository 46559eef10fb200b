//! Reversi's geometry on bitboards. Bit 0 is a1, bit 7 is h1 and bit 63 is h8.

pub const CORNERS: u64 = 0x8100_0000_0000_0081;
pub const NOT_FILE_A: u64 = 0xfefe_fefe_fefe_fefe;
pub const NOT_FILE_H: u64 = 0x7f7f_7f7f_7f7f_7f7f;

/// For each square, the squares beyond it in the four directions that lead to higher bits, and
/// then in the four that lead to lower bits.
static RAYS: [[u64; 8]; 64] = {
    let steps = [(1, 0), (-1, 1), (0, 1), (1, 1), (-1, 0), (1, -1), (0, -1), (-1, -1)];
    let (mut rays, mut index) = ([[0; 8]; 64], 0);
    while index < 64 * 8 {
        let (square, way) = (index / 8, index % 8);
        rays[square][way] = ray(square as i32, steps[way]);
        index += 1;
    }
    rays
};

const fn ray(from: i32, (across, down): (i32, i32)) -> u64 {
    match (from % 8 + across, from / 8 + down) {
        (file @ 0..8, row @ 0..8) => 1 << (row * 8 + file) | ray(row * 8 + file, (across, down)),
        _ => 0,
    }
}

#[inline]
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

/// The squares of a set, and those next to them.
pub fn around(set: u64) -> u64 {
    let wide = set | (set & NOT_FILE_H) << 1 | (set & NOT_FILE_A) >> 1;
    wide | wide << 8 | wide >> 8
}

/// The squares just past each run of `theirs` that starts next to `ours`, both ways along the
/// lines whose squares are `step` bits apart.
#[inline]
fn past_runs(ours: u64, theirs: u64, step: u32) -> u64 {
    let (mut up, mut down) = (theirs & ours << step, theirs & ours >> step);
    up |= theirs & up << step;
    down |= theirs & down >> step;
    // A run has up to six discs, and the last four are taken in pairs.
    let (pairs, leap) = (theirs & theirs << step, 2 * step);
    up |= pairs & up << leap;
    up |= pairs & up << leap;
    down |= pairs >> step & down >> leap;
    down |= pairs >> step & down >> leap;
    up << step | down >> step
}

/// The squares where the owner of `ours` can play.
pub fn playable(ours: u64, theirs: u64) -> u64 {
    // Without the outer files, no run wraps around the board.
    let inner = theirs & NOT_FILE_A & NOT_FILE_H;
    let straight = past_runs(ours, inner, 1) | past_runs(ours, theirs, 8);
    (straight | past_runs(ours, inner, 7) | past_runs(ours, inner, 9)) & !(ours | theirs)
}

/// The run of `theirs` at the low end of a ray, if one of `ours` closes it.
#[inline]
fn flips_up(ours: u64, theirs: u64, ray: u64) -> u64 {
    let stops = ray & !theirs;
    let closing = stops & stops.wrapping_neg() & ours;
    ray & closing.saturating_sub(1)
}

/// The same at the high end.
#[inline]
fn flips_down(ours: u64, theirs: u64, ray: u64) -> u64 {
    let stops = ray & !theirs;
    let closing = 1 << (63 - (stops | 1).leading_zeros()) & stops & ours;
    ray & closing.wrapping_neg() << 1
}

/// The discs that a move on `square` turns over.
#[inline]
pub fn flips(ours: u64, theirs: u64, square: u8) -> u64 {
    let rays = &RAYS[square as usize % 64];
    let line =
        |way: usize| flips_up(ours, theirs, rays[way]) | flips_down(ours, theirs, rays[way + 4]);
    line(0) | line(1) | line(2) | line(3)
}
