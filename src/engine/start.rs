//! The first write of a game.

use super::Clock;
use super::bot_calls::lease_if_due;
use super::writer::write_games;
use crate::model::{Challenge, Error, FIRST_RATING, Game, GameId, Record, Result, UserId};
use crate::rules::Millis;
use crate::store::changes::Change;
use crate::store::games::NewGame;
use crate::store::{self, Transaction};
use crate::table::{Randomness, Snapshot, Table};

/// The table at which a challenge's game begins. `abandon_s` is its time for a move if it has no
/// clock.
pub fn open_table(
    challenge: &Challenge,
    resumes: Option<&Snapshot>,
    abandon_s: u32,
    now: Millis,
) -> Result<Table> {
    let randomness = &mut Randomness { fixed: &challenge.fixed_chance, rng: &mut rand::rng() };
    Ok(Table::open((challenge.terms.clone(), abandon_s), resumes, now, randomness)?)
}

/// Adds the game of a full challenge to a transaction.
pub async fn start_game(
    db: &mut Transaction,
    clock: &Clock,
    challenge: &Challenge,
    table: Table,
) -> Result<GameId> {
    let (id, ordinal, now) = (GameId::random(), clock.ordinal(), table.updated_at());
    let ratings = &ratings(db, challenge).await?;
    store::games::insert(db, NewGame { id, ordinal, challenge, ratings, now }).await?;
    let summary = store::games::find(db, id).await?.ok_or(Error::Internal)?;
    let mut change = Change { read: summary.version, game: Game::new(summary, table) };
    lease_if_due(&mut change.game);
    write_games(db, clock, &mut [&mut change]).await?;
    Ok(id)
}

/// The players' ratings in this kind of game, by seat.
async fn ratings(db: &mut Transaction, challenge: &Challenge) -> Result<Vec<i64>> {
    let players: Vec<UserId> = challenge.participants().map(|one| one.user.id).collect();
    let mut records = store::records::of_users(db, &players).await?;
    records.retain(|record| record.kind == challenge.terms.setup.kind());
    let rating = |id: UserId| {
        let record = records.iter().find(|record| record.user_id == id);
        record.map_or(FIRST_RATING, Record::shown_rating)
    };
    Ok(players.into_iter().map(rating).collect())
}
