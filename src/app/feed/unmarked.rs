//! A follower can have more games and challenges of its own than a cursor has room for. The cursor
//! then holds one sum of the others' marks, and when that differs the answer is a reset.

use std::collections::HashSet;

use super::glances::Glances;
use crate::model::feed::{Check, FeedCursor, Interests, Key, Sum};
use crate::model::{ChallengeId, GameId, Join};

/// The follower's own things that its cursor knows only by their sum, if it has one.
#[derive(Default)]
pub(super) struct Unmarked {
    pub games: HashSet<GameId>,
    pub challenges: HashSet<ChallengeId>,
}

impl Unmarked {
    pub fn sum(&self, glances: &Glances) -> Sum {
        let mut sum = Sum::default();
        for glance in glances.games.iter().filter(|glance| self.games.contains(&glance.id)) {
            sum.add_game(glance.mark);
        }
        for challenge in glances.challenges.iter().filter(|one| self.challenges.contains(&one.id)) {
            sum.add_challenge(Check::of_challenge(challenge));
        }
        sum
    }

    pub fn leave_out_of(&self, glances: &mut Glances) {
        glances.games.retain(|glance| !self.games.contains(&glance.id));
        glances.challenges.retain(|challenge| !self.challenges.contains(&challenge.id));
    }
}

/// Moves a join's marks into the sum, unless the request names the thing by its id.
pub(super) fn unmark(
    cursor: &mut FeedCursor,
    Join { challenge_id, game_id, .. }: Join,
    named: &Interests,
) {
    let sum = cursor.unmarked.get_or_insert_default();
    if let Some(id) = game_id.filter(|id| !named.games.contains(id))
        && let Some(mark) = cursor.games.remove(&Key::of(id))
    {
        sum.add_game(mark);
    }
    if !named.challenges.contains(&challenge_id)
        && let Some(mark) = cursor.challenges.remove(&Key::of(challenge_id))
    {
        sum.add_challenge(mark);
    }
}
