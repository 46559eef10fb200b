//! Gathers tags and words into games. Blank lines mean nothing, since files get them wrong.

use super::scan::{Scanner, Token};
use super::words::{Dialect, Word};
use super::{Cause, Fault, quoted};
use crate::formats::Tags;

const MAX_TAGS: usize = 100;
const LONGEST_TAG: usize = 2_000;
/// Seven times the longest game on record.
const MAX_PLIES: usize = 4_000;

/// A game's main line, not yet judged.
#[derive(Debug, Default)]
pub struct Written {
    pub line: usize,
    pub tags: Tags,
    /// Each with its line.
    pub moves: Vec<(usize, String)>,
    pub result: Option<String>,
    /// What made the rest of it unreadable.
    pub fault: Option<Fault>,
    in_moves: bool,
    /// It is a bare transcript, which ends with its line.
    one_line: bool,
    /// The lines of the variations that are open.
    variations: Vec<usize>,
}

impl Written {
    fn fail(&mut self, line: usize, cause: Cause, detail: impl Into<String>) {
        self.fault.get_or_insert_with(|| Fault::new(line, cause, detail));
    }

    fn is_open(&self, line: usize) -> bool {
        self.result.is_none() && (!self.one_line || self.line == line)
    }

    /// Whether a tag belongs to the next game.
    fn ends_before(&self, name: &str) -> bool {
        let opens = self.tags.0.first().is_some_and(|(first, _)| first.eq_ignore_ascii_case(name));
        let is_single = ["White", "Black", "FEN"].iter().any(|one| one.eq_ignore_ascii_case(name));
        let is_bare_repeat = self.tags.0.len() == 1 && !name.eq_ignore_ascii_case("Event");
        self.in_moves || (opens && !is_bare_repeat) || (is_single && self.tags.get(name).is_some())
    }

    fn add_tag(&mut self, line: usize, name: &str, value: &str) {
        if self.tags.0.len() >= MAX_TAGS || name.len() + value.len() > LONGEST_TAG {
            let detail = format!("a game may have {MAX_TAGS} tags of {LONGEST_TAG} bytes");
            return self.fail(line, Cause::TooLarge, detail);
        }
        self.tags.set(name, value);
    }

    fn add_word(&mut self, dialect: &'static Dialect, line: usize, word: Word) {
        let had_words = self.in_moves;
        self.in_moves |= !matches!(word, Word::Remark);
        match word {
            _ if !self.variations.is_empty() => {}
            Word::Result(result) => self.result = Some(result.to_owned()),
            _ if self.fault.is_some() => {}
            Word::Moves(text) if self.moves.len() + text.len() / 16 < MAX_PLIES => {
                self.moves.extend((dialect.moves)(text).into_iter().map(|text| (line, text)));
            }
            Word::Moves(_) => {
                self.fail(line, Cause::TooLarge, format!("a game may have {MAX_PLIES} plies"))
            }
            Word::NullMove => self.fail(line, Cause::NullMove, "the main line has a null move"),
            Word::Other(text) => {
                self.fail(line, Cause::MalformedMove, format!("{} is not a move", quoted(text)));
            }
            Word::Number(cell) if dialect.moves_are_numbers && self.one_line && had_words => {
                self.fail(
                    line,
                    Cause::MalformedMove,
                    format!("is {cell} a cell or a move number?"),
                );
            }
            Word::Number(_) | Word::Remark => {}
        }
    }
}

/// What a line that starts with a word is.
#[derive(PartialEq)]
enum Line {
    Prose,
    /// Moves among other words.
    Spoilt,
    /// Moves, with the number that they start at if they have one.
    Moves(Option<u32>),
}

fn is_plain_text(word: &Word) -> bool {
    matches!(word, Word::Other(_) | Word::Remark)
}

pub struct Games<'a> {
    dialect: &'static Dialect,
    scanner: Scanner<'a>,
    game: Option<Written>,
    /// The line of the last token.
    line: usize,
    /// How many words can be taken before it has to be decided again where they belong.
    settled: usize,
    found_any: bool,
    first_prose: Option<usize>,
}

impl<'a> Games<'a> {
    pub fn new(dialect: &'static Dialect, text: &'a str) -> Self {
        let scanner = Scanner::new(dialect, text);
        Self {
            dialect,
            scanner,
            game: None,
            line: 0,
            settled: 0,
            found_any: false,
            first_prose: None,
        }
    }

    /// None for a line of numbers and marks, which are harmless wherever they go.
    fn judge_line(&self, words: &[Word]) -> Option<Line> {
        let count = |wanted: fn(&Word) -> bool| words.iter().filter(|word| wanted(word)).count();
        let moves = count(|word| matches!(word, Word::Moves(_)));
        let others = count(|word| matches!(word, Word::Other(_)));
        let starts_as_prose = matches!(words.first()?, Word::Other(_) | Word::Remark);
        let is_mostly_prose =
            others > 0 && moves <= if starts_as_prose { 2 * others } else { others };
        Some(match *words.first()? {
            _ if is_mostly_prose && self.dialect.hides_a_game(words) => Line::Spoilt,
            _ if is_mostly_prose => Line::Prose,
            Word::Result("*") => Line::Moves(None),
            _ if moves == 0 => return None,
            Word::Number(number) => Line::Moves(Some(number)),
            _ => Line::Moves(None),
        })
    }

    fn begin(&mut self, game: Written) -> Option<Written> {
        self.found_any = true;
        self.game.replace(Written { line: self.line, ..game })
    }

    /// Decides what a new line, or the text after a result, belongs to. Gives a game that it ends.
    fn at_boundary(&mut self) -> Option<Written> {
        self.settled = 1;
        let game = self.game.as_ref().filter(|game| !game.one_line || game.line == self.line);
        let running = game.filter(|game| game.result.is_none());
        if running.is_some_and(|game| !game.variations.is_empty()) {
            return None;
        }
        let has_moves = game.is_some_and(|game| game.moves.len() > 1 || game.fault.is_some());
        let in_header = running.is_some_and(|game| !game.in_moves);
        let after_transcript = game.is_none() && self.game.is_some();
        let words = self.scanner.glance();
        let Some(line) = self.judge_line(&words) else {
            self.settled = words.len().max(1);
            return None;
        };
        // Outside standard PGN, a file without tags has a game a line unless its moves are numbered.
        let is_listed =
            !self.dialect.is_standard_pgn && running.is_none_or(|game| game.tags.0.is_empty());
        let is_transcript = |word: &Word| matches!(word, Word::Moves(text) if text.len() > 4);
        match line {
            Line::Moves(number)
                if is_listed
                    && (number.is_none()
                        || after_transcript
                        || words.iter().any(is_transcript)) =>
            {
                self.begin(Written { one_line: true, ..Written::default() })
            }
            Line::Spoilt if running.is_some() => None,
            Line::Spoilt => self
                .begin(Written { one_line: !self.dialect.is_standard_pgn, ..Written::default() }),
            Line::Prose if running.is_some() && !in_header => None,
            Line::Prose if after_transcript => {
                self.begin(Written { one_line: true, ..Written::default() })
            }
            Line::Prose if in_header && !words.iter().all(is_plain_text) => None,
            Line::Prose => {
                self.first_prose.get_or_insert(self.line);
                self.scanner.skip_prose();
                self.settled = 0;
                None
            }
            Line::Moves(number) if running.is_some() && !(number == Some(1) && has_moves) => None,
            // The result came too early, or the moves are wrapped around it.
            Line::Moves(Some(2..)) if game.is_some() => {
                self.game.as_mut()?.result = None;
                None
            }
            Line::Moves(number) => {
                let mut game = Written::default();
                if let Some(number @ 2..) = number {
                    let detail = format!("the moves start at number {number}, with no position");
                    game.fail(self.line, Cause::MalformedGame, detail);
                }
                self.begin(game)
            }
        }
    }

    /// Takes one token, and gives a game that it ends.
    fn take(&mut self) -> Option<Written> {
        let line = self.line;
        let token = self.scanner.token()?;
        if let Token::Tag(name, value) = &token {
            let is_new = self.game.as_ref().is_none_or(|game| game.ends_before(name));
            let ended = if is_new { self.begin(Written::default()) } else { None };
            self.game.as_mut()?.add_tag(line, name, value);
            return ended;
        }
        self.settled = self.settled.saturating_sub(usize::from(matches!(token, Token::Word(_))));
        let game = self.game.as_mut().filter(|game| game.is_open(line))?;
        match token {
            Token::Word(word) => game.add_word(self.dialect, line, self.dialect.classify(word)),
            Token::Open if game.variations.len() < MAX_PLIES => game.variations.push(line),
            Token::Close => drop(game.variations.pop()),
            Token::Open | Token::Tag(..) => {}
        }
        None
    }

    fn next_ended(&mut self) -> Option<Written> {
        while self.scanner.skip_space() {
            let new_line =
                std::mem::replace(&mut self.line, self.scanner.line) != self.scanner.line;
            if new_line {
                self.settled = 0;
            }
            let is_open = self.game.as_ref().is_some_and(|game| game.is_open(self.line));
            let ended = if (new_line || !is_open) && self.settled == 0 && self.scanner.is_at_word()
            {
                self.at_boundary()
            } else {
                self.take()
            };
            if ended.is_some() {
                return ended;
            }
        }
        if let Some(line) = self.first_prose.take().filter(|_| !self.found_any) {
            let fault = Some(Fault::new(line, Cause::MalformedGame, "this text holds no game"));
            return Some(Written { line, fault, ..Written::default() });
        }
        self.game.take()
    }
}

impl Iterator for Games<'_> {
    type Item = Written;

    fn next(&mut self) -> Option<Written> {
        let mut game = self.next_ended()?;
        if let Some(&line) = game.variations.first() {
            game.fail(line, Cause::MalformedGame, "a variation that opens here is never closed");
        }
        Some(game)
    }
}
