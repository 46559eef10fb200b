//! Small pieces of text that several games write.

use std::fmt::Display;

use crate::rules::Millis;

pub fn spaced(marks: impl Iterator<Item = char>) -> String {
    marks.flat_map(|mark| [' ', mark]).collect()
}

pub fn joined(items: impl IntoIterator<Item: Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// `h:mm:ss`.
pub fn clock_time(time: Millis) -> String {
    let seconds = time / 1000;
    format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

pub fn one_line(text: &str) -> String {
    text.replace(
        |letter: char| letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}'),
        " ",
    )
}

pub fn without_spaces(text: &str) -> String {
    text.split_whitespace().collect()
}
