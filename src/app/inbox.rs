//! Lists of challenges, games and results.

use super::{Caller, Error, Result, Service};
use crate::rules::Kind;
use crate::store::{
    Challenge, ChallengeFilter, GameFilter, GameSummary, LeaderboardRow, Page, Paging, Ranking,
    ResultFilter,
};

/// Anyone can send a user challenges, so an inbox shows only this many beyond `--max-games`.
const EXTRA_CHALLENGES: usize = 200;

/// What a user has open.
pub struct Inbox {
    pub challenges: Vec<Challenge>,
    pub games: Vec<GameSummary>,
}

impl Service {
    /// The user id for a filter's name. An unknown name gives an id that matches nothing.
    pub async fn filter_id(
        &self,
        caller: Option<&Caller>,
        username: Option<&str>,
    ) -> Result<Option<String>> {
        let Some(username) = username else { return Ok(None) };
        match self.id_of(caller, username).await {
            Err(Error::NotFound(_)) => Ok(Some(String::new())),
            found => found.map(Some),
        }
    }

    pub async fn challenges(
        &self,
        filter: &ChallengeFilter,
        paging: &Paging,
    ) -> Result<Page<Challenge>> {
        Ok(self.store.read().await?.list_challenges(filter, paging).await?)
    }

    pub async fn games(&self, filter: &GameFilter, paging: &Paging) -> Result<Page<GameSummary>> {
        Ok(self.store.read().await?.list_games(filter, paging).await?)
    }

    pub async fn results(
        &self,
        filter: &ResultFilter,
        paging: &Paging,
    ) -> Result<Page<GameSummary>> {
        Ok(self.store.read().await?.list_results(filter, paging).await?)
    }

    pub async fn leaderboard(
        &self,
        kind: Kind,
        by: Ranking,
        paging: &Paging,
    ) -> Result<Page<LeaderboardRow>> {
        Ok(self.store.read().await?.leaderboard(kind, by, paging).await?)
    }

    pub async fn inbox_of(&self, user_id: &str) -> Result<Inbox> {
        let mut db = self.store.read().await?;
        // Challenges first: one that is accepted between the two reads shows twice, not never.
        let limit = self.config.max_games as usize + EXTRA_CHALLENGES;
        let ids = db.open_challenges_of(user_id, limit).await?;
        let mut challenges = db.challenges(&ids).await?;
        challenges.retain(|challenge| challenge.status == crate::store::ChallengeStatus::Open);
        let ids = db.active_games_of(user_id).await?;
        let mut games = db.heads(&ids).await?;
        games.retain(|head| head.turn.is_some());
        Ok(Inbox { challenges, games })
    }
}
