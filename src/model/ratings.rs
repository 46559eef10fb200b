//! Points and Glicko-2 ratings.

use std::cmp::Ordering;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

use super::{Badges, GameId, GameResult, GameSummary, SeatResult, UserId};
use crate::games::Kind;
use crate::rules::{Millis, Outcome, Place};

/// The rating of a user who has played no rated game.
pub const FIRST_RATING: i64 = 1_500;

/// The deviation of such a user, and the most that one grows to.
const FIRST_DEVIATION: i64 = 350;
/// A rating is provisional above this deviation.
const ESTABLISHED_DEVIATION: i64 = 110;
/// The idle time that counts as one rating period. It makes a well-known rating provisional again
/// in about a year.
const IDLE_PERIOD: Millis = 4 * 24 * 3_600_000;
/// From the units of Glicko-2's formulas to rating points.
const SCALE: f64 = 173.7178;
/// Lifts every established rating above all provisional ones.
pub const ESTABLISHED_LEAD: i64 = 1_000_000;

/// A rating as it is shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rating {
    pub points: i64,
    /// None in the games of release 0.1.0, which stored none.
    pub deviation: Option<i64>,
    /// Whether it comes from rated games, and is not merely where everyone starts.
    pub is_earned: bool,
}

impl Rating {
    pub const FIRST: Self =
        Self { points: FIRST_RATING, deviation: Some(FIRST_DEVIATION), is_earned: false };

    pub fn is_provisional(self) -> bool {
        self.deviation.is_some_and(|deviation| deviation > ESTABLISHED_DEVIATION)
    }
}

/// A step in the history of a user's rating.
#[derive(Debug, Clone)]
pub struct RatingChange {
    pub kind: Kind,
    /// None for a viewer who may not see the game.
    pub game_id: Option<GameId>,
    pub before: i64,
    pub after: Rating,
    pub at: Millis,
}

impl RatingChange {
    /// None unless the game has changed the user's rating.
    pub fn of(game: &GameSummary, user_id: UserId, viewer: Option<UserId>) -> Option<Self> {
        let seat = game.result.as_ref()?.seats.get(game.seat_of(user_id)?)?;
        let (points, deviation) = (seat.rating_after?, seat.deviation_after);
        Some(Self {
            kind: game.kind,
            game_id: game.admit(viewer).is_ok().then_some(game.id),
            before: seat.rating_before?,
            after: Rating { points, deviation, is_earned: true },
            at: game.updated_at,
        })
    }
}

/// A user's tally and rating in one kind of game.
#[derive(Debug, Clone)]
pub struct Record {
    pub user_id: UserId,
    pub kind: Kind,
    pub wins: i64,
    pub draws: i64,
    pub losses: i64,
    pub points: i64,
    /// As the last rated game left it.
    pub glicko: Glicko2Rating,
    /// When that game ended.
    pub rated_at: Option<Millis>,
    /// Breaks ties on a leaderboard: the older record is higher.
    pub seniority: i64,
}

#[derive(Debug, Clone)]
pub struct LeaderboardRow {
    pub rank: i64,
    pub username: String,
    pub badges: Badges,
    pub record: Record,
    pub rating: Rating,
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
            glicko: Glicko2Rating { rating: rating as f64, ..Glicko2Rating::new() },
            rated_at: None,
            seniority: -ordinal,
        }
    }

    pub fn rating_at(&self, now: Millis) -> Rating {
        let Glicko2Rating { rating, deviation, .. } = self.glicko_at(now);
        let (points, deviation) = (rating.round() as i64, Some(deviation.round() as i64));
        Rating { points, deviation, is_earned: self.rated_at.is_some() }
    }

    /// Each idle period adds the volatility to the deviation, as in step 6 of Glickman's paper.
    fn glicko_at(&self, now: Millis) -> Glicko2Rating {
        let periods = self.rated_at.map_or(0, |then| (now - then).max(0) / IDLE_PERIOD);
        let growth = (periods as f64).sqrt() * self.glicko.volatility * SCALE;
        let deviation = self.glicko.deviation.hypot(growth).min(FIRST_DEVIATION as f64);
        Glicko2Rating { deviation, ..self.glicko }
    }

    /// When idle time will have made the rating provisional. None if it is so from the start.
    pub fn established_until(&self) -> Option<Millis> {
        let Glicko2Rating { deviation, volatility, .. } = self.glicko;
        let room = (ESTABLISHED_DEVIATION as f64 + 0.5).powi(2) - deviation.powi(2);
        let periods = (room / (volatility * SCALE).powi(2)).ceil() as Millis;
        let then = self.rated_at.filter(|_| room > 0.0)?;
        Some(then.saturating_add(periods.saturating_mul(IDLE_PERIOD)))
    }

    /// The rating as it is shown, once there has been a rated game.
    pub fn earned_points(&self) -> Option<i64> {
        self.rated_at.map(|then| self.rating_at(then).points)
    }

    /// What a leaderboard by rating is sorted by, up to [`Record::established_until`].
    pub fn rating_order(&self) -> Option<i64> {
        Some(self.earned_points()? + self.established_until().map_or(0, |_| ESTABLISHED_LEAD))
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

    fn set_rating(&mut self, seat: &mut SeatResult, glicko: Glicko2Rating, now: Millis) {
        seat.rating_before = Some(self.rating_at(now).points);
        (self.glicko, self.rated_at) = (glicko, Some(now));
        let Rating { points, deviation, .. } = self.rating_at(now);
        (seat.rating_after, seat.deviation_after) = (Some(points), deviation);
    }
}

/// Adds a game to its players' records, which are by seat, and notes in the result what it gave.
pub fn count_result(game: &GameSummary, result: &mut GameResult, records: &mut [Record]) {
    let (players, now) = (records.iter().zip(&result.seats), game.updated_at);
    let before: Vec<_> =
        players.map(|(record, seat)| (record.glicko_at(now), seat.place)).collect();
    for (index, (record, seat)) in records.iter_mut().zip(&mut result.seats).enumerate() {
        record.add_outcome(seat);
        if game.rated {
            record.set_rating(seat, new_rating(index, &before), now);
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

    fn rated_at_zero(deviation: f64, volatility: f64) -> Record {
        let glicko = Glicko2Rating { rating: 1500.0, deviation, volatility };
        let kind = "chess".parse().unwrap();
        Record { glicko, rated_at: Some(0), ..Record::new(UserId::random(), kind, 1500, 0) }
    }

    /// The paper's step 6 has φ* = 1.152862 for the player of its example. Idle periods must add up
    /// as the library's own steps do.
    #[test]
    fn an_idle_period_grows_the_deviation_as_in_glickmans_example() {
        let record = rated_at_zero(200.0, 0.05999);
        assert_eq!(record.glicko_at(IDLE_PERIOD - 1).deviation, 200.0);
        assert!((record.glicko_at(IDLE_PERIOD).deviation / SCALE - 1.152862).abs() < 1e-5);
        let mut stepwise = record.glicko;
        for periods in 1..1_000 {
            stepwise = skillratings::glicko2::decay_deviation(&stepwise);
            let grown = record.glicko_at(periods * IDLE_PERIOD).deviation;
            assert!((grown - stepwise.deviation).abs() < 1e-6, "after {periods}");
        }
        assert_eq!(stepwise.deviation, 350.0);
    }

    #[test]
    fn a_rating_is_provisional_from_exactly_the_time_that_is_stored() {
        for tenths in 300..1_200 {
            let record = rated_at_zero(f64::from(tenths) / 10.0, 0.06);
            let until = record.established_until();
            assert!(record.rating_at(until.unwrap_or(0)).is_provisional(), "{record:?}");
            assert!(until.is_none_or(|until| !record.rating_at(until - 1).is_provisional()));
        }
    }
}
