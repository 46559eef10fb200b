//! A game of one move, with a fault that strikes in the writer's task: its setup can't be compared,
//! which is first tried when its result is stored.

use std::ops::RangeInclusive;

use parlor::rules::*;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Clone, Default, Serialize, Deserialize, ToSchema)]
pub struct FaultySetup {}

impl PartialEq for FaultySetup {
    fn eq(&self, _other: &Self) -> bool {
        panic!("a planned fault")
    }
}

#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct Faulty {
    is_over: bool,
}

impl Rules for Faulty {
    type Setup = FaultySetup;
    type StoredSetup = FaultySetup;
    type State = Self;
    type Move = ();

    const ID: &'static str = "faulty";
    const NAME: &'static str = "Faulty";
    const SEATS: RangeInclusive<usize> = 2..=2;
    const HAS_SECRETS: bool = false;

    fn roles(_setup: &FaultySetup) -> Vec<&'static str> {
        vec!["player"; 2]
    }

    fn start(
        setup: &FaultySetup,
        _revision: u32,
        _chance: &mut Chance,
    ) -> Result<(FaultySetup, Self), BadSetup> {
        Ok((setup.clone(), Self { is_over: false }))
    }

    fn to_move(&self) -> Seats {
        Seats::one(0)
    }

    fn legal_moves(&self, _seat: Seat) -> Vec<()> {
        vec![()]
    }

    fn read_move(&self, _seat: Seat, _text: &str) -> Result<(), BadMove> {
        Ok(())
    }

    fn write_move(&self, (): ()) -> String {
        "end".into()
    }

    fn apply(&mut self, _seat: Seat, (): (), _chance: &mut Chance) {
        self.is_over = true;
    }

    fn termination(&self) -> Option<Termination> {
        self.is_over.then_some(Termination::Completed)
    }

    fn totals(&self) -> Vec<i64> {
        vec![0; 2]
    }

    fn view(&self, _viewer: Viewer) -> Self {
        self.clone()
    }
}

crate::test_games::plain_parts!(Faulty);
