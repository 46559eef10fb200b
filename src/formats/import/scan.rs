//! Cuts text into tags, words and brackets, and drops the comments.

use super::words::{Dialect, Word};

const DOUBLE_QUOTES: [char; 4] = ['"', '“', '”', '„'];
/// How much of a line is looked at to tell moves from prose.
const GLANCE: usize = 200;

#[derive(Debug, Clone, PartialEq)]
pub enum Token<'a> {
    Tag(&'a str, String),
    Word(&'a str),
    Open,
    Close,
}

pub struct Scanner<'a> {
    dialect: &'static Dialect,
    rest: &'a str,
    pub line: usize,
    /// The ply that is due, as far as the move numbers tell.
    ply: Option<u64>,
}

/// The name of the tag that starts this text, and what follows its opening quote.
fn tag_start(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix('[')?.trim_start_matches([' ', '\t']);
    let in_name = |letter: char| letter.is_alphanumeric() || "_+#=:-".contains(letter);
    let (name, rest) = text.split_at(text.find(|letter| !in_name(letter))?);
    let rest = rest.trim_start_matches([' ', '\t', '\u{A0}']).strip_prefix(DOUBLE_QUOTES)?;
    (!name.is_empty()).then_some((name, rest))
}

/// A tag's value and the text after its bracket. Quotes inside are often not escaped.
fn tag_value(text: &str) -> (String, &str) {
    let mut value = String::new();
    let mut letters = text.chars();
    while !letters.as_str().starts_with('\n')
        && let Some(letter) = letters.next()
    {
        let rest = letters.as_str();
        if letter == '\\' && rest.starts_with(['\\', '"']) {
            value.extend(letters.next());
        } else if DOUBLE_QUOTES.contains(&letter)
            && let Some(after) = rest.trim_start_matches([' ', '\t']).strip_prefix(']')
        {
            return (value, after);
        } else {
            value.push(letter);
        }
    }
    // It was never closed, or ends in a backslash: it is the rest of the line.
    let line = text[..text.len() - letters.as_str().len()].trim_end();
    let line = line.strip_suffix(']').unwrap_or(line).trim_end();
    (line.strip_suffix(DOUBLE_QUOTES).unwrap_or(line).to_owned(), letters.as_str())
}

/// The next brace, unless the next game's tags come first.
fn next_brace(text: &str) -> Option<(char, &str)> {
    for (index, found) in text.match_indices(['{', '}', '\n']) {
        let after = &text[index + 1..];
        if found != "\n" {
            return found.chars().next().map(|brace| (brace, after));
        } else if tag_start(after.trim_start_matches([' ', '\t'])).is_some() {
            break;
        }
    }
    None
}

fn word_length(text: &str) -> usize {
    let ends = |letter: char| letter.is_whitespace() || "{}()[];,$".contains(letter);
    // A move number ends with its dots, whatever follows them.
    let after_digits = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let after_dots = after_digits.trim_start_matches(['.', '…']);
    if after_dots.len() < after_digits.len() {
        return text.len() - after_dots.len();
    }
    text.char_indices().skip(1).find(|&(_, letter)| ends(letter)).map_or(text.len(), |(at, _)| at)
}

/// The ply that a move number of standard PGN stands for: `18.` is White's, and `18...` Black's.
fn numbered_ply(number: u32, written: &str) -> u64 {
    let is_blacks = written.ends_with("..") || written.ends_with('…');
    2 * u64::from(number) + u64::from(is_blacks)
}

impl<'a> Scanner<'a> {
    pub fn new(dialect: &'static Dialect, text: &'a str) -> Self {
        Self { dialect, rest: text, line: 1, ply: None }
    }

    /// Skips to the next token or comment, and says whether there is one.
    pub fn skip_space(&mut self) -> bool {
        self.advance(self.rest.trim_start());
        !self.rest.is_empty()
    }

    pub fn is_at_word(&self) -> bool {
        !self.rest.starts_with(['{', '}', ';', '%', '(', ')']) && tag_start(self.rest).is_none()
    }

    fn advance(&mut self, rest: &'a str) {
        let skipped = &self.rest[..self.rest.len() - rest.len()];
        self.line += skipped.bytes().filter(|&byte| byte == b'\n').count();
        self.rest = rest;
    }

    /// Skips the rest of the line, or as far as a tag on it.
    pub fn skip_prose(&mut self) {
        let stops = self.rest.match_indices(['\n', '[']).map(|(index, _)| &self.rest[index..]);
        let mut stops = stops.filter(|rest| rest.starts_with('\n') || tag_start(rest).is_some());
        self.rest = stops.next().unwrap_or("");
    }

    /// The words at the start of the rest of this line.
    pub fn glance(&self) -> Vec<Word<'a>> {
        let end = self.rest.char_indices().take(GLANCE).find(|&(_, letter)| letter == '\n');
        let end = end.map_or_else(|| self.rest.ceil_char_boundary(GLANCE), |(index, _)| index);
        let mut line = Self { rest: self.rest[..end].split('{').next().unwrap_or(""), ..*self };
        let mut words = Vec::new();
        while line.skip_space() {
            if let Some(Token::Word(word)) = line.token() {
                words.push(self.dialect.classify(word));
            }
        }
        words
    }

    /// The next token; none for a comment or a stray mark.
    pub fn token(&mut self) -> Option<Token<'a>> {
        let first = self.rest.chars().next()?;
        let after = &self.rest[first.len_utf8()..];
        if let Some((name, rest)) = tag_start(self.rest) {
            let (value, rest) = tag_value(rest);
            self.rest = rest;
            return Some(Token::Tag(name, value));
        }
        let to_line_end = || after.find('\n').map_or("", |end| &after[end..]);
        let (token, rest) = match first {
            '(' => (Some(Token::Open), after),
            ')' => (Some(Token::Close), after),
            '{' => (None, self.after_comment(after)),
            ';' if !self.dialect.is_standard_pgn && self.starts_with_a_move(after) => (None, after),
            ';' | '%' => (None, to_line_end()),
            '#' if after.starts_with(' ') && !self.dialect.is_standard_pgn => (None, to_line_end()),
            '[' if after.starts_with('%') => {
                (None, after.trim_start_matches(|next| !"]\n".contains(next)))
            }
            '}' | '[' | ']' | ',' => (None, after),
            _ => {
                let (word, rest) = self.rest.split_at(word_length(self.rest));
                (Some(Token::Word(word)), rest)
            }
        };
        self.advance(rest);
        self.ply = self.ply_after(&token);
        token
    }

    fn ply_after(&self, token: &Option<Token>) -> Option<u64> {
        match token {
            Some(Token::Word(word)) => match self.dialect.classify(word) {
                Word::Number(number) if self.dialect.is_standard_pgn => {
                    Some(numbered_ply(number, word))
                }
                Word::Moves(_) => self.ply.map(|ply| ply + 1),
                Word::Remark => self.ply,
                _ => None,
            },
            Some(_) => None,
            None => self.ply,
        }
    }

    /// Whether this text starts with the number of the very move that is due.
    fn resumes(&self, text: &str) -> bool {
        let text = text.trim_start();
        let word = &text[..word_length(text)];
        let Word::Number(number) = self.dialect.classify(word) else { return false };
        self.ply == Some(numbered_ply(number, word))
    }

    fn starts_with_a_move(&self, text: &str) -> bool {
        let text = text.trim_start_matches(' ');
        matches!(self.dialect.classify(&text[..word_length(text)]), Word::Moves(_))
    }

    /// What follows the comment that `text` begins. A brace that is never closed must not swallow
    /// moves or games, so it is passed over, and whatever follows it has to be read as moves.
    fn after_comment(&self, text: &'a str) -> &'a str {
        let Some((brace, mut rest)) = next_brace(text) else { return text };
        if brace == '}' {
            return rest;
        }
        let mut ahead = Self { rest: text, ..*self };
        ahead.skip_space();
        let words = ahead.glance();
        let is_notation = |word: &Word| !matches!(word, Word::Other(_));
        if words.iter().all(is_notation) {
            return text;
        }
        let between = &text[..text.len() - rest.len()];
        let may_swallow =
            between.contains('\n') || words.iter().any(|word| matches!(word, Word::Moves(_)));
        // A comment within a comment is against the standard, but some programs write it.
        let (mut depth, mut first_close) = (2, None);
        while let Some((brace, after)) = next_brace(rest).filter(|_| depth < 4) {
            depth += if brace == '{' { 1 } else { -1 };
            first_close = first_close.or((brace == '}').then_some(after));
            if depth == 0 {
                return after;
            } else if brace == '{' && first_close.is_some() {
                break;
            }
            rest = after;
        }
        let starts_a_game = between.split_whitespace().any(|word| word.starts_with("1."));
        first_close
            .filter(|after| !may_swallow || (!starts_a_game && self.resumes(after)))
            .unwrap_or(text)
    }
}
