//! A custom game behind the interface of every game.

use std::sync::Arc;

use super::memory::{Reached, Way};
use super::moment::{Moment, Step};
use super::{CustomState, Module};
use crate::formats::text::one_line;
use crate::games::{Described, Position, State};
use crate::rules::{
    BadMove, Chance, Dealing, Outcome, Place, Score, Seat, Seats, Termination, Viewer,
    places_by_totals,
};
use crate::script::{Budget, Fault};

const LONGEST_REASON: usize = 500;

#[derive(Clone)]
pub(super) struct CustomPosition {
    module: Arc<Module>,
    reached: Arc<Reached>,
}

impl CustomPosition {
    pub fn first(
        module: Arc<Module>,
        (seats, options): (usize, &str),
        chance: &mut Chance,
    ) -> Result<Self, Fault> {
        let way = Way::Start(seats, options);
        let reached = module.memory.follow(way, chance, |budget, dice| {
            Moment::first(module.calls(budget), seats, options, dice)
        })?;
        Ok(Self { module, reached })
    }

    fn moment(&self) -> &Moment {
        &self.reached.moment
    }

    fn take(&mut self, step: Step, chance: &mut Chance) -> Result<(), Fault> {
        let way = Way::From(&self.reached, step);
        self.reached = self.module.memory.follow(way, chance, |budget, dice| {
            self.moment().after(self.module.calls(budget), step, dice)
        })?;
        Ok(())
    }

    /// The legal move that was typed, in any letter case if that leaves only one.
    fn find(&self, seat: Seat, typed: &str) -> Result<&String, BadMove> {
        let legal = self.moment().moves.get(seat).map_or(&[][..], Vec::as_slice);
        if let Some(exact) = legal.iter().find(|&text| text == typed) {
            return Ok(exact);
        }
        let mut alike = legal.iter().filter(|text| text.eq_ignore_ascii_case(typed.trim()));
        if let (Some(only), None) = (alike.next(), alike.next()) {
            return Ok(only);
        }
        let asked = self.module.calls(Budget::FIRST).explain(&self.moment().state, seat, typed);
        Err(BadMove::illegal(match asked.map_err(|fault| BadMove::Fault(fault.into()))? {
            Some(reason) => one_line(&reason).chars().take(LONGEST_REASON).collect(),
            None => String::from("that is not one of your legal moves"),
        }))
    }
}

impl Position for CustomPosition {
    fn copy(&self) -> Box<dyn Position> {
        Box::new(self.clone())
    }

    fn to_move(&self) -> Seats {
        self.moment().to_move
    }

    fn legal_moves(&self, seat: Seat) -> Vec<String> {
        self.moment().moves.get(seat).cloned().unwrap_or_default()
    }

    fn judge(&self, seat: Seat, text: &str) -> Result<String, BadMove> {
        self.find(seat, text).cloned()
    }

    fn play(&mut self, seat: Seat, text: &str, chance: &mut Chance) -> Result<(), BadMove> {
        let text = smol_str::SmolStr::new(self.find(seat, text)?);
        self.take(Step::Move(seat, &text), chance).map_err(|fault| BadMove::Fault(fault.into()))
    }

    fn play_described(
        &mut self,
        seat: Seat,
        text: &str,
        chance: &mut Chance,
    ) -> Result<Described, BadMove> {
        let text = self.judge(seat, text)?;
        self.play(seat, &text, chance)?;
        let mask = self.moment().mask.as_ref().map(Into::into);
        Ok(Described { notation: text.clone(), text, mask })
    }

    /// A fault ends the game, since a player must always be able to leave.
    fn leave(&mut self, leavers: Seats, chance: &mut Chance) -> bool {
        self.outlasts(leavers)
            && self.take(Step::Leave(leavers), chance).inspect_err(super::log).is_ok()
    }

    fn outlasts(&self, _leavers: Seats) -> bool {
        self.module.has("leave")
    }

    fn knocked_out(&self) -> Seats {
        Seats::NONE
    }

    fn knockout(&self) -> Termination {
        Termination::Completed
    }

    fn termination(&self) -> Option<Termination> {
        self.moment().to_move.is_empty().then_some(Termination::Completed)
    }

    /// Only a finished game has any.
    fn totals(&self) -> Vec<i64> {
        if self.termination().is_none() {
            return vec![0; self.moment().seats()];
        }
        self.moment().scores(&self.module).iter().map(|score| score.round() as i64).collect()
    }

    fn places(&self, leavers: &[Seats]) -> Vec<Place> {
        let scores = self.moment().scores(&self.module);
        let beaten = |own: &f64| scores.iter().filter(|&other| other < own).count();
        places_by_totals(&scores.iter().map(beaten).collect::<Vec<_>>(), leavers)
    }

    fn scores(&self, _outcomes: &[Outcome]) -> Vec<Score> {
        let in_halves = |score: &f64| Score { halves: (score * 2.0).round() as i64 };
        self.moment().scores(&self.module).iter().map(in_halves).collect()
    }

    fn draw_claim(&self) -> Option<Termination> {
        None
    }

    fn wins_on_time(&self, _seat: Seat) -> bool {
        true
    }

    fn could_win(&self, _seat: Seat) -> bool {
        true
    }

    fn view(&self, viewer: Viewer) -> State {
        CustomState::of(&self.module, self.moment(), viewer)
    }

    fn has_hidden_from(&self, viewer: Viewer) -> bool {
        !self.moment().sight(viewer).has_seen_all
    }

    fn is_open(&self) -> bool {
        let Moment { past, sights, .. } = self.moment();
        !past.has_used_chance && sights.iter().all(|sight| sight.has_seen_all)
    }

    fn dealing(&mut self) -> Option<&mut dyn Dealing> {
        None
    }

    fn is_sound(&self) -> bool {
        true
    }
}
