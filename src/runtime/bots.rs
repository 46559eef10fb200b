//! Runs the computer players' turns.
//!
//! The write that gives a bot something to do also leases it to the server that wrote it. If that
//! server dies, another takes over when the lease ends. A bot's command names the exact version
//! that it saw, so it is played once, whoever sends it.

use std::collections::HashMap;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use rand::SeedableRng;
use rand::rngs::ChaCha12Rng;
use tokio::sync::mpsc;
use tokio::task::JoinSet;

use super::clock::real_now;
use super::commands::{Task, shuffler};
use super::games::UNKNOWN;
use super::{Error, Game, Result, Service};
use crate::bots::{self, DEALS_RECALLED, Level};
use crate::rules::Seat;
use crate::table::{Act, Command, Millis, OfferKind, Purpose, Refusal};

const LEASE: Millis = 3_000;
/// Games beyond this many wait for their lease to end.
pub(super) const GAMES_AT_ONCE: usize = 4_096;
/// In a card game a bot always takes this long, so that its timing tells nothing.
const POKER_FACE: Duration = Duration::from_millis(700);

enum Duty {
    Answer(OfferKind),
    Move,
}

impl Game {
    fn bot_duty(&self) -> Option<(Seat, Level, Duty)> {
        let level = |seat: Seat| self.head.players.get(seat)?.user.bot();
        // Offers exist only between two players.
        let mut offers = self.table.offers().iter();
        let asked = offers
            .find_map(|offer| Some((1 - offer.by, level(1 - offer.by)?, Duty::Answer(offer.kind))));
        asked.or_else(|| Some((self.head.turn?, level(self.head.turn?)?, Duty::Move)))
    }

    /// Notes, for the next write, whether a bot has something to do.
    pub(super) fn lease_to_bot(&mut self) {
        self.head.bot_at = self.bot_duty().map(|_| real_now() + LEASE);
    }
}

/// Serves each game that is named, but never one game twice at a time.
pub async fn run(service: Arc<Service>, mut due: mpsc::Receiver<String>) {
    // Whether each was named again while it was being served.
    let mut serving: HashMap<String, bool> = HashMap::new();
    let mut tasks = JoinSet::new();
    loop {
        let id = tokio::select! {
            Some(id) = due.recv() => id,
            Some(Ok(id)) = tasks.join_next() => match serving.remove(&id) {
                Some(true) => id,
                _ => continue,
            },
            else => return,
        };
        if let Some(again) = serving.get_mut(&id) {
            *again = true;
        } else if serving.len() < GAMES_AT_ONCE {
            serving.insert(id.clone(), false);
            let service = service.clone();
            tasks.spawn(async move {
                // An error is logged where it arises, and the lease brings the game back.
                AssertUnwindSafe(service.serve_bot(&id)).catch_unwind().await.ok();
                id
            });
        }
    }
}

impl Service {
    /// Has this server look after a game whose write left a bot something to do.
    pub(super) fn call_bot(&self, game_id: &str) {
        self.bot_calls.try_send(game_id.to_owned()).ok();
    }

    /// Takes over the bots' turns whose lease has ended.
    pub(super) async fn adopt_bots(&self) -> Result<()> {
        if self.store.read().await?.has_idle_bots(real_now()).await? {
            let mut db = self.store.write().await?;
            let adopted = db.lease_idle_bots(real_now(), real_now() + LEASE).await?;
            db.commit().await?;
            adopted.iter().for_each(|id| self.call_bot(id));
        }
        Ok(())
    }

    async fn serve_bot(&self, id: &str) -> Result<()> {
        let stored = self.logs.find(id).await?.ok_or(UNKNOWN)?;
        let game = Game { table: stored.log.replay()?, head: stored.head };
        let Some((seat, level, duty)) = game.bot_duty() else { return Ok(()) };
        let version = Some(game.head.version);
        let act = match duty {
            Duty::Answer(OfferKind::Takeback) => Act::Accept(OfferKind::Takeback),
            Duty::Answer(OfferKind::Draw) => Act::Cancel(OfferKind::Draw),
            Duty::Move => {
                Act::Move { text: self.think(game, seat, level).await?, offer_draw: false }
            }
        };
        match self.carry_out(id, Task::Bot(seat, &Command { act, version })).await {
            Err(Error::Refused(Refusal::Move(cause))) => {
                Err(Error::internal(format!("a bot's move: {cause}")))
            }
            answer => answer.map(drop),
        }
    }

    async fn think(&self, Game { head, table }: Game, seat: Seat, level: Level) -> Result<String> {
        let has_cards = table.deal().is_some();
        let pause = if has_cards && !self.config.sandbox { POKER_FACE } else { Duration::ZERO };
        let not_before = tokio::time::Instant::now() + pause;
        let mut recalled = None;
        if has_cards {
            let mut db = self.store.read().await?;
            let from = db.deal_before(&head.id, head.version, DEALS_RECALLED).await?;
            recalled = Some(db.log_range(&head.id, from, head.version).await?);
        }
        let seeded = head.rigging.seeded(Purpose::Bot(head.ply));
        let mut rng = seeded
            .map_or_else(|| shuffler().map(|mut fresh| ChaCha12Rng::from_rng(&mut fresh)), Ok)?;
        let choose = move || -> Result<String> {
            let seen = recalled.map_or(Ok(table), |log| log.replay())?.bot_view(seat)?;
            bots::choose(level, &seen, &mut rng)
                .ok_or_else(|| Error::internal("a bot found no move"))
        };
        let chosen = self.bot_pool.run(choose).await??;
        tokio::time::sleep_until(not_before).await;
        Ok(chosen)
    }
}
