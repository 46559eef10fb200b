//! A game's past. A card game replays only the deals that a request needs.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::Games;
use crate::engine::{Logs, Replay};
use crate::limits::Spender;
use crate::model::{Caller, Error, Game, GameId, GameSummary, Page, Paging, Result};
use crate::rules::{PastDeal, PlayedMove, Version};
use crate::store::log::{self, EntryKind};
use crate::store::{Reader, Store};
use crate::table::{Command, Table};

#[derive(derive_new::new)]
pub struct History {
    store: Store,
    logs: Arc<Logs>,
    games: Arc<Games>,
}

impl History {
    /// The game as it stood after `ply` moves, which is not its last.
    pub async fn game_at(
        &self,
        caller: Option<Caller>,
        game: &Arc<Game>,
        ply: u32,
    ) -> Result<Arc<Game>> {
        let GameSummary { id, ply: last_ply, version, .. } = game.summary;
        if ply > last_ply {
            return Err(Error::invalid("ply", format!("the game has only {last_ply} moves")));
        }
        let table = if lacks_earlier_deals(game) {
            let mut db = self.store.read().await?;
            let (first, last) = log::entries_at_ply(&mut db, id, ply).await?;
            let from = log::deal_before(&mut db, id, first, 1).await?;
            self.with_range(caller, db, &game.summary, from..=last.min(version), Ok).await?
        } else {
            self.with_table(caller, game, move |table| Ok(table.at_ply(ply)?)).await?
        };
        let summary = GameSummary { result: None, ..game.summary.clone() };
        Ok(Arc::new(Game::new(summary, table)))
    }

    /// The moves that stand and were made after a version, oldest first.
    pub async fn moves(
        &self,
        caller: Option<Caller>,
        game: &Arc<Game>,
        after: Version,
        paging: &Paging,
    ) -> Result<Page<PlayedMove>> {
        let GameSummary { id, version, replay_from, .. } = game.summary;
        let viewer = game.summary.viewer(caller);
        let after = after.max(paging.key(0).unwrap_or(after));
        let mut moves = if lacks_earlier_deals(game) && after < replay_from {
            let mut db = self.store.read().await?;
            let from = log::deal_before(&mut db, id, after, 0).await?;
            let last = log::next_entry(&mut db, id, EntryKind::Move, after, paging.limit).await?;
            // Whether a move is still sealed shows only in the rest of its deal.
            let beyond = log::next_entry(&mut db, id, EntryKind::Deal, last.unwrap_or(version), 0);
            let to = beyond.await?.map_or(version, |deal| deal.min(version));
            self.with_range(caller, db, &game.summary, from..=to, move |table| {
                Ok(table.moves(viewer)?)
            })
            .await?
        } else if let Some(few) = game.table.moves_without_replay(viewer, after) {
            few
        } else {
            self.with_table(caller, game, move |table| Ok(table.moves(viewer)?)).await?
        };
        moves.retain(|one| one.version > after);
        Ok(Page::cut(moves, paging, |one| vec![one.version]))
    }

    /// A card game's finished deals, oldest first.
    pub async fn deals(
        &self,
        caller: Option<Caller>,
        id: GameId,
        paging: &Paging,
    ) -> Result<Page<PastDeal>> {
        let summary = self.games.watch_summary(caller, id).await?;
        let (mut db, after) = (self.store.read().await?, paging.key(0).unwrap_or(0));
        let Some(from) = log::next_entry(&mut db, id, EntryKind::Deal, after, 0).await? else {
            return Ok(Page::empty());
        };
        let beyond = log::next_entry(&mut db, id, EntryKind::Deal, from, paging.limit).await?;
        let to = beyond.map_or(summary.version, |seq| seq - 1);
        let viewer = summary.viewer(caller);
        let deals = self
            .with_range(caller, db, &summary, from..=to, move |table| Ok(table.deals(viewer)?))
            .await?;
        Ok(Page::cut(deals, paging, |deal| vec![deal.version]))
    }

    /// Judges a command whose version lies before the deals that the write path replays.
    pub(super) async fn retry_from_earlier_deal(
        &self,
        caller: Caller,
        id: GameId,
        command: &Command,
    ) -> Result<Arc<Game>> {
        let game = self.games.watch(Some(caller), id).await?;
        let seat = game.summary.viewer(Some(caller)).ok_or(Error::NotAPlayer)?;
        let (mut db, seen) = (self.store.read().await?, command.version.unwrap_or(0));
        if let Some(own) = log::next_entry(&mut db, id, EntryKind::MoveOf(seat), seen, 0).await? {
            let from = log::deal_before(&mut db, id, own, 1).await?;
            let command = command.clone();
            let is_retry = move |table: Table| Ok(table.is_retry(seat, &command)?);
            if self.with_range(Some(caller), db, &game.summary, from..=own, is_retry).await? {
                return Ok(game);
            }
        }
        Err(game.table.stale(seat).into())
    }

    /// Runs `work`, which replays the game once more.
    async fn with_table<T: Send + 'static>(
        &self,
        caller: Option<Caller>,
        game: &Arc<Game>,
        work: impl FnOnce(&Table) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (entries, game) = (game.summary.version - game.summary.replay_from, game.clone());
        let replay = Replay::of_game(&game.summary, entries);
        self.logs.replaying(Spender::of(caller), replay, move || work(&game.table)).await
    }

    /// Runs `work` on a replay of some entries. The connection goes back before that.
    async fn with_range<T: Send + 'static>(
        &self,
        caller: Option<Caller>,
        mut db: Reader,
        game: &GameSummary,
        range: RangeInclusive<Version>,
        work: impl FnOnce(Table) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (from, to) = range.into_inner();
        let log = log::range(&mut db, game.id, from, to).await?;
        drop(db);
        let replay = Replay::of_game(game, to - from);
        self.logs.replaying(Spender::of(caller), replay, move || work(log.replay()?)).await
    }
}

fn lacks_earlier_deals(game: &Game) -> bool {
    game.summary.replay_from > 1
}
