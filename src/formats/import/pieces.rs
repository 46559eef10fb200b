//! The letters for chess pieces in other languages.

use std::fmt;
use std::str::FromStr;

use super::quoted;

/// For king, queen, rook, bishop and knight, and whether a game is tried in them unasked. Each
/// language that is tried makes it likelier that a short game has two readings.
const LANGUAGES: [(&str, &str, bool); 21] = [
    ("en", "KQRBN", false),
    ("de", "KDTLS", true),
    ("fr", "RDTFC", true),
    ("es", "RDTAC", true),
    ("pt", "RDTBC", true),
    ("nl", "KDTLP", true),
    ("hu", "KVBFH", true),
    ("cs", "KDVSJ", true),
    ("pl", "KHWGS", true),
    ("ru", "КрФЛСК", true),
    // These have the letters of one above.
    ("it", "RDTAC", false),
    ("ca", "RDTAC", false),
    ("da", "KDTLS", false),
    ("no", "KDTLS", false),
    ("sv", "KDTLS", false),
    ("sk", "KDVSJ", false),
    // These don't.
    ("et", "KLVOR", false),
    ("fi", "KDTLR", false),
    ("is", "KDHBR", false),
    ("ro", "RDTNC", false),
    ("uk", "КрФТСК", false),
];

const ENGLISH: [char; 5] = ['K', 'Q', 'R', 'B', 'N'];

#[derive(Debug, Clone, PartialEq)]
pub struct Pieces {
    /// In the order of `ENGLISH`. Each is a capital, and perhaps a small letter.
    letters: Vec<String>,
}

impl Pieces {
    pub fn english() -> Self {
        Self::of(LANGUAGES[0].1)
    }

    /// Those in which a game is tried that is not legal in English.
    pub fn common() -> impl Iterator<Item = Self> {
        LANGUAGES.into_iter().filter(|language| language.2).map(|language| Self::of(language.1))
    }

    fn of(text: &str) -> Self {
        let mut letters: Vec<String> = Vec::new();
        for letter in text.chars() {
            match letters.last_mut() {
                Some(last) if letter.is_lowercase() => last.push(letter),
                _ => letters.push(letter.into()),
            }
        }
        Self { letters }
    }

    pub fn are_latin(&self) -> bool {
        self.letters.iter().all(|letters| letters.is_ascii())
    }

    /// The English letter of the piece that a text starts with, and the rest of that text.
    pub fn strip<'a>(&self, text: &'a str, in_any_case: bool) -> Option<(char, &'a str)> {
        let fold = |letter: char| {
            let letter = letter.to_uppercase().find(|_| in_any_case).unwrap_or(letter);
            if self.are_latin() { letter } else { latin_twin(letter) }
        };
        let found = ENGLISH.into_iter().zip(&self.letters).filter_map(|(piece, letters)| {
            let mut rest = text.chars();
            let starts = letters.chars().all(|letter| rest.next().map(fold) == Some(fold(letter)));
            starts.then_some((piece, rest.as_str()))
        });
        found.min_by_key(|(_, rest)| rest.len())
    }
}

/// People who write Cyrillic mix in the Latin letters that look the same.
fn latin_twin(letter: char) -> char {
    "КСТРр".chars().zip("KCTPp".chars()).find(|pair| pair.0 == letter).map_or(letter, |pair| pair.1)
}

impl FromStr for Pieces {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim();
        if let Some(language) = LANGUAGES.iter().find(|it| it.0.eq_ignore_ascii_case(text)) {
            return Ok(Self::of(language.1));
        }
        let pieces =
            if text.chars().count() == 5 { Self::of(&text.to_uppercase()) } else { Self::of(text) };
        let is_own =
            |letters: &String| pieces.letters.iter().filter(|&it| it == letters).count() == 1;
        let is_short = |letters: &String| letters.chars().count() <= 2;
        let are_good = pieces.letters.iter().all(|letters| is_own(letters) && is_short(letters));
        if pieces.letters.len() == 5 && are_good && text.chars().all(char::is_alphabetic) {
            return Ok(pieces);
        }
        let mut codes = LANGUAGES.map(|language| language.0);
        codes.sort_unstable();
        Err(format!(
            "{} is neither five different letters for king, queen, rook, bishop and knight, such as \
            KDTLS, nor one of {}",
            quoted(text),
            codes.join(", ")
        ))
    }
}

/// The letters, with the first language that has them.
impl fmt::Display for Pieces {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters = self.letters.concat();
        match LANGUAGES.iter().find(|language| language.1 == letters) {
            Some((code, ..)) => write!(out, "{letters} ({code})"),
            None => out.write_str(&letters),
        }
    }
}
