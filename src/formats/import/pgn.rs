//! Reads each game of a text by the standard, and only if that fails with ever bolder repairs.

use super::judge::judge;
use super::repairs::{self, Braces, Place};
use super::tokens::Tokens;
use super::{Imported, Importer, Pieces, Rejection, Written, grammar};
use crate::rules::Rules;

/// A brace that is never closed makes a reading run on into later games, which are then read again.
/// That may cost this many times the text. Only the boldest repair, which never runs on, is left then.
const REREADS: usize = 8;

pub struct Games<'a, R: Rules> {
    importer: &'static Importer<R>,
    pieces: Option<&'a Pieces>,
    place: Place<'a>,
    /// How many bytes may yet be read again.
    spare: usize,
}

/// One way of reading a game.
struct Attempt<'a, Setup> {
    /// None if it could not even tell where the game ends.
    game: Option<Result<Imported<Setup>, Rejection>>,
    end: Place<'a>,
}

impl<'a, R: Rules> Games<'a, R> {
    pub fn new(importer: &'static Importer<R>, text: &'a str, pieces: Option<&'a Pieces>) -> Self {
        let place = Place::at_start(Tokens::new(&importer.dialect, text));
        Self { importer, pieces, place, spare: REREADS * text.len() }
    }

    fn attempt(&self, game: Option<Written>, end: Place<'a>) -> Attempt<'a, R::Setup> {
        Attempt { game: game.map(|game| judge(self.importer, game, self.pieces)), end }
    }

    /// Up to the first that gives a good game, or that no bolder repair would change.
    fn attempts(&self) -> Vec<Attempt<'a, R::Setup>> {
        let is_good =
            |attempts: &[Attempt<_>]| attempts.iter().any(|it| matches!(it.game, Some(Ok(_))));
        let mut attempts = Vec::new();
        if self.importer.dialect.is_standard_pgn && self.spare > 0 {
            let mut tokens = self.place.tokens;
            attempts.push(self.attempt(grammar::game(&mut tokens), Place::after_game(tokens)));
        }
        for braces in [Braces::Standard, Braces::Nested, Braces::Stray] {
            if is_good(&attempts) {
                break;
            } else if self.spare > 0 || braces == Braces::Stray {
                let read = repairs::game(self.place, braces);
                attempts.push(self.attempt(read.game, read.end));
                if !read.depends_on_braces {
                    break;
                }
            }
        }
        attempts
    }
}

impl<R: Rules> Iterator for Games<'_, R> {
    type Item = Result<Imported<R::Setup>, Rejection>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut attempts = self.attempts();
        let left = |attempt: &Attempt<_>| attempt.end.tokens.rest.len();
        let last = attempts.pop()?;
        let reread: usize = attempts.iter().map(|it| left(&last).saturating_sub(left(it))).sum();
        self.spare = self.spare.saturating_sub(reread);
        self.place = last.end;
        // Of the faults that were found in the same stretch of text, the first took the least guessing.
        let mut same_stretch = attempts.into_iter().filter(|it| left(it) == left(&last));
        match (same_stretch.find_map(|it| it.game), last.game) {
            (Some(first), Some(Err(_))) => Some(first),
            (_, last) => last,
        }
    }
}
