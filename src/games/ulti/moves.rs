//! Ulti's moves as text, in English and Hungarian. Whether one is legal is for the deal to say.

use std::fmt;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{Card, Component, Contract, RuleSet, Suit};
use crate::formats::text::joined;
use crate::rules::{BadMove, Seat};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Move {
    Pass,
    Take,
    /// The lower card in the deck's order comes first.
    Discard(Card, Card),
    Bid(Contract),
    Trump(Suit),
    Play(Card),
    Kontra(Component),
    /// With trumps.
    Rekontra(Component),
    /// Without trumps, where each defender's kontra is answered separately.
    RekontraSeat(Seat),
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pass => out.write_str("pass"),
            Self::Take => out.write_str("take"),
            Self::Discard(first, second) => write!(out, "discard {first} {second}"),
            Self::Bid(contract) => write!(out, "bid {contract}"),
            Self::Trump(suit) => write!(out, "trump {}", suit.letter()),
            Self::Play(card) => write!(out, "play {card}"),
            Self::Kontra(component) => write!(out, "kontra {component}"),
            Self::Rekontra(component) => write!(out, "rekontra {component}"),
            Self::RekontraSeat(seat) => write!(out, "rekontra {seat}"),
        }
    }
}

const GRAMMAR: &str = "a move is pass, take, discard CARD CARD, bid CONTRACT, trump SUIT, \
    play CARD, kontra COMPONENT or rekontra COMPONENT";

impl Move {
    pub fn parse(text: &str, rules: RuleSet) -> Result<Self, BadMove> {
        // A replay reads only stored moves, which need no tidying.
        Self::parse_tidy(text, rules).or_else(|_| Self::parse_tidy(&tidy(text), rules))
    }

    fn parse_tidy(text: &str, rules: RuleSet) -> Result<Self, BadMove> {
        let card = |word: &str| word.parse::<Card>().map_err(BadMove::Malformed);
        if let Some(word) = text.strip_prefix("play ").filter(|word| word.len() == 2) {
            return card(word).map(Self::Play);
        }
        Ok(match text.split(' ').collect::<Vec<_>>()[..] {
            ["pass"] => Self::Pass,
            ["take"] => Self::Take,
            ["discard", first, second] => {
                let (first, second) = (card(first)?, card(second)?);
                Self::Discard(first.min(second), first.max(second))
            }
            ["bid", ref name @ ..] if !name.is_empty() => Self::Bid(contract(name, rules)?),
            ["trump", name] => Self::Trump(suit(name)?),
            ["play", word] => Self::Play(card(word)?),
            ["rekontra", seat @ ("0" | "1" | "2")] => Self::RekontraSeat(seat.parse().unwrap_or(0)),
            ["kontra", ref name @ ..] => Self::Kontra(component(name)?),
            ["rekontra", ref name @ ..] => Self::Rekontra(component(name)?),
            _ => return Err(BadMove::malformed(GRAMMAR)),
        })
    }
}

/// In lower case, without accents, and with one space between words.
fn tidy(text: &str) -> String {
    let plain: String = text.nfd().filter(|&letter| !is_combining_mark(letter)).collect();
    joined(plain.to_lowercase().replace(',', " ").split_whitespace(), " ")
}

fn suit(name: &str) -> Result<Suit, BadMove> {
    match name {
        "h" | "hearts" | "piros" => Ok(Suit::Hearts),
        "b" | "bells" | "tok" => Ok(Suit::Bells),
        "l" | "leaves" | "zold" => Ok(Suit::Leaves),
        "a" | "acorns" | "makk" => Ok(Suit::Acorns),
        _ => Err(BadMove::malformed("a trump suit is b, l or a: bells, leaves or acorns")),
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Word {
    Red,
    Open,
    Part(Component),
}

/// Each spelling, without accents, spaces or hyphens. A longer one comes before its own start.
const WORDS: [(&[&str], &[Word]); 12] = [
    (&["rebetli"], &[Word::Red, Word::Part(Component::Betli)]),
    (&["redurchmarsch", "redurchmars"], &[Word::Red, Word::Part(Component::NtDurchmars)]),
    (&["red", "piros"], &[Word::Red]),
    (&["open", "teritett"], &[Word::Open]),
    (&["game", "passz", "parti"], &[Word::Part(Component::Game)]),
    (&["40100", "negyvenszaz"], &[Word::Part(Component::Forty)]),
    (&["20100", "huszszaz"], &[Word::Part(Component::Twenty)]),
    (&["ulti"], &[Word::Part(Component::Ulti)]),
    (&["aces", "negyasz"], &[Word::Part(Component::Aces)]),
    (&["betli"], &[Word::Part(Component::Betli)]),
    (&["durchmarsch", "durchmars"], &[Word::Part(Component::Durchmars)]),
    (
        &["ntdurchmars", "szintelendurchmarsch", "szintelendurchmars"],
        &[Word::Part(Component::NtDurchmars)],
    ),
];

fn words(name: &[&str]) -> Option<Vec<Word>> {
    let letters = name.concat().replace('-', "");
    let (mut rest, mut found) = (letters.as_str(), Vec::new());
    while !rest.is_empty() {
        let (after, meaning) = WORDS.iter().find_map(|(spellings, meaning)| {
            Some((spellings.iter().find_map(|spelling| rest.strip_prefix(spelling))?, *meaning))
        })?;
        if meaning.iter().any(|word| found.contains(word)) {
            return None;
        }
        found.extend(meaning);
        rest = after;
    }
    Some(found)
}

fn component(name: &[&str]) -> Result<Component, BadMove> {
    match words(name).as_deref() {
        Some(&[Word::Part(component)]) => Ok(component),
        _ => Err(BadMove::malformed("name one component of the contract, such as ulti or game")),
    }
}

fn contract(name: &[&str], rules: RuleSet) -> Result<Contract, BadMove> {
    let words = words(name).unwrap_or_default();
    let part = |word: &Word| if let Word::Part(component) = word { Some(*component) } else { None };
    let mut components: Vec<Component> = words.iter().filter_map(part).collect();
    if components.is_empty() {
        return Err(BadMove::malformed(
            "a contract is red, open or neither, then its components: game, 40-100, 20-100, ulti, \
            aces, durchmars, betli or nt-durchmars",
        ));
    } else if rules == RuleSet::Simple && components == [Component::Durchmars] {
        components = vec![Component::NtDurchmars];
    }
    let form = (words.contains(&Word::Red), words.contains(&Word::Open));
    Contract::new(rules, form, &components).map_err(BadMove::illegal)
}
