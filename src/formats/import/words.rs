//! What a word of a file is.

pub const DASHES: [char; 7] = ['-', '‐', '‑', '‒', '–', '—', '−'];

/// How one game's files differ from the others'. All are read as PGN, or as a game a line.
pub struct Dialect {
    /// The PGN standard was written for it: a move number counts pairs of moves, `;` always starts
    /// a comment, and a game may go on over several lines even without tags.
    pub is_standard_pgn: bool,
    /// A move is a number, so a move number is told by its dot.
    pub moves_are_numbers: bool,
    /// A result may be a score, such as `34-30`.
    pub has_scores: bool,
    /// The values of the tag `Variant` that name this game, in lower case.
    pub names: &'static [&'static str],
    /// The spellings of a turn that is skipped against the rules.
    pub null_moves: &'static [&'static str],
    /// Words that may stand among the moves, and are passed over. They have no marks at their end.
    pub remarks: &'static [&'static str],
    /// Marks that are part of a move, and so are never passed over.
    pub figurines: &'static [char],
    /// How many more bytes belong to a word, of the text that follows it.
    pub goes_on_for: fn(&str, &str) -> usize,
    /// Whether a word is shaped like a move, or like several run together.
    pub looks_like_moves: fn(&str) -> bool,
    /// The single moves in such a word, spelled so that the rules can read them.
    pub moves: fn(&str) -> Vec<String>,
    /// Whether the words of a line that is mostly prose hold a game that went wrong, and are not a
    /// title. It is also told whether the line has a result.
    pub holds_a_game: fn(&[&str], bool) -> bool,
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

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether two bytes name a square of a board of eight by eight.
pub fn is_square(pair: &[u8]) -> bool {
    matches!(pair, [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8'])
}

pub fn count_squares(word: &str) -> usize {
    word.as_bytes().windows(2).filter(|pair| is_square(pair)).count()
}

/// A word's letters and digits, `size` at a time.
pub fn chunks(word: &str, size: usize) -> Vec<String> {
    let mut letters = word.chars().filter(|letter| letter.is_alphanumeric()).peekable();
    std::iter::from_fn(|| letters.peek().is_some().then(|| letters.by_ref().take(size).collect()))
        .collect()
}

impl Dialect {
    pub(super) fn classify<'a>(&self, word: &'a str) -> Word<'a> {
        let undotted = word.trim_end_matches(['.', '…']);
        let unmarked = word.trim_end_matches(['.', '+', '#', '!', '?']);
        let is_any = |all: &[&str], word| all.iter().any(|one| one.eq_ignore_ascii_case(word));
        // A font's own figurines are in Unicode's area for private use.
        let is_figurine =
            |letter| self.figurines.contains(&letter) || matches!(letter, '\u{E000}'..='\u{F8FF}');
        let has_meaning = |letter: char| letter.is_alphanumeric() || is_figurine(letter);
        if self.is_plain_result(word) {
            Word::Result(word)
        } else if is_any(self.null_moves, word) {
            Word::NullMove
        } else if word.starts_with("00") && (self.looks_like_moves)(word) {
            Word::Moves(word)
        } else if is_number(undotted) && (!self.moves_are_numbers || undotted != word) {
            Word::Number(undotted.parse().unwrap_or(u32::MAX))
        } else if word.starts_with('$')
            || !word.contains(has_meaning)
            || is_any(self.remarks, unmarked)
        {
            Word::Remark
        } else if (self.looks_like_moves)(word) {
            Word::Moves(word)
        } else {
            Word::Other(word)
        }
    }

    /// Whether a line of mostly other words holds a game that went wrong, and is not a title.
    pub(super) fn hides_a_game(&self, words: &[Word]) -> bool {
        let texts = words.iter().filter_map(|word| match word {
            Word::Moves(text) | Word::Other(text) => Some(*text),
            _ => None,
        });
        let has_result = words.iter().any(|word| matches!(word, Word::Result(_)));
        (self.holds_a_game)(&texts.collect::<Vec<_>>(), has_result)
    }
}
