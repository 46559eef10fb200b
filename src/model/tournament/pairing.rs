//! One game of a tournament, or a bye, and what it is worth.

use crate::crosstable::{self, Outcome, Player, Points};
use crate::model::{Error, Game, GameId, PairingId, Result, club};
use crate::rules::{Millis, Seats};

#[derive(Debug, Clone)]
pub struct Pairing {
    pub id: PairingId,
    /// From 1 in its tournament, in the order in which they were made.
    pub number: u32,
    pub round: u32,
    pub table: u32,
    /// By seat.
    pub players: Vec<Player>,
    pub game_id: Option<GameId>,
    /// That of its game, bye or forfeit, with the time.
    pub played: Option<(Outcome, Millis)>,
    /// The seats that had made no move when its game ended.
    pub unmoved: Seats,
    pub ruling: Option<Ruling>,
    /// Whether no director has seen `played` yet.
    pub is_news: bool,
}

/// The points that the organiser has given, whatever became of the game.
#[derive(Debug, Clone)]
pub struct Ruling {
    pub points: Vec<Points>,
    pub reason: String,
    pub created_at: Millis,
}

impl Pairing {
    pub(super) fn new(number: u32, paired: crosstable::Pairing, now: Millis) -> Self {
        let crosstable::Pairing { round, table, players, outcome } = paired;
        let played = outcome.map(|outcome| (outcome, now));
        Self {
            id: PairingId::random(),
            number,
            round,
            table,
            players,
            game_id: None,
            is_news: played.is_some(),
            played,
            unmoved: Seats::NONE,
            ruling: None,
        }
    }

    /// What counts in the standings.
    pub fn outcome(&self) -> Option<Outcome> {
        let ruled = self.ruling.as_ref().map(|Ruling { points, .. }| Outcome {
            points: points.clone(),
            absent: vec![false; points.len()],
        });
        ruled.or_else(|| self.played.clone().map(|(outcome, _)| outcome))
    }

    pub fn awaits_game(&self) -> bool {
        self.game_id.is_none() && self.played.is_none()
    }

    pub(super) fn decided_at(&self) -> Option<Millis> {
        let ruled_at = self.ruling.as_ref().map(|ruling| ruling.created_at);
        self.played.iter().map(|&(_, at)| at).chain(ruled_at).min()
    }

    /// Whether a player stayed away from this game. None if that is not known, as for one whose
    /// opponent forfeited before its turn had come.
    pub(super) fn was_missed_by(&self, player: Player) -> Option<bool> {
        let seat = self.game_id.and(self.players.iter().position(|&seated| seated == player))?;
        let outcome = self.outcome()?;
        let is_absent = *outcome.absent.get(seat)?;
        let was_spared = outcome.is_forfeit() && !is_absent && self.unmoved.contains(seat);
        (!was_spared).then_some(is_absent)
    }

    /// Checks what the organiser wants to give its players.
    pub fn rule(&self, given: &[f64], reason: &str, now: Millis) -> Result<Ruling> {
        let refuse = |message: &str| Error::invalid("points", message);
        let points: Option<Vec<Points>> = given.iter().copied().map(hundredths).collect();
        let points =
            points.ok_or_else(|| refuse("each must be 0 to 1, with two decimals at most"))?;
        let is_usual = |one| [Points::LOSS, Points::DRAW, Points::WIN].contains(one);
        match points[..] {
            _ if self.players.len() == 1 => Err(refuse("a bye can't be ruled on")),
            _ if points.len() != self.players.len() => {
                Err(refuse(&format!("must be {} numbers, one for each seat", self.players.len())))
            }
            [one, other] if !points.iter().all(is_usual) || one + other > Points::WIN => {
                Err(refuse("each must be 0, 0.5 or 1, and together they may be 1 at most"))
            }
            _ => Ok(Ruling { points, reason: club::reason(reason)?, created_at: now }),
        }
    }
}

fn hundredths(points: f64) -> Option<Points> {
    let rounded = (points * 100.0).round();
    ((0.0..=100.0).contains(&rounded) && rounded / 100.0 == points)
        .then_some(Points(rounded as u32))
}

impl Game {
    /// What it is worth in its tournament. None while it goes on, and for any other game.
    pub fn pairing_outcome(&self) -> Option<Outcome> {
        self.summary.tournament_id.and(self.table.ending())?;
        let no_shows = self.table.no_shows();
        let absent: Vec<bool> = (0..self.table.seats()).map(|it| no_shows.contains(it)).collect();
        // A larger table that has played on without a seat still has places for the others.
        let played = self.table.verdict().filter(|_| no_shows.is_empty() || absent.len() > 2);
        let Some(verdict) = played else { return Some(Outcome::forfeit(absent)) };
        let mut points = Points::by_places(&verdict.places);
        no_shows.iter().for_each(|seat| points[seat] = Points::LOSS);
        Some(Outcome { points, absent })
    }
}
