//! A game's past. A card game replays only the deals that a request needs.

use std::sync::Arc;

use super::{Caller, Error, Game, Result, Service};
use crate::store::{Db, EntryKind, GameSummary, Page, Paging};
use crate::table::{Command, Move, PastDeal, Table, Version};

impl Game {
    /// Whether the replay that gave this table left out earlier deals.
    fn is_partial(&self) -> bool {
        self.head.replay_from > 1
    }
}

impl Service {
    /// The game as it stood after `ply` moves, which is not its last.
    pub async fn game_at(&self, game: &Game, ply: u32) -> Result<Arc<Game>> {
        let GameSummary { id, ply: last, version, .. } = &game.head;
        if ply > *last {
            return Err(Error::invalid("ply", format!("the game has only {last} moves")));
        }
        let table = if game.is_partial() {
            let mut db = self.store.read().await?;
            let (first, last) = db.entries_at_ply(id, ply).await?;
            let from = db.deal_before(id, first, 1).await?;
            self.replay_range(db, id, from, last.min(*version)).await?
        } else {
            game.table.at_ply(ply)?
        };
        let mut head = GameSummary { result: None, ..game.head.clone() };
        head.follow(&table);
        Ok(Arc::new(Game { head, table }))
    }

    /// The moves that stand and were made after a version, oldest first.
    pub async fn moves(
        &self,
        caller: Option<&Caller>,
        game: &Game,
        after: Version,
        paging: &Paging,
    ) -> Result<Page<Move>> {
        let GameSummary { id, version, replay_from, .. } = &game.head;
        let (viewer, after) =
            (game.seat(caller), paging.key(0).map_or(after, |key| key.max(after)));
        let mut moves = if game.is_partial() && after < *replay_from {
            let mut db = self.store.read().await?;
            let from = db.deal_before(id, after, 0).await?;
            let to = db.landmark_after(id, EntryKind::Move, after, paging.limit).await?;
            self.replay_range(db, id, from, to.map_or(*version, |to| to.min(*version)))
                .await?
                .moves(viewer)?
        } else {
            game.table.moves(viewer)?
        };
        moves.retain(|one| one.version > after);
        Ok(Page::cut(moves, paging, |one| vec![one.version]))
    }

    /// A card game's finished deals, oldest first.
    pub async fn deals(
        &self,
        caller: Option<&Caller>,
        id: &str,
        paging: &Paging,
    ) -> Result<Page<PastDeal>> {
        let head = self.head(caller, id).await?;
        let (mut db, after) = (self.store.read().await?, paging.key(0).unwrap_or(0));
        let mut deals = Vec::new();
        if let Some(from) = db.landmark_after(id, EntryKind::Deal, after, 0).await? {
            let beyond = db.landmark_after(id, EntryKind::Deal, from, paging.limit).await?;
            let to = beyond.map_or(head.version, |seq| seq - 1);
            deals = self.replay_range(db, id, from, to).await?.deals(head.seat(caller))?;
        }
        Ok(Page::cut(deals, paging, |deal| vec![deal.version]))
    }

    /// Gives the connection back before the replay, which can be long.
    async fn replay_range(
        &self,
        mut db: Db,
        id: &str,
        from: Version,
        to: Version,
    ) -> Result<Table> {
        let log = db.log_range(id, from, to).await?;
        drop(db);
        Ok(log.replay()?)
    }

    /// Judges a command whose version lies before the deals that the write path replays.
    pub(super) async fn retry_from_earlier_deal(
        &self,
        caller: &Caller,
        id: &str,
        command: &Command,
    ) -> Result<Arc<Game>> {
        let game = self.game(Some(caller), id).await?;
        let seat = game.seat(Some(caller)).ok_or(Error::NotAPlayer)?;
        let seen = command.version.unwrap_or(0);
        let mut db = self.store.read().await?;
        let from = db.deal_before(id, seen, 0).await?;
        let to = db.landmark_after(id, EntryKind::Move, seen, 0).await?.unwrap_or(seen);
        let then = self.replay_range(db, id, from, to).await?;
        if then.is_retry(seat, command)? { Ok(game) } else { Err(game.table.stale().into()) }
    }
}
