//! A game, as the streams and the list of games in progress show it.

use serde_json::{Value, json};

use super::{color, export, if_true, object, terms, user};
use crate::lichess::variant;
use crate::model::{Game, Message, Player};
use crate::rules::{Millis, Seat, Termination};
use crate::table::{Ending, OfferKind, Table};

/// What Lichess shows on the clocks of a game that has none.
const ENDLESS: Millis = i32::MAX as Millis;

/// Its number and its name.
pub fn status(table: &Table) -> (u8, &'static str) {
    let verdict = match table.ending() {
        None => return (20, "started"),
        Some(Ending::Aborted(_)) => return (25, "aborted"),
        Some(Ending::Finished(verdict)) => verdict,
    };
    match (verdict.termination, verdict.winner()) {
        (Termination::Checkmate, _) => (30, "mate"),
        (Termination::Resignation, Some(_)) => (31, "resign"),
        (Termination::Stalemate, _) => (32, "stalemate"),
        (Termination::Abandonment, Some(_)) => (33, "timeout"),
        (Termination::Timeout, _) => (35, "outoftime"),
        _ => (34, "draw"),
    }
}

pub(super) fn winner(table: &Table) -> Option<&'static str> {
    table.verdict()?.winner().map(color)
}

pub(super) fn source(Game { summary, .. }: &Game) -> &'static str {
    match summary.tournament_id {
        Some(_) => "tournament",
        None if summary.players.iter().any(|player| player.user.is_bot()) => "ai",
        None => "friend",
    }
}

pub(super) fn rating_change(game: &Game, seat: Seat) -> Option<i64> {
    let result = game.summary.result.as_ref()?.seats.get(seat)?;
    Some(result.rating_after? - result.rating_before?)
}

pub(super) fn fen(table: &Table) -> Option<String> {
    variant::fen(&table.state(None))
}

fn last_move(table: &Table) -> Option<String> {
    table.last_move(None).map(|last| last.text)
}

fn time_left(table: &Table, seat: Seat, now: Millis) -> Millis {
    table.terms().clock.map_or(ENDLESS, |_| table.remaining_at(seat, now))
}

/// The first line of a player's stream.
pub fn full(game: &Game, now: Millis) -> Value {
    let (summary, terms) = (&game.summary, game.table.terms());
    let clock = terms::bank(terms).map(|(initial_s, increment_s)| {
        json!({"initial": initial_s * 1000, "increment": increment_s * 1000})
    });
    let own = json!({
        "type": "gameFull",
        "id": summary.challenge_id,
        "clock": clock,
        "daysPerTurn": terms::days_per_turn(terms),
        "perf": {"name": terms::perf(terms).1},
        "createdAt": summary.created_at,
        "white": summary.players.first().map(player),
        "black": summary.players.last().map(player),
        "initialFen": variant::first_fen(&terms.setup).as_deref().unwrap_or("startpos"),
        "tournamentId": summary.tournament_id,
        "state": state(&game.table, now),
    });
    object([own, terms::common(terms)])
}

fn player(Player { user, rating, .. }: &Player) -> Value {
    let strength = match user::ai_level(user) {
        Some(level) => json!({"aiLevel": level}),
        None => user::rating(*rating),
    };
    object([user::light(user), strength])
}

pub fn state(table: &Table, now: Millis) -> Value {
    let increment = terms::bank(table.terms()).map_or(0, |(_, increment_s)| increment_s * 1000);
    let offers =
        |seat, kind| if_true(table.offers().iter().any(|it| (it.by, it.kind) == (seat, kind)));
    object([json!({
        "type": "gameState",
        "moves": table.open_moves().unwrap_or_default().join(" "),
        "wtime": time_left(table, 0, now),
        "btime": time_left(table, 1, now),
        "winc": increment,
        "binc": increment,
        "status": status(table).1,
        "winner": winner(table),
        "wdraw": offers(0, OfferKind::Draw),
        "bdraw": offers(1, OfferKind::Draw),
        "wtakeback": offers(0, OfferKind::Takeback),
        "btakeback": offers(1, OfferKind::Takeback),
    })])
}

pub fn chat_line(message: &Message) -> Value {
    let room = if message.by_player { "player" } else { "spectator" };
    json!({"type": "chatLine", "room": room, "username": message.username, "text": message.text})
}

/// A game as one of its players has it in a list.
pub fn listed(game: &Game, seat: Seat, now: Millis) -> Value {
    let Game { summary, table } = game;
    let own = json!({
        "id": summary.challenge_id,
        "gameId": summary.challenge_id,
        "fullId": summary.challenge_id,
        "color": color(seat),
        "fen": fen(table),
        "lastMove": last_move(table).unwrap_or_default(),
        "source": source(game),
        "status": status(table).1,
        "perf": terms::perf(table.terms()).0,
        "hasMoved": !table.unmoved().contains(seat),
        "isMyTurn": table.to_move().contains(seat),
        "secondsLeft": time_left(table, seat, now) / 1000,
        "opponent": opponent(game, 1 - seat),
        "winner": winner(table),
        "ratingDiff": rating_change(game, seat),
        "tournamentId": summary.tournament_id,
    });
    object([own, terms::common(table.terms())])
}

fn opponent(game: &Game, seat: Seat) -> Option<Value> {
    let Player { user, rating, .. } = game.summary.players.get(seat)?;
    Some(object([json!({
        "id": user::id(user),
        "username": user.name(),
        "rating": rating.points,
        "ratingDiff": rating_change(game, seat),
        "ai": user::ai_level(user),
    })]))
}

/// The same in the event stream.
pub fn event(event_type: &str, game: &Game, seat: Seat, now: Millis) -> Value {
    let more = json!({"status": numbered_status(&game.table), "compat": compat()});
    json!({"type": event_type, "game": object([listed(game, seat, now), more])})
}

/// Which APIs a game can be played through.
pub fn compat() -> Value {
    json!({"bot": true, "board": true})
}

fn numbered_status(table: &Table) -> Value {
    let (id, name) = status(table);
    json!({"id": id, "name": name})
}

/// A game as anyone may see it.
pub fn described(game: &Game) -> Value {
    let Game { summary, table } = game;
    let own = json!({
        "id": summary.challenge_id,
        "fullId": summary.challenge_id,
        "perf": terms::perf(table.terms()).0,
        "initialFen": variant::first_fen(&table.terms().setup),
        "fen": fen(table),
        "player": table.position().to_move().lowest().map(color),
        "turns": summary.ply,
        "source": source(game),
        "status": numbered_status(table),
        "winner": winner(table),
        "createdAt": summary.created_at,
        "lastMove": last_move(table),
        "players": export::players(game),
    });
    object([own, terms::common(table.terms())])
}

/// A line of a spectator's stream. Its clocks are in seconds.
pub fn position(table: &Table, now: Millis) -> Value {
    let [white, black] = [0, 1].map(|seat| time_left(table, seat, now) / 1000);
    object([json!({"fen": fen(table), "lm": last_move(table), "wc": white, "bc": black})])
}
