//! Writes a batch of changes to running games, and only then answers and announces them.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Instant;

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

use super::decision::Decision;
use super::lane::{Outcome, Reply, fail};
use super::{BotCalls, Carried, Clock, results};
use crate::model::{Game, GameId, GameSummary};
use crate::rules::Version;
use crate::store::changes::Change;
use crate::store::{self, Reader, Store, Transaction};

/// Who is told of a game's changes.
pub trait Announcer: Send + Sync {
    fn changed(&self, game: &Arc<Game>);

    /// A write has reported an error, which does not prove that it failed.
    fn may_have_changed(&self, game: &GameSummary);
}

/// At most one decision for each game.
type Batch = Vec<(Box<Decision>, Reply)>;

pub struct Writer {
    store: Store,
    clock: Arc<Clock>,
    announcer: Arc<dyn Announcer>,
    bot_calls: Arc<BotCalls>,
    commands: Counter,
    batch_seconds: Histogram,
}

impl Writer {
    pub fn new(
        store: Store,
        clock: Arc<Clock>,
        announcer: Arc<dyn Announcer>,
        bot_calls: Arc<BotCalls>,
        metrics: &mut Registry,
    ) -> Self {
        let commands = Counter::default();
        let batch_seconds = Histogram::new(exponential_buckets(0.001, 3.0, 11));
        metrics.register("commands", "Moves and other changes to games stored", commands.clone());
        metrics.register(
            "batch_seconds",
            "Time to store a batch of changes",
            batch_seconds.clone(),
        );
        Self { store, clock, announcer, bot_calls, commands, batch_seconds }
    }

    /// `db` is the connection on which the games were read. It comes back if it can be used again.
    pub(super) async fn write(&self, db: Reader, batch: Batch) -> Option<Reader> {
        if batch.is_empty() {
            return Some(db);
        }
        let started = Instant::now();
        let written = self.write_batch(Ok(db), batch).await;
        self.batch_seconds.observe(started.elapsed().as_secs_f64());
        match written {
            Ok(db) => return db,
            Err(refused) => {
                for suspect in refused {
                    self.write_batch(self.store.read_in_lane().await, vec![suspect]).await.ok();
                }
            }
        }
        None
    }

    /// Answers a batch. If the database refuses it, this gives it back to be tried one by one.
    async fn write_batch(
        &self,
        db: store::Result<Reader>,
        mut batch: Batch,
    ) -> Result<Option<Reader>, Batch> {
        let written = async {
            let mut changes: Vec<_> = batch.iter_mut().map(|(it, _)| &mut it.change).collect();
            let is_plain = changes.iter().all(|change| change.is_plain());
            let mut db = self.store.write_after(db?, is_plain).await?;
            let won = write_games(&mut db, &self.clock, &mut changes).await?;
            store::Result::Ok((db, won))
        };
        let committed = match written.await {
            Ok((db, won)) => db.commit_and_keep().await.map(|db| (db, won)),
            Err(error) if error.is_refusal() && batch.len() > 1 => return Err(batch),
            Err(error) => Err(error),
        };
        Ok(match committed {
            Ok((db, won)) => {
                self.answer(batch, &won);
                db
            }
            Err(error) => {
                self.give_up(batch, error);
                None
            }
        })
    }

    fn answer(&self, batch: Batch, won: &HashSet<GameId>) {
        for (decision, reply) in batch {
            let Decision { change, answer, .. } = *decision;
            let Change { read, game } = change;
            if !won.contains(&game.summary.id) {
                reply.send(Ok(Outcome::Overtaken)).ok();
                continue;
            }
            let game = Arc::new(game);
            let carried = Carried { game: game.clone(), changed_nothing: false };
            // First, or the mover's answer would queue behind those of all its spectators.
            reply.send(answer.map(|()| Outcome::Done(carried))).ok();
            self.announce(&game, read);
        }
    }

    /// The write may have happened, so deciding again could play a move twice.
    fn give_up(&self, batch: Batch, error: store::Error) {
        for (decision, _) in &batch {
            self.announcer.may_have_changed(&decision.change.game.summary);
        }
        fail(batch.into_iter().map(|(_, reply)| reply), &error.into());
    }

    fn announce(&self, game: &Arc<Game>, read: Version) {
        if game.summary.version != read {
            self.commands.inc();
            self.announcer.changed(game);
        }
        if game.summary.bot_at.is_some() {
            self.bot_calls.push(game.summary.id);
        }
    }
}

/// Writes new entries and results, and names the games that nobody else had changed.
pub(super) async fn write_games(
    db: &mut Transaction,
    clock: &Clock,
    changes: &mut [&mut Change],
) -> store::Result<HashSet<GameId>> {
    let won = store::changes::append(db, changes).await?;
    let games = changes.iter_mut().map(|change| &mut change.game);
    let mut ended: Vec<&mut Game> =
        games.filter(|game| game.summary.is_over() && won.contains(&game.summary.id)).collect();
    if !ended.is_empty() {
        results::close_games(db, clock, &mut ended).await?;
    }
    Ok(won)
}
