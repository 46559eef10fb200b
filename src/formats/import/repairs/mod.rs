//! Reads a game that breaks the standard: with titles, no result, bad tags or stray braces, or as a
//! bare line of moves. Blank lines mean nothing, since files get them wrong.

mod braces;
mod lines;
mod tags;

pub use braces::Braces;

use super::grammar::Reading;
use super::tokens::{Token, Tokens};
use super::words::Word;
use super::{Cause, Written, quoted};
use lines::Line;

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

/// What is known of the comments that could end in more than one place.
#[derive(Default)]
struct Doubt {
    exists: bool,
    /// Whether one has come since the last move number.
    is_unconfirmed: bool,
    /// Whether one before the game held what looks like tags.
    hid_tags: bool,
    /// Whether the game shows that one has not ended where it was meant to.
    has_swallowed: bool,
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

    /// None if no tag starts here.
    fn take_tag(&mut self, is_new_line: bool) -> Option<Step> {
        let text = self.tokens.rest;
        let is_in_header = self.running().is_some_and(|game| !game.is_in_moves);
        let may_open = |name: &str| match self.running() {
            Some(_) => name.eq_ignore_ascii_case("Event"),
            None => tags::is_usual_first(name),
        };
        let unquoted =
            || tags::unquoted(text).filter(|tag| is_in_header || (is_new_line && may_open(tag.0)));
        let standard = super::tokens::tag(text);
        let is_mended = standard.is_none();
        let (name, value, rest) =
            standard.or_else(|| tags::badly_quoted(text)).or_else(unquoted)?;
        if self.game.as_ref().is_none_or(|game| game.ends_before(name))
            && self.begin(false) == Step::AtNextGame
        {
            return Some(Step::AtNextGame);
        }
        let game = self.game.as_mut()?;
        game.tag(self.line, name, &value);
        if is_mended {
            let detail = format!(
                "the tag {} is not quoted as PGN asks, and was read as {}",
                quoted(name),
                quoted(&value)
            );
            game.written.note(self.line, detail);
        }
        self.tokens.skip_to(rest);
        self.end = self.tokens;
        Some(Step::Taken)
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
        let is_in_doubt = self.doubt.exists;
        let Some(game) = self.running_mut() else { return };
        match token {
            Some(Token::Open) => game.open_variation(line),
            Some(Token::Close) => game.close_variation(),
            Some(Token::Stray('}')) => {
                game.written.note(line, "a } that closes no comment was passed over");
                self.doubt.has_swallowed |= is_in_doubt;
            }
            _ => {}
        }
    }

    fn take_word(&mut self, word: &str) {
        let (tokens, line, is_bare_line) = (self.tokens, self.line, self.is_bare_line);
        let Some(game) = self.running_mut() else { return };
        let (had_words, wrong_numbers) = (game.is_in_moves, game.wrong_numbers);
        game.word(line, word, &tokens);
        let Word::Number(number) = tokens.dialect.classify(word) else { return };
        if game.is_in_variation() {
            return;
        } else if tokens.dialect.moves_are_numbers && is_bare_line && had_words {
            let detail = format!("is {number} a cell or a move number?");
            game.written.fail(line, Cause::MalformedMove, detail);
        }
        let is_wrong = tokens.dialect.is_standard_pgn && game.wrong_numbers > wrong_numbers;
        self.doubt.has_swallowed |= std::mem::take(&mut self.doubt.is_unconfirmed) && is_wrong;
    }

    fn take_doubtful_comment(&mut self, inside: &'a str) {
        let (mut ahead, mut whole) = (self.tokens, self.tokens);
        ahead.skip_to(inside);
        let after = match self.braces {
            Braces::Standard => {
                matches!(whole.take(), Some(Token::Comment(_))).then_some(whole.rest)
            }
            Braces::Nested => braces::after_nested(ahead),
            Braces::Stray => None,
        };
        let comment = &inside[..inside.len() - after.unwrap_or(inside).len()];
        self.doubt.exists = true;
        self.doubt.is_unconfirmed |= after.is_some();
        self.doubt.hid_tags |= self.game.is_none() && braces::holds_tags(comment);
        self.doubt.has_swallowed |= self.is_bare_line && comment.contains('\n');
        self.tokens.skip_to(after.unwrap_or(inside));
        let (line, is_nested) = (self.line, self.braces == Braces::Nested && comment.contains('}'));
        match (self.running_mut(), after) {
            (Some(game), None) => {
                game.written.note(line, "a { that is never closed was passed over")
            }
            (Some(game), _) if is_nested => {
                game.written.note(line, "a comment was read as holding another")
            }
            _ => {}
        }
    }

    /// Decides what a new line, or the text after a result, belongs to.
    fn place_line(&mut self) -> Step {
        self.settled = 1;
        // Only tags can begin the game that follows a comment with tags in it.
        self.doubt.has_swallowed |= self.doubt.hid_tags && self.game.is_none();
        if self.running().is_some_and(Reading::is_in_variation) {
            return Step::Taken;
        }
        let words = lines::glance(&self.tokens);
        let Some(line) = lines::judge_line(self.tokens.dialect, &words) else {
            self.settled = words.len().max(1);
            return Step::Taken;
        };
        let may_have_label = line != Line::Prose
            && !matches!(words.first(), Some(Word::Moves(_)))
            && words.iter().any(|word| matches!(word, Word::Other(_)));
        let Some((label, after)) = may_have_label.then(|| lines::label(&self.tokens)).flatten()
        else {
            return self.place(line, &words);
        };
        let moves = lines::glance(&after);
        // Amid a game's moves, it is no label unless a new game follows.
        let is_amid_moves = self.running().is_some_and(|game| game.is_in_moves);
        let starts_anew = moves.first() == Some(&Word::Number(1)) && !after.dialect.is_standard_pgn;
        if is_amid_moves && !starts_anew {
            return self.place(line, &words);
        }
        let step = self.place(lines::judge_line(after.dialect, &moves).unwrap_or(line), &moves);
        if let (Step::Taken, Some(game)) = (&step, &mut self.game) {
            game.written.note(self.line, format!("the label {} was passed over", quoted(label)));
            self.tokens = after;
        }
        step
    }

    fn place(&mut self, line: Line, words: &[Word]) -> Step {
        let (present, running) = (self.present(), self.running());
        let has_moves =
            present.is_some_and(|it| it.written.moves.len() > 1 || it.written.fault.is_some());
        let is_in_header = running.is_some_and(|game| !game.is_in_moves);
        let is_after_bare_line = match self.game {
            Some(_) => present.is_none(),
            None => self.start.is_after_bare_line && self.line > self.start.tokens.line,
        };
        // Outside standard PGN, a file without tags has a game a line unless its moves are numbered.
        let is_loose = !self.tokens.dialect.is_standard_pgn;
        let is_listed = is_loose && running.is_none_or(|game| game.written.tags.0.is_empty());
        let is_plain_text = |word: &Word| matches!(word, Word::Other(_) | Word::Remark);
        match line {
            Line::Moves(number)
                if is_listed
                    && (number.is_none()
                        || is_after_bare_line
                        || words.iter().any(lines::is_transcript)) =>
            {
                self.begin(true)
            }
            Line::Spoilt if running.is_some() => Step::Taken,
            Line::Spoilt => self.begin(is_loose),
            Line::Prose if running.is_some() && !is_in_header => Step::Taken,
            Line::Prose if is_after_bare_line => self.begin(true),
            Line::Prose if is_in_header && !words.iter().all(is_plain_text) => Step::Taken,
            Line::Prose => {
                self.first_prose.get_or_insert(self.line);
                lines::skip_prose(&mut self.tokens);
                self.settled = 0;
                Step::Taken
            }
            Line::Moves(number) if running.is_some() && !(number == Some(1) && has_moves) => {
                Step::Taken
            }
            Line::Moves(Some(2..)) if present.is_some() => self.reopen(),
            Line::Moves(number) => self.begin_at(number),
        }
    }

    /// The result came too early, or the moves are wrapped around it.
    fn reopen(&mut self) -> Step {
        if let Some(Reading { written, .. }) = &mut self.game {
            written.result = None;
            written.note(self.line, "the moves go on after a result, which was passed over");
        }
        Step::Taken
    }

    fn begin_at(&mut self, number: Option<u32>) -> Step {
        // No game begins on the line on which another's comment ends.
        self.doubt.has_swallowed |=
            self.doubt.is_unconfirmed && self.running().is_some() && self.end.line == self.line;
        let step = self.begin(false);
        if let (Step::Taken, Some(number @ 2..), Some(game)) = (&step, number, &mut self.game) {
            let detail = format!("the moves start at number {number}, with no position");
            game.written.fail(self.line, Cause::MalformedGame, detail);
        }
        step
    }

    fn finish(self) -> Read<'a> {
        let Self { doubt, braces, .. } = self;
        let (tokens, game) = match self.game {
            Some(game) => (self.end, Some(game.finish())),
            None => (self.tokens, self.first_prose.filter(|_| self.start.is_start).map(no_game)),
        };
        let is_trusted = braces == Braces::Stray || !doubt.has_swallowed;
        Read {
            depends_on_braces: doubt.exists && (game.is_some() || doubt.has_swallowed),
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
