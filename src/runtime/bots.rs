//! Plays the bots' turns. A bot's command names the exact version that it saw, so it is played
//! once, whichever server sends it.

use std::collections::HashMap;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use rand::SeedableRng;
use tokio::task::JoinSet;

use crate::engine::{BOT_GAMES_AT_ONCE, BotCalls, Engine, Logs, Task, lease_end, real_now};
use crate::limits::Pool;
use crate::model::{BotDuty, Error, Game, GameId, GameSummary, Result};
use crate::rules::{Level, Rng, Seat};
use crate::store::log::{self, Log};
use crate::store::{self, Store};
use crate::table::{Act, Command, OfferKind, Refusal};

/// In a game with secrets a bot always takes this long, so that its timing tells nothing.
const POKER_FACE: Duration = Duration::from_millis(700);
/// How many deals back a bot remembers.
const DEALS_RECALLED: usize = 40;

#[derive(derive_new::new)]
pub struct Bots {
    store: Store,
    logs: Arc<Logs>,
    engine: Arc<Engine>,
    calls: Arc<BotCalls>,
    pool: Pool,
    sandbox: bool,
}

impl Bots {
    /// The task that serves each game that is called, but never one game twice at a time.
    pub async fn run(self: Arc<Self>) {
        let mut calls = self.calls.receiver().await;
        // Whether each was called again while it was being served.
        let mut serving: HashMap<GameId, bool> = HashMap::new();
        let mut tasks = JoinSet::new();
        loop {
            let id = tokio::select! {
                Some(id) = calls.recv() => id,
                Some(Ok(id)) = tasks.join_next() => match serving.remove(&id) {
                    Some(true) => id,
                    _ => continue,
                },
                else => return,
            };
            if let Some(again) = serving.get_mut(&id) {
                *again = true;
            } else if serving.len() < BOT_GAMES_AT_ONCE {
                serving.insert(id, false);
                let bots = self.clone();
                tasks.spawn(async move {
                    // An error is logged where it arises, and the lease brings the game back.
                    AssertUnwindSafe(bots.serve(id)).catch_unwind().await.ok();
                    id
                });
            }
        }
    }

    /// Takes over the turns whose lease has ended.
    pub async fn adopt_idle(&self) -> Result<()> {
        if !store::games::has_idle_bots(&mut self.store.read().await?, real_now()).await? {
            return Ok(());
        }
        let mut db = self.store.write_once().await?;
        let adopted = store::games::lease_idle_bots(&mut db, real_now(), lease_end()).await?;
        db.commit().await?;
        for id in adopted {
            self.calls.push(id);
        }
        Ok(())
    }

    async fn serve(&self, id: GameId) -> Result<()> {
        let game = self.logs.replay(self.logs.find(id).await?).await?;
        let Some((seat, level, duty)) = game.bot_duty() else { return Ok(()) };
        let version = Some(game.summary.version);
        let act = match duty {
            BotDuty::Answer(OfferKind::Takeback) => Act::Accept(OfferKind::Takeback),
            BotDuty::Answer(OfferKind::Draw) => Act::Cancel(OfferKind::Draw),
            BotDuty::Move => {
                Act::Move { text: self.think(game, seat, level).await?, offer_draw: false }
            }
        };
        match self.engine.carry_out(id, Task::Bot(seat, Command { act, version })).await {
            Err(Error::Refused(Refusal::Move(cause))) => {
                Err(Error::internal(format!("a bot's move: {cause}")))
            }
            answer => answer.map(drop),
        }
    }

    async fn think(&self, game: Game, seat: Seat, level: Level) -> Result<String> {
        let Game { summary, mut table } = game;
        let has_cards = table.deal().is_some();
        let pause =
            if table.kind().has_secrets() && !self.sandbox { POKER_FACE } else { Duration::ZERO };
        let not_before = tokio::time::Instant::now() + pause;
        let recalled = if has_cards { Some(self.recent_deals(&summary).await?) } else { None };
        let seeded = summary.fixed_chance.seeded(table.bot_purpose(seat));
        let mut rng = seeded.unwrap_or_else(|| Rng::from_rng(&mut rand::rng()));
        let choose = move || -> Result<String> {
            if let Some(log) = recalled {
                table = log.replay()?;
            }
            let chosen = table.kind().bot_move(level, table.bot_view(seat)?, &mut rng);
            chosen.ok_or_else(|| Error::internal("a bot found no move"))
        };
        let chosen = self.pool.run(choose).await??;
        tokio::time::sleep_until(not_before).await;
        Ok(chosen)
    }

    async fn recent_deals(&self, game: &GameSummary) -> Result<Log> {
        let mut db = self.store.read().await?;
        let from = log::deal_before(&mut db, game.id, game.version, DEALS_RECALLED).await?;
        Ok(log::range(&mut db, game.id, from, game.version).await?)
    }
}
