//! The starting positions of Chess960, by Reinhard Scharnagl's numbers.

pub const COUNT: i32 = 960;
/// The number of standard chess's start.
pub const USUAL: i32 = 518;

const PAWNS: &str = "/pppppppp/8/8/8/8/PPPPPPPP/";
/// Where the knights stand, among the five squares that the bishops and the queen leave.
const KNIGHTS: [(usize, usize); 10] =
    [(0, 1), (0, 2), (0, 3), (0, 4), (1, 2), (1, 3), (1, 4), (2, 3), (2, 4), (3, 4)];

/// Black's pieces, from the a-file on.
fn back_rank(number: i32) -> String {
    let number = number.rem_euclid(COUNT) as usize;
    let (light, dark) = (number % 4 * 2 + 1, number / 4 % 4 * 2);
    let (queen, (left_knight, right_knight)) = (number / 16 % 6, KNIGHTS[number / 96]);
    // Each piece is put in among those that are placed after it by Scharnagl's rule.
    let mut rank = String::from("rkr");
    rank.insert(left_knight, 'n');
    rank.insert(right_knight, 'n');
    rank.insert(queen, 'q');
    rank.insert(light.min(dark), 'b');
    rank.insert(light.max(dark), 'b');
    rank
}

pub fn fen(number: i32) -> String {
    let black = back_rank(number);
    format!("{black}{PAWNS}{} w KQkq - 0 1", black.to_ascii_uppercase())
}

/// The number of the start that a canonical FEN is, if it is one.
pub fn number_of(canonical: &str) -> Option<i32> {
    let (black, _) = canonical.split_once(PAWNS)?;
    (0..COUNT).find(|&number| back_rank(number) == black).filter(|&number| fen(number) == canonical)
}
