//! The first write of a game.

use super::Clock;
use super::bot_calls::lease_if_due;
use super::writer::write_games;
use crate::model::{Challenge, Error, Game, GameId, Result, TournamentId, UserId};
use crate::rules::Millis;
use crate::store::changes::Change;
use crate::store::games::NewGame;
use crate::store::{self, Transaction};
use crate::table::{Conditions, Randomness, Snapshot, Table};

/// The table at which a challenge's game begins. `abandon_s` is its time for a move if it has no
/// clock.
pub fn open_table(
    challenge: &Challenge,
    resumes: Option<&Snapshot>,
    abandon_s: u32,
    now: Millis,
) -> Result<Table> {
    let randomness = &mut Randomness { staging: &challenge.staging, rng: &mut rand::rng() };
    let conditions =
        Conditions { terms: challenge.terms.clone(), abandon_s, bots: challenge.bots() };
    let mut table = Table::open(conditions, resumes, now, randomness)?;
    table.play_staged(randomness).map_err(|(index, refusal)| match refusal.into() {
        Error::Refused(rule) => Error::invalid(format!("moves[{index}]"), rule.to_string()),
        error => error,
    })?;
    Ok(table)
}

/// Adds the game of a full challenge to a transaction.
pub async fn start_game(
    db: &mut Transaction,
    clock: &Clock,
    (id, tournament_id): (GameId, Option<TournamentId>),
    challenge: &Challenge,
    mut table: Table,
) -> Result<()> {
    let seats_a_program = challenge.participants().any(|one| one.user.badges.bot_account);
    if seats_a_program || challenge.terms.free_first_move_s > 0 {
        table.grant_free_first_move();
    }
    let (ordinal, now) = (clock.ordinal(), table.updated_at());
    let players: Vec<UserId> = challenge.participants().map(|one| one.user.id).collect();
    let ratings = &store::records::ratings(db, challenge.terms.setup.kind(), &players, now).await?;
    store::games::insert(db, NewGame { id, ordinal, challenge, tournament_id, ratings, now })
        .await?;
    let summary = store::games::find(db, id).await?.ok_or(Error::Internal)?;
    let mut change = Change { read: summary.version, game: Game::new(summary, table) };
    lease_if_due(&mut change.game);
    write_games(db, clock, &mut [&mut change]).await?;
    Ok(())
}
