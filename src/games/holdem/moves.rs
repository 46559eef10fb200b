//! Hold'em's moves as text.

use std::fmt;

use super::betting::{Chips, Play, RaiseRange};
use crate::formats::text::without_spaces;
use crate::rules::BadMove;

impl fmt::Display for Play {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fold => out.write_str("fold"),
            Self::Check => out.write_str("check"),
            Self::Call => out.write_str("call"),
            Self::RaiseTo(amount) => write!(out, "raise-to {amount}"),
        }
    }
}

impl Play {
    /// The spelling that a replay reads, which needs no tidying.
    pub(super) fn from_stored(text: &str) -> Option<Self> {
        match text {
            "fold" => Some(Self::Fold),
            "check" => Some(Self::Check),
            "call" => Some(Self::Call),
            _ => {
                let amount = text.strip_prefix("raise-to ");
                let unsigned = amount.filter(|amount| !amount.starts_with(['+', '-']));
                unsigned?.parse().ok().map(Self::RaiseTo)
            }
        }
    }
}

impl Chips {
    /// With the smallest and the largest raise.
    pub fn plays(&self) -> Vec<Play> {
        let mut plays =
            if self.call_cost() > 0 { vec![Play::Fold, Play::Call] } else { vec![Play::Check] };
        if let Ok(RaiseRange { min, max }) = self.raise_range() {
            plays.extend([Play::RaiseTo(min), Play::RaiseTo(max)]);
            plays.dedup();
        }
        plays
    }

    pub fn read(&self, text: &str) -> Result<Play, BadMove> {
        let play = Play::from_stored(text).map_or_else(|| self.interpret(text), Ok)?;
        self.check(play).map(|()| play).map_err(BadMove::Illegal)
    }

    /// Reads a move as people type it.
    fn interpret(&self, text: &str) -> Result<Play, BadMove> {
        let text = text.trim().to_ascii_lowercase();
        let (verb, number) =
            text.split_at(text.trim_end_matches(|c: char| c.is_ascii_digit()).len());
        // Only an overflow can fail here, and that is a raise beyond any limit.
        let amount = (!number.is_empty()).then(|| number.parse().unwrap_or(i64::MAX));
        let verb = without_spaces(verb).replace("e-t", "et").replace("l-i", "li");
        Ok(match (verb.as_str(), amount) {
            ("fold", None) => Play::Fold,
            ("check", None) => Play::Check,
            ("call", None) => Play::Call,
            ("pot", None) => Play::RaiseTo(self.pot_raise().min(self.all_in())),
            ("allin", None) if self.all_in() <= self.facing() => Play::Call,
            ("allin", None) => Play::RaiseTo(self.all_in()),
            ("bet", Some(_)) if self.facing() > 0 => {
                return Err(BadMove::illegal("there is a bet already; raise it with raise-to N"));
            }
            ("raiseto" | "bet", Some(amount)) => Play::RaiseTo(amount),
            ("raise", _) => {
                return Err(BadMove::malformed(
                    "write raise-to N, where N is your whole bet on this street",
                ));
            }
            _ => {
                return Err(BadMove::malformed(
                    "a move is fold, check, call, raise-to N, bet N, pot or all-in",
                ));
            }
        })
    }

    fn check(&self, play: Play) -> Result<(), String> {
        let to_call = self.call_cost();
        let Play::RaiseTo(amount) = play else {
            return match play {
                Play::Fold if to_call == 0 => Err("you can't fold when checking is free".into()),
                Play::Call if to_call == 0 => Err("there is no bet to call; check instead".into()),
                Play::Check if to_call > 0 => {
                    Err(format!("you can't check with {to_call} to call"))
                }
                _ => Ok(()),
            };
        };
        let RaiseRange { min, max } = self.raise_range()?;
        if amount < min {
            Err(format!("the smallest raise is to {min}"))
        } else if amount <= max {
            Ok(())
        } else if max < self.all_in() {
            Err(format!("the pot limits a raise to {max}"))
        } else {
            Err(format!("your chips limit a raise to {max}"))
        }
    }

    /// What a move cost, and on which street.
    pub fn notation(&self, play: Play) -> String {
        let cost = self.cost(play);
        let deed = match play {
            Play::Fold => "folds".into(),
            Play::Check => "checks".into(),
            Play::Call => format!("calls {cost}"),
            Play::RaiseTo(_) if self.facing() == 0 => format!("bets {cost}"),
            Play::RaiseTo(amount) => format!("raises to {amount} for {cost}"),
        };
        let all_in = if cost == self.stacks[self.turn] { ", all-in" } else { "" };
        format!("{}: {deed}{all_in}", self.street)
    }
}
