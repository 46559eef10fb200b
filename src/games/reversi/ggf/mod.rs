//! The Generic Game Format of the game server GGS, as <https://skatgame.net/mburo/ggsa/ggf>
//! describes it. A game is `(;`, properties such as `PB[name]` and `B[f5]`, and `;)`.

mod read;
mod scan;
mod write;

use std::cmp::Ordering;

pub use read::records;
pub use write::{add_own_tags, export, remove_own_tags};

use crate::rules::Outcome;

/// The property of a move, by seat.
const MOVERS: [&str; 2] = ["B", "W"];

/// The properties whose tags have PGN's names. Any other is a tag under its own name.
const RENAMED: [(&str, &str); 4] =
    [("PC", "Site"), ("DT", "Date"), ("PB", "Black"), ("PW", "White")];

/// The value of `RE`, such as `+12.00` or `-64.00:r`.
struct Margin {
    /// Black's lead.
    discs: f64,
}

impl Margin {
    fn read(text: &str) -> Option<Self> {
        let (number, flag) = text.split_once(':').unwrap_or((text, ""));
        let discs = number.trim().parse().ok().filter(|discs: &f64| discs.is_finite())?;
        // `l` marks a game that a player left, to be played on later.
        (!flag.trim().eq_ignore_ascii_case("l")).then_some(Self { discs })
    }

    fn first_outcome(&self) -> Outcome {
        match self.discs.partial_cmp(&0.0) {
            Some(Ordering::Greater) => Outcome::Win,
            Some(Ordering::Less) => Outcome::Loss,
            _ => Outcome::Draw,
        }
    }
}

/// Why a game whose `TY` is this is not reversi as it is played here. A type is the board's size
/// among letters: `s` for one of a pair of games, `k` for komi, `r` and a number for a random
/// start, `b` or `w` for a wish of colour, and `a` for a game that the fewest discs win.
fn foreign_type(text: &str) -> Option<&'static str> {
    let text = text.trim().to_ascii_lowercase();
    let from_size = text.trim_start_matches('s');
    let letters = from_size.trim_start_matches(|letter: char| letter.is_ascii_digit());
    // Some programs write 0, and leave the size to `BO`.
    if !["8", "0", ""].contains(&&from_size[..from_size.len() - letters.len()]) {
        Some("its board is not 8 by 8")
    } else if !letters.chars().all(|letter| letter.is_ascii_digit() || "skrbwa".contains(letter)) {
        Some("its rules are not known")
    } else if letters.contains('a') {
        Some("in it the fewest discs win")
    } else {
        None
    }
}
