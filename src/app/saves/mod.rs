//! Saved games.

mod exports;
mod files;
mod uploads;

use std::sync::Arc;

pub use exports::{Exports, GameFile};
pub use files::{File, Files, Import};
pub use uploads::Uploads;

use super::{Challenges, Games, History, Idempotency, receipts};
use crate::engine::{Clock, Logs};
use crate::formats::Tags;
use crate::games::State;
use crate::limits::{Pool, Spender};
use crate::model::{
    Caller, Challenge, Error, GameId, Page, Paging, Proposal, Result, Save, SaveContent, SaveId,
    names,
};
use crate::rules::PlayedMove;
use crate::store::{self, Store};
use crate::table::{Snapshot, Table};

const LONGEST_NAME: usize = 200;

#[derive(derive_new::new)]
#[allow(clippy::too_many_arguments, reason = "`new` takes each part that it may touch")]
pub struct Saves {
    store: Store,
    clock: Arc<Clock>,
    pool: Arc<Pool>,
    logs: Arc<Logs>,
    games: Arc<Games>,
    history: Arc<History>,
    challenges: Arc<Challenges>,
    max_saved_games: u32,
    max_receipt_bytes: u32,
}

/// A saved game at one of its positions.
#[derive(Clone)]
pub struct ShownSave {
    pub save: Save,
    pub ply: u32,
    pub state: State,
}

impl ShownSave {
    fn new(save: Save, table: &Table) -> Self {
        Self { save, ply: table.ply(), state: table.state(None) }
    }
}

impl Saves {
    pub async fn save_game(
        &self,
        caller: Caller,
        game_id: GameId,
        (name, ply): (Option<&str>, Option<u32>),
        idempotency: &Idempotency<ShownSave>,
    ) -> Result<ShownSave> {
        let name = name.map(|name| names::text("name", name, LONGEST_NAME)).transpose()?;
        let mut game = self.games.watch(Some(caller), game_id).await?;
        if let Some(ply) = ply.filter(|&ply| ply != game.summary.ply) {
            game = self.history.game_at(Some(caller), &game, ply).await?;
        }
        let content = SaveContent {
            snapshot: game.table.snapshot(),
            players: game.summary.user_ids().collect(),
            visibility: Some(game.summary.visibility),
            tags: Tags::default(),
            export_tags: game.table.tags(&[]),
        };
        let save = self.new_save(name.unwrap_or_else(|| default_name(&content.snapshot)), content);
        let shown =
            self.replay(caller, save, None, |save, table| Ok(ShownSave::new(save, &table))).await?;
        self.insert(caller, std::slice::from_ref(&shown.save), idempotency, &shown).await?;
        Ok(shown)
    }

    fn new_save(&self, name: String, content: SaveContent) -> Save {
        let (ordinal, created_at) = (self.clock.ordinal(), self.clock.now());
        Save { id: SaveId::random(), ordinal, name, content, created_at }
    }

    /// Stores all of them or none. `made` is what the request is answered with.
    async fn insert<T: Clone>(
        &self,
        caller: Caller,
        saves: &[Save],
        idempotency: &Idempotency<T>,
        made: &T,
    ) -> Result<()> {
        let receipt = idempotency.receipt(made, self.clock.now())?;
        let mut db = self.store.write().await?;
        store::users::lock(&mut db, caller.user_id).await?.ok_or(Error::REVOKED)?;
        let (kept, limit) =
            (store::saves::count(&mut db, caller.user_id).await?, self.max_saved_games);
        if kept + saves.len() as i64 > limit.into() {
            return Err(Error::LimitReached(format!(
                "you may keep {limit} saved games (--max-saved-games), and have {kept}"
            )));
        }
        if let Some(receipt) = &receipt {
            // An import's answer can be large, and no other limit counts it.
            receipts::check_room(&mut db, receipt, self.max_receipt_bytes).await?;
        }
        store::saves::insert(&mut db, caller.user_id, saves).await?;
        receipts::keep(&mut db, receipt).await?;
        Ok(db.commit().await?)
    }

    async fn find(&self, caller: Caller, id: SaveId) -> Result<Save> {
        let found = store::saves::find(&mut self.store.read().await?, caller.user_id, id).await?;
        found.ok_or(SaveId::UNKNOWN)
    }

    /// Runs `work` on the saved position or that after `ply` moves, aside if the game is long.
    async fn replay<T: Send + 'static>(
        &self,
        caller: Caller,
        save: Save,
        ply: Option<u32>,
        work: impl FnOnce(Save, Table) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let plies = save.content.snapshot.plies().into();
        let work = move || save.table(ply).and_then(|table| work(save, table));
        self.logs.replaying(Spender::User(caller.user_id), plies, work).await
    }

    pub async fn show(&self, caller: Caller, id: SaveId, ply: Option<u32>) -> Result<ShownSave> {
        let save = self.find(caller, id).await?;
        self.replay(caller, save, ply, |save, table| Ok(ShownSave::new(save, &table))).await
    }

    pub async fn moves(&self, caller: Caller, id: SaveId) -> Result<Vec<PlayedMove>> {
        let save = self.find(caller, id).await?;
        self.replay(caller, save, None, |_, table| Ok(table.moves(None)?)).await
    }

    /// Showing a save takes a replay, so a page of them is made away from the requests' threads.
    pub async fn list(&self, caller: Caller, paging: &Paging) -> Result<Page<ShownSave>> {
        let turn = self.pool.gate.pass(Spender::User(caller.user_id)).await?;
        let page =
            store::saves::list(&mut self.store.read().await?, caller.user_id, paging).await?;
        let show = |save: Save| save.table(None).map(|table| ShownSave::new(save, &table));
        self.pool.run_in(turn, move || page.try_map(show)).await?
    }

    pub async fn rename(&self, caller: Caller, id: SaveId, name: &str) -> Result<ShownSave> {
        let name = names::text("name", name, LONGEST_NAME)?;
        let mut db = self.store.write().await?;
        store::saves::rename(&mut db, caller.user_id, id, &name).await?;
        db.commit().await?;
        self.show(caller, id, None).await
    }

    pub async fn delete(&self, caller: Caller, id: SaveId) -> Result<()> {
        let mut db = self.store.write().await?;
        if !store::saves::delete(&mut db, caller.user_id, id).await? {
            return Err(SaveId::UNKNOWN);
        }
        Ok(db.commit().await?)
    }

    /// The present names of a save's players, by seat.
    async fn player_names(&self, save: &Save) -> Result<Vec<Option<String>>> {
        let mut db = self.store.read().await?;
        let mut names = Vec::new();
        for &id in &save.content.players {
            names.push(store::users::find(&mut db, id).await?.map(|account| account.username));
        }
        Ok(names)
    }

    /// Challenges to play on. A player's seat and opponents default to the original's.
    pub async fn resume(
        &self,
        caller: Caller,
        (id, ply): (SaveId, Option<u32>),
        mut proposal: Proposal,
        idempotency: &Idempotency<Challenge>,
    ) -> Result<Challenge> {
        let save = self.find(caller, id).await?;
        let position = |save, table: Table| {
            if table.ending().is_some() {
                return Err(Error::FinalPosition);
            }
            table.check_resumable().map_err(Error::Forbidden)?;
            Ok((save, (table.snapshot(), table.state(None))))
        };
        let (save, resumes) = self.replay(caller, save, ply, position).await?;
        proposal.visibility = proposal.visibility.or(save.content.visibility);
        proposal.resumes = Some(resumes);
        if let Some(seat) = save.content.players.iter().position(|&id| id == caller.user_id) {
            let mut others = self.player_names(&save).await?;
            others.remove(seat);
            proposal.seat.get_or_insert(seat);
            proposal.opponents.get_or_insert(others);
        }
        self.challenges.create(caller, &save.content.snapshot.setup, proposal, idempotency).await
    }
}

fn default_name(snapshot: &Snapshot) -> String {
    let game = snapshot.setup.kind().name();
    match snapshot.carry() {
        Some(carry) => format!("{game}, deals played: {}", carry.finished_deals),
        None => format!("{game}, at ply {}", snapshot.plies()),
    }
}
