//! The things that one request follows.

use std::collections::HashSet;
use std::str::FromStr;

use crate::model::{ChallengeId, Error, GameId, Paging, Result};

const MOST_IDS: usize = 200;

#[derive(Debug, Clone, Default)]
pub struct Interests {
    pub games: Vec<GameId>,
    pub chats: Vec<GameId>,
    pub challenges: Vec<ChallengeId>,
    /// What was given as an id, but can't be one.
    pub malformed: Vec<String>,
    pub mine: bool,
    /// The page of open public challenges.
    pub lobby: Option<Paging>,
}

impl Interests {
    /// From three lists of comma-separated ids.
    pub fn of_lists(games: &str, chats: &str, challenges: &str) -> Result<Self> {
        let mut interests = Self::default();
        interests.games = interests.read("games", games)?;
        interests.chats = interests.read("chats", chats)?;
        interests.challenges = interests.read("challenges", challenges)?;
        Ok(interests)
    }

    fn read<Id: FromStr>(&mut self, field: &str, list: &str) -> Result<Vec<Id>> {
        let room = MOST_IDS - self.games.len() - self.chats.len() - self.malformed.len();
        let mut seen = HashSet::new();
        let texts = list.split(',').map(str::trim);
        let texts: Vec<&str> =
            texts.filter(|text| !text.is_empty() && seen.insert(*text)).collect();
        if texts.len() > room {
            let message = format!("a request may name {MOST_IDS} ids in all; mine=true needs none");
            return Err(Error::invalid(field, message));
        }
        let parse = |text: &str| text.parse().map_err(|_| self.malformed.push(text.into())).ok();
        Ok(texts.into_iter().filter_map(parse).collect())
    }
}
