//! The entries of a game's log, and their stored form: one line of text each.
//!
//! Every later release must read these lines. Add to the format; never change it.

use std::fmt;

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use super::snapshot::Inherited;
use super::{Millis, OfferKind, Terms, Version};
use crate::rules::Seat;

#[derive(Debug, Clone, PartialEq)]
pub struct Entry {
    pub seq: Version,
    pub at: Millis,
    pub event: Event,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Event {
    Start(Box<Start>),
    Deal(Box<Deal>),
    /// A replay reads many of these, and nearly all fit without an allocation.
    Move(Seat, SmolStr),
    Offer(Seat, OfferKind),
    /// The seat declined or withdrew an offer.
    Cancel(Seat, OfferKind),
    /// The seat was granted a return to this ply.
    Takeback(Seat, u32),
    End(Seat, End),
}

/// The ways to end a game other than by a move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum End {
    Agree,
    Claim,
    Resign,
    Abort,
    Timeout,
    /// A timeout of a player who could still have aborted.
    NoShow,
}

/// Entry 0.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Start {
    /// The revision of the rules that the game is played by.
    pub revision: u32,
    pub terms: Terms,
    /// User ids, by seat.
    pub players: Vec<String>,
    /// The time for a move if there is no clock.
    pub abandon_s: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub inherited: Option<Inherited>,
}

/// A deal's cards, with all that a replay needs in order to start here.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Deal {
    pub number: u32,
    pub ply: u32,
    #[serde(rename = "standing")]
    pub totals: Vec<i64>,
    pub cards: String,
    pub banks_ms: Vec<Millis>,
    /// Which seats have made a move.
    pub moved: Vec<bool>,
}

/// A stored log that this build can't replay.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("unreadable game log: {0}")]
pub struct BadLog(pub String);

impl fmt::Display for Event {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Start(start) => write!(out, "start {}", json(start)?),
            Self::Deal(deal) => write!(out, "deal {}", json(deal)?),
            Self::Move(seat, text) => write!(out, "move {seat} {text}"),
            Self::Offer(seat, kind) => write!(out, "offer {seat} {kind}"),
            Self::Cancel(seat, kind) => write!(out, "cancel {seat} {kind}"),
            Self::Takeback(seat, to_ply) => write!(out, "takeback {seat} {to_ply}"),
            Self::End(seat, end) => write!(out, "{end} {seat}"),
        }
    }
}

fn json(value: &impl Serialize) -> Result<String, fmt::Error> {
    serde_json::to_string(value).map_err(|_| fmt::Error)
}

impl Event {
    fn parse(line: &str) -> Option<Self> {
        let (verb, rest) = split_word(line);
        let (seat, detail) = split_word(rest);
        let seat = seat.parse().ok();
        Some(match verb {
            "move" => Self::Move(seat?, detail.into()),
            "start" => Self::Start(serde_json::from_str(rest).ok()?),
            "deal" => Self::Deal(serde_json::from_str(rest).ok()?),
            "offer" => Self::Offer(seat?, detail.parse().ok()?),
            "cancel" => Self::Cancel(seat?, detail.parse().ok()?),
            "takeback" => Self::Takeback(seat?, detail.parse().ok()?),
            end => Self::End(seat?, end.parse().ok()?),
        })
    }

    pub(super) fn seat(&self) -> Option<Seat> {
        match *self {
            Self::Start(_) | Self::Deal(_) => None,
            Self::Move(seat, _)
            | Self::Offer(seat, _)
            | Self::Cancel(seat, _)
            | Self::Takeback(seat, _)
            | Self::End(seat, _) => Some(seat),
        }
    }
}

impl Entry {
    pub fn read(seq: &str, at: &str, event: &str) -> Result<Self, BadLog> {
        match (seq.parse(), at.parse(), Event::parse(event)) {
            (Ok(seq), Ok(at), Some(event)) => Ok(Self { seq, at, event }),
            // The line itself may hold hidden cards, and this message goes to the server's log.
            _ => Err(BadLog(format!("entry {seq} has an unknown form"))),
        }
    }
}

fn split_word(text: &str) -> (&str, &str) {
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
            "agree 0",
            "claim 1",
            "resign 2",
            "abort 0",
            "timeout 1",
            "no-show 0",
        ];
        for line in lines {
            let entry = Entry::read("7", "1000", line).unwrap();
            assert_eq!((entry.seq, entry.at, entry.event.to_string().as_str()), (7, 1000, line));
        }
    }

    #[test]
    fn an_unknown_line_is_an_error_that_does_not_repeat_it() {
        for line in ["", "move", "dance 0", "move x e4", "deal As Ah"] {
            assert!(!Entry::read("1", "2", line).unwrap_err().to_string().contains("As"));
        }
    }
}
