//! A dice race for 2 to 4. A runner steps two squares, or rolls a die and goes that far. The first
//! to reach square 20 ends it, and the others are placed by how far they have come.
//!
//! It has chance in a move, roles that differ, and a rule that has changed: since revision 2, a
//! six gives another turn.

use std::ops::RangeInclusive;

use parlor::rules::*;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

const GOAL: i64 = 20;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct RaceSetup {
    runners: usize,
}

impl Default for RaceSetup {
    fn default() -> Self {
        Self { runners: 2 }
    }
}

#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct RaceState {
    squares: Vec<i64>,
}

#[derive(Clone, Copy)]
pub enum Pace {
    Step,
    Roll,
}

#[derive(Clone)]
pub struct Race {
    revision: u32,
    squares: Vec<i64>,
    running: Seats,
    turn: Seat,
}

impl Race {
    fn pass_turn(&mut self) {
        let next = self.running.iter().find(|&seat| seat > self.turn);
        self.turn = next.or(self.running.lowest()).unwrap();
    }
}

impl Rules for Race {
    type Setup = RaceSetup;
    type StoredSetup = RaceSetup;
    type State = RaceState;
    type Move = Pace;

    const ID: &'static str = "race";
    const NAME: &'static str = "Dice race";
    const SEATS: RangeInclusive<usize> = 2..=4;
    const HAS_SECRETS: bool = false;
    const REVISION: u32 = 2;

    fn roles(setup: &RaceSetup) -> Vec<&'static str> {
        ["red", "green", "blue", "yellow"][..setup.runners].to_vec()
    }

    fn start(
        setup: &RaceSetup,
        revision: u32,
        _chance: &mut Chance,
    ) -> Result<(RaceSetup, Self), BadSetup> {
        if !Self::SEATS.contains(&setup.runners) {
            return Err(BadSetup::new("runners", "must be 2 to 4"));
        }
        let (squares, running) = (vec![0; setup.runners], Seats::all(setup.runners));
        Ok((setup.clone(), Self { revision, squares, running, turn: 0 }))
    }

    fn to_move(&self) -> Seats {
        Seats::one(self.turn)
    }

    fn legal_moves(&self, _seat: Seat) -> Vec<Pace> {
        vec![Pace::Roll, Pace::Step]
    }

    fn read_move(&self, _seat: Seat, text: &str) -> Result<Pace, BadMove> {
        match text {
            "step" => Ok(Pace::Step),
            "roll" => Ok(Pace::Roll),
            _ => Err(BadMove::malformed("a move is step or roll")),
        }
    }

    fn write_move(&self, pace: Pace) -> String {
        if let Pace::Step = pace { "step" } else { "roll" }.into()
    }

    fn apply(&mut self, seat: Seat, pace: Pace, chance: &mut Chance) {
        let distance = if let Pace::Step = pace { 2 } else { chance.die(6) };
        self.squares[seat] += i64::from(distance);
        if distance < 6 || self.revision < 2 {
            self.pass_turn();
        }
    }

    fn leave(&mut self, leavers: Seats, _chance: &mut Chance) -> bool {
        self.running = self.running - leavers;
        if leavers.contains(self.turn) {
            self.pass_turn();
        }
        true
    }

    fn termination(&self) -> Option<Termination> {
        self.squares.iter().any(|&square| square >= GOAL).then_some(Termination::Completed)
    }

    fn totals(&self) -> Vec<i64> {
        self.squares.clone()
    }

    fn view(&self, _viewer: Viewer) -> RaceState {
        RaceState { squares: self.squares.clone() }
    }

    fn sample_setups() -> Vec<RaceSetup> {
        vec![RaceSetup { runners: 4 }]
    }
}

super::plain_parts!(Race);
