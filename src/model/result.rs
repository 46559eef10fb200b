//! How a game ended. Once it is stored, it is final.

use super::Game;
use crate::rules::{Outcome, Place, Score, Seat, Termination, places_by};

#[derive(Debug, Clone, PartialEq)]
pub struct GameResult {
    pub termination: Termination,
    pub winner: Option<Seat>,
    pub deals: Option<u32>,
    pub seats: Vec<SeatResult>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct SeatResult {
    pub place: Place,
    pub outcome: Outcome,
    pub score: Score,
    pub points: i64,
    pub rating_before: Option<i64>,
    pub rating_after: Option<i64>,
    pub deviation_after: Option<i64>,
    /// Whether the score is listed among the high scores.
    pub high_score: bool,
}

impl GameResult {
    /// Gives the seats the places that their outcomes and scores suggest, which is all that
    /// release 0.1.0 stored: whoever did not lose is first, and the losers follow by score.
    pub fn place_by_scores(&mut self) {
        let merit = |seat: &SeatResult| match seat.outcome {
            Outcome::Win | Outcome::Draw => (true, Score::whole(0)),
            Outcome::Loss => (false, seat.score),
        };
        let places = places_by(&self.seats.iter().map(merit).collect::<Vec<_>>());
        for (seat, place) in self.seats.iter_mut().zip(places) {
            seat.place = place;
        }
    }
}

impl Game {
    pub fn counts_for_points(&self) -> bool {
        let has_bot = self.summary.players.iter().any(|player| player.user.is_bot());
        let is_new = self.table.verdict().is_some() && !self.table.is_resumed();
        is_new && !has_bot && self.table.terms().setup.can_be_rated()
    }

    /// The result as the log alone gives it, before any points are counted.
    pub fn uncounted_result(&self) -> Option<GameResult> {
        let verdict = self.table.verdict()?;
        // Scores from different setups can't be compared.
        let had_usual_start = self.table.terms().setup.is_default() && !self.table.is_resumed();
        let has_high_scores = verdict.was_played_out() && had_usual_start;
        let seats = self.summary.players.iter().enumerate().map(|(seat, player)| SeatResult {
            place: verdict.places[seat],
            outcome: verdict.outcomes[seat],
            score: verdict.scores[seat],
            points: 0,
            rating_before: None,
            rating_after: None,
            deviation_after: None,
            high_score: has_high_scores && !player.user.is_bot() && !player.has_left,
        });
        Some(GameResult {
            termination: verdict.termination,
            winner: verdict.winner(),
            deals: verdict.deals,
            seats: seats.collect(),
        })
    }
}
