//! A log of more than 500 entries takes a way of its own, on which all must work as usual.

use crate::harness::*;

const RAISES: usize = 520;

#[test]
fn a_hand_of_520_raises_is_played_listed_looked_back_on_and_timed_out() {
    let server = Server::start();
    let game = server.game(json!({"setup": {"kind": "holdem", "stacks": [10_000, 10_000]}}));
    let raises: Vec<String> = (2..RAISES + 2).map(|n| format!("raise-to {}", n * 10)).collect();
    let last = game.play(&raises.join(","));
    has(&last, json!({"ply": RAISES, "status": "active"}));
    let turn = last["turn"].as_u64().unwrap() as usize;
    game.try_move(1 - turn, "call").refused(409, "not_your_turn");
    server
        .user("east")
        .post(&game.url("/moves"), json!({"move": "call"}))
        .refused(403, "not_a_player");

    assert_eq!(each(&game.seats[0].all_by(&game.url("/moves"), 100), "move"), json!(raises));
    assert_eq!(game.get(0, "?ply=510").ok()["last_move"]["move"], raises[509]);
    server.advance(30 * 24 * 3_600);
    assert_eq!(game.seen_by(0)["status"], "finished");
}

#[test]
fn lists_read_no_log() {
    let server = Server::start();
    let game = server.game_of("chess");
    game.play("e4 e5");
    let lists = || ["/v1/games", "/v1/users/me/inbox"].map(|path| game.seats[0].get(path).ok());
    let before = lists();
    assert!(before.iter().all(|list| list.to_string().contains(&game.id)));
    server.database.query("DELETE FROM moves RETURNING entry");
    assert_eq!(lists(), before);
}
