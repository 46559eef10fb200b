//! A game exported as JSON.

use serde_json::{Value, json};

use super::{game, object, terms, user};
use crate::lichess::variant::{self, Variant};
use crate::model::{Game, Player};
use crate::rules::{Millis, PlayedMove, Seat};

/// What is there only if it is asked for.
pub struct Extras {
    pub moves: bool,
    pub clocks: bool,
    pub last_fen: bool,
    pub pgn: Option<String>,
}

pub fn export(game: &Game, moves: &[PlayedMove], extras: Extras) -> Value {
    let (Game { summary, table }, terms) = (game, game.table.terms());
    let clock = terms::bank(terms).map(|(initial, increment)| {
        json!({"initial": initial, "increment": increment, "totalTime": terms::length_s(terms)})
    });
    let notations: Vec<&str> = moves.iter().map(|one| one.notation.as_str()).collect();
    let centiseconds: Option<Vec<Millis>> =
        moves.iter().map(|one| one.remaining.map(|left| left / 10)).collect();
    let own = json!({
        "id": summary.challenge_id,
        "variant": Variant::of(&terms.setup).key(),
        "perf": terms::perf(terms).0,
        "createdAt": summary.created_at,
        "lastMoveAt": summary.updated_at,
        "status": game::status(table).1,
        "source": game::source(game),
        "players": players(game),
        "initialFen": variant::first_fen(&terms.setup),
        "winner": game::winner(table),
        "clock": clock,
        "daysPerTurn": terms::days_per_turn(terms),
        "moves": extras.moves.then(|| notations.join(" ")),
        "clocks": centiseconds.filter(|_| extras.clocks && clock.is_some()),
        "lastFen": game::fen(table).filter(|_| extras.last_fen),
        "pgn": extras.pgn,
    });
    object([terms::common(terms), own])
}

pub(super) fn players(game: &Game) -> Value {
    json!({"white": player(game, 0), "black": player(game, 1)})
}

fn player(game: &Game, seat: Seat) -> Option<Value> {
    let Player { user, rating, .. } = game.summary.players.get(seat)?;
    let own = json!({
        "user": user::light(user),
        "ratingDiff": game::rating_change(game, seat),
        "aiLevel": user::ai_level(user),
    });
    Some(object([own, user::rating(*rating)]))
}
