//! Points and Glicko-2 ratings.

use std::cmp::Ordering;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

use super::{Badges, GameResult, SeatResult, UserId};
use crate::games::Kind;
use crate::rules::{Outcome, Place};

/// The rating of a user who has played no rated game.
pub const FIRST_RATING: i64 = 1_500;

/// A user's tally and rating in one kind of game.
#[derive(Debug, Clone)]
pub struct Record {
    pub user_id: UserId,
    pub kind: Kind,
    pub wins: i64,
    pub draws: i64,
    pub losses: i64,
    pub points: i64,
    pub rating: Glicko2Rating,
    /// The rating as it is shown, once there has been a rated game.
    pub ranked_rating: Option<i64>,
    /// Breaks ties on a leaderboard: the older record is higher.
    pub seniority: i64,
}

#[derive(Debug, Clone)]
pub struct LeaderboardRow {
    pub rank: i64,
    pub username: String,
    pub badges: Badges,
    pub record: Record,
}

impl Record {
    pub fn new(user_id: UserId, kind: Kind, rating: i64, ordinal: i64) -> Self {
        Self {
            user_id,
            kind,
            wins: 0,
            draws: 0,
            losses: 0,
            points: 0,
            rating: Glicko2Rating { rating: rating as f64, ..Glicko2Rating::new() },
            ranked_rating: None,
            seniority: -ordinal,
        }
    }

    pub fn shown_rating(&self) -> i64 {
        self.rating.rating.round() as i64
    }

    pub fn has_rating(&self) -> bool {
        self.ranked_rating.is_some()
    }

    fn add_outcome(&mut self, seat: &mut SeatResult) {
        let (tally, points) = match seat.outcome {
            Outcome::Win => (&mut self.wins, 100),
            Outcome::Draw => (&mut self.draws, 5),
            Outcome::Loss => (&mut self.losses, 1),
        };
        *tally += 1;
        self.points += points;
        seat.points = points;
    }

    fn set_rating(&mut self, seat: &mut SeatResult, rating: Glicko2Rating) {
        seat.rating_before = Some(self.shown_rating());
        self.rating = rating;
        self.ranked_rating = Some(self.shown_rating());
        seat.rating_after = self.ranked_rating;
    }
}

/// Adds a game to its players' records, which are by seat, and notes in the result what it gave.
pub fn count_result(result: &mut GameResult, records: &mut [Record], rated: bool) {
    let players = records.iter().zip(&result.seats);
    let before: Vec<_> = players.map(|(record, seat)| (record.rating, seat.place)).collect();
    for (index, (record, seat)) in records.iter_mut().zip(&mut result.seats).enumerate() {
        record.add_outcome(seat);
        if rated {
            record.set_rating(seat, new_rating(index, &before));
        }
    }
}

/// A game is one rating period, in which a player meets all the others, and beats those who
/// are placed behind it.
fn new_rating(seat: usize, players: &[(Glicko2Rating, Place)]) -> Glicko2Rating {
    let (own_rating, own_place) = players[seat];
    let mut meetings = Vec::new();
    for (other, &(rating, place)) in players.iter().enumerate() {
        let meeting = match own_place.cmp(&place) {
            Ordering::Less => Outcomes::WIN,
            Ordering::Equal => Outcomes::DRAW,
            Ordering::Greater => Outcomes::LOSS,
        };
        if other != seat {
            meetings.push((rating, meeting));
        }
    }
    glicko2_rating_period(&own_rating, &meetings, &Glicko2Config::new())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// From Glickman's "Example of the Glicko-2 system": a player beats the first of three
    /// opponents, and loses to the others.
    #[test]
    fn ratings_reproduce_glickmans_example() {
        let player = |rating, deviation| Glicko2Rating { rating, deviation, volatility: 0.06 };
        let after = new_rating(
            0,
            &[
                (player(1500.0, 200.0), 3),
                (player(1400.0, 30.0), 4),
                (player(1550.0, 100.0), 1),
                (player(1700.0, 300.0), 1),
            ],
        );
        assert!((after.rating - 1464.06).abs() < 0.01, "{after:?}");
        assert!((after.deviation - 151.52).abs() < 0.01, "{after:?}");
        assert!((after.volatility - 0.05999).abs() < 0.00001, "{after:?}");
    }
}
