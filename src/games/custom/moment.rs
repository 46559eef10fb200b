//! A state, with all that the module says of it.
//!
//! All of that is asked as soon as the state is reached. So a move that leads to a fault is refused
//! before it is stored, and showing a game runs no script.

use std::sync::{Arc, OnceLock};

use serde_json::Value;
use serde_json::value::RawValue;

use super::calls::Calls;
use super::{MOST_PLIES, Module};
use crate::rules::{Seat, Seats, Viewer};
use crate::script::{Budget, Dice, Fault};

/// What leads from one moment to the next.
#[derive(Clone, Copy, Hash)]
pub(super) enum Step<'a> {
    Move(Seat, &'a str),
    Leave(Seats),
}

pub(super) struct Moment {
    /// As JSON.
    pub state: Arc<str>,
    pub to_move: Seats,
    /// By seat.
    pub moves: Vec<Vec<String>>,
    /// By seat, and then the spectators'.
    pub sights: Vec<Sight>,
    /// What the others see of the move that led here, if that is secret.
    pub mask: Option<String>,
    pub past: Past,
    scores: OnceLock<Vec<f64>>,
}

#[derive(Clone)]
pub(super) struct Sight {
    pub view: Arc<RawValue>,
    /// Whether the view is all of the state.
    pub is_whole: bool,
    /// Whether this viewer has seen every state whole so far, and every move.
    pub has_seen_all: bool,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Past {
    pub plies: u32,
    pub left: Seats,
    pub has_used_chance: bool,
}

impl Moment {
    pub fn first(
        calls: Calls,
        seats: usize,
        options: &str,
        dice: &mut Dice,
    ) -> Result<Self, Fault> {
        let mut past = Past::default();
        let state = calls.start(seats, options, &mut noting(&mut past.has_used_chance, dice))?;
        Self::at(calls, state, seats, past)
    }

    /// A move must be legal.
    pub fn after(&self, calls: Calls, step: Step, dice: &mut Dice) -> Result<Self, Fault> {
        let (mut past, mut secret) = (self.past, None);
        let mut dice = noting(&mut past.has_used_chance, dice);
        let state = match step {
            Step::Move(seat, text) => {
                past.plies += 1;
                secret = calls.mask(&self.state, seat, text)?.map(|mask| (seat, mask));
                calls.play(&self.state, seat, text, &mut dice)?
            }
            Step::Leave(seats) => {
                past.left = past.left | seats;
                let without = |state: String, seat| calls.leave(&state, seat, &mut dice);
                seats.iter().try_fold(self.state.to_string(), without)?
            }
        };
        drop(dice);
        let mut next = Self::at(calls, state, self.seats(), past)?;
        for (index, (sight, before)) in next.sights.iter_mut().zip(&self.sights).enumerate() {
            let saw_the_move = secret.as_ref().is_none_or(|&(mover, _)| mover == index);
            sight.has_seen_all &= before.has_seen_all && saw_the_move;
        }
        next.mask = secret.map(|(_, mask)| mask);
        Ok(next)
    }

    fn at(calls: Calls, state: String, seats: usize, past: Past) -> Result<Self, Fault> {
        let named = calls.to_move(&state, seats)?;
        if !named.is_empty() && (named - past.left).is_empty() {
            let message = format!("only seats that have left are on turn: {named}");
            return Err(calls.module.blame("toMove", Fault::nonsense(message)));
        }
        let scores = OnceLock::new();
        if named.is_empty() {
            scores.set(calls.scores(&state, seats)?).ok();
        }
        let to_move = if past.plies < MOST_PLIES { named - past.left } else { Seats::NONE };
        let mut moves = vec![Vec::new(); seats];
        for seat in to_move.iter() {
            moves[seat] = calls.moves(&state, seat)?;
        }
        let mut sights: Vec<Sight> = Vec::with_capacity(seats + 1);
        for viewer in (0..seats).map(Some).chain([None]) {
            if let Some(first) = sights.first().filter(|_| calls.module.about.has_one_view) {
                sights.push(first.clone());
                continue;
            }
            let view = calls.view(&state, viewer)?;
            let (is_whole, view) = match sights.last().filter(|last| last.view.get() == view) {
                Some(same) => (same.is_whole, same.view.clone()),
                None => (shows_all(&view, &state), raw(view)?),
            };
            sights.push(Sight { view, is_whole, has_seen_all: is_whole });
        }
        Ok(Self { state: state.into(), to_move, moves, sights, mask: None, past, scores })
    }

    pub fn seats(&self) -> usize {
        self.moves.len()
    }

    pub fn sight(&self, viewer: Viewer) -> &Sight {
        &self.sights[viewer.unwrap_or(self.seats()).min(self.seats())]
    }

    pub fn every_seat_sees_all(&self) -> bool {
        self.sights[..self.seats()].iter().all(|sight| sight.is_whole)
    }

    /// A game can be cut short, and must then end even if its module can't score it yet.
    pub fn scores(&self, module: &Module) -> &[f64] {
        self.scores.get_or_init(|| {
            let asked = module.calls(Budget::AGAIN).scores(&self.state, self.seats());
            asked.inspect_err(super::log).unwrap_or_else(|_| vec![0.0; self.seats()])
        })
    }

    /// About how much memory it takes.
    pub fn bytes(&self) -> usize {
        const EACH: usize = 64;
        let moves = self.moves.iter().flatten().map(|text| text.len() + EACH);
        let views = self.sights.chunk_by(|one, next| Arc::ptr_eq(&one.view, &next.view));
        let views = views.map(|same| same[0].view.get().len());
        self.state.len() + moves.chain(views).sum::<usize>() + EACH * (self.seats() + 8)
    }
}

fn noting<'a>(is_used: &'a mut bool, dice: &'a mut Dice) -> impl FnMut(u32) -> u32 + 'a {
    |limit| {
        *is_used = true;
        dice(limit)
    }
}

fn raw(json: String) -> Result<Arc<RawValue>, Fault> {
    RawValue::from_string(json).map(Arc::from).map_err(|error| Fault::nonsense(error.to_string()))
}

/// Whether a view has every field of the state, as it is. It may have more.
fn shows_all(view: &str, state: &str) -> bool {
    if view.len() < state.len() || view == state {
        return view == state;
    }
    match (serde_json::from_str(view), serde_json::from_str(state)) {
        (Ok(Value::Object(view)), Ok(Value::Object(state))) => {
            state.iter().all(|(name, value)| view.get(name) == Some(value))
        }
        _ => false,
    }
}
