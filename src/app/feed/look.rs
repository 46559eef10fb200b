//! The second half of a look: comparing things with their marks, and telling the difference.

use super::chats::ChatGlance;
use super::games::GameGlance;
use super::glances::{Glances, each};
use super::{Feed, Updates};
use crate::limits::Spender;
use crate::model::feed::{Check, FeedCursor, Interests, Key};
use crate::model::{Caller, Challenge, Error, Result};

/// An answer has about this many moves and messages at most. The things that changed share them.
const LINES_IN_ALL: usize = 2_000;
const LINES_OF_ONE: (usize, usize) = (10, 200);
/// Replays run on the request's own thread, which serves others between so many.
const TOLD_AT_ONCE: usize = 2;
/// A look that must read more things than this waits for its spender's other such looks.
const LARGE: usize = 32;

pub(super) struct Look<'a> {
    pub feed: &'a Feed,
    pub caller: Option<Caller>,
    pub spender: Spender,
    pub interests: &'a Interests,
    /// None for a follower who has been told nothing yet.
    pub known: Option<&'a FeedCursor>,
    /// What the follower will know after this look.
    pub cursor: FeedCursor,
    pub updates: Updates,
    /// Whether something had more to tell than one answer holds.
    pub is_behind: bool,
}

impl<'a> Look<'a> {
    /// Whether the marks are ahead of the games, as they can be after a backup was restored.
    pub fn is_from_the_future(&self, glances: &Glances) -> bool {
        glances.games.iter().any(|glance| self.is_older_than_its_mark(glance))
    }

    fn is_older_than_its_mark(&self, glance: &GameGlance) -> bool {
        let known = self.known.and_then(|known| known.games.get(&Key::of(glance.id)));
        known.is_some_and(|known| known.version() > glance.mark.version())
    }

    /// Tells of all that differs from its mark, or after a reset of everything.
    pub async fn tell(&mut self, glances: Glances) -> Result<()> {
        let Glances { mut games, mut chats, challenges, lobby, gone } = glances;
        games.retain(|glance| self.note_game(glance));
        chats.retain_mut(|glance| self.note_chat(glance));
        if games.iter().filter(|glance| !glance.has_game()).count() + chats.len() > LARGE {
            self.updates.turn = Some(Box::pin(self.feed.large_looks.pass(self.spender)).await?);
        }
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
        // An empty answer is kept for as long as its request is held.
        if self.updates.is_empty() {
            self.updates.turn = None;
        }
        Ok(())
    }

    /// The marks by which something may be left out.
    fn trusted(&self) -> Option<&'a FeedCursor> {
        self.known.filter(|_| !self.updates.reset)
    }

    /// Keeps the game's mark, and says whether there is something to tell.
    fn note_game(&mut self, glance: &GameGlance) -> bool {
        let known = self.known.and_then(|known| known.games.get(&Key::of(glance.id)));
        let Some(&known) = known.filter(|_| !self.is_older_than_its_mark(glance)) else {
            return true;
        };
        self.cursor.games.insert(Key::of(glance.id), known);
        self.updates.reset || known.unsealed() != glance.mark
    }

    /// Likewise.
    fn note_chat(&mut self, glance: &mut ChatGlance) -> bool {
        glance.told = glance.told.filter(|_| !self.updates.reset);
        self.cursor.chats.insert(Key::of(glance.id), glance.mark);
        glance.told != Some(glance.mark.messages)
    }

    async fn tell_of_games(&mut self, glances: Vec<GameGlance>, limit: usize) -> Result<()> {
        let tell = async |glance: GameGlance| {
            let known = self.cursor.games.get(&Key::of(glance.id)).copied();
            match self.feed.tell_of_game(self.caller, glance, known, limit).await {
                // One that can't be replayed must not cut its followers off from all the others.
                Err(Error::Internal | Error::GameFault) => Ok(None),
                news => news.map(Some),
            }
        };
        for news in each(glances, TOLD_AT_ONCE, tell).await?.into_iter().flatten() {
            let summary = &news.content.game.summary;
            self.is_behind |= news.mark.version() < summary.version;
            self.cursor.games.insert(Key::of(summary.id), news.mark);
            self.updates.games.push(news);
        }
        Ok(())
    }

    async fn tell_of_chats(&mut self, glances: Vec<ChatGlance>, limit: usize) -> Result<()> {
        let tell = async |glance: ChatGlance| {
            let starts = glance.told.is_none();
            let news =
                self.feed.tell_of_chat(glance, starts && self.known.is_some(), limit).await?;
            Ok((starts, news))
        };
        for (starts, news) in each(glances, TOLD_AT_ONCE, tell).await? {
            self.is_behind |= news.mark != news.content.whole;
            self.cursor.chats.insert(Key::of(news.content.game_id), news.mark);
            if starts || !news.content.messages.is_empty() {
                self.updates.chats.push(news);
            }
        }
        Ok(())
    }

    async fn tell_of_challenges(&mut self, challenges: Vec<Challenge>) -> Result<()> {
        for challenge in challenges {
            let (key, mark) = (Key::of(challenge.id), Check::of_challenge(&challenge));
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
