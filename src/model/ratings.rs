//! Results, points and ratings.

use std::cmp::Ordering;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

use super::{Game, Service};
use crate::rules::{Kind, Outcome};
use crate::store::{self, Db, GameResult, Record, SeatResult};
use crate::table::{Ending, Verdict};

fn points(outcome: Outcome) -> i64 {
    match outcome {
        Outcome::Win => 100,
        Outcome::Draw => 5,
        Outcome::Loss => 1,
    }
}

/// The ratings of these users in one kind of game.
pub fn shown_ratings(records: &[Record], user_ids: &[String], kind: Kind) -> Vec<i64> {
    let rating = |id: &String| find(records, id, kind).map(|index| records[index].shown_rating());
    user_ids.iter().map(|id| rating(id).unwrap_or(Glicko2Rating::new().rating as i64)).collect()
}

fn find(records: &[Record], user_id: &str, kind: Kind) -> Option<usize> {
    records.iter().position(|record| record.user_id == user_id && record.kind == kind)
}

/// Each player's new rating. A game is one rating period, in which each meets all the others.
fn rate(players: &[(Glicko2Rating, Outcome)]) -> Vec<Glicko2Rating> {
    let rated = |(seat, &(own, outcome)): (usize, &(Glicko2Rating, Outcome))| {
        let others = players.iter().enumerate().filter(|&(other, _)| other != seat);
        let meeting = |(_, &(rating, theirs)): (_, &(_, Outcome))| match points(outcome)
            .cmp(&points(theirs))
        {
            Ordering::Greater => (rating, Outcomes::WIN),
            Ordering::Equal => (rating, Outcomes::DRAW),
            Ordering::Less => (rating, Outcomes::LOSS),
        };
        glicko2_rating_period(&own, &others.map(meeting).collect::<Vec<_>>(), &Glicko2Config::new())
    };
    players.iter().enumerate().map(rated).collect()
}

impl Record {
    fn first(user_id: &str, kind: Kind, rating: i64, ordinal: i64) -> Self {
        let Glicko2Rating { deviation, volatility, .. } = Glicko2Rating::new();
        Self {
            user_id: user_id.to_owned(),
            kind,
            wins: 0,
            draws: 0,
            losses: 0,
            points: 0,
            rating: rating as f64,
            deviation,
            volatility,
            ranked_rating: None,
            seniority: -ordinal,
        }
    }

    fn glicko(&self) -> Glicko2Rating {
        let Self { rating, deviation, volatility, .. } = *self;
        Glicko2Rating { rating, deviation, volatility }
    }

    fn count(&mut self, seat: &mut SeatResult, rated: Option<Glicko2Rating>) {
        seat.points = points(seat.outcome);
        self.points += seat.points;
        match seat.outcome {
            Outcome::Win => self.wins += 1,
            Outcome::Draw => self.draws += 1,
            Outcome::Loss => self.losses += 1,
        }
        if let Some(Glicko2Rating { rating, deviation, volatility }) = rated {
            seat.rating_before = Some(self.shown_rating());
            (self.rating, self.deviation, self.volatility) = (rating, deviation, volatility);
            self.ranked_rating = Some(self.shown_rating());
            seat.rating_after = self.ranked_rating;
        }
    }
}

impl Game {
    fn verdict(&self) -> Option<&Verdict> {
        match self.table.ending()? {
            Ending::Finished(verdict) => Some(verdict),
            Ending::Aborted => None,
        }
    }

    fn counts_for_points(&self) -> bool {
        let between_people = self.head.players.iter().all(|player| player.user.bot().is_none());
        self.verdict().is_some() && self.had_the_usual_start() && between_people
    }

    fn had_the_usual_start(&self) -> bool {
        self.table.terms().setup.is_default() && !self.table.is_resumed()
    }

    /// The result before any points are counted.
    pub(super) fn summary(&self) -> Option<GameResult> {
        let verdict = self.verdict()?;
        let high_score = verdict.was_played_out() && self.had_the_usual_start();
        let results = verdict.outcomes.iter().zip(&verdict.scores).zip(&self.head.players);
        let seats = results.map(|((&outcome, &score), player)| SeatResult {
            outcome,
            score,
            points: 0,
            rating_before: None,
            rating_after: None,
            high_score: high_score && player.user.bot().is_none(),
        });
        Some(GameResult {
            termination: verdict.termination,
            winner: verdict.winner(),
            deals: verdict.deals,
            seats: seats.collect(),
        })
    }
}

impl Service {
    /// Stores the results of games that have just ended. They count one after the other.
    pub(super) async fn settle(&self, db: &mut Db, games: &mut [&mut Game]) -> store::Result<()> {
        let counted = games.iter().filter(|game| game.counts_for_points());
        let players = counted.flat_map(|game| &game.head.players);
        let user_ids: Vec<&str> = players.map(|player| player.user.id.as_str()).collect();
        let accounts = db.lock_accounts(&user_ids).await?;
        let mut records = db.records(&user_ids).await?;
        let mut changed = Vec::new();
        for game in games.iter_mut() {
            let mut summary = game.summary();
            if let Some(summary) = summary.as_mut().filter(|_| game.counts_for_points()) {
                changed.extend(self.count(game, summary, &mut records));
            }
            game.head.result = summary;
        }
        let kept = records.iter().enumerate().filter(|(index, record)| {
            changed.contains(index) && accounts.iter().any(|account| account.id == record.user_id)
        });
        db.save_records(&kept.map(|(_, record)| record).collect::<Vec<_>>()).await?;
        let closed: Vec<_> = games.iter().map(|game| (&game.head, self.clock.ordinal())).collect();
        db.close_games(&closed).await
    }

    /// Adds a game to its players' records, and gives the indexes of those.
    fn count(
        &self,
        game: &Game,
        summary: &mut GameResult,
        records: &mut Vec<Record>,
    ) -> Vec<usize> {
        let kind = game.head.kind;
        let mut indexes = Vec::new();
        for player in &game.head.players {
            indexes.push(find(records, &player.user.id, kind).unwrap_or_else(|| {
                // A deleted user has no record, and is rated as it was at the start.
                records.push(Record::first(
                    &player.user.id,
                    kind,
                    player.rating,
                    self.clock.ordinal(),
                ));
                records.len() - 1
            }));
        }
        let before = indexes.iter().zip(&summary.seats);
        let before: Vec<_> =
            before.map(|(&at, seat)| (records[at].glicko(), seat.outcome)).collect();
        for ((&at, seat), rating) in indexes.iter().zip(&mut summary.seats).zip(rate(&before)) {
            records[at].count(seat, game.head.rated.then_some(rating));
        }
        indexes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// From Glickman's "Example of the Glicko-2 system": a player beats the first of three
    /// opponents, and loses to the others.
    #[test]
    fn ratings_reproduce_glickmans_example() {
        let player = |rating, deviation| Glicko2Rating { rating, deviation, volatility: 0.06 };
        let after = rate(&[
            (player(1500.0, 200.0), Outcome::Draw),
            (player(1400.0, 30.0), Outcome::Loss),
            (player(1550.0, 100.0), Outcome::Win),
            (player(1700.0, 300.0), Outcome::Win),
        ])[0];
        assert!((after.rating - 1464.06).abs() < 0.01, "{after:?}");
        assert!((after.deviation - 151.52).abs() < 0.01, "{after:?}");
        assert!((after.volatility - 0.05999).abs() < 0.00001, "{after:?}");
    }
}
