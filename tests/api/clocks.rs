use crate::harness::*;

fn timed(server: &Server, clock: Value) -> Game {
    server.game(json!({"setup": {"kind": "chess"}, "clock": clock}))
}

#[test]
fn a_bank_runs_down_and_gains_its_increment() {
    let server = Server::start();
    let game = timed(&server, json!({"initial_s": 60, "increment_s": 2}));
    server.advance(10);
    game.play("e4");
    server.advance(0.5);
    assert_eq!(game.play("e5")["clock"]["remaining_ms"], json!([52_000, 61_500]));
    server.advance(51.999);
    game.offer(0, "draw").ok();
    assert_eq!(game.seen_by(0)["status"], "active");
    let now = server.advance(0.001);
    let result = json!({"termination": "timeout", "winner": 1, "finished_at": now});
    has(
        &game.seen_by(0),
        json!({"result": result, "clock": {"remaining_ms": [0, 61_500]}, "offers": []}),
    );
    game.try_move(0, "d4").refused(409, "game_over");
}

#[test]
fn time_per_move_does_not_carry_over() {
    let server = Server::start();
    let game = timed(&server, json!({"per_move_s": 30}));
    server.advance(29);
    let clock = json!({"initial_s": null, "per_move_s": 30, "remaining_ms": [30_000, 30_000]});
    has(&game.play("e4 e5")["clock"], clock);
    server.advance(29);
    game.play("d4");
    server.advance(30);
    has(&game.seen_by(0)["result"], json!({"termination": "timeout", "winner": 0}));
}

#[test]
fn a_player_who_never_moved_times_out_into_an_abort() {
    let server = Server::start();
    let game = timed(&server, json!({"initial_s": 60}));
    game.play("e4");
    server.advance(60);
    has(&game.seen_by(0), json!({"status": "aborted", "result": null}));
}

#[test]
fn an_untimed_game_is_abandoned_after_fourteen_days() {
    let server = Server::start();
    let game = server.game_of("chess");
    let deadline = game.play("e4 e5")["deadline"].clone();
    assert_eq!(deadline, server.advance(14 * 86_400));
    has(&game.seen_by(0)["result"], json!({"termination": "abandonment", "winner": 1}));
}

#[test]
fn a_takeback_gives_each_player_its_own_time_back() {
    let server = Server::start();
    let game = timed(&server, json!({"initial_s": 100, "increment_s": 1}));
    for (seconds, text) in [(10, "e4"), (20, "e5"), (30, "d4"), (40, "d5")] {
        server.advance(seconds);
        game.play(text);
    }
    game.offer(0, "takeback").ok();
    server.advance(5);
    let restored = game.accept(1, "takeback").ok();
    assert_eq!(restored["clock"]["remaining_ms"], json!([91_000, 81_000]));
    assert_eq!(restored["deadline"], server.advance(91));
    assert_eq!(game.seen_by(0)["result"]["termination"], "timeout");
}

#[test]
fn after_a_takeback_to_the_start_the_game_still_times_out() {
    let server = Server::start();
    let game = timed(&server, json!({"initial_s": 100}));
    game.play("e4");
    game.offer(0, "takeback").ok();
    game.accept(1, "takeback").ok();
    server.advance(100);
    assert_eq!(game.seen_by(0)["status"], "aborted");
}

#[test]
fn a_deadline_that_comes_earlier_than_the_last_one_is_kept() {
    let server = Server::start();
    let game = timed(&server, json!({"initial_s": 100, "increment_s": 50}));
    game.play("e4 e5 d4");
    server.advance(149);
    game.play("d5");
    server.advance(1);
    game.play("c4");
    server.advance(51);
    has(&game.seen_by(0)["result"], json!({"termination": "timeout", "winner": 0}));
}

#[test]
fn a_late_move_loses_even_if_no_sweep_has_run() {
    let server = Server::start();
    let game = timed(&server, json!({"initial_s": 60}));
    game.play("e4 e5");
    server.database.query("UPDATE games SET wake_at = NULL");
    server.advance(60);
    assert_eq!(game.seen_by(0)["status"], "active");
    game.try_move(0, "d4").refused(409, "game_over");
    has(&game.seen_by(0)["result"], json!({"termination": "timeout", "plies": 2}));
}

#[test]
fn deadlines_are_enforced_after_a_crash_with_nobody_polling() {
    let server = Server::start();
    let game = timed(&server, json!({"initial_s": 60}));
    game.play("e4 e5");
    let database = server.database.clone();
    drop(server);
    database.query("INSERT INTO settings (name, value) VALUES ('clock_advance_ms', '60000')");
    let _server = Server::on(database.clone(), SANDBOX);
    eventually(|| database.query("SELECT status FROM games") == ["finished"]);
}

#[test]
fn a_waiting_client_hears_of_a_timeout() {
    let server = Server::start();
    let game = timed(&server, json!({"initial_s": 60}));
    game.play("e4 e5");
    let heard = woken(|| game.get(1, "?wait=60&until=my_turn"), || server.advance(60));
    assert_eq!(heard.ok()["result"]["termination"], "timeout");
}

#[test]
fn a_frozen_clock_moves_only_forward_and_when_told() {
    let server = Server::start();
    let time = || server.nobody.get("/healthz").header("parlor-time").parse::<i64>().unwrap();
    let before = time();
    server.advance(1.5);
    assert_eq!(time(), before + 1_500);
    for seconds in [-1.0, 1e300] {
        server.nobody.post("/v1/sandbox/clock", json!({"advance_s": seconds})).invalid("advance_s");
    }
}

#[test]
fn only_a_frozen_clock_says_that_it_is() {
    assert_eq!(Server::start().nobody.get("/healthz").header("parlor-clock"), "frozen");
    let running = Server::on(Database::new().into(), &["--sandbox"]);
    assert!(!running.nobody.get("/healthz").headers.contains_key("parlor-clock"));
}
