//! Users, and the computer players as Lichess's AI.

use serde_json::{Map, Value, json};
use strum::VariantArray;

use super::terms::Speed;
use super::{if_true, object};
use crate::lichess::variant::{CHESS, Variant};
use crate::model::{Rating, Record, User, UserRef, UserStatus};
use crate::rules::Level;

pub const AI_LEVELS: usize = 8;

/// Our levels share Lichess's evenly.
pub fn level_of_ai(ai_level: usize) -> Option<Level> {
    let below = ai_level.checked_sub(1).filter(|&below| below < AI_LEVELS)?;
    Level::VARIANTS.get(below * Level::VARIANTS.len() / AI_LEVELS).copied()
}

/// The highest that leads to this computer player.
pub fn ai_level(user: &UserRef) -> Option<usize> {
    let level = user.id.bot_level()?;
    (1..=AI_LEVELS).rfind(|&ai_level| level_of_ai(ai_level) == Some(level))
}

pub fn id(user: &UserRef) -> String {
    user.name().to_lowercase()
}

fn title(user: &UserRef) -> Option<&'static str> {
    user.badges.bot_account.then_some("BOT")
}

pub fn light(user: &UserRef) -> Value {
    object([json!({"id": id(user), "name": user.name(), "title": title(user)})])
}

pub fn rating(rating: Rating) -> Value {
    json!({"rating": rating.points, "provisional": if_true(rating.is_provisional())})
}

pub fn rating_of(user: &User) -> Rating {
    record(user).map_or(Rating::FIRST, |record| record.rating_at(user.as_of))
}

pub fn games_of(user: &User) -> i64 {
    record(user).map_or(0, |record| record.wins + record.draws + record.losses)
}

fn record(user: &User) -> Option<&Record> {
    user.records.iter().find(|record| record.kind == CHESS)
}

pub fn status(user: &User) -> Value {
    let doing = json!({
        "online": if_true(user.status != UserStatus::Offline),
        "playing": if_true(user.status == UserStatus::Playing),
    });
    object([light(&(&user.account).into()), doing])
}

/// The one chess rating stands for every speed.
pub fn profile(user: &User, games: i64, site: &str) -> Value {
    let (named, rating) = (&UserRef::from(&user.account), rating_of(user));
    let perf = object([json!({
        "games": games,
        "rating": rating.points,
        "rd": rating.deviation,
        "prog": 0,
        "prov": if_true(rating.is_provisional()),
    })]);
    let keys = Speed::VARIANTS.iter().map(|speed| speed.key()).chain([Variant::Chess960.key()]);
    let perfs: Map<String, Value> = keys.map(|key| (key.into(), perf.clone())).collect();
    let in_url: String = form_urlencoded::byte_serialize(named.name().as_bytes()).collect();
    object([json!({
        "id": id(named),
        "username": named.name(),
        "title": title(named),
        "perfs": perfs,
        "createdAt": user.account.created_at,
        "url": format!("{site}/#/players/{in_url}"),
    })])
}
