//! A challenge's `script`.

use super::against_bots;
use crate::harness::*;

/// Plays a move, and gives the game once the bots have answered.
fn exchange(game: &Game, text: &str) -> Value {
    game.post(0, "/moves?wait=60", json!({"move": text})).ok()
}

#[test]
fn a_bot_follows_it_after_the_staged_moves_and_then_thinks_for_itself() {
    let server = Server::start();
    let terms =
        json!({"setup": {"kind": "chess"}, "moves": ["e4", "h5"], "script": ["Rh6", "Ra6"]});
    let game = against_bots(&server.guest("north"), 1, terms);
    exchange(&game, "d4");
    exchange(&game, "a3");
    assert_eq!(game.moves(), json!(["e2e4", "h7h5", "d2d4", "h8h6", "a2a3", "h6a6"]));
    has(&exchange(&game, "b3"), json!({"status": "active", "ply": 8}));
}

#[test]
fn a_move_that_is_taken_back_is_played_again() {
    let server = Server::start();
    let terms = json!({"setup": {"kind": "chess"}, "script": ["a6", "h6"]});
    let game = against_bots(&server.guest("north"), 1, terms);
    exchange(&game, "e4");
    game.offer(0, "takeback").ok();
    eventually(|| game.seen_by(0)["ply"] == 0);
    exchange(&game, "d4");
    exchange(&game, "c4");
    assert_eq!(game.moves(), json!(["d2d4", "a7a6", "c2c4", "h7h6"]));
}

#[test]
fn it_runs_on_through_deals_and_restarts() {
    let server = Server::start();
    let script = ["fold", "raise-to 21", "fold", "raise-to 23", "fold", "raise-to 27"];
    let terms = json!({"setup": {"kind": "holdem"}, "script": script});
    let mut game = against_bots(&server.guest("north"), 1, terms);
    let mut server = server;
    for _ in 0..3 {
        exchange(&game, "raise-to 30");
        game.try_move(0, "fold").ok();
        server = server.crash_and_restart(SANDBOX);
        game = game.at(&server);
    }
    let moves = game.seats[0].all(&game.url("/moves"));
    let by_the_bot = moves.as_array().unwrap().iter().filter(|it| it["seat"] == 1);
    assert_eq!(by_the_bot.map(|it| it["move"].text()).collect::<Vec<_>>(), script);
}

#[test]
fn a_bad_move_aborts_the_game_and_the_log_says_why() {
    let log = tempfile::NamedTempFile::new().unwrap();
    let mut command = parlor();
    command.stderr(log.reopen().unwrap());
    let server = Server::launch(command, Database::new().into(), SANDBOX);
    let game = against_bots(&server.guest("north"), 1, json!({"script": ["1", "5"]}));
    exchange(&game, "5");
    let rule = game.try_move(0, "5").refused(422, "illegal_move");
    let aborted = json!({"cause": "script", "seat": 1});
    has(&exchange(&game, "9"), json!({"status": "aborted", "ply": 3, "aborted": aborted}));
    let log = std::fs::read_to_string(log.path()).unwrap();
    let why = format!("game={} index=1 move=\"5\" rule={rule:?}", game.id);
    assert!(log.contains(&why), "{log}");
    tool(&["verify", "--database", &server.database.url]).unwrap();
}

#[test]
fn it_needs_a_bot_and_has_a_bound() {
    let server = Server::start();
    let north = server.guest("north");
    north.try_challenge(json!({"script": ["1"]})).invalid("script");
    let long = json!({"opponents": ["bot:1"], "script": vec!["1"; 1_001]});
    north.try_challenge(long).invalid("script");
}
