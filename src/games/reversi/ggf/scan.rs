//! Cuts a text into games, and a game into its properties.

use crate::formats::import::quoted;

/// The properties whose values people type, so that they may hold brackets.
const FREE_TEXT: [&str; 4] = ["PB", "PW", "PC", "C"];

/// What is left of a text, with the line that it starts on.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub rest: &'a str,
    pub line: usize,
}

pub struct Property<'a> {
    pub line: usize,
    /// In upper case.
    pub name: String,
    pub value: &'a str,
}

/// Where the first game starts.
pub fn find_game(text: &str) -> Option<usize> {
    let mut marks = text.match_indices("(;").map(|(at, _)| at);
    marks.find(|at| split_name(text[at + 2..].trim_start()).is_some())
}

/// A property's name, and what follows its `[`.
fn split_name(text: &str) -> Option<(&str, &str)> {
    let rest = text.trim_start_matches(|letter: char| letter.is_ascii_alphabetic());
    let name = &text[..text.len() - rest.len()];
    Some((name, rest.trim_start().strip_prefix('[')?)).filter(|_| !name.is_empty())
}

impl<'a> Cursor<'a> {
    fn take(&mut self, bytes: usize) -> Self {
        let (taken, rest) = self.rest.split_at(bytes);
        let line = self.line;
        (self.rest, self.line) = (rest, line + taken.matches('\n').count());
        Self { rest: taken, line }
    }

    pub fn skip_spaces(&mut self) {
        self.take(self.rest.len() - self.rest.trim_start().len());
    }

    /// All up to the start of the next game.
    pub fn until_game(&mut self) -> Self {
        self.take(find_game(self.rest).unwrap_or(self.rest.len()))
    }

    /// The game that starts here, with whatever follows it before the next. So one that is cut off
    /// never takes another with it.
    pub fn game(&mut self) -> Option<Self> {
        self.rest = self.rest.strip_prefix("(;")?;
        Some(self.until_game())
    }

    /// None once it has passed the `;)` that ends the game.
    pub fn property(&mut self) -> Result<Option<Property<'a>>, String> {
        let is_gap = |letter: char| letter.is_whitespace() || letter == ';';
        let next = self.rest.trim_start_matches(is_gap);
        if next.is_empty() {
            return Err("the game is cut off before its closing ;)".into());
        }
        self.take(self.rest.len() - next.len());
        if next.starts_with(')') {
            self.take(1);
            return Ok(None);
        }
        let (name, rest) = split_name(next)
            .ok_or_else(|| format!("{} is not a property, such as B[f5]", quoted(next)))?;
        let name = name.to_ascii_uppercase();
        let value = value_in(rest, FREE_TEXT.contains(&name.as_str()))
            .ok_or_else(|| format!("the property {} lacks its ]", quoted(&name)))?;
        let line = self.take(next.len() - rest.len() + value.len() + 1).line;
        Ok(Some(Property { line, name, value }))
    }
}

/// GGF has no escapes, so a name such as `Ann [2]` ends at the last `]` before the next property.
fn value_in(text: &str, is_free: bool) -> Option<&str> {
    let (value, rest) = text.split_once(']')?;
    if !is_free {
        return Some(value).filter(|value| !value.contains('['));
    }
    let more = rest.split(['[', '\n']).next()?.rfind(']').map_or(0, |last| last + 1);
    Some(&text[..value.len() + more])
}
