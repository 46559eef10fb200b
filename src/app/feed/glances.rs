//! The first half of a look: reading how things stand, without a replay where that can be helped.

use std::sync::Arc;
use std::time::Instant;

use futures_util::{StreamExt, TryStreamExt, stream};

use super::chats::ChatGlance;
use super::games::GameGlance;
use super::{Feed, News};
use crate::live::{Shared, WakeUp};
use crate::model::feed::{Check, FeedCursor, Key};
use crate::model::{
    Caller, Challenge, ChallengeFilter, ChallengeId, Error, GameId, Page, Paging, Result,
};
use crate::store;

/// One request's share of the queues that all reads go through.
const READS_AT_ONCE: usize = 32;

/// What to look at. A thing that comes without a wake-up is read afresh.
#[derive(Default)]
pub(super) struct Things {
    pub games: Vec<(GameId, Option<WakeUp>)>,
    pub chats: Vec<(GameId, Option<Arc<Shared>>)>,
    pub challenges: Vec<ChallengeId>,
    /// With the time after which it must be read, as it has no version to tell an older one by.
    pub lobby: Option<((Paging, Instant), Arc<Shared>)>,
}

/// Those things as they are now, by reads that cost little.
pub(super) struct Glances {
    pub games: Vec<GameGlance>,
    pub chats: Vec<ChatGlance>,
    pub challenges: Vec<Challenge>,
    pub lobby: Option<Arc<News<Page<Challenge>, Check>>>,
    pub gone: Vec<String>,
}

impl Glances {
    /// The games that the follower has no seat in.
    pub fn watched(&self) -> Vec<GameId> {
        let games = self.games.iter().map(|glance| (glance.id, glance.viewer));
        let chats = self.chats.iter().map(|glance| (glance.id, glance.viewer));
        games.chain(chats).filter(|(_, viewer)| viewer.is_none()).map(|(id, _)| id).collect()
    }
}

impl Feed {
    pub(super) async fn glance(
        &self,
        caller: Option<Caller>,
        known: Option<&FeedCursor>,
        things: Things,
    ) -> Result<Glances> {
        let blocker = self.chat.blocker(caller.filter(|_| !things.chats.is_empty())).await?;
        let games = each(things.games, READS_AT_ONCE, async |(id, wake_up)| {
            let known = known.and_then(|known| known.games.get(&Key::of(id))).copied();
            found(id, self.glance_at_game(caller, id, known, wake_up).await)
        });
        let chats = each(things.chats, READS_AT_ONCE, async |(id, shared)| {
            let known = known.and_then(|known| known.chats.get(&Key::of(id))).copied();
            found(id, self.glance_at_chat((caller, blocker), id, known, shared).await)
        });
        let (games, chats) = tokio::try_join!(games, chats)?;
        let mut gone = Vec::new();
        let (games, chats) = (without_gone(games, &mut gone), without_gone(chats, &mut gone));
        let challenges = self.glance_at_challenges(&things.challenges).await?;
        let is_gone = |id: &&ChallengeId| challenges.iter().all(|found| found.id != **id);
        gone.extend(things.challenges.iter().filter(is_gone).map(ToString::to_string));
        Ok(Glances {
            games,
            chats,
            challenges,
            lobby: self.glance_at_lobby(things.lobby).await?,
            gone,
        })
    }

    async fn glance_at_challenges(&self, ids: &[ChallengeId]) -> Result<Vec<Challenge>> {
        if ids.is_empty() {
            return Ok(Vec::new());
        }
        let store = &self.store;
        let read = async { Ok(store::challenges::find_all(&mut store.read().await?, ids).await?) };
        self.waiting.in_turn(Box::pin(read)).await
    }

    async fn glance_at_lobby(
        &self,
        wanted: Option<((Paging, Instant), Arc<Shared>)>,
    ) -> Result<Option<Arc<News<Page<Challenge>, Check>>>> {
        let Some(((paging, since), shared)) = wanted else {
            return Ok(None);
        };
        let read = async || {
            let public = ChallengeFilter::default();
            let page = self.waiting.in_turn(self.lobby.list(&public, &paging)).await?;
            let mark = Check::of_lobby(&page);
            Ok(News::new(page, mark))
        };
        shared.once_after((paging.clone(), since), read).await.map(Some)
    }
}

/// Runs `work` for each item, some at a time.
pub(super) async fn each<T, R>(
    mut items: Vec<T>,
    at_once: usize,
    work: impl AsyncFn(T) -> Result<R>,
) -> Result<Vec<R>> {
    if items.len() > 1 {
        let all = stream::iter(items).map(|item| work(item));
        return all.buffered(at_once).try_collect().await;
    }
    // So it is after nearly every wake-up, which thousands may have at once.
    let Some(only) = items.pop() else { return Ok(Vec::new()) };
    Ok(vec![Box::pin(work(only)).await?])
}

enum Found<T> {
    There(T),
    Gone(GameId),
    Unreadable,
}

fn found<T>(id: GameId, glance: Result<T>) -> Result<Found<T>> {
    match glance {
        Ok(glance) => Ok(Found::There(glance)),
        Err(Error::NotFound(_)) => Ok(Found::Gone(id)),
        Err(Error::Internal | Error::GameFault) => Ok(Found::Unreadable),
        Err(error) => Err(error),
    }
}

fn without_gone<T>(all: Vec<Found<T>>, gone: &mut Vec<String>) -> Vec<T> {
    let mut there = Vec::new();
    for one in all {
        match one {
            Found::There(glance) => there.push(glance),
            Found::Gone(id) => gone.push(id.to_string()),
            Found::Unreadable => {}
        }
    }
    there
}
