//! Following one game, to its end.

use std::collections::HashSet;
use std::sync::Arc;

use serde_json::Value;

use crate::api::problem::Result;
use crate::app::{GameNews, Updates};
use crate::lichess::call::{Call, named_game};
use crate::lichess::shapes::game;
use crate::lichess::stream::{self, Lines, News};
use crate::model::feed::Interests;
use crate::model::{self, Caller, Error, Game, GameId, Message, MessageId};

fn the_game(updates: &Updates) -> Option<&GameNews> {
    updates.games.first().map(|news| &news.content)
}

/// For the first look, which lacks a game that the caller may not see.
fn first_sight(updates: &Updates) -> model::Result<Arc<Game>> {
    the_game(updates).map(|news| news.game.clone()).ok_or(GameId::UNKNOWN)
}

fn messages(updates: &Updates) -> impl Iterator<Item = &Message> {
    updates.chats.iter().flat_map(|news| &news.content.messages)
}

pub async fn for_player(call: Call<Caller>) -> Result {
    let id = named_game(&call).await?;
    stream::answer(call, async move |out: &Lines<Caller>| {
        let opened_at = out.call.now();
        let interests = Interests { games: vec![id], chats: vec![id], ..Interests::default() };
        let (mut news, first) = News::of(out.call, interests).await?;
        let mut latest = first_sight(&first)?;
        latest.summary.viewer(Some(out.call.who)).ok_or(Error::NotAPlayer)?;
        // A bot obeys commands in the chat, so it must not get one again.
        let mut known: HashSet<MessageId> = messages(&first).map(|it| it.id).collect();
        drop(first);
        stream::send(out, vec![game::full(&latest, out.call.now())]).await?;
        while !latest.summary.is_over()
            && let Some(updates) = news.next().await?
        {
            let is_new = |it: &&Message| it.created_at >= opened_at && known.insert(it.id);
            let mut lines: Vec<_> =
                messages(&updates).filter(is_new).map(game::chat_line).collect();
            if let Some(GameNews { game, .. }) = the_game(&updates) {
                lines.push(game::state(&game.table, out.call.now()));
                latest = game.clone();
            }
            drop(updates);
            stream::send(out, lines).await?;
        }
        Ok(())
    })
    .await
}

pub async fn for_anyone(call: Call<Option<Caller>>) -> Result {
    let id = named_game(&call).await?;
    stream::answer(call, async move |out: &Lines<Option<Caller>>| {
        let interests = Interests { games: vec![id], ..Interests::default() };
        let (mut news, first) = News::of(out.call, interests).await?;
        let mut latest = first_sight(&first)?;
        drop(first);
        let position = game::position(&latest.table, out.call.now());
        stream::send(out, vec![game::described(&latest), position]).await?;
        while !latest.summary.is_over()
            && let Some(updates) = news.next().await?
        {
            let Some(news) = the_game(&updates) else { continue };
            let mut lines = Vec::new();
            if !news.moves.is_empty() || news.game.summary.ply != latest.summary.ply {
                lines = positions(out.call, news).await?;
            }
            latest = news.game.clone();
            lines.extend(latest.summary.is_over().then(|| game::described(&latest)));
            drop(updates);
            stream::send(out, lines).await?;
        }
        Ok(())
    })
    .await
}

/// Those after each new move, or the one that a takeback has returned to.
async fn positions(call: &Call<Option<Caller>>, news: &GameNews) -> model::Result<Vec<Value>> {
    let mut lines = Vec::new();
    for earlier in news.moves.iter().filter(|one| one.ply < news.game.summary.ply) {
        let then = call.app().history.game_at(call.who, &news.game, earlier.ply).await?;
        lines.push(game::position(&then.table, earlier.at));
    }
    lines.push(game::position(&news.game.table, call.now()));
    Ok(lines)
}
