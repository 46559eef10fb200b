//! What a word of a file is, in each kind of game.

use crate::rules::Kind;

const DASHES: [char; 4] = ['-', '–', '—', '‑'];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    Chess,
    Reversi,
    Tictactoe,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Word<'a> {
    /// Something shaped like a move, or like several run together.
    Moves(&'a str),
    Number(u32),
    Result(&'a str),
    NullMove,
    /// An evaluation, a written pass, or a line of dashes.
    Remark,
    Other(&'a str),
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_square(pair: &[u8]) -> bool {
    matches!(pair, [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8'])
}

impl Dialect {
    pub fn of(kind: Kind) -> Option<Self> {
        match kind {
            Kind::Chess => Some(Self::Chess),
            Kind::Reversi => Some(Self::Reversi),
            Kind::Tictactoe => Some(Self::Tictactoe),
            Kind::Holdem | Kind::Ulti => None,
        }
    }

    pub fn classify(self, word: &str) -> Word<'_> {
        let undotted = word.trim_end_matches(['.', '…']);
        let is_any =
            |spellings: &[&str]| spellings.iter().any(|one| one.eq_ignore_ascii_case(word));
        if let Some(result) = self.result(word) {
            Word::Result(result)
        } else if self == Self::Chess && is_any(&["--", "Z0", "0000", "@@@@"]) {
            Word::NullMove
        } else if is_number(undotted) && (self != Self::Tictactoe || undotted != word) {
            Word::Number(undotted.parse().unwrap_or(u32::MAX))
        } else if word.starts_with('$') || !word.contains(char::is_alphanumeric) {
            Word::Remark
        } else {
            match self {
                Self::Chess if is_any(&["e.p.", "e.p", "ep", "N", "TN"]) => Word::Remark,
                Self::Reversi if is_any(&["pa", "ps", "pass"]) => Word::Remark,
                _ if self.is_shaped_like_moves(word) => Word::Moves(word),
                _ => Word::Other(word),
            }
        }
    }

    fn result(self, word: &str) -> Option<&str> {
        match word.split_once(DASHES).or_else(|| word.split_once(':')).unwrap_or((word, "")) {
            ("*", "") => Some("*"),
            ("1", "0") => Some("1-0"),
            ("0", "1") => Some("0-1"),
            ("1/2" | "½" | "0.5", "1/2" | "½" | "0.5" | "") => Some("1/2-1/2"),
            (black, white) if self == Self::Reversi && is_number(black) && is_number(white) => {
                Some(word)
            }
            _ => None,
        }
    }

    fn is_shaped_like_moves(self, word: &str) -> bool {
        let mut pairs = word.as_bytes().windows(2);
        match self {
            Self::Chess => {
                let castles = word.starts_with(['O', 'o', '0']) && word[1..].starts_with(DASHES);
                castles || (word.len() <= 16 && pairs.any(is_square))
            }
            Self::Reversi => pairs.next().is_some_and(is_square),
            Self::Tictactoe => is_number(word) && word.len() <= 9,
        }
    }

    /// Whether a line of mostly other words holds a game that went wrong, and is not a title.
    pub fn hides_a_game(self, words: &[Word]) -> bool {
        let texts = words.iter().filter_map(|word| match word {
            Word::Moves(text) | Word::Other(text) => Some(*text),
            _ => None,
        });
        let squares =
            |text: &str| text.as_bytes().windows(2).filter(|pair| is_square(pair)).count();
        let has_result = words.iter().any(|word| matches!(word, Word::Result(_)));
        match self {
            Self::Chess => {
                texts.filter(|text| squares(text) > 0).count() >= if has_result { 1 } else { 4 }
            }
            Self::Reversi => texts.map(squares).sum::<usize>() >= 2,
            Self::Tictactoe => {
                let has_digit = |text: &&str| text.contains(|letter: char| letter.is_ascii_digit());
                3 * texts.clone().filter(has_digit).count() >= 2 * texts.count()
            }
        }
    }

    /// The single moves in a word, spelled so that the rules can read them.
    pub fn moves(self, word: &str) -> Vec<String> {
        let chunks = |size: usize| {
            let letters: Vec<char> =
                word.chars().filter(|letter| letter.is_alphanumeric()).collect();
            letters.chunks(size).map(String::from_iter).collect::<Vec<_>>()
        };
        match self {
            Self::Chess => {
                let bare = word.trim_end_matches(|letter: char| !letter.is_alphanumeric());
                vec![bare.chars().filter_map(plain_letter).collect()]
            }
            Self::Reversi => {
                let is_pass = |pair: &String| ["pa", "ps"].contains(&&*pair.to_lowercase());
                chunks(2).into_iter().filter(|pair| !is_pass(pair)).collect()
            }
            Self::Tictactoe => chunks(1),
        }
    }
}

/// Undoes what word processors and figurine fonts make of a chess move.
fn plain_letter(letter: char) -> Option<char> {
    match letter {
        '♔' | '♚' => Some('K'),
        '♕' | '♛' => Some('Q'),
        '♖' | '♜' => Some('R'),
        '♗' | '♝' => Some('B'),
        '♘' | '♞' => Some('N'),
        '♙' | '♟' => None,
        '×' => Some('x'),
        dash if DASHES.contains(&dash) => Some('-'),
        other => Some(other),
    }
}
