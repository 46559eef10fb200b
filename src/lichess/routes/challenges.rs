//! Making and answering challenges.

use actix_web::HttpResponse;
use serde_json::{Value, json};

use super::proposal::{Wishes, in_its_words};
use super::{ok, reply};
use crate::api::problem::{Problem, Result};
use crate::app::Idempotency;
use crate::lichess::call::{Call, named_challenge};
use crate::lichess::shapes::user::{AI_LEVELS, level_of_ai};
use crate::lichess::shapes::{challenge, game};
use crate::lichess::stream::{self, Lines, News};
use crate::lichess::variant::CHESS;
use crate::limits::{Allowance, surcharge};
use crate::model::feed::Interests;
use crate::model::{self, Caller, Challenge, ChallengeId, ChallengeStatus, Error};
use crate::table::{Act, Command, Terms};

/// Lichess lists and announces only those that name their opponent.
pub fn is_direct(challenge: &Challenge) -> bool {
    challenge.terms.setup.kind() == CHESS && challenge.participants().any(|one| one.invited)
}

/// The ratings in it are not worth a request's failure, or a stream's end.
pub async fn shown<T>(call: &Call<Caller, T>, challenge: &Challenge) -> Value {
    let ids: Vec<_> = challenge.participants().map(|one| one.user.id).collect();
    let users = call.app().users.with_ids(&ids).await.unwrap_or_default();
    challenge::challenge(challenge, &users, call.who.user_id, &call.site())
}

/// The challenge once it is no longer open. None if the server stops before that.
pub async fn closed<T>(
    call: &Call<Caller, T>,
    id: ChallengeId,
) -> model::Result<Option<Challenge>> {
    let interests = Interests { challenges: vec![id], ..Interests::default() };
    let (mut news, first) = News::of(call, interests).await?;
    let mut next = Some(first);
    while let Some(updates) = next {
        if let Some(closed) = updates.challenges.into_iter().find(|it| !it.is_open()) {
            return Ok(Some(closed));
        }
        next = news.next().await?;
    }
    Ok(None)
}

pub async fn list(call: Call<Caller>) -> Result {
    let open = call.app().inboxes.of(call.who.user_id).await?.challenges;
    call.charge(Allowance::Reads, surcharge(open.len()));
    let (mut received, mut sent) = (Vec::new(), Vec::new());
    for challenge in open.iter().filter(|it| is_direct(it)) {
        let side = if challenge.creator_id == call.who.user_id { &mut sent } else { &mut received };
        side.push(shown(&call, challenge).await);
    }
    reply(json!({"in": received, "out": sent}))
}

pub async fn show(call: Call<Caller>) -> Result {
    reply(shown(&call, &named_challenge(&call).await?).await)
}

async fn send_to(call: &Call<Caller, Wishes>, opponent: String) -> Result<Challenge> {
    let (setup, proposal) = call.body.0.proposal(Some(opponent))?;
    let created = call.app().challenges.create(call.who, &setup, proposal, &Idempotency::NONE);
    Ok(created.await.map_err(in_its_words)?)
}

pub async fn create(call: Call<Caller, Wishes>) -> Result {
    let challenge = send_to(&call, call.path("username").into()).await?;
    let answer = shown(&call, &challenge).await;
    if !call.body.0.keep_alive_stream.0 {
        return reply(answer);
    }
    stream::answer(call, async move |out: &Lines<Caller, Wishes>| {
        stream::send(out, vec![answer]).await?;
        let done = closed(out.call, challenge.id).await?;
        let line = done.map(|done| json!({"done": challenge::status(&done)}));
        stream::send(out, line.into_iter().collect()).await
    })
    .await
}

pub async fn against_ai(call: Call<Caller, Wishes>) -> Result {
    let level = call.body.0.level.and_then(level_of_ai);
    let level =
        level.ok_or_else(|| Problem::invalid("level", format!("must be 1 to {AI_LEVELS}")))?;
    let id = send_to(&call, level.to_string()).await?.game_id.ok_or(Error::Internal)?;
    let game = call.app().games.watch(Some(call.who), id).await?;
    Ok(HttpResponse::Created().json(game::described(&game)))
}

pub async fn accept(call: Call<Caller>) -> Result {
    let challenge = named_challenge(&call).await?;
    // After an `ok`, a bot keeps room for a game, which would not start a second time.
    challenge.check_open()?;
    call.app().challenges.accept_with(call.who, challenge.id, Terms::grant_free_first_move).await?;
    ok()
}

pub async fn decline(call: Call<Caller>) -> Result {
    call.app().challenges.decline(call.who, named_challenge(&call).await?.id).await?;
    ok()
}

/// If the opponent was quicker, it aborts the game.
pub async fn cancel(call: Call<Caller>) -> Result {
    let (app, id) = (call.app(), named_challenge(&call).await?.id);
    match app.challenges.withdraw(call.who, id).await {
        Err(Error::ChallengeClosed(ChallengeStatus::Accepted)) => {
            let (game_id, _) = app.challenges.game_of(id).await?;
            app.play.command(call.who, game_id, Command::new(Act::Abort, None)).await?;
        }
        withdrawn => withdrawn?,
    }
    ok()
}
