//! The feed's cursor: a mark for each thing that is followed, in a text that fits a URL.
//!
//! It is not signed. A forged one only changes what its sender is told of what it may see anyway.

use std::collections::{BTreeMap, BTreeSet};
use std::str::FromStr;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::marks::hash;
use super::{ChatMark, Check, GameMark, Sum};
use crate::model::{Error, Result};

/// Every later release must read this form, or else answer with a reset.
const FORMAT: u8 = 1;
/// As text, this is 4,000 letters.
const MOST_BYTES: usize = 3_000;
const CHECKSUM_BYTES: usize = 4;

/// Stands for an id, in fewer bytes. The id itself comes with the request, or with a join.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Key([u8; 5]);

impl Key {
    pub fn of(id: impl AsRef<str>) -> Self {
        Self(hash(id.as_ref()))
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FeedCursor {
    pub viewer: Check,
    pub games: BTreeMap<Key, GameMark>,
    pub chats: BTreeMap<Key, ChatMark>,
    pub challenges: BTreeMap<Key, Check>,
    pub gone: BTreeSet<Key>,
    pub lobby: Option<Check>,
    pub joins: Option<KnownJoins>,
    /// For the follower's own games and challenges that there was no room for.
    pub unmarked: Option<Sum>,
}

/// Which of its own joins a follower has been told of.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct KnownJoins {
    last: u32,
    /// Those of which there is more to tell, and that have a mark.
    marked: Steps,
    /// Those of games that have none, so that their ends can still be found.
    unmarked: Steps,
}

/// Falling numbers, each as its distance from the one before, which mostly takes one byte.
type Steps = Vec<u32>;

impl KnownJoins {
    pub fn new(last: i64, marked: Vec<i64>, unmarked: Vec<i64>) -> Self {
        let narrow = |number| u32::try_from(number).unwrap_or(u32::MAX);
        let steps = |mut numbers: Vec<i64>| {
            numbers.push(last);
            numbers.sort_unstable();
            numbers.windows(2).rev().map(|pair| narrow(pair[1] - pair[0])).collect()
        };
        Self { last: narrow(last), marked: steps(marked), unmarked: steps(unmarked) }
    }

    pub fn last(&self) -> i64 {
        self.last.into()
    }

    pub fn marked(&self) -> impl Iterator<Item = i64> {
        self.numbers(&self.marked)
    }

    pub fn unmarked(&self) -> impl Iterator<Item = i64> {
        self.numbers(&self.unmarked)
    }

    fn numbers(&self, steps: &Steps) -> impl Iterator<Item = i64> {
        steps.iter().scan(self.last(), |number, &step| {
            *number -= i64::from(step);
            Some(*number)
        })
    }
}

impl FeedCursor {
    pub fn to_text(&self) -> Result<String> {
        let mut bytes = postcard::to_allocvec(&(FORMAT, self)).map_err(Error::internal)?;
        bytes.extend(checksum(&bytes));
        Ok(BASE64.encode(bytes))
    }

    /// By how many bytes it is too long.
    pub fn excess(&self) -> Result<usize> {
        let size = postcard::ser_flavors::Size::default();
        let bytes =
            postcard::serialize_with_flavor(&(FORMAT, self), size).map_err(Error::internal)?;
        Ok((bytes + CHECKSUM_BYTES).saturating_sub(MOST_BYTES))
    }

    fn read(text: &str) -> Option<Self> {
        let bytes = BASE64.decode(text).ok().filter(|bytes| bytes.len() <= MOST_BYTES)?;
        let (content, sum) = bytes.split_last_chunk()?;
        let content = content.strip_prefix(&[FORMAT]).filter(|_| *sum == checksum(content))?;
        postcard::from_bytes(content).ok()
    }
}

fn checksum(bytes: &[u8]) -> [u8; CHECKSUM_BYTES] {
    (xxh3_64(bytes) as u32).to_le_bytes()
}

impl FromStr for FeedCursor {
    type Err = &'static str;

    fn from_str(text: &str) -> std::result::Result<Self, Self::Err> {
        Self::read(text).ok_or("must be the whole cursor of an earlier answer from /v1/updates")
    }
}
