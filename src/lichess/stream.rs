//! Streams of JSON, a value to a line, and the news that they are made from.

use std::time::Duration;

use serde_json::Value;

use super::call::Call;
use super::fields::{Fields, NoFields};
use crate::api::call::Identity;
use crate::api::events::{self, Events, Format, Sent};
use crate::api::problem;
use crate::app::{Feed, Follower, Updates};
use crate::limits::{Allowance, Spender, surcharge};
use crate::model::feed::Interests;
use crate::model::{Caller, Error, Result};

pub const NDJSON: &str = "application/x-ndjson";
/// Clients give up after 15 silent seconds, and do their own chores on each empty line.
const FORMAT: Format =
    Format { content_type: NDJSON, filler: "\n", filler_every: Duration::from_secs(7) };
const LOOK_EVERY: Duration = Duration::from_secs(60);
const RETRY_EVERY: Duration = Duration::from_secs(1);

pub type Lines<'a, Who, T = NoFields> = Events<'a, Who, NoFields, Fields<T>>;

pub async fn answer<Who: Identity + 'static, T: 'static>(
    call: Call<Who, T>,
    source: impl AsyncFnOnce(&Lines<Who, T>) -> Sent + 'static,
) -> problem::Result {
    events::stream(call, &FORMAT, source).await
}

pub fn as_lines(values: impl IntoIterator<Item = Value>) -> String {
    values.into_iter().map(|value| format!("{value}\n")).collect()
}

pub async fn send<Who: Identity, T>(out: &Lines<'_, Who, T>, values: Vec<Value>) -> Sent {
    if values.is_empty() {
        return Ok(());
    }
    let surcharge = surcharge(values.len());
    out.send(as_lines(values).into(), surcharge).await
}

/// Follows the feed, and waits out a database that is away: a bot whose game's stream ends takes
/// the game for over.
pub struct News<'a> {
    feed: &'a Feed,
    who: (Option<Caller>, Spender),
    interests: Interests,
    follower: Follower<'a>,
    cursor: String,
}

impl<'a> News<'a> {
    /// Gives the things as they are now, too.
    pub async fn of<Who: Identity, T>(
        call: &'a Call<Who, T>,
        interests: Interests,
    ) -> Result<(Self, Updates)> {
        let (feed, who) = (&*call.app().feed, (call.who.user(), call.spender()));
        let (mut follower, first) = feed.follow(who, interests.clone(), None, true).await?;
        call.charge(Allowance::Reads, first.surcharge());
        follower.hold()?;
        // A bot would start its games here, and once more when it has found the next server.
        if follower.must_end() {
            return Err(Error::Unavailable("the server is stopping"));
        }
        Ok((Self { feed, who, interests, follower, cursor: first.cursor.clone() }, first))
    }

    /// None once the server stops.
    pub async fn next(&mut self) -> Result<Option<Updates>> {
        if self.follower.must_end() {
            return Ok(None);
        }
        let mut updates = self.follower.next(LOOK_EVERY).await;
        while matches!(updates, Err(Error::Unavailable(_))) && !self.follower.must_end() {
            tokio::time::sleep(RETRY_EVERY).await;
            updates = Box::pin(self.resume()).await;
        }
        let updates = updates?;
        self.cursor.clone_from(&updates.cursor);
        Ok(Some(updates))
    }

    async fn resume(&mut self) -> Result<Updates> {
        let cursor = self.cursor.parse().map_err(Error::internal)?;
        let resumed = self.feed.follow(self.who, self.interests.clone(), Some(cursor), true);
        let (follower, updates) = resumed.await?;
        self.follower = follower;
        self.follower.hold()?;
        Ok(updates)
    }
}
