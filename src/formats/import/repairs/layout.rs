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
}
