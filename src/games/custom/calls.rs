//! A module's functions, with their answers checked. Each call gets a state of its own, made
//! from JSON.

use std::collections::HashSet;

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::Module;
use crate::rules::{Seat, Seats, Viewer};
use crate::script::{Arg, Budget, Dice, Fault, Js, Scope, Undefined};

const LONGEST_LABEL: usize = 100;
const LONGEST_QUOTE: usize = 80;
/// Beyond this, halves can't be told apart.
const HIGHEST_SCORE: f64 = 1e15;

/// Whether it will do as a move or a name.
pub(super) fn is_label(text: &str) -> bool {
    (1..=LONGEST_LABEL).contains(&text.chars().count()) && !text.contains(char::is_control)
}

/// Reads a value that must be of a type and `fit`. `wanted` says what that means.
pub(super) fn read<'js, T: DeserializeOwned>(
    scope: &Scope<'js>,
    value: &Js<'js>,
    fits: impl FnOnce(&T) -> bool,
    wanted: impl FnOnce() -> String,
) -> Result<T, Fault> {
    let json = scope.json(value, "its answer", Undefined::Dropped)?;
    serde_json::from_str(&json).ok().filter(fits).ok_or_else(|| {
        let given = if value.is_nothing() { "nothing".into() } else { shortened(&json) };
        Fault::nonsense(format!("it must give {}, but gave {given}", wanted()))
    })
}

pub(super) fn shortened(json: &str) -> String {
    match json.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => format!("{}…", &json[..end]),
        None => json.into(),
    }
}

pub(super) fn to_move<'js>(
    scope: &Scope<'js>,
    state: &Js<'js>,
    seats: usize,
) -> Result<Seats, Fault> {
    let given = scope.call("toMove", &[Arg::Value(state)])?;
    let fits = |given: &Vec<Seat>| given.iter().all(|&seat| seat < seats);
    let wanted = || format!("an array of seats from 0 to {}, such as [0]", seats - 1);
    Ok(read(scope, &given, fits, wanted)?.into_iter().collect())
}

pub(super) fn moves<'js>(
    scope: &Scope<'js>,
    state: &Js<'js>,
    seat: Seat,
) -> Result<Vec<String>, Fault> {
    let given = scope.call("moves", &[Arg::Value(state), Arg::Number(Some(seat))])?;
    let fits = |moves: &Vec<String>| moves.iter().all(|text| is_label(text));
    let wanted =
        || format!("an array of strings, each one line of 1 to {LONGEST_LABEL} characters");
    let moves = read(scope, &given, fits, wanted)?;
    if moves.is_empty() {
        return Err(Fault::nonsense(format!(
            "seat {seat} is on turn, but has no move; give it one such as \"pass\", or leave it \
            out of toMove"
        )));
    }
    Ok(moves)
}

pub(super) fn scores<'js>(
    scope: &Scope<'js>,
    state: &Js<'js>,
    seats: usize,
) -> Result<Vec<f64>, Fault> {
    let given = scope.call("scores", &[Arg::Value(state)])?;
    let fits = |scores: &Vec<f64>| {
        scores.len() == seats && scores.iter().all(|score| score.abs() <= HIGHEST_SCORE)
    };
    read(scope, &given, fits, || format!("an array of {seats} numbers, one for each seat"))
}

pub(super) fn play<'js>(
    scope: &Scope<'js>,
    state: &Js<'js>,
    seat: Seat,
    text: &str,
) -> Result<Js<'js>, Fault> {
    let (state, seat) = (Arg::Value(state), Arg::Number(Some(seat)));
    scope.call("play", &[state, seat, Arg::Text(text), Arg::WithRandom(None)])
}

/// Whether both are JSON objects, and the first has a field of each name that the second has.
fn has_fields_of(one: &str, other: &str) -> bool {
    let fields = |json| serde_json::from_str::<Map<String, Value>>(json).ok();
    let both = fields(one).zip(fields(other));
    both.is_some_and(|(one, other)| other.keys().all(|name| one.contains_key(name)))
}

/// Calls a module, each time with the same budget.
#[derive(Clone, Copy)]
pub(super) struct Calls<'a> {
    pub module: &'a Module,
    pub budget: Budget,
}

impl Module {
    /// One run, whose faults are blamed on `function`.
    pub(super) fn run<T: 'static>(
        &self,
        function: &'static str,
        budget: Budget,
        dice: Option<&mut Dice>,
        work: impl for<'js> FnOnce(&Scope<'js>) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        self.script.run(budget, dice, work).map_err(|fault| self.blame(function, fault))
    }

    pub(super) fn blame(&self, function: &'static str, fault: Fault) -> Fault {
        let line = self.about.functions.get(function).copied();
        fault.in_file(&self.script.file).in_member(function, line)
    }

    pub(super) fn calls(&self, budget: Budget) -> Calls<'_> {
        Calls { module: self, budget }
    }
}

impl Calls<'_> {
    fn keep<'js>(self, scope: &Scope<'js>, state: &Js<'js>) -> Result<String, Fault> {
        let undefined = if self.module.is_strict { Undefined::Refused } else { Undefined::Dropped };
        scope.json(state, "state", undefined)
    }

    /// Calls a function that must leave the state as it is.
    fn ask<T: 'static>(
        self,
        function: &'static str,
        json: &str,
        work: impl for<'js> FnOnce(&Scope<'js>, &Js<'js>) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        self.module.run(function, self.budget, None, |scope| {
            let state = scope.parse(json)?;
            let answer = work(scope, &state)?;
            if self.module.is_strict && self.keep(scope, &state)? != json {
                return Err(Fault::nonsense(
                    "it changes the state, and that change is lost; only play and leave may, so \
                    work on a copy",
                ));
            }
            Ok(answer)
        })
    }

    /// Calls a function that changes the state in place, and gives the new state.
    fn change(
        self,
        function: &'static str,
        (json, dice): (&str, &mut Dice),
        work: impl for<'js> FnOnce(&Scope<'js>, &Js<'js>) -> Result<Js<'js>, Fault>,
    ) -> Result<String, Fault> {
        self.module.run(function, self.budget, Some(dice), |scope| {
            let state = scope.parse(json)?;
            let returned = work(scope, &state)?;
            let changed = self.keep(scope, &state)?;
            let is_new_state = |other: String| other != changed && has_fields_of(&other, &changed);
            if self.module.is_strict && self.keep(scope, &returned).is_ok_and(is_new_state) {
                return Err(Fault::nonsense(
                    "it returns a new state, which is ignored; change the one that it is given",
                ));
            }
            Ok(changed)
        })
    }

    /// `options` is a JSON object.
    pub fn start(self, seats: usize, options: &str, dice: &mut Dice) -> Result<String, Fault> {
        self.module.run("start", self.budget, Some(dice), |scope| {
            let given = scope.parse(&format!(r#"{{"seats":{seats},"options":{options}}}"#))?;
            let state = scope.call("start", &[Arg::WithRandom(Some(&given))])?;
            let json =
                if state.is_nothing() { "nothing".into() } else { self.keep(scope, &state)? };
            if !json.starts_with(['{', '[']) {
                let given = shortened(&json);
                return Err(Fault::nonsense(format!("it must give an object, but gave {given}")));
            }
            Ok(json)
        })
    }

    pub fn play(
        self,
        state: &str,
        seat: Seat,
        text: &str,
        dice: &mut Dice,
    ) -> Result<String, Fault> {
        self.change("play", (state, dice), |scope, state| play(scope, state, seat, text))
    }

    pub fn leave(self, state: &str, seat: Seat, dice: &mut Dice) -> Result<String, Fault> {
        self.change("leave", (state, dice), |scope, state| {
            scope
                .call("leave", &[Arg::Value(state), Arg::Number(Some(seat)), Arg::WithRandom(None)])
        })
    }

    pub fn to_move(self, state: &str, seats: usize) -> Result<Seats, Fault> {
        self.ask("toMove", state, |scope, state| to_move(scope, state, seats))
    }

    /// A move that is listed twice, as two equal cards would be, counts once.
    pub fn moves(self, state: &str, seat: Seat) -> Result<Vec<String>, Fault> {
        let listed = self.ask("moves", state, |scope, state| moves(scope, state, seat))?;
        let mut seen = HashSet::with_capacity(listed.len());
        Ok(listed.iter().filter(|&text| seen.insert(text)).cloned().collect())
    }

    pub fn view(self, state: &str, viewer: Viewer) -> Result<String, Fault> {
        let view = self.ask("view", state, |scope, state| {
            let view = scope.call("view", &[Arg::Value(state), Arg::Number(viewer)])?;
            if view.is_undefined() {
                return Err(Fault::nonsense(
                    "it must give what the seat may see, but gave nothing",
                ));
            }
            scope.json(&view, "view", Undefined::Dropped)
        });
        // The seats' views are asked first, so it is the null that the module has not expected.
        view.map_err(|fault| match viewer {
            None => fault.noting("for a spectator, whose seat is null"),
            Some(_) => fault,
        })
    }

    pub fn scores(self, state: &str, seats: usize) -> Result<Vec<f64>, Fault> {
        self.ask("scores", state, |scope, state| scores(scope, state, seats))
    }

    /// None if the move is shown as it is.
    pub fn mask(self, state: &str, seat: Seat, text: &str) -> Result<Option<String>, Fault> {
        let mask = self.about_a_move("mask", (state, seat, text), is_label)?;
        Ok(mask.filter(|mask| mask != text))
    }

    pub fn explain(self, state: &str, seat: Seat, text: &str) -> Result<Option<String>, Fault> {
        let reason = self.about_a_move("explain", (state, seat, text), |_| true)?;
        Ok(reason.filter(|reason| !reason.is_empty()))
    }

    fn about_a_move(
        self,
        function: &'static str,
        (state, seat, text): (&str, Seat, &str),
        fits: fn(&str) -> bool,
    ) -> Result<Option<String>, Fault> {
        if !self.module.has(function) {
            return Ok(None);
        }
        self.ask(function, state, |scope, state| {
            let args = [Arg::Value(state), Arg::Number(Some(seat)), Arg::Text(text)];
            let fits = |given: &Option<String>| given.as_deref().is_none_or(fits);
            read(scope, &scope.call(function, &args)?, fits, || "a line of text, or null".into())
        })
    }
}
