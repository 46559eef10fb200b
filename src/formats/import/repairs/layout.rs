//! Decides which game a line belongs to, where no tags or results tell.

use super::lines::{self, Line};
use super::{Reader, Step};
use crate::formats::import::reading::Reading;
use crate::formats::import::words::Word;
use crate::formats::import::{Cause, quoted};

impl Reader<'_> {
    /// Decides what a new line, or the text after a result, belongs to.
    pub(super) fn place_line(&mut self) -> Step {
        self.settled = 1;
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
        match line {
            Line::Moves(number) => self.place_moves(number, words),
            Line::Spoilt if self.running().is_some() => Step::Taken,
            Line::Spoilt => self.begin(!self.tokens.dialect.is_standard_pgn),
            Line::Prose => self.place_prose(words),
        }
    }

    fn is_after_bare_line(&self) -> bool {
        match self.game {
            Some(_) => self.present().is_none(),
            None => self.start.is_after_bare_line && self.line > self.start.tokens.line,
        }
    }

    /// Prose is a title, unless it may be moves that went wrong. Then its game is refused for it.
    fn place_prose(&mut self, words: &[Word]) -> Step {
        let is_only_text = words.iter().all(|word| matches!(word, Word::Other(_) | Word::Remark));
        match self.running() {
            Some(game) if game.is_in_moves || !is_only_text => return Step::Taken,
            None if self.is_after_bare_line() && !lines::is_field(words) => {
                return self.begin(true);
            }
            _ => {}
        }
        self.first_prose.get_or_insert(self.line);
        lines::skip_prose(&mut self.tokens);
        self.settled = 0;
        Step::Taken
    }

    fn place_moves(&mut self, number: Option<u32>, words: &[Word]) -> Step {
        let running = self.running().map(|game| &game.written);
        // Outside standard PGN, a file without tags has a game a line unless its moves are numbered.
        let may_be_bare =
            !self.tokens.dialect.is_standard_pgn && running.is_none_or(|game| game.tags.is_empty());
        let looks_bare =
            number.is_none() || self.is_after_bare_line() || words.iter().any(lines::is_transcript);
        match (running, number) {
            _ if may_be_bare && looks_bare => self.begin(true),
            (Some(game), Some(1)) if game.moves.len() > 1 || game.rejection.is_some() => {
                // No game begins on the line on which another's comment ends.
                self.doubt.meet_number(self.end.line < self.line);
                Step::AtNextGame
            }
            (Some(_), _) => Step::Taken,
            (None, Some(2..)) if self.present().is_some() => self.reopen(),
            (None, _) => self.begin_at(number),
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
        let step = self.begin(false);
        if let (Step::Taken, Some(number @ 2..), Some(game)) = (&step, number, &mut self.game) {
            let detail = format!("the moves start at number {number}, with no position");
            game.written.fail(self.line, Cause::MalformedGame, detail);
        }
        step
    }
}
