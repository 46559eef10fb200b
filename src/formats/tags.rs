//! The named values at the head of a game's file.

use std::fmt;

use super::text::one_line;

/// In their order. Names match in any letter case.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Tags(pub Vec<(String, String)>);

impl Tags {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn begins_with(&self, name: &str) -> bool {
        self.0.first().is_some_and(|(first, _)| first.eq_ignore_ascii_case(name))
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        let found = self.0.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        found.map(|(_, value)| value.as_str())
    }

    /// A tag's value, unless that only says that it is not known.
    pub fn known(&self, name: &str) -> Option<&str> {
        self.get(name).map(str::trim).filter(|value| !["", "?", "-"].contains(value))
    }

    pub fn set(&mut self, name: &str, value: impl ToString) {
        match self.0.iter_mut().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
            Some((_, known)) => *known = value.to_string(),
            None => self.0.push((name.to_owned(), value.to_string())),
        }
    }

    /// Adds no tag that is not there.
    pub fn replace(&mut self, name: &str, value: impl ToString) {
        if self.get(name).is_some() {
            self.set(name, value);
        }
    }

    pub fn remove(&mut self, name: &str) {
        self.0.retain(|(known, _)| !known.eq_ignore_ascii_case(name));
    }

    /// These tags after those of a roster, which take their values from them if they can.
    pub fn under(&self, roster: &[(&str, &str)]) -> Self {
        let mut all = Self::default();
        let own = self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()));
        roster.iter().copied().chain(own).for_each(|(name, value)| all.set(name, value));
        all
    }
}

/// One a line, escaped as PGN asks. Whatever could break a line becomes a space.
impl fmt::Display for Tags {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, value) in &self.0 {
            let value = value.replace('\\', r"\\").replace('"', "\\\"");
            writeln!(out, "[{name} \"{}\"]", one_line(&value))?;
        }
        Ok(())
    }
}
