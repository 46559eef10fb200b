//! Who won.

use serde::Serialize;
use utoipa::ToSchema;

use super::course::Course;
use super::entry::{Departure, End};
use crate::rules::{Place, Seat, Seats, Termination, Verdict, outcomes_of, places_by_totals};

#[derive(Debug, Clone, PartialEq)]
pub enum Ending {
    Aborted(Abort),
    Finished(Verdict),
}

/// Why a game was aborted.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
pub struct Abort {
    pub cause: AbortCause,
    /// The seat that brought it about; null if several did at once.
    #[schema(value_type = Option<u32>)]
    pub seat: Option<Seat>,
}

/// A `player` called the game off, or never made its first move and had a `timeout`. In a sandbox,
/// a bot's `script` had a move that the rules refuse.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum AbortCause {
    Player,
    Timeout,
    Script,
}

impl Ending {
    /// The ending that the moves have brought about, if any.
    pub(super) fn by_rules(course: &mut Course) -> Option<Self> {
        let termination = course.termination()?;
        let places = course.position.places(&course.leavers);
        Some(Self::finished(course, termination, places))
    }

    /// The ending that `seats` have brought about by other means than a move.
    pub(super) fn by_seats(course: &mut Course, seats: Seats, end: End, timed: bool) -> Self {
        if let Some(dealing) = course.position.dealing() {
            dealing.cut_short();
        }
        let position = &course.position;
        let drawn = || places_by_totals(&vec![0; course.turns.banks().len()], &course.leavers);
        let lost = || position.places(&[&course.leavers[..], &[seats]].concat());
        let late = if timed { Termination::Timeout } else { Termination::Abandonment };
        let (termination, places) = match end {
            End::Abort => return Self::aborted(AbortCause::Player, seats),
            End::NoShow => return Self::aborted(AbortCause::Timeout, seats),
            End::BadScript => return Self::aborted(AbortCause::Script, seats),
            End::Agree => (Termination::Agreement, drawn()),
            End::Claim => (position.draw_claim().unwrap_or(Termination::Agreement), drawn()),
            End::Resign => (Termination::Resignation, lost()),
            End::Drawn(Departure::Resign) => (Termination::Resignation, drawn()),
            End::Drawn(Departure::Timeout) => (late, drawn()),
            End::Timeout => {
                let mut others = (course.playing - seats).iter();
                let has_winner = others.any(|other| position.wins_on_time(other));
                (late, if has_winner { lost() } else { drawn() })
            }
        };
        Self::finished(course, termination, places)
    }

    fn aborted(cause: AbortCause, seats: Seats) -> Self {
        Self::Aborted(Abort { cause, seat: seats.lowest().filter(|_| seats.len() == 1) })
    }

    fn finished(course: &mut Course, termination: Termination, places: Vec<Place>) -> Self {
        let outcomes = outcomes_of(&places);
        let scores = course.position.scores(&outcomes);
        let deals = course.position.dealing().map(|dealing| dealing.finished_deals());
        Self::Finished(Verdict { termination, places, outcomes, scores, deals })
    }
}
