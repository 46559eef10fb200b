//! A deal's cards as text, in any card game.

use std::fmt::Display;
use std::str::FromStr;

pub fn write(cards: impl IntoIterator<Item: Display>) -> String {
    cards.into_iter().map(|card| card.to_string()).collect::<Vec<_>>().join(" ")
}

/// Reads exactly `count` different cards.
pub fn read<Card>(text: &str, count: usize) -> Result<Vec<Card>, String>
where
    Card: FromStr<Err = String> + PartialEq + Display,
{
    let mut cards: Vec<Card> = Vec::with_capacity(count);
    for word in text.split([',', ' ', '\t', '\r', '\n']).filter(|word| !word.is_empty()) {
        let card = word.parse()?;
        if cards.contains(&card) {
            return Err(format!("{card} is there twice"));
        }
        cards.push(card);
    }
    match cards.len() {
        found if found == count => Ok(cards),
        found => Err(format!("a deck has {count} cards, and this has {found}")),
    }
}

/// A card's indexes among the letters of the ranks and of the suits. A ten may be written `10`.
pub fn indexes(text: &str, ranks: &[u8], suits: &[u8]) -> Option<(u8, u8)> {
    let find = |among: &[u8], letter: &u8| {
        (0..)
            .zip(among)
            .find(|(_, known)| known.eq_ignore_ascii_case(letter))
            .map(|(index, _)| index)
    };
    match text.as_bytes() {
        [rank, suit] => find(ranks, rank).zip(find(suits, suit)),
        [b'1', b'0', suit] => find(ranks, &b'T').zip(find(suits, suit)),
        _ => None,
    }
}
