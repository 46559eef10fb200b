//! What is stored when games end: their results, their players' records, and their pairings' points.

use std::collections::{BTreeMap, BTreeSet};

use super::Clock;
use crate::games::Kind;
use crate::model::{Game, GameResult, GameSummary, Record, UserId, count_result};
use crate::store::{self, Transaction};

/// Games that end in one batch count one after the other.
pub(super) async fn close_games(
    db: &mut Transaction,
    clock: &Clock,
    games: &mut [&mut Game],
) -> store::Result<()> {
    let counted = games.iter().filter(|game| game.counts_for_points());
    let user_ids: Vec<UserId> = counted.flat_map(|game| game.summary.user_ids()).collect();
    let accounts = store::users::lock_all(db, &user_ids).await?;
    let mut records = Records::new(store::records::of_users(db, &user_ids).await?);
    for game in games.iter_mut() {
        let mut result = game.uncounted_result();
        if let Some(result) = result.as_mut().filter(|_| game.counts_for_points()) {
            records.count(&game.summary, result, clock);
        }
        game.summary.result = result;
    }
    let mut changed = records.into_changed();
    // A deleted user keeps no record.
    changed.retain(|record| accounts.iter().any(|account| account.id == record.user_id));
    store::records::save(db, &changed).await?;
    store::pairings::close_games(db, games).await?;
    let closed: Vec<_> = games.iter().map(|game| (&game.summary, clock.ordinal())).collect();
    store::results::close_games(db, &closed).await
}

/// The records of the users whose games end.
struct Records {
    all: BTreeMap<(UserId, Kind), Record>,
    changed: BTreeSet<(UserId, Kind)>,
}

impl Records {
    fn new(stored: Vec<Record>) -> Self {
        let all = stored.into_iter().map(|record| ((record.user_id, record.kind), record));
        Self { all: all.collect(), changed: BTreeSet::new() }
    }

    fn count(&mut self, game: &GameSummary, result: &mut GameResult, clock: &Clock) {
        let mut by_seat = Vec::new();
        for player in &game.players {
            // A newcomer and a deleted user have none, and are rated as they were at the start.
            let first =
                || Record::new(player.user.id, game.kind, player.rating.points, clock.ordinal());
            by_seat.push(self.all.remove(&(player.user.id, game.kind)).unwrap_or_else(first));
        }
        count_result(game, result, &mut by_seat);
        for record in by_seat {
            self.changed.insert((record.user_id, game.kind));
            self.all.insert((record.user_id, game.kind), record);
        }
    }

    fn into_changed(mut self) -> Vec<Record> {
        self.changed.iter().filter_map(|key| self.all.remove(key)).collect()
    }
}
