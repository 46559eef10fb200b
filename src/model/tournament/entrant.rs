//! A user who has entered a tournament.

use std::cmp::Reverse;

use crate::model::{Rating, UserRef};

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum EntrantStatus {
    Playing,
    /// It may come back, as long as the tournament takes entries.
    Withdrawn,
    /// By the organiser, and for good.
    Removed,
}

#[derive(Debug, Clone)]
pub struct Entrant {
    pub user: UserRef,
    /// The ordinal of its entry.
    pub joined: i64,
    /// From 1. It is given at the start, or with a late entry.
    pub start_number: Option<u32>,
    /// As of that moment, and until then as of the entry.
    pub rating: i64,
    pub status: EntrantStatus,
}

impl Entrant {
    /// In the order of the start numbers that they have, or would get now.
    pub fn sort(entrants: &mut [Self]) {
        entrants.sort_by_key(|it| (it.start_number, Reverse(it.rating), it.joined));
    }

    /// Gives the start numbers, by these ratings of theirs.
    pub fn number(entrants: &mut [Self], ratings: &[Rating]) {
        for (entrant, rating) in entrants.iter_mut().zip(ratings) {
            entrant.rating = rating.points;
        }
        Self::sort(entrants);
        for (entrant, number) in entrants.iter_mut().zip(1..) {
            entrant.start_number = Some(number);
        }
    }

    pub fn is_out(&self) -> bool {
        self.status != EntrantStatus::Playing
    }
}
