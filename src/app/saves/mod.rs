//! Saved games.

use super::sessions::REVOKED;
use super::{Caller, Error, Idempotency, Proposal, Result, Service, ids, names, receipts};
use crate::formats::Tags;
use crate::store::{Challenge, Page, Paging, Receipt, Save, SaveContent};
use crate::table::{Snapshot, Table};

const UNKNOWN: Error = Error::NotFound("saved game");
pub(super) const LONGEST_NAME: usize = 200;

impl Save {
    /// The saved position, or the one after `ply` of its moves.
    pub fn table(&self, ply: Option<u32>) -> Result<Table> {
        let table = self.content.snapshot.table(self.created_at)?;
        match ply {
            Some(ply) if ply > table.ply() => {
                Err(Error::invalid("ply", format!("the saved game has only {} moves", table.ply())))
            }
            Some(ply) => Ok(table.at_ply(ply)?),
            None => Ok(table),
        }
    }
}

impl Service {
    pub async fn save_game(
        &self,
        caller: &Caller,
        game_id: &str,
        (name, ply): (Option<&str>, Option<u32>),
        once: &Idempotency<Save>,
    ) -> Result<Save> {
        let name = name.map(|name| names::text("name", name, LONGEST_NAME)).transpose()?;
        let mut game = self.game(Some(caller), game_id).await?;
        if let Some(ply) = ply.filter(|&ply| ply != game.head.ply) {
            game = self.game_at(&game, ply).await?;
        }
        let content = SaveContent {
            snapshot: game.table.snapshot()?,
            players: game.head.players.iter().map(|player| player.user.id.clone()).collect(),
            visibility: Some(game.head.visibility),
            tags: Tags::default(),
            export_tags: Tags::describing(&game.table),
        };
        let save = self.new_save(name.unwrap_or_else(|| default_name(&content.snapshot)), content);
        self.store_saves(caller, std::slice::from_ref(&save), self.receipt(once, &save)?).await?;
        Ok(save)
    }

    pub(super) fn new_save(&self, name: String, content: SaveContent) -> Save {
        Save {
            id: ids::new(),
            ordinal: self.clock.ordinal(),
            name,
            content,
            created_at: self.now(),
        }
    }

    /// Stores all of them or none.
    pub(super) async fn store_saves(
        &self,
        caller: &Caller,
        saves: &[Save],
        receipt: Option<Receipt>,
    ) -> Result<()> {
        let mut db = self.store.write().await?;
        db.lock_accounts(&[&caller.user_id]).await?.pop().ok_or(REVOKED)?;
        let (kept, limit) = (db.count_saves(&caller.user_id).await?, self.config.max_saved_games);
        if kept + saves.len() as i64 > limit.into() {
            return Err(Error::LimitReached(format!(
                "you may keep {limit} saved games (--max-saved-games), and have {kept}"
            )));
        }
        if receipt.is_some() {
            self.check_receipt_room(&mut db, &caller.user_id).await?;
        }
        db.insert_saves(&caller.user_id, saves).await?;
        receipts::keep(&mut db, receipt).await?;
        Ok(db.commit().await?)
    }

    pub async fn saved_game(&self, caller: &Caller, id: &str) -> Result<Save> {
        self.store.read().await?.save(&caller.user_id, id).await?.ok_or(UNKNOWN)
    }

    /// Showing a save takes a replay, so a page of them is made away from the requests' threads.
    pub async fn saved_games<T: Send + 'static>(
        &self,
        caller: &Caller,
        paging: &Paging,
        show: fn(Save) -> Result<T>,
    ) -> Result<Page<T>> {
        let page = self.store.read().await?.saves(&caller.user_id, paging).await?;
        self.file_pool.run(move || page.try_map(show)).await?
    }

    pub async fn rename_saved_game(&self, caller: &Caller, id: &str, name: &str) -> Result<Save> {
        let name = names::text("name", name, LONGEST_NAME)?;
        let mut db = self.store.write().await?;
        db.rename_save(&caller.user_id, id, &name).await?;
        db.commit().await?;
        self.saved_game(caller, id).await
    }

    pub async fn delete_saved_game(&self, caller: &Caller, id: &str) -> Result<()> {
        let mut db = self.store.write().await?;
        let found = db.delete_save(&caller.user_id, id).await?;
        db.commit().await?;
        found.then_some(()).ok_or(UNKNOWN)
    }

    /// The present names of a save's players, by seat.
    pub(super) async fn players_of(&self, save: &Save) -> Result<Vec<Option<String>>> {
        let mut db = self.store.read().await?;
        let mut names = Vec::new();
        for id in &save.content.players {
            names.push(db.account(id).await?.map(|account| account.username));
        }
        Ok(names)
    }

    /// Challenges to play on. A player's seat and opponents default to the original's.
    pub async fn resume(
        &self,
        caller: &Caller,
        (save, ply): (&Save, Option<u32>),
        mut proposal: Proposal,
        once: &Idempotency<Challenge>,
    ) -> Result<Challenge> {
        let table = save.table(ply)?;
        if table.turn().is_none() {
            return Err(Error::FinalPosition);
        }
        proposal.visibility = proposal.visibility.or(save.content.visibility);
        proposal.resumes = Some(table.snapshot()?);
        if let Some(seat) = save.content.players.iter().position(|id| *id == caller.user_id) {
            let mut others = self.players_of(save).await?;
            others.remove(seat);
            proposal.seat.get_or_insert(seat);
            proposal.opponents.get_or_insert(others);
        }
        self.create_challenge(caller, proposal, once).await
    }
}

fn default_name(snapshot: &Snapshot) -> String {
    let game = snapshot.setup.kind().name();
    match &snapshot.carry {
        Some(carry) => format!("{game}, deals played: {}", carry.finished_deals),
        None => format!("{game}, at ply {}", snapshot.moves().count()),
    }
}
