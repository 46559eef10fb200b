//! One request that follows the feed: when it looks, at what, and what it waits for.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::Instant;

use super::glances::Things;
use super::look::Look;
use super::mine::Mine;
use super::unmarked::Unmarked;
use super::{Feed, Updates};
use crate::limits::Spender;
use crate::live::{Held, Subscriptions, Ticket, Topic, WakeUp};
use crate::model::feed::{Check, FeedCursor, Interests, Key};
use crate::model::{Caller, Error, GameId, Paging, Result, UserId};

pub struct Follower<'a> {
    feed: &'a Feed,
    caller: Option<Caller>,
    spender: Spender,
    interests: Interests,
    /// None until it has been told something.
    cursor: Option<FeedCursor>,
    mine: Option<Mine>,
    /// The games that it watches without a seat.
    watching: Vec<GameId>,
    is_behind: bool,
    /// When its last look ended.
    looked_at: Instant,
    /// None for one that will not wait. Each look at all things replaces them.
    subscriptions: Option<Subscriptions<'a>>,
    held: Option<Held<'a>>,
    ticket: Ticket,
}

impl Feed {
    /// Takes the first look, and gives what is new since `cursor`.
    pub async fn follow(
        &self,
        (caller, spender): (Option<Caller>, Spender),
        interests: Interests,
        cursor: Option<FeedCursor>,
        will_wait: bool,
    ) -> Result<(Follower<'_>, Updates)> {
        let mut follower = Follower {
            feed: self,
            caller,
            spender,
            interests,
            cursor,
            mine: None,
            watching: Vec::new(),
            is_behind: false,
            looked_at: Instant::now(),
            subscriptions: will_wait.then(|| self.hub.subscribe_to_all([])),
            held: None,
            ticket: self.hub.ticket(),
        };
        let updates = Box::pin(follower.look_at_all()).await?;
        Ok((follower, updates))
    }
}

impl<'a> Follower<'a> {
    /// Counts it as a held request from now on.
    pub fn hold(&mut self) -> Result<()> {
        if self.held.is_none() {
            self.held =
                Some(self.feed.presence.hold(self.user_id(), std::mem::take(&mut self.watching))?);
        }
        Ok(())
    }

    /// Whether the server is stopping or has been reset, so that waiting is over for good.
    pub fn must_end(&self) -> bool {
        self.feed.hub.has_released(self.ticket)
    }

    /// Goes on as if its first answer had held every message.
    pub fn skip_the_rest_of(&mut self, first: &Updates) {
        let whole =
            first.chats.iter().map(|news| (Key::of(news.content.game_id), news.content.whole));
        self.cursor.get_or_insert_default().chats.extend(whole);
        self.is_behind = false;
    }

    /// The next news, or an empty answer once `wait` is over.
    pub async fn next(&mut self, wait: Duration) -> Result<Updates> {
        self.hold()?;
        let until = Instant::now() + wait;
        loop {
            let woken = match &mut self.subscriptions {
                Some(subscriptions) if !self.is_behind => {
                    self.feed
                        .authenticator
                        .unless_banned(self.caller, subscriptions.changed(until))
                        .await?
                }
                _ => None,
            };
            // Boxed, so that an idle follower does not keep the room that a look needs.
            let updates = Box::pin(self.look_again(woken)).await?;
            if !updates.is_empty() || Instant::now() >= until || self.must_end() {
                self.feed.authenticator.check_again(self.caller).await?;
                return Ok(updates);
            }
        }
    }

    async fn look_again(&mut self, woken: Option<HashMap<Topic, WakeUp>>) -> Result<Updates> {
        let first_try = match woken.and_then(|woken| self.things_to_look_at(woken)) {
            Some(things) => self.look_at(things).await,
            None => Box::pin(self.look_at_all()).await,
        };
        match first_try {
            // Losing a connection wakes the followers, whose read may then get a dead one.
            Err(Error::Unavailable(_)) => Box::pin(self.look_at_all()).await,
            answer => answer,
        }
    }

    /// None if only a look at all things can tell what has changed.
    fn things_to_look_at(&self, woken: HashMap<Topic, WakeUp>) -> Option<Things> {
        let cursor = self.cursor.as_ref().filter(|cursor| cursor.unmarked.is_none())?;
        let is_followed = |id| {
            let is_mine = || self.mine.as_ref().is_some_and(|mine| mine.has_game(id));
            // The same id can be gone as a challenge.
            let is_gone =
                cursor.gone.contains(&Key::of(id)) && !cursor.games.contains_key(&Key::of(id));
            !is_gone && (self.interests.games.contains(&id) || is_mine())
        };
        let mut things = Things::default();
        for (topic, wake_up) in woken {
            match topic {
                Topic::Game(id) if is_followed(id) => things.games.push((id, Some(wake_up))),
                Topic::Messages(id) => things.chats.push((id, Some(wake_up.shared))),
                Topic::Challenge(id) => things.challenges.push(id),
                Topic::Lobby => things.lobby = self.lobby().zip(Some(wake_up.shared)),
                Topic::ChallengesOf(_) | Topic::BlocksOf(_) => return None,
                Topic::Game(_) | Topic::Inbox(_) | Topic::Sandbox | Topic::Everything => {}
                Topic::Tournament(_) | Topic::Standings(_) | Topic::Directors => {}
                Topic::Review(_) | Topic::Reviewers => {}
            }
        }
        Some(things)
    }

    async fn look_at(&mut self, things: Things) -> Result<Updates> {
        let mut look = self.begin_look(self.cursor.clone().unwrap_or_default());
        look.tell(self.feed.glance(self.caller, look.known, things).await?).await?;
        let Look { cursor, updates, is_behind, .. } = look;
        self.end_look(cursor, updates, is_behind)
    }

    async fn look_at_all(&mut self) -> Result<Updates> {
        let viewer = Check::of_viewer(self.user_id());
        let is_anothers = self.cursor.as_ref().is_some_and(|cursor| cursor.viewer != viewer);
        if is_anothers {
            self.cursor = Some(FeedCursor { viewer, ..FeedCursor::default() });
        }
        self.listen_anew();
        let mut mine = self.find_mine().await?;
        let (things, unmarked) = self.all_things(mine.as_ref());
        self.listen_to(&things);

        let mut look = self.begin_look(FeedCursor { viewer, ..FeedCursor::default() });
        let mut glances = self.feed.glance(self.caller, look.known, things).await?;
        glances.gone.extend_from_slice(&self.interests.malformed);
        let watching = glances.watched();
        let known_sum = look.known.and_then(|known| known.unmarked).filter(|_| mine.is_some());
        look.updates.reset = is_anothers
            || look.is_from_the_future(&glances)
            || mine.as_ref().is_some_and(|mine| mine.has_lost_track)
            || known_sum.is_some_and(|known| known != unmarked.sum(&glances));
        if known_sum.is_some() && !look.updates.reset {
            unmarked.leave_out_of(&mut glances);
            mine.iter_mut().for_each(Mine::keep_marked);
            look.cursor.unmarked = known_sum;
        }
        look.tell(glances).await?;

        let Look { cursor, updates, is_behind, .. } = look;
        let is_behind = is_behind || mine.as_ref().is_some_and(|mine| mine.is_behind);
        (self.mine, self.watching) = (mine, watching);
        self.end_look(cursor, updates, is_behind)
    }

    fn begin_look(&self, cursor: FeedCursor) -> Look<'_> {
        let Self { feed, caller, spender, ref interests, .. } = *self;
        let (known, updates) = (self.cursor.as_ref(), Updates::default());
        Look { feed, caller, spender, interests, known, cursor, updates, is_behind: false }
    }

    fn end_look(
        &mut self,
        mut cursor: FeedCursor,
        mut updates: Updates,
        is_behind: bool,
    ) -> Result<Updates> {
        if let Some(mine) = &mut self.mine {
            for news in &updates.games {
                let game = &news.content.game.summary;
                mine.note(game.id, !game.is_over() || news.mark.version() < game.version);
            }
            mine.write(&mut cursor, &self.interests)?;
        }
        updates.cursor = cursor.to_text()?;
        (self.cursor, self.is_behind, self.looked_at) = (Some(cursor), is_behind, Instant::now());
        Ok(updates)
    }

    /// Drops all subscriptions, with their wake-ups, and listens for new things of its own.
    fn listen_anew(&mut self) {
        let own = self.user_id().filter(|_| self.interests.mine).map(Topic::ChallengesOf);
        if let Some(subscriptions) = &mut self.subscriptions {
            // Even one that follows nothing must hear that the server stops.
            *subscriptions = self.feed.hub.subscribe_to_all([own.unwrap_or(Topic::Everything)]);
        }
    }

    async fn find_mine(&self) -> Result<Option<Mine>> {
        let Some(user_id) = self.user_id().filter(|_| self.interests.mine) else { return Ok(None) };
        let known = self.cursor.as_ref().and_then(|cursor| cursor.joins.as_ref());
        self.feed.waiting.in_turn(self.feed.find_mine(user_id, known)).await.map(Some)
    }

    /// Those that the request names and the follower's own, and which of these have no mark.
    fn all_things(&self, mine: Option<&Mine>) -> (Things, Unmarked) {
        let Interests { games, chats, challenges, .. } = &self.interests;
        let mut things = Things {
            games: games.iter().map(|&id| (id, None)).collect(),
            chats: chats.iter().map(|&id| (id, None)).collect(),
            challenges: challenges.clone(),
            lobby: self.lobby().zip(Some(Arc::default())),
        };
        let mut unmarked = Unmarked::default();
        let Some(mine) = mine else { return (things, unmarked) };
        for (id, is_marked) in mine.games().filter(|(id, _)| !games.contains(id)) {
            things.games.push((id, None));
            unmarked.games.extend((!is_marked).then_some(id));
        }
        let nothing = FeedCursor::default();
        let own = mine.challenges(self.cursor.as_ref().unwrap_or(&nothing));
        for (id, is_marked) in own.filter(|(id, _)| !challenges.contains(id)) {
            things.challenges.push(id);
            unmarked.challenges.extend((!is_marked).then_some(id));
        }
        (things, unmarked)
    }

    /// It must come before they are read, so that no change falls between the two.
    fn listen_to(&self, things: &Things) {
        let Some(subscriptions) = &self.subscriptions else { return };
        let games = things.games.iter().map(|&(id, _)| Topic::Game(id));
        let chats = things.chats.iter().map(|&(id, _)| Topic::Messages(id));
        let challenges = self.interests.challenges.iter().copied().map(Topic::Challenge);
        let lobby = things.lobby.as_ref().map(|_| Topic::Lobby);
        let blocks = self.user_id().filter(|_| !things.chats.is_empty()).map(Topic::BlocksOf);
        subscriptions.add(games.chain(chats).chain(challenges).chain(lobby).chain(blocks));
    }

    fn lobby(&self) -> Option<(Paging, std::time::Instant)> {
        self.interests.lobby.clone().zip(Some(self.looked_at.into_std()))
    }

    fn user_id(&self) -> Option<UserId> {
        self.caller.map(|caller| caller.user_id)
    }
}
