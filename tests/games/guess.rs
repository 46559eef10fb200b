//! Each of two players hides a digit. Then they guess in turn, and the first to be right wins.
//!
//! It has secret moves, and no deals.

use std::ops::RangeInclusive;

use parlor::rules::*;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct GuessSetup {}

#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct GuessState {
    own_digit: Option<u8>,
    guesses: Vec<u8>,
}

#[derive(Clone, Default)]
pub struct Guess {
    hidden: Vec<u8>,
    guesses: Vec<u8>,
}

impl Guess {
    fn is_hiding(&self) -> bool {
        self.hidden.len() < 2
    }

    fn winner(&self) -> Option<Seat> {
        let guesser = (self.guesses.len() + 1) % 2;
        (*self.guesses.last()? == self.hidden[1 - guesser]).then_some(guesser)
    }
}

impl Rules for Guess {
    type Setup = GuessSetup;
    type StoredSetup = GuessSetup;
    type State = GuessState;
    type Move = u8;

    const ID: &'static str = "guess";
    const NAME: &'static str = "Guess the digit";
    const SEATS: RangeInclusive<usize> = 2..=2;
    const HAS_SECRETS: bool = true;

    fn roles(_setup: &GuessSetup) -> Vec<&'static str> {
        vec!["player"; 2]
    }

    fn start(
        setup: &GuessSetup,
        _revision: u32,
        _chance: &mut Chance,
    ) -> Result<(GuessSetup, Self), BadSetup> {
        Ok((setup.clone(), Self::default()))
    }

    fn to_move(&self) -> Seats {
        Seats::one((self.hidden.len() + self.guesses.len()) % 2)
    }

    fn legal_moves(&self, seat: Seat) -> Vec<u8> {
        let tried: Vec<u8> = self.guesses.iter().copied().skip(seat).step_by(2).collect();
        (0..=9).filter(|digit| !tried.contains(digit)).collect()
    }

    fn read_move(&self, seat: Seat, text: &str) -> Result<u8, BadMove> {
        let digit =
            self.legal_moves(seat).into_iter().find(|&digit| self.write_move(digit) == text);
        digit.ok_or_else(|| BadMove::illegal("choose one of the legal moves"))
    }

    fn write_move(&self, digit: u8) -> String {
        format!("{} {digit}", if self.is_hiding() { "hide" } else { "guess" })
    }

    fn mask(&self, _digit: u8) -> Option<&'static str> {
        self.is_hiding().then_some("hide ?")
    }

    fn apply(&mut self, _seat: Seat, digit: u8, _chance: &mut Chance) {
        if self.is_hiding() { &mut self.hidden } else { &mut self.guesses }.push(digit);
    }

    fn termination(&self) -> Option<Termination> {
        self.winner().map(|_| Termination::Completed)
    }

    fn totals(&self) -> Vec<i64> {
        (0..2).map(|seat| i64::from(self.winner() == Some(seat))).collect()
    }

    fn view(&self, viewer: Viewer) -> GuessState {
        let own_digit = viewer.and_then(|seat| self.hidden.get(seat).copied());
        GuessState { own_digit, guesses: self.guesses.clone() }
    }
}

super::plain_parts!(Guess);
