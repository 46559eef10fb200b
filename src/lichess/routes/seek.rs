//! Finding a game against anyone.

use std::sync::Arc;

use serde_json::json;

use super::challenges::closed;
use super::proposal::{Wishes, in_its_words};
use super::reply;
use crate::api::problem::{Problem, Result};
use crate::app::{Challenges, Idempotency};
use crate::lichess::call::Call;
use crate::lichess::errors::no_such_option;
use crate::lichess::shapes::{terms, user};
use crate::lichess::stream::{self, Lines};
use crate::model::{Caller, Challenge, ChallengeId, UserId};

/// A seek on a real-time clock lasts as long as its request.
pub async fn seek(call: Call<Caller, Wishes>) -> Result {
    let (mut challenge, is_new) = find(&call).await?;
    if terms::bank(&challenge.terms).is_none() {
        return reply(json!({"id": challenge.id}));
    } else if challenge.is_open() && !is_new {
        // It is an earlier request's, and would end with that one.
        call.app().challenges.leave_if_open(challenge.id, call.who.user_id).await?;
        challenge = find(&call).await?.0;
    }
    let id = challenge.id;
    let seat =
        HeldSeat { challenges: call.app().challenges.clone(), id, user_id: call.who.user_id };
    stream::answer(call, async move |out: &Lines<Caller, Wishes>| {
        out.send_filler().await?;
        closed(out.call, id).await?;
        drop(seat);
        Ok(())
    })
    .await
}

async fn find(call: &Call<Caller, Wishes>) -> Result<(Challenge, bool)> {
    let (setup, mut proposal) = call.body.0.proposal(None)?;
    if proposal.seat.is_some() {
        return Err(no_such_option("color", "a choice of colour in a seek"));
    }
    proposal.rating_range = rating_range(call).await?;
    let sought = call.app().seeks.seek(call.who, &setup, proposal, &Idempotency::NONE);
    Ok(sought.await.map_err(in_its_words)?)
}

/// Ours reaches equally far both ways, so it is the widest such range within the one asked for.
async fn rating_range(call: &Call<Caller, Wishes>) -> Result<Option<u32>> {
    let Some(asked) = &call.body.0.rating_range else { return Ok(None) };
    let own = user::rating_of(&call.app().users.own(call.who.user_id).await?).points;
    let widest = asked.split_once('-').and_then(|(low, high)| {
        let [low, high] = [low, high].map(|end| end.parse::<u16>().ok().map(i64::from));
        u32::try_from((own - low?).min(high? - own)).ok()
    });
    let unfit = format!("must be like 1200-1800, and hold your own rating of {own}");
    widest.map(Some).ok_or_else(|| Problem::invalid("ratingRange", unfit))
}

/// When it is dropped, its user leaves the challenge if that is still open.
struct HeldSeat {
    challenges: Arc<Challenges>,
    id: ChallengeId,
    user_id: UserId,
}

impl Drop for HeldSeat {
    fn drop(&mut self) {
        let (challenges, id, user_id) = (self.challenges.clone(), self.id, self.user_id);
        // There is none if the server has stopped. The challenge then ends once its user is offline.
        if let Ok(runtime) = tokio::runtime::Handle::try_current() {
            runtime.spawn(async move { challenges.leave_if_open(id, user_id).await });
        }
    }
}
