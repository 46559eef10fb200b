//! The stream of a user's challenges, and of the starts and ends of its games.

use std::collections::HashMap;

use serde_json::{Value, json};

use super::challenges::{is_direct, shown};
use crate::api::problem::Result;
use crate::app::{GameNews, Updates};
use crate::lichess::call::Call;
use crate::lichess::shapes::game;
use crate::lichess::stream::{self, Lines, News};
use crate::lichess::variant::CHESS;
use crate::model::feed::Interests;
use crate::model::{Caller, ChallengeId, ChallengeStatus, GameId};
use crate::rules::Millis;

pub async fn stream(call: Call<Caller>) -> Result {
    stream::answer(call, async |out: &Lines<Caller>| {
        let interests = Interests { mine: true, ..Interests::default() };
        let (mut news, first) = News::of(out.call, interests).await?;
        let (mut next, mut told) = (Some(first), Told::default());
        out.send_filler().await?;
        while let Some(updates) = next {
            let mut lines = told.games(&updates, out.call.now());
            lines.extend(told.challenges(out.call, updates).await);
            stream::send(out, lines).await?;
            next = news.next().await?;
        }
        Ok(())
    })
    .await
}

/// The feed tells of every move and every new name, and a client would take each for a new thing.
#[derive(Default)]
struct Told {
    /// Whether each has ended.
    games: HashMap<GameId, bool>,
    open_challenges: Vec<ChallengeId>,
}

impl Told {
    fn games(&mut self, updates: &Updates, now: Millis) -> Vec<Value> {
        let games = || updates.games.iter().map(|news| &news.content);
        // The feed may tell of an ended game until it has told all its moves.
        self.games
            .retain(|&id, has_ended| !*has_ended || games().any(|it| it.game.summary.id == id));
        let mut lines = Vec::new();
        for GameNews { game, viewer, .. } in games().filter(|it| it.game.summary.kind == CHESS) {
            let (Some(seat), is_over) = (*viewer, game.summary.is_over()) else { continue };
            let had_ended = self.games.insert(game.summary.id, is_over);
            // Also of one that is over already: a bot keeps room for it until it has looked.
            if had_ended.is_none() {
                lines.push(game::event("gameStart", game, seat, now));
            }
            if is_over && had_ended != Some(true) {
                lines.push(game::event("gameFinish", game, seat, now));
            }
        }
        lines
    }

    async fn challenges(&mut self, call: &Call<Caller>, updates: Updates) -> Vec<Value> {
        let mut lines = Vec::new();
        for challenge in updates.challenges.iter().filter(|it| is_direct(it)) {
            let was_open = self.open_challenges.contains(&challenge.id);
            self.open_challenges.retain(|&id| id != challenge.id);
            self.open_challenges.extend(challenge.is_open().then_some(challenge.id));
            let event_type = match challenge.status {
                ChallengeStatus::Open if !was_open => "challenge",
                ChallengeStatus::Declined => "challengeDeclined",
                ChallengeStatus::Withdrawn | ChallengeStatus::Expired => "challengeCanceled",
                ChallengeStatus::Open | ChallengeStatus::Accepted => continue,
            };
            let shown = shown(call, challenge).await;
            lines.push(json!({"type": event_type, "challenge": shown, "compat": game::compat()}));
        }
        lines
    }
}
