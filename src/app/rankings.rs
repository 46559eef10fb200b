//! Results, high scores and leaderboards.

use crate::model::{
    GameSummary, LeaderboardFilter, LeaderboardRow, Page, Paging, Result, ResultFilter,
};
use crate::store::{self, Store};

#[derive(derive_new::new)]
pub struct Rankings {
    store: Store,
}

impl Rankings {
    /// Finished games, each with its result.
    pub async fn results(
        &self,
        filter: &ResultFilter,
        paging: &Paging,
    ) -> Result<Page<GameSummary>> {
        Ok(store::game_lists::list_results(&mut self.store.read().await?, filter, paging).await?)
    }

    pub async fn leaderboard(
        &self,
        filter: LeaderboardFilter,
        paging: &Paging,
    ) -> Result<Page<LeaderboardRow>> {
        Ok(store::records::leaderboard(&mut self.store.read().await?, filter, paging).await?)
    }
}
