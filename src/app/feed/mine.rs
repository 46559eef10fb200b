//! Following one's own games and challenges.
//!
//! Each is reached through a join. The cursor has the number of the last join that was told, and
//! those of the joins that go on. So a game that begins and ends between two requests is found.

use std::collections::HashSet;

use super::Feed;
use super::unmarked::unmark;
use crate::app::inbox::EXTRA_CHALLENGES;
use crate::model::feed::{FeedCursor, Interests, Key, KnownJoins};
use crate::model::{ChallengeId, GameId, Join, Result, UserId};
use crate::store;

/// The most new joins in one answer.
const NEW_AT_ONCE: i64 = 200;
/// No join, with its mark, takes more of a cursor than this.
const MOST_BYTES_OF_A_JOIN: usize = 32;

/// More would leave too little room for marks.
const MOST_UNMARKED_GAMES: usize = 1_000;

/// The joins that a follower has to be told of.
pub(super) struct Mine {
    /// Games, then seats, then invitations, each newest first. The last are the first to lose
    /// their marks.
    joins: Vec<Join>,
    /// The numbers of those with a game that have lost them.
    unmarked: Vec<i64>,
    last: i64,
    /// Those that the cursor has marks for, and those that are newer than it.
    marked: HashSet<i64>,
    /// Whether there are still newer ones.
    pub is_behind: bool,
    /// Whether the cursor names a join that is no longer stored.
    pub has_lost_track: bool,
}

impl Feed {
    pub(super) async fn find_mine(
        &self,
        user_id: UserId,
        known: Option<&KnownJoins>,
    ) -> Result<Mine> {
        let mut db = self.store.read().await?;
        let newest = store::joins::last(&mut db, user_id).await?;
        let told = known.map_or(newest, KnownJoins::last);
        let last = newest.min(told + NEW_AT_ONCE);
        let going_on: Vec<i64> = known.into_iter().flat_map(KnownJoins::marked).collect();
        let marked: HashSet<i64> = going_on.iter().copied().chain(told + 1..=last).collect();
        let unmarked = known.into_iter().flat_map(KnownJoins::unmarked);
        let numbers: Vec<i64> = unmarked.chain(marked.iter().copied()).collect();
        let most_invitations = self.max_games as usize + EXTRA_CHALLENGES;
        let mut joins =
            store::joins::find(&mut db, user_id, (&numbers, last), most_invitations).await?;
        joins.sort_by_key(|join| (join.game_id.is_none(), !join.is_seated));
        let found: HashSet<i64> = joins.iter().map(|join| join.number).collect();
        let has_lost_track = told > newest || going_on.iter().any(|number| !found.contains(number));
        Ok(Mine {
            joins,
            unmarked: Vec::new(),
            last,
            marked,
            is_behind: last < newest,
            has_lost_track,
        })
    }
}

impl Mine {
    /// Each with whether it has, or should have, a mark of its own.
    pub fn games(&self) -> impl Iterator<Item = (GameId, bool)> {
        self.joins.iter().filter_map(|join| Some((join.game_id?, self.is_marked(join))))
    }

    /// Likewise: those that are open, and those whose closing has yet to be told.
    pub fn challenges(&self, cursor: &FeedCursor) -> impl Iterator<Item = (ChallengeId, bool)> {
        let told = cursor.joins.as_ref().map_or(self.last, KnownJoins::last);
        let is_followed = move |join: &&Join| {
            let was_open = cursor.challenges.contains_key(&Key::of(join.challenge_id));
            (join.goes_on && join.game_id.is_none()) || join.number > told || was_open
        };
        self.joins.iter().filter(is_followed).map(|join| (join.challenge_id, self.is_marked(join)))
    }

    fn is_marked(&self, join: &Join) -> bool {
        self.marked.contains(&join.number)
    }

    /// Leaves out the joins that the cursor has only in its sum.
    pub fn keep_marked(&mut self) {
        let unmarked = self.joins.extract_if(.., |join| !self.marked.contains(&join.number));
        self.unmarked = unmarked
            .filter(|join| join.goes_on && join.game_id.is_some())
            .map(|it| it.number)
            .collect();
    }

    /// Notes whether there is more to tell of a game: that it goes on, or further moves.
    pub fn note(&mut self, id: GameId, has_more: bool) {
        if let Some(join) = self.joins.iter_mut().find(|join| join.game_id == Some(id)) {
            join.goes_on = has_more;
        }
    }

    pub fn has_game(&self, id: GameId) -> bool {
        self.joins.iter().any(|join| join.game_id == Some(id))
    }

    /// Forgets the joins of which all has been told, and writes the others into the cursor. Those
    /// that it has no room for go into its sum.
    pub fn write(&mut self, cursor: &mut FeedCursor, named: &Interests) -> Result<()> {
        for ended in self.joins.extract_if(.., |join| !join.goes_on) {
            if let Some(id) = ended.game_id.filter(|id| !named.games.contains(id)) {
                cursor.games.remove(&Key::of(id));
            }
        }
        loop {
            self.unmarked.truncate(MOST_UNMARKED_GAMES);
            let marked = self.joins.iter().map(|join| join.number).collect();
            cursor.joins = Some(KnownJoins::new(self.last, marked, self.unmarked.clone()));
            let excess = cursor.excess()?;
            if excess == 0 || (self.joins.is_empty() && self.unmarked.is_empty()) {
                return Ok(());
            } else if self.joins.is_empty() {
                self.unmarked.truncate(self.unmarked.len().saturating_sub(excess));
            }
            let kept = self.joins.len().saturating_sub(excess.div_ceil(MOST_BYTES_OF_A_JOIN));
            for join in self.joins.drain(kept..).rev() {
                unmark(cursor, join, named);
                self.unmarked.splice(..0, join.game_id.map(|_| join.number));
            }
        }
    }
}
