//! Saved games.

mod exports;
mod files;
mod shown;
mod uploads;

use std::sync::Arc;

pub use exports::{Exports, GameFile, Series, choose_format};
pub use files::{File, Files, Import, SentFile};
pub use shown::{ShownPosition, ShownSave};
pub use uploads::Uploads;

use super::{Challenges, Games, History, Idempotency, receipts};
use crate::engine::{Clock, Logs, Replay};
use crate::formats::Tags;
use crate::games::custom::Drawing;
use crate::limits::{Pool, Spender};
use crate::model::{
    Caller, Challenge, Error, GameId, Page, Paging, PartlySeen, Proposal, Result, Save,
    SaveContent, SaveFilter, SaveId, names,
};
use crate::rules::{PlayedMove, Seats};
use crate::store::{self, Store};
use crate::table::{Snapshot, Table};
use shown::Names;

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
        let by = game.summary.viewer(Some(caller));
        let content = SaveContent {
            partly_seen: game.table.position().has_hidden_from(by).then_some(PartlySeen { by }),
            snapshot: game.table.snapshot(),
            players: game.summary.user_ids().collect(),
            visibility: Some(game.summary.visibility),
            tags: Tags::default(),
            export_tags: game.table.tags(&[]),
            first_outcome: game.table.first_outcome(),
        };
        let save = self.new_save(name.unwrap_or_else(|| default_name(&content.snapshot)), content);
        let shown = self.shown(caller, save, None).await?;
        self.insert(caller, &[(&shown.save, String::new())], idempotency, &shown).await?;
        Ok(shown)
    }

    fn new_save(&self, name: String, content: SaveContent) -> Save {
        let (ordinal, created_at) = (self.clock.ordinal(), self.clock.now());
        Save { id: SaveId::random(), ordinal, name, content, created_at }
    }

    /// Stores all of them or none, each with the words of its tags. `made` is what the request is
    /// answered with.
    async fn insert<T: Clone>(
        &self,
        caller: Caller,
        saves: &[(&Save, String)],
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

    pub(super) async fn find(&self, caller: Caller, id: SaveId) -> Result<Save> {
        let found = store::saves::find(&mut self.store.read().await?, caller.user_id, id).await?;
        found.ok_or(SaveId::UNKNOWN)
    }

    /// In a save of tic-tac-toe from release 0.1.0, only the board can tell.
    pub(super) async fn is_of_finished_game(&self, caller: Caller, save: &Save) -> Result<bool> {
        let is_final = |_, table: Table| Ok(table.ending().is_some());
        Ok(save.content.is_known_as_finished()
            || self.replay(caller, save.clone(), None, is_final).await?)
    }

    /// Runs `work` on the saved position or that after `ply` moves, aside if the game is long.
    async fn replay<T: Send + 'static>(
        &self,
        caller: Caller,
        save: Save,
        ply: Option<u32>,
        work: impl FnOnce(Save, Table) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let replay = Replay::of_setup(&save.content.snapshot.setup, save.content.snapshot.plies());
        let work = move || save.table(ply).and_then(|table| work(save, table));
        self.logs.replaying(Spender::User(caller.user_id), replay, work).await
    }

    pub async fn show(&self, caller: Caller, id: SaveId, ply: Option<u32>) -> Result<ShownSave> {
        self.shown(caller, self.find(caller, id).await?, ply).await
    }

    async fn position(
        &self,
        caller: Caller,
        save: Save,
        ply: Option<u32>,
    ) -> Result<(ShownPosition, Save)> {
        let work = move |save: Save, end| Ok((ShownPosition::new(&save.content, end, ply)?, save));
        self.replay(caller, save, None, work).await
    }

    async fn shown(&self, caller: Caller, save: Save, ply: Option<u32>) -> Result<ShownSave> {
        let (position, save) = self.position(caller, save, ply).await?;
        let names = self.names_in(std::slice::from_ref(&save)).await?;
        Ok(ShownSave::new(save, position, &names))
    }

    pub async fn moves(&self, caller: Caller, id: SaveId) -> Result<Vec<PlayedMove>> {
        let save = self.find(caller, id).await?;
        self.replay(caller, save, None, |save, table| Ok(table.moves(save.content.viewer())?)).await
    }

    pub async fn drawing(&self, caller: Caller, id: SaveId, ply: Option<u32>) -> Result<Drawing> {
        let draw = |save: Save, table: Table| Ok(table.state(save.content.viewer()).drawing()?);
        self.replay(caller, self.find(caller, id).await?, ply, draw).await
    }

    /// Showing a save takes a replay, so a page of them is made away from the requests' threads.
    pub async fn list(
        &self,
        caller: Caller,
        filter: &SaveFilter,
        paging: &Paging,
    ) -> Result<Page<ShownSave>> {
        let turn = self.pool.gate.pass(Spender::User(caller.user_id)).await?;
        let page =
            store::saves::list(&mut self.store.read().await?, caller.user_id, filter, paging)
                .await?;
        let names = self.names_in(&page.items).await?;
        // A custom game's script must not run on the threads that everyone's files share.
        let show = |save: Save| {
            let is_built_in = save.content.snapshot.setup.module().is_none();
            let position =
                is_built_in.then(|| ShownPosition::new(&save.content, save.table(None)?, None));
            Result::Ok((save, position.transpose()?))
        };
        let Page { items, next } = self.pool.run_in(turn, move || page.try_map(show)).await??;
        let mut shown = Vec::new();
        for (save, position) in items {
            let (position, save) = match position {
                Some(position) => (position, save),
                None => self.position(caller, save, None).await?,
            };
            shown.push(ShownSave::new(save, position, &names));
        }
        Ok(Page { items: shown, next })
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

    /// Passes over those that are not the caller's.
    pub async fn delete_all(&self, caller: Caller, ids: &[SaveId]) -> Result<()> {
        let mut db = self.store.write().await?;
        // Two deletions that overlap would otherwise lock their rows in any order.
        store::users::lock(&mut db, caller.user_id).await?;
        store::saves::delete_all(&mut db, caller.user_id, ids).await?;
        Ok(db.commit().await?)
    }

    async fn names_in(&self, saves: &[Save]) -> Result<Names> {
        let ids: Vec<_> = saves.iter().flat_map(|save| &save.content.players).copied().collect();
        if ids.is_empty() {
            return Ok(Names::new());
        }
        Ok(store::users::names_of(&mut self.store.read().await?, &ids).await?)
    }

    /// The present names of a save's players, by seat.
    async fn player_names(&self, save: &Save) -> Result<Vec<Option<String>>> {
        Ok(shown::by_seat(save, &self.names_in(std::slice::from_ref(save)).await?))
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
        if save.content.partly_seen.is_some() {
            return Err(Error::Forbidden(
                "this game had hidden something from you, so it can't be resumed",
            ));
        }
        let position = |save, table: Table| {
            if table.ending().is_some() {
                return Err(Error::FinalPosition);
            }
            table.check_resumable().map_err(Error::Forbidden)?;
            Ok((save, (table.snapshot(), table.state(None)), table.left()))
        };
        let (save, resumes, left) = self.replay(caller, save, ply, position).await?;
        proposal.visibility = proposal.visibility.or(save.content.visibility);
        (proposal.resumes, proposal.left) = (Some(resumes), left);
        if let Some(own_seat) = save.content.players.iter().position(|&id| id == caller.user_id) {
            let names = self.player_names(&save).await?;
            let seat = *proposal.seat.get_or_insert(own_seat);
            // Whoever is out can play on only in someone else's place.
            let replaced = if left.contains(own_seat) { seat } else { own_seat };
            let others = Seats::all(names.len()) - left - Seats::one(replaced);
            proposal.opponents.get_or_insert(others.iter().map(|it| names[it].clone()).collect());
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
