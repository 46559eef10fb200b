//! The column `moves.entry`: one line of text for each event, or for all that a game inherits.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::terms::StoredTerms;
use super::{StoredSeats, convert};
use crate::formats::text::joined;
use crate::model::UserId;
use crate::rules::{Carryover, Draws, Millis, Seat};
use crate::store::Result;
use crate::store::args::to_json;
use crate::table::{BadLog, Deal, Departure, End, Entry, Event, Inherited, OfferKind, Start};

#[derive(Serialize, Deserialize)]
struct StoredStart {
    revision: u32,
    terms: StoredTerms,
    /// A replay needs none of them. They make the log a whole record of the game.
    players: Vec<UserId>,
    abandon_s: u32,
    #[serde(default, skip_serializing_if = "StoredSeats::is_empty")]
    bots: StoredSeats,
    #[serde(default, skip_serializing_if = "<[_]>::is_empty")]
    draws: Draws,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    inherited: Option<StoredInherited>,
}

impl StoredStart {
    fn new(start: Start, players: &[UserId]) -> Self {
        let Start { revision, terms, abandon_s, bots, draws, inherited } = start;
        let (terms, players, inherited) =
            (terms.into(), players.to_vec(), inherited.map(Into::into));
        Self { revision, terms, players, abandon_s, bots: bots.into(), draws, inherited }
    }
}

impl From<StoredStart> for Start {
    fn from(stored: StoredStart) -> Self {
        let StoredStart { revision, terms, abandon_s, bots, draws, inherited, .. } = stored;
        Self {
            revision,
            terms: terms.into(),
            abandon_s,
            bots: bots.into(),
            draws,
            inherited: inherited.map(Into::into),
        }
    }
}

#[derive(Serialize, Deserialize)]
struct StoredInherited {
    plies: u32,
    carry: Option<StoredCarryover>,
}

convert!(Inherited as StoredInherited { plies, carry: Option });

#[derive(Serialize, Deserialize)]
pub(super) struct StoredCarryover {
    finished_deals: u32,
    #[serde(rename = "standing")]
    totals: Vec<i64>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    leavers: Vec<StoredSeats>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    dealer: Option<Seat>,
}

convert!(Carryover as StoredCarryover { finished_deals, totals, leavers: Vec, dealer });

#[derive(Serialize, Deserialize)]
struct StoredDeal {
    number: u32,
    ply: u32,
    #[serde(rename = "standing")]
    totals: Vec<i64>,
    cards: String,
    banks_ms: Vec<Millis>,
    moved: Vec<bool>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    leavers: Vec<StoredSeats>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    dealer: Option<Seat>,
}

impl From<Deal> for StoredDeal {
    fn from(deal: Deal) -> Self {
        let (number, Deal { before, ply, cards, banks_ms, moved }) = (deal.number(), deal);
        let StoredCarryover { totals, leavers, dealer, .. } = before.into();
        Self { number, ply, totals, cards, banks_ms, moved, leavers, dealer }
    }
}

impl From<StoredDeal> for Deal {
    fn from(stored: StoredDeal) -> Self {
        let StoredDeal { number, ply, totals, cards, banks_ms, moved, leavers, dealer } = stored;
        let finished_deals = number.saturating_sub(1);
        let before = StoredCarryover { finished_deals, totals, leavers, dealer }.into();
        Self { before, ply, cards, banks_ms, moved }
    }
}

const INHERITED: &str = "inherited ";

const OFFERS: [(OfferKind, &str); 2] =
    [(OfferKind::Draw, "draw"), (OfferKind::Takeback, "takeback")];

const DEPARTURES: [(Departure, &str); 2] =
    [(Departure::Resign, "resign"), (Departure::Timeout, "timeout")];

const ENDS: [(End, &str); 9] = [
    (End::Agree, "agree"),
    (End::Claim, "claim"),
    (End::Resign, "resign"),
    (End::Abort, "abort"),
    (End::Timeout, "timeout"),
    (End::Drawn(Departure::Resign), "drawn-resign"),
    (End::Drawn(Departure::Timeout), "drawn-timeout"),
    (End::NoShow, "no-show"),
    (End::BadScript, "bad-script"),
];

fn word_for<T: PartialEq>(value: &T, words: &[(T, &'static str)]) -> Result<&'static str> {
    let found = words.iter().find(|(known, _)| known == value);
    Ok(found.ok_or_else(|| BadLog("an event has no stored form".into()))?.1)
}

fn meaning_of<T: Copy>(word: &str, words: &[(T, &str)]) -> Option<T> {
    words.iter().find(|&&(_, known)| known == word).map(|&(value, _)| value)
}

/// `players` are the game's, by seat.
pub fn write_event(event: &Event, players: &[UserId]) -> Result<String> {
    Ok(match event {
        Event::Start(start) => {
            format!("start {}", to_json(&StoredStart::new(Start::clone(start), players))?)
        }
        Event::Deal(deal) => format!("deal {}", to_json(&StoredDeal::from(Deal::clone(deal)))?),
        Event::Move(seat, text, draws) => with_draws(format!("move {seat} {text}"), draws),
        Event::Leave(seats, why, draws) => {
            with_draws(format!("leave {seats} {}", word_for(why, &DEPARTURES)?), draws)
        }
        Event::Offer(seat, kind) => format!("offer {seat} {}", word_for(kind, &OFFERS)?),
        Event::Cancel(seat, kind) => format!("cancel {seat} {}", word_for(kind, &OFFERS)?),
        Event::Takeback(seat, to_ply) => format!("takeback {seat} {to_ply}"),
        Event::Outage(lost) => format!("outage {lost}"),
        Event::End(seats, end) => format!("{} {seats}", word_for(end, &ENDS)?),
    })
}

/// Draws follow a tab, which no move holds: `move 0 roll\t3,5`.
fn with_draws(line: String, draws: &[u32]) -> String {
    if draws.is_empty() { line } else { format!("{line}\t{}", joined(draws, ",")) }
}

fn split_draws(text: &str) -> Option<(&str, Draws)> {
    let Some(tab) = text.bytes().position(|byte| byte == b'\t') else {
        return Some((text, Draws::default()));
    };
    let draws = text[tab + 1..].split(',').map(|number| number.parse().ok());
    Some((&text[..tab], draws.collect::<Option<_>>()?))
}

/// The lines of the moves that a resumed game starts with, for the row of the last of them.
pub(in crate::store) fn write_inherited(lines: &[&str]) -> Result<String> {
    Ok(format!("{INHERITED}{}", to_json(lines)?))
}

/// Adds the entries of a row.
pub(in crate::store) fn read_row(
    (seq, at, line): (&str, &str, &str),
    entries: &mut Vec<Entry>,
) -> std::result::Result<(), BadLog> {
    let Some(lines) = line.strip_prefix(INHERITED) else {
        entries.push(read_entry(seq, at, line)?);
        return Ok(());
    };
    let unknown = || BadLog(format!("entry {seq} has an unknown form"));
    let lines: Vec<InheritedLine> = serde_json::from_str(lines).map_err(|_| unknown())?;
    let at = at.parse().map_err(|_| unknown())?;
    for (seq, InheritedLine(line)) in (1..).zip(lines) {
        entries.push(Entry { seq, at, event: read_event(&line).ok_or_else(unknown)? });
    }
    Ok(())
}

#[derive(Deserialize)]
struct InheritedLine<'a>(#[serde(borrow)] Cow<'a, str>);

pub fn read_entry(seq: &str, at: &str, line: &str) -> std::result::Result<Entry, BadLog> {
    match (seq.parse(), at.parse(), read_event(line)) {
        (Ok(seq), Ok(at), Some(event)) => Ok(Entry { seq, at, event }),
        // The line itself may hold hidden cards, and this message goes to the server's log.
        _ => Err(BadLog(format!("entry {seq} has an unknown form"))),
    }
}

pub(super) fn read_event(line: &str) -> Option<Event> {
    let (verb, rest) = split_word(line);
    let (seats, detail) = split_word(rest);
    let seat = seats.parse().ok();
    Some(match verb {
        "move" => {
            let (text, draws) = split_draws(detail)?;
            Event::Move(seat?, text.into(), draws)
        }
        "leave" => {
            let (why, draws) = split_draws(detail)?;
            Event::Leave(seats.parse().ok()?, meaning_of(why, &DEPARTURES)?, draws)
        }
        "start" => Event::Start(Box::new(serde_json::from_str::<StoredStart>(rest).ok()?.into())),
        "deal" => Event::Deal(Box::new(serde_json::from_str::<StoredDeal>(rest).ok()?.into())),
        "offer" => Event::Offer(seat?, meaning_of(detail, &OFFERS)?),
        "cancel" => Event::Cancel(seat?, meaning_of(detail, &OFFERS)?),
        "takeback" => Event::Takeback(seat?, detail.parse().ok()?),
        "outage" => Event::Outage(rest.parse().ok()?),
        end => Event::End(seats.parse().ok()?, meaning_of(end, &ENDS)?),
    })
}

/// The players that a game's first line names.
pub(in crate::store) fn read_players(line: &str) -> Option<Vec<UserId>> {
    Some(serde_json::from_str::<StoredStart>(line.strip_prefix("start ")?).ok()?.players)
}

fn split_word(text: &str) -> (&str, &str) {
    // On words this short, it is quicker than `split_once`.
    match text.bytes().position(|byte| byte == b' ') {
        Some(space) => (&text[..space], &text[space + 1..]),
        None => (text, ""),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stored_lines_keep_their_form() {
        let lines = [
            r#"start {"revision":1,"terms":{"setup":{"kind":"chess","fen":null},"clock":{"initial_s":60,"increment_s":1},"rated":false,"takebacks":4,"abortable":false},"players":["a","b"],"abandon_s":5}"#,
            r#"deal {"number":2,"ply":3,"standing":[990,1010],"cards":"As Ah","banks_ms":[1,2],"moved":[true,false]}"#,
            "move 0 raise-to 30",
            "offer 1 draw",
            "cancel 0 takeback",
            "takeback 1 12",
            "outage 8250",
            "agree 0",
            "claim 1",
            "resign 2",
            "abort 0",
            "timeout 1",
            "drawn-resign 0",
            "drawn-timeout 1",
            "no-show 0",
            "bad-script 1",
            "move 2 roll\t3,5",
            "leave 1 resign",
            "leave 0,3 timeout\t4",
            "timeout 0,1",
            r#"deal {"number":2,"ply":3,"standing":[1,0,0],"cards":"7","banks_ms":[1,2,3],"moved":[true,true,true],"leavers":[[2]],"dealer":1}"#,
        ];
        for line in lines {
            let entry = read_entry("7", "1000", line).unwrap();
            let written = write_event(&entry.event, &["a", "b"].map(|id| id.parse().unwrap()));
            assert_eq!((entry.seq, entry.at, written.unwrap().as_str()), (7, 1000, line));
        }
    }

    #[test]
    fn an_unknown_line_is_an_error_that_does_not_repeat_it() {
        for line in
            ["", "move", "dance 0", "move x e4", "deal As Ah", "move 0 roll\tx", "resign 99"]
        {
            assert!(!read_entry("1", "2", line).unwrap_err().to_string().contains("As"));
        }
    }
}
