//! Results, high scores, leaderboards, and the history of ratings.

use std::sync::Arc;

use crate::engine::Clock;
use crate::games::Kind;
use crate::model::{
    GameSummary, LeaderboardFilter, LeaderboardRow, Page, Paging, Ranking, RatingChange, Result,
    ResultFilter, UserId,
};
use crate::store::{self, Store};

#[derive(derive_new::new)]
pub struct Rankings {
    store: Store,
    clock: Arc<Clock>,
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
        let now = self.clock.now();
        if filter.by == Ranking::Rating {
            self.rank_lapsed().await?;
        }
        Ok(store::records::leaderboard(&mut self.store.read().await?, filter, paging, now).await?)
    }

    /// Moves the ratings that idle time has made provisional behind the established ones.
    pub async fn rank_lapsed(&self) -> Result<()> {
        let now = self.clock.now();
        let mut more = store::records::has_lapsed(&mut self.store.read().await?, now).await?;
        while more {
            let mut db = self.store.write().await?;
            more = store::records::rank_lapsed(&mut db, now).await?;
            db.commit().await?;
        }
        Ok(())
    }

    /// Newest first.
    pub async fn history(
        &self,
        viewer: Option<UserId>,
        (user_id, kind): (UserId, Option<Kind>),
        paging: &Paging,
    ) -> Result<Page<RatingChange>> {
        let mut db = self.store.read().await?;
        let games = store::game_lists::list_rated(&mut db, user_id, kind, paging).await?;
        Ok(games.filter_map(|game| RatingChange::of(&game, user_id, viewer)))
    }
}
