//! What a game says of how it was called off, and of what became of its offers.

use crate::harness::*;

fn closed(kind: &str, by: usize, outcome: &str) -> Value {
    json!({"type": kind, "by": by, "outcome": outcome})
}

#[test]
fn an_aborted_game_says_who_called_it_off_or_never_came() {
    let server = Server::start();
    let game = server.game_of("chess");
    assert_eq!(game.play("e4")["aborted"], Value::Null);
    assert_eq!(game.poke(1, "/abort").ok()["aborted"], json!({"cause": "player", "seat": 1}));
    assert_eq!(game.get(0, "?ply=0").ok()["aborted"], Value::Null);

    let game = Game::between(&game.seats, json!({"clock": {"per_move_s": 30}}));
    game.play("5");
    server.advance(31);
    let ended = server.nobody.get(&game.url("?after_version=1&wait=60")).ok();
    has(&ended, json!({"status": "aborted", "aborted": {"cause": "timeout", "seat": 1}}));

    let game = Game::between(&game.seats, json!({}));
    game.seats[1].post("/v1/users/me/deletion", json!({"password": PASSWORD})).expect(204);
    has(&game.seen_by(0), json!({"aborted": null, "result": {"termination": "resignation"}}));
}

#[test]
fn an_answered_offer_shows_until_the_next_move_or_offer() {
    let server = Server::start();
    let game = server.game_of("chess");
    let shown = || server.nobody.get(&game.path).ok()["closed_offer"].clone();
    game.offer(0, "draw").ok();
    assert_eq!(shown(), Value::Null);
    game.cancel(1, "draw");
    assert_eq!(shown(), closed("draw", 0, "declined"));
    game.offer(1, "draw").ok();
    assert_eq!(shown(), Value::Null);
    game.cancel(1, "draw");
    assert_eq!(shown(), closed("draw", 1, "withdrawn"));
    assert_eq!(game.play("e4")["closed_offer"], Value::Null);

    game.offer(0, "takeback").ok();
    assert_eq!(game.accept(1, "takeback").ok()["closed_offer"], closed("takeback", 0, "accepted"));
    assert_eq!(shown(), closed("takeback", 0, "accepted"));
    game.play("d4");
    game.offer(1, "draw").ok();
    game.accept(0, "draw").ok();
    assert_eq!(shown(), closed("draw", 1, "accepted"));
}

#[test]
fn a_move_answers_the_offers_that_it_ends() {
    let server = Server::start();
    let game = server.game_of("chess");
    let after = |text| game.play(text)["closed_offer"].clone();
    game.offer(0, "draw").ok();
    assert_eq!(after("e4"), Value::Null);
    assert_eq!(after("e5"), closed("draw", 0, "declined"));
    assert_eq!(after("Nf3"), Value::Null);
    game.offer(0, "takeback").ok();
    assert_eq!(after("Nc6"), closed("takeback", 0, "declined"));
    game.offer(0, "takeback").ok();
    assert_eq!(after("Bb5"), closed("takeback", 0, "withdrawn"));
    game.offer(0, "draw").ok();
    let crossed = game.post(1, "/moves", json!({"move": "a6", "offer_draw": true})).ok();
    assert_eq!(crossed["closed_offer"], closed("draw", 0, "accepted"));
}
