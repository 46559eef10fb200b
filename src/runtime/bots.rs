//! Plays the bots' turns. A bot's command names the exact version that it saw, so it is played
//! once, whichever server sends it.

use std::collections::HashMap;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use futures_util::FutureExt;
use tokio::task::JoinSet;

use super::thinking::{LONGEST_WAIT, Thinking};
use crate::engine::{BOT_GAMES_AT_ONCE, BotCalls, Engine, Logs, Replay, Task, lease_end, real_now};
use crate::limits::Spender;
use crate::live::{Hub, Subscription, Topic};
use crate::model::{BotDuty, Error, Game, GameId, GameSummary, Result};
use crate::rules::{Seat, Version};
use crate::store::{self, Store};
use crate::table::{Act, Command, OfferKind, Refusal};

const OTHER_MOVES_TRIED: usize = 8;

#[derive(derive_new::new)]
pub struct Bots {
    store: Store,
    hub: Arc<Hub>,
    logs: Arc<Logs>,
    engine: Arc<Engine>,
    calls: Arc<BotCalls>,
    thinking: Thinking,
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
        let changes = self.hub.subscribe(Topic::Game(id), LONGEST_WAIT);
        let game = self.logs.read(id).await?;
        let Some((seat, level, duty)) = game.bot_duty() else { return Ok(()) };
        let version = game.summary.version;
        let legal = game.table.legal_moves(Some(seat));
        let act = match duty {
            BotDuty::Answer(OfferKind::Takeback) => Act::Accept(OfferKind::Takeback),
            BotDuty::Answer(OfferKind::Draw) => Act::Cancel(OfferKind::Draw),
            BotDuty::Move if let Some(act) = self.scripted(&game, seat).await? => act,
            BotDuty::Move => tokio::select! {
                text = self.thinking.choose(game, seat, level) => Act::Move { text: text?, offer_draw: false },
                // Whoever changed the game has called the bot again, if it is still needed.
                () = self.until_changed(changes, id, version) => return Ok(()),
            },
        };
        // A custom game may have a fault on some moves. A bot that finds no other must not keep its
        // opponent waiting, and fill the log, until its time runs out.
        let others = legal.into_iter().map(|text| Act::Move { text, offer_draw: false });
        let others = others.filter(|other| *other != act).take(OTHER_MOVES_TRIED);
        for act in [act.clone()].into_iter().chain(others).chain([Act::Resign]) {
            let command = Command::new(act, Some(version));
            match self.engine.carry_out(id, Task::Bot(seat, command)).await {
                Err(Error::GameFault) => {}
                Err(Error::Refused(Refusal::Move(cause))) => {
                    return Err(Error::internal(format!("a bot's move: {cause}")));
                }
                answer => return answer.map(drop),
            }
        }
        Err(Error::GameFault)
    }

    /// What a sandbox's script has the bot do, until it has run out.
    async fn scripted(&self, game: &Game, seat: Seat) -> Result<Option<Act>> {
        let GameSummary { id, version, ref staging, ref players, .. } = game.summary;
        if staging.script.is_empty() {
            return Ok(None);
        }
        let log = store::log::range(&mut self.store.read().await?, id, 1, version).await?;
        let spender = Spender::host_of(&game.summary);
        let bots = (0..players.len()).filter(|&seat| players[seat].user.is_bot()).collect();
        let (replay, staging) = (Replay::of_game(&game.summary, version), staging.clone());
        let next = move || {
            let whole = log.replay()?;
            let index = whole.place_in_script(&staging, bots);
            let Some(text) = staging.script.get(index).cloned() else { return Ok(None) };
            if let Err(rule) = whole.position().judge(seat, &text) {
                let rule = rule.to_string();
                tracing::warn!(game = %id, index, "move" = text, rule, "a bot's script has a bad move, so its game is aborted");
                return Ok(Some(Act::AbortScript));
            }
            Ok(Some(Act::Move { text, offer_draw: false }))
        };
        self.logs.replaying(spender, replay, next).await
    }

    async fn until_changed(&self, mut changes: Subscription<'_>, id: GameId, version: Version) {
        while changes.changed().await.is_some() {
            if self.logs.find(id).await.is_ok_and(|game| game.summary.version != version) {
                return;
            }
        }
        std::future::pending().await
    }
}
