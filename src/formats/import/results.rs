//! The ways of writing how a game ended.

use super::words::{DASHES, Dialect, is_number};
use crate::rules::Outcome;

const DRAW: &str = "1/2-1/2";

/// Each standard form with its spellings, as [`compact`] leaves them. A plus is a win by forfeit.
/// The standard has no form for a game that both forfeit.
const SPELLINGS: [(&str, &[&str]); 4] = [
    ("1-0", &["1-0", "+-", "+--", "+/-"]),
    ("0-1", &["0-1", "-+", "--+", "-/+"]),
    (DRAW, &[DRAW, "½-½", "0.5-0.5", "0,5-0,5", ".5-.5", "=-=", "1/2", "½", "0.5", "="]),
    ("*", &["*", "0-0", "--", "---", "-/-"]),
];

/// Without spaces, with one sort of dash, and without the `F` or the words that tell of a forfeit.
fn compact(written: &str) -> String {
    let is_forfeit = |letter: char| letter.eq_ignore_ascii_case(&'f');
    let letters = written
        .trim_end_matches('.')
        .chars()
        .filter(|&letter| !letter.is_whitespace() && !is_forfeit(letter));
    let plain = |letter| match letter {
        _ if letter == ':' || DASHES.contains(&letter) => '-',
        '⁄' => '/',
        _ => letter,
    };
    letters.take_while(|&letter| letter != '(' && !letter.is_alphabetic()).map(plain).collect()
}

pub(super) fn are_written_alike(one: &str, other: &str) -> bool {
    compact(one) == compact(other)
}

impl Dialect {
    /// The standard form of a result, such as `1/2-1/2`, or the score `34-30`.
    pub fn standard_result(&self, written: &str) -> Option<String> {
        let written = compact(written);
        let known = SPELLINGS.iter().find(|(_, spellings)| spellings.contains(&written.as_str()));
        let is_score = |(first, second)| self.has_scores && is_number(first) && is_number(second);
        match known {
            Some((standard, _)) => Some((*standard).to_owned()),
            None => written.split_once('-').is_some_and(is_score).then_some(written),
        }
    }

    /// Whether a word among the moves can only be a result. `+-` may be an evaluation, and in chess
    /// `0-0` is castling.
    pub(super) fn is_plain_result(&self, word: &str) -> bool {
        let is_letter = |letter: char| letter.is_alphabetic() && !"fF".contains(letter);
        let has_points = word.starts_with(['*', '.']) || word.starts_with(char::is_numeric);
        let may_be_castling =
            || !self.has_scores && word.split(DASHES).map(str::trim).eq(["0", "0"]);
        (has_points || word.contains(':'))
            && !(is_number(word.trim_end_matches('.'))
                || word.contains(is_letter)
                || may_be_castling())
            && self.standard_result(word).is_some()
    }

    /// How a game with this written result ended for the first seat, if it says so.
    pub fn first_outcome(&self, written: &str) -> Option<Outcome> {
        let result = self.standard_result(written)?;
        if result == DRAW {
            return Some(Outcome::Draw);
        }
        let (first, second) = result.split_once('-')?;
        Some(match first.parse::<u32>().ok()?.cmp(&second.parse().ok()?) {
            std::cmp::Ordering::Greater => Outcome::Win,
            std::cmp::Ordering::Equal => Outcome::Draw,
            std::cmp::Ordering::Less => Outcome::Loss,
        })
    }
}
