//! The caller's own account.

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::{ok, reply};
use crate::api::call::{self, Anyone};
use crate::api::problem::Result;
use crate::app::App;
use crate::lichess::call::Call;
use crate::lichess::fields::{NoFields, Text};
use crate::lichess::shapes::{game, user};
use crate::lichess::variant::CHESS;
use crate::limits::{Allowance, surcharge};
use crate::model::Scope::{self, Chat, Play, Read};
use crate::model::{self, Caller, Error, UserRef};

/// Each of Lichess's scopes, and those of ours that it takes. A bot that can't greet does not move.
const SCOPES: [(&str, &[Scope]); 4] = [
    ("challenge:read", &[Read]),
    ("challenge:write", &[Play]),
    ("bot:play", &[Read, Play, Chat]),
    ("board:play", &[Read, Play, Chat]),
];
const MOST_GAMES: usize = 50;

pub async fn test_tokens(call: call::Call<Anyone, NoFields, Text>) -> Result {
    let mut answers = Map::new();
    for token in call.body.0.split(',').map(str::trim).filter(|token| !token.is_empty()) {
        call.spend(Allowance::Reads)?;
        let answer = match describe_token(call.app(), token).await {
            Err(Error::Unauthenticated(_) | Error::Sanctioned(_)) => Value::Null,
            described => described?,
        };
        answers.insert(token.into(), answer);
    }
    reply(answers.into())
}

async fn describe_token(app: &App, token: &str) -> model::Result<Value> {
    let Caller { user_id, scopes, .. } = app.authenticator.authenticate(token).await?;
    let owner = UserRef::from(&app.users.own(user_id).await?.account);
    let granted = SCOPES.iter().filter(|(_, ours)| ours.iter().all(|&it| scopes.contains(it)));
    Ok(json!({
        "userId": user::id(&owner),
        "scopes": granted.map(|&(name, _)| name).collect::<Vec<_>>().join(","),
        "expires": app.authenticator.expiry_of(token),
    }))
}

pub async fn profile(call: Call<Caller>) -> Result {
    let me = call.app().users.own(call.who.user_id).await?;
    reply(user::profile(&me, user::games_of(&me), &call.site()))
}

pub async fn upgrade(call: Call<Caller>) -> Result {
    call.app().accounts.make_bot_account(call.who).await?;
    ok()
}

#[derive(Deserialize)]
pub struct Playing {
    nb: Option<usize>,
}

/// The most urgent come first.
pub async fn playing(call: Call<Caller, Playing>) -> Result {
    let (app, me) = (call.app(), Some(call.who));
    let mut games = app.inboxes.of(call.who.user_id).await?.games;
    games.retain(|game| game.kind == CHESS);
    let deadline = |game: &model::GameSummary| Some(game.turn_of(game.viewer(me)?)?.deadline);
    games.sort_by_key(|game| deadline(game).unwrap_or(i64::MAX));
    let my_turns = games.iter().filter_map(deadline).count();
    games.truncate(call.body.0.nb.unwrap_or(MOST_GAMES).min(MOST_GAMES));
    call.charge(Allowance::Reads, surcharge(games.len()));
    let mut listed = Vec::new();
    for summary in games {
        let game = app.games.watch(me, summary.id).await?;
        listed.extend(summary.viewer(me).map(|seat| game::listed(&game, seat, call.now())));
    }
    reply(json!({"nbMyTurn": my_turns, "nowPlaying": listed}))
}
