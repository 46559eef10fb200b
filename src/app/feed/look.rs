//! One look: comparing things with their marks, and telling the difference.

use std::sync::Arc;

use futures_util::{StreamExt, TryStreamExt, stream};

use super::chats::ChatGlance;
use super::games::GameGlance;
use super::{Feed, News, Updates};
use crate::live::{Shared, WakeUp};
use crate::model::feed::{Check, FeedCursor, Interests, Key};
use crate::model::{Caller, Challenge, ChallengeFilter, ChallengeId, Error, GameId, Page, Result};
use crate::store;

/// One request's share of the queues that all reads go through.
const READS_AT_ONCE: usize = 32;
/// An answer has about this many moves and messages at most. The things that changed share them.
const LINES_IN_ALL: usize = 2_000;
const LINES_OF_ONE: (usize, usize) = (10, 200);

/// What to look at. A thing that comes without a wake-up is read afresh.
#[derive(Default)]
pub(super) struct Things {
    pub games: Vec<(GameId, Option<WakeUp>)>,
    pub chats: Vec<(GameId, Option<Arc<Shared>>)>,
    pub challenges: Vec<ChallengeId>,
    pub lobby: Option<Arc<Shared>>,
}

/// Those things as they are now, by reads that cost little.
pub(super) struct Glances {
    pub games: Vec<GameGlance>,
    pub chats: Vec<ChatGlance>,
    pub challenges: Vec<Challenge>,
    lobby: Option<Arc<News<Page<Challenge>, Check>>>,
    pub gone: Vec<String>,
}

pub(super) struct Look<'a> {
    pub feed: &'a Feed,
    pub caller: Option<Caller>,
    pub interests: &'a Interests,
    /// None for a follower who has been told nothing yet.
    pub known: Option<&'a FeedCursor>,
    /// What the follower will know after this look.
    pub cursor: FeedCursor,
    pub updates: Updates,
    /// Whether something had more to tell than one answer holds.
    pub is_behind: bool,
}

impl Look<'_> {
    pub async fn glance(&self, things: Things) -> Result<Glances> {
        let Self { feed, caller, .. } = *self;
        let games = each(things.games, async |(id, wake_up)| {
            found(id, feed.glance_at_game(caller, id, wake_up).await)
        });
        let chats = each(things.chats, async |(id, shared)| {
            let known = self.known.and_then(|known| known.chats.get(&key(id))).copied();
            found(id, feed.glance_at_chat(caller, id, known, shared).await)
        });
        let (games, chats) = tokio::try_join!(games, chats)?;
        let mut gone = Vec::new();
        let (games, chats) = (without_gone(games, &mut gone), without_gone(chats, &mut gone));
        let challenges = self.challenges(&things.challenges).await?;
        let is_gone = |id: &&ChallengeId| challenges.iter().all(|found| found.id != **id);
        gone.extend(things.challenges.iter().filter(is_gone).map(ToString::to_string));
        Ok(Glances { games, chats, challenges, lobby: self.lobby(things.lobby).await?, gone })
    }

    async fn challenges(&self, ids: &[ChallengeId]) -> Result<Vec<Challenge>> {
        if ids.is_empty() {
            return Ok(Vec::new());
        }
        let store = &self.feed.store;
        let read = async { Ok(store::challenges::find_all(&mut store.read().await?, ids).await?) };
        self.feed.waiting.in_turn(Box::pin(read)).await
    }

    async fn lobby(
        &self,
        shared: Option<Arc<Shared>>,
    ) -> Result<Option<Arc<News<Page<Challenge>, Check>>>> {
        let Some((shared, paging)) = shared.zip(self.interests.lobby.as_ref()) else {
            return Ok(None);
        };
        let read = async || {
            let page = self.feed.lobby.public(&shared, &ChallengeFilter::default(), paging).await?;
            Ok(News::new(Page::clone(&page), Check::of_lobby(&page)))
        };
        shared.once(paging.clone(), read).await.map(Some)
    }

    /// Whether the marks are ahead of the games, as they can be after a backup was restored.
    pub fn is_from_the_future(&self, glances: &Glances) -> bool {
        glances.games.iter().any(|glance| self.is_older_than_its_mark(glance))
    }

    pub fn is_older_than_its_mark(&self, glance: &GameGlance) -> bool {
        let known = self.known.and_then(|known| known.games.get(&key(glance.id)));
        known.is_some_and(|known| known.version() > glance.mark.version())
    }

    /// Tells of all that differs from its mark, or after a reset of everything.
    pub async fn tell(&mut self, glances: Glances) -> Result<()> {
        let Glances { mut games, mut chats, challenges, lobby, gone } = glances;
        games.retain(|glance| self.note_game(glance));
        chats.retain_mut(|glance| self.note_chat(glance));
        let share = LINES_IN_ALL / (games.len() + chats.len()).max(1);
        let limit = share.clamp(LINES_OF_ONE.0, LINES_OF_ONE.1);
        self.tell_of_games(games, limit).await?;
        self.tell_of_chats(chats, limit).await?;
        self.tell_of_challenges(challenges).await?;
        let trusted = self.trusted();
        if let Some(lobby) = lobby {
            self.cursor.lobby = Some(lobby.mark);
            let is_new = trusted.is_none_or(|known| known.lobby != Some(lobby.mark));
            self.updates.lobby = is_new.then_some(lobby);
        }
        for id in gone {
            let is_new = trusted.is_none_or(|known| !known.gone.contains(&Key::of(&id)));
            if self.cursor.gone.insert(Key::of(&id)) && is_new {
                self.updates.gone.push(id);
            }
        }
        Ok(())
    }

    /// Keeps the game's mark, and says whether there is something to tell.
    fn note_game(&mut self, glance: &GameGlance) -> bool {
        let known = self.known.and_then(|known| known.games.get(&key(glance.id)));
        let Some(&known) = known.filter(|_| !self.is_older_than_its_mark(glance)) else {
            return true;
        };
        self.cursor.games.insert(key(glance.id), known);
        self.updates.reset || known.unsealed() != glance.mark
    }

    /// Likewise.
    fn note_chat(&mut self, glance: &mut ChatGlance) -> bool {
        glance.told = glance.told.filter(|_| !self.updates.reset);
        self.cursor.chats.insert(key(glance.id), glance.mark);
        glance.told != Some(glance.mark.messages)
    }

    async fn tell_of_games(&mut self, glances: Vec<GameGlance>, limit: usize) -> Result<()> {
        let tell = async |glance: GameGlance| {
            let known = self.cursor.games.get(&key(glance.id)).copied();
            match self.feed.tell_of_game(self.caller, glance, known, limit).await {
                // One that can't be replayed must not cut its followers off from all the others.
                Err(Error::Internal) => Ok(None),
                news => news.map(Some),
            }
        };
        for news in each(glances, tell).await?.into_iter().flatten() {
            let summary = &news.content.game.summary;
            self.is_behind |= news.mark.version() < summary.version;
            self.cursor.games.insert(key(summary.id), news.mark);
            self.updates.games.push(news);
        }
        Ok(())
    }

    async fn tell_of_chats(&mut self, glances: Vec<ChatGlance>, limit: usize) -> Result<()> {
        let tell = async |glance: ChatGlance| {
            let (starts, whole) = (glance.told.is_none(), glance.mark);
            let news =
                self.feed.tell_of_chat(glance, starts && self.known.is_some(), limit).await?;
            Ok((starts, news.mark != whole, news))
        };
        for (starts, is_behind, news) in each(glances, tell).await? {
            self.is_behind |= is_behind;
            self.cursor.chats.insert(key(news.content.game_id), news.mark);
            if starts || !news.content.messages.is_empty() {
                self.updates.chats.push(news);
            }
        }
        Ok(())
    }

    async fn tell_of_challenges(&mut self, challenges: Vec<Challenge>) -> Result<()> {
        for challenge in challenges {
            let (key, mark) = (Key::of(challenge.id.as_str()), Check::of_challenge(&challenge));
            let is_in_it = self.caller.is_some_and(|me| challenge.seat_of(me.user_id).is_some());
            if self.interests.challenges.contains(&challenge.id)
                || (challenge.is_open() && is_in_it)
            {
                self.cursor.challenges.insert(key, mark);
            }
            if self.trusted().is_none_or(|known| known.challenges.get(&key) != Some(&mark)) {
                self.updates.challenges.push(challenge);
            }
        }
        Box::pin(self.feed.openings.show(&mut self.updates.challenges)).await
    }
}

impl<'a> Look<'a> {
    /// The marks by which something may be left out.
    fn trusted(&self) -> Option<&'a FeedCursor> {
        self.known.filter(|_| !self.updates.reset)
    }
}

pub(super) fn key(id: GameId) -> Key {
    Key::of(id.as_str())
}

/// Runs `work` for each item, some at a time.
async fn each<T, R>(mut items: Vec<T>, work: impl AsyncFn(T) -> Result<R>) -> Result<Vec<R>> {
    if items.len() > 1 {
        let all = stream::iter(items).map(|item| work(item));
        return all.buffered(READS_AT_ONCE).try_collect().await;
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
        Err(Error::Internal) => Ok(Found::Unreadable),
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
