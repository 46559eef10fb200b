//! Looking at tournaments.

use std::sync::Arc;

use super::find;
use crate::crosstable::Standing;
use crate::limits::{Pool, Spender};
use crate::live::Shared;
use crate::model::tournament::{Entrant, Pairing, Scoresheet, Tournament, TournamentFilter};
use crate::model::{Caller, GameSummary, Page, Paging, Result, TournamentId};
use crate::store::{self, Store};

#[derive(derive_new::new)]
pub struct Tournaments {
    store: Store,
    /// Standings take all of a tournament's pairings, which can be many thousands.
    pool: Arc<Pool>,
}

impl Tournaments {
    pub async fn list(
        &self,
        filter: &TournamentFilter,
        paging: &Paging,
    ) -> Result<Page<Tournament>> {
        Ok(store::tournaments::list(&mut self.store.read().await?, filter, paging).await?)
    }

    /// All who were woken together share the read.
    pub async fn find(
        &self,
        caller: Option<Caller>,
        id: TournamentId,
        shared: &Shared,
    ) -> Result<Arc<Tournament>> {
        let tournament =
            shared.once(id, async || find(&self.store, id).await.map(Arc::new)).await?;
        tournament.admit(caller).map(|()| tournament)
    }

    /// The best first.
    pub async fn standings(
        &self,
        spender: Spender,
        tournament: &Tournament,
        shared: &Shared,
    ) -> Result<Arc<Vec<(Standing, Entrant)>>> {
        let rank = |sheet: Scoresheet| Arc::new(sheet.standings());
        shared
            .once(tournament.id, async || self.with_scoresheet(spender, tournament, rank).await)
            .await
    }

    /// With the entrants that they name.
    pub async fn pairings(
        &self,
        tournament: &Tournament,
        round: Option<u32>,
        paging: &Paging,
    ) -> Result<(Page<Pairing>, Vec<Entrant>)> {
        let mut db = self.store.read().await?;
        let page = store::pairings::list(&mut db, (tournament, round), paging).await?;
        Ok((page, store::entrants::all(&mut db, tournament.id).await?))
    }

    /// The games that have a result, in the order of their pairings.
    pub async fn finished_games(
        &self,
        tournament: &Tournament,
        paging: &Paging,
    ) -> Result<Page<GameSummary>> {
        let mut db = self.store.read().await?;
        let ids = store::pairings::list(&mut db, (tournament, None), paging).await?;
        let ids = ids.filter_map(|pairing| pairing.game_id);
        let games = store::games::find_all(&mut db, &ids.items).await?;
        Ok(ids.with(games).filter_map(|game| game.result.is_some().then_some(game)))
    }

    /// Runs `work` aside, in the spender's turn.
    pub async fn with_scoresheet<T: Send + 'static>(
        &self,
        spender: Spender,
        tournament: &Tournament,
        work: impl FnOnce(Scoresheet) -> T + Send + 'static,
    ) -> Result<T> {
        let turn = self.pool.gate.pass(spender).await?;
        let mut db = self.store.read().await?;
        let sheet = store::tournaments::scoresheet(&mut db, tournament.clone()).await?;
        drop(db);
        self.pool.run_in(turn, move || work(sheet)).await
    }
}
