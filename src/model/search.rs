//! The words by which a saved game is found. They are folded here, since the two databases would
//! each do it in a way of its own.

use std::collections::BTreeSet;

use super::names;
use crate::formats::Tags;

/// Each word of the texts once, with its letter case folded, and a space between two.
pub fn words<'a>(texts: impl IntoIterator<Item = &'a str>) -> String {
    let folded: Vec<String> = texts.into_iter().map(names::key).collect();
    let words: BTreeSet<&str> = folded.iter().flat_map(|text| text.split_whitespace()).collect();
    Vec::from_iter(words).join(" ")
}

pub fn words_of_tags(tags: &Tags) -> String {
    words(tags.0.iter().map(|(_, value)| value.as_str()))
}
