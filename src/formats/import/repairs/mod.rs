//! Reads a game that breaks the standard: with titles, no result, bad tags or stray braces, or as a
//! bare line of moves. Blank lines mean nothing, since files get them wrong.

mod braces;
mod layout;
mod lines;
mod tags;

pub use braces::Braces;

use super::reading::Reading;
use super::tokens::{Token, Tokens};
use super::words::Word;
use super::{Cause, Written};
use braces::Doubt;

/// A place between two games.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub tokens: Tokens<'a>,
    is_start: bool,
    /// Whether the game before was a bare line of moves, which ended on this line.
    is_after_bare_line: bool,
}

impl<'a> Place<'a> {
    pub fn at_start(tokens: Tokens<'a>) -> Self {
        Self { tokens, is_start: true, is_after_bare_line: false }
    }

    pub fn after_game(tokens: Tokens<'a>) -> Self {
        Self { tokens, is_start: false, is_after_bare_line: false }
    }
}

pub struct Read<'a> {
    /// None if no game is left, or if a comment seems to have swallowed moves.
    pub game: Option<Written>,
    pub end: Place<'a>,
    /// Whether other `Braces` could read it differently.
    pub depends_on_braces: bool,
}

/// The next game.
pub fn game(start: Place<'_>, braces: Braces) -> Read<'_> {
    let mut reader = Reader {
        start,
        braces,
        tokens: start.tokens,
        game: None,
        end: start.tokens,
        is_bare_line: false,
        line: start.tokens.line - usize::from(start.is_start),
        settled: 0,
        first_prose: None,
        doubt: Doubt::default(),
    };
    while reader.tokens.skip_space() && reader.step() == Step::Taken {}
    reader.finish()
}

#[derive(PartialEq)]
enum Step {
    Taken,
    AtNextGame,
}

struct Reader<'a> {
    start: Place<'a>,
    braces: Braces,
    tokens: Tokens<'a>,
    game: Option<Reading>,
    /// Just after the game's last token.
    end: Tokens<'a>,
    /// Whether the game is a bare line of moves, which ends with that line.
    is_bare_line: bool,
    /// The line of the last token.
    line: usize,
    /// How many words can be taken before it has to be decided again where they belong.
    settled: usize,
    first_prose: Option<usize>,
    doubt: Doubt,
}

impl<'a> Reader<'a> {
    /// The game, unless it was a bare line that is over.
    fn present(&self) -> Option<&Reading> {
        self.game.as_ref().filter(|game| !self.is_bare_line || game.written.line == self.line)
    }

    /// The game, if it can take more moves.
    fn running(&self) -> Option<&Reading> {
        self.present().filter(|game| game.written.result.is_none())
    }

    fn running_mut(&mut self) -> Option<&mut Reading> {
        self.running()?;
        self.game.as_mut()
    }

    fn step(&mut self) -> Step {
        let is_new_line = std::mem::replace(&mut self.line, self.tokens.line) != self.tokens.line;
        if is_new_line {
            self.settled = 0;
        }
        if let Some(step) = self.take_tag(is_new_line) {
            return step;
        }
        let is_at_word = !self.tokens.rest.starts_with(['{', '}', ';', '%', '(', ')']);
        if (is_new_line || self.running().is_none()) && self.settled == 0 && is_at_word {
            return self.place_line();
        }
        let belongs = self.running().is_some();
        match self.tokens.rest.strip_prefix('{').filter(|inside| !braces::is_plain(inside)) {
            Some(_) if self.game.is_some() && !belongs => return Step::AtNextGame,
            Some(inside) => self.take_doubtful_comment(inside),
            None => self.take_other(),
        }
        if belongs {
            self.end = self.tokens;
        }
        Step::Taken
    }

    fn begin(&mut self, is_bare_line: bool) -> Step {
        if self.game.is_some() {
            return Step::AtNextGame;
        }
        (self.game, self.is_bare_line) = (Some(Reading::at(self.line)), is_bare_line);
        Step::Taken
    }

    fn take_other(&mut self) {
        if lines::skip_aside(&mut self.tokens) {
            return;
        }
        let (token, line) = (self.tokens.take(), self.line);
        if let Some(Token::Word(word)) = token {
            self.settled = self.settled.saturating_sub(1);
            return self.take_word(word);
        }
        let Some(game) = self.running_mut() else { return };
        match token {
            Some(Token::Open) => game.open_variation(line),
            Some(Token::Close) => game.close_variation(),
            Some(Token::Stray('}')) => {
                game.written.note(line, "a } that closes no comment was passed over");
                self.doubt.meet_stray_close();
            }
            _ => {}
        }
    }

    fn take_word(&mut self, word: &str) {
        let (tokens, line, is_bare_line) = (self.tokens, self.line, self.is_bare_line);
        let Some(game) = self.running_mut() else { return };
        let (had_words, wrong_numbers) = (game.is_in_moves, game.wrong_numbers);
        let Some(Word::Number(number)) = game.word(line, word, &tokens) else { return };
        let is_due = !tokens.dialect.is_standard_pgn || game.wrong_numbers == wrong_numbers;
        if tokens.dialect.moves_are_numbers && is_bare_line && had_words {
            let detail = format!("is {number} a cell or a move number?");
            game.written.fail(line, Cause::MalformedMove, detail);
        } else if !is_due && wrong_numbers == 0 {
            game.written
                .note(line, format!("the move number {number} is not due, and was passed over"));
        }
        self.doubt.meet_number(is_due);
    }

    fn finish(self) -> Read<'a> {
        let doubt = self.doubt;
        let (tokens, game) = match self.game {
            Some(game) => (self.end, Some(game.finish())),
            None => (self.tokens, self.first_prose.filter(|_| self.start.is_start).map(no_game)),
        };
        let is_trusted = !doubt.is_refuted();
        Read {
            depends_on_braces: doubt.exists() && (game.is_some() || !is_trusted),
            game: game.filter(|_| is_trusted),
            end: Place { tokens, is_start: false, is_after_bare_line: self.is_bare_line },
        }
    }
}

fn no_game(line: usize) -> Written {
    let mut game = Written::at(line);
    game.fail(line, Cause::MalformedGame, "this text holds no game");
    game
}
