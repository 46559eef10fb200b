//! Clocks, leaving, scores and the longest game.

use super::*;

fn places(game: &Value) -> Value {
    each(&game["result"]["players"], "place")
}

#[test]
fn a_clock_runs_and_running_out_loses() {
    let server = with_examples();
    let terms = json!({"clock": {"initial_s": 10, "increment_s": 2}, "moves": ["4", "4"]});
    let game = start("connect-four", &server.users::<2>(), terms);
    game.play("3 3");
    server.advance(11);
    assert_eq!(game.seen_by(0)["status"], "active");
    server.advance(5);
    has(&game.seen_by(0)["result"], json!({"termination": "timeout", "winner": 1}));
    verify(&server);
}

#[test]
fn with_leave_the_others_play_on_after_a_resignation_or_a_timeout() {
    let server = with_examples();
    let game = start("liars-dice", &server.users::<4>(), json!({"clock": {"per_move_s": 10}}));
    game.play("1x2");
    has(
        &game.poke(3, "/resign").ok(),
        json!({"status": "active", "turn": 1, "state": {"view": {"dice": [5, 5, 5, 0], "bid": null}}}),
    );
    game.try_move(3, "2x2").refused(403, "not_a_player");
    server.advance(10);
    has(&game.seen_by(0), json!({"turn": 2, "state": {"view": {"dice": [5, 0, 5, 0]}}}));
    assert_eq!(places(&game.poke(0, "/resign").ok()), json!([2, 3, 1, 4]));
    verify(&server);
}

#[test]
fn without_leave_the_game_ends_by_its_scores_with_the_leaver_last() {
    let host = Host::counting("scores: () => [3, 9, 5],");
    let game = start("counting", &host.server.users::<3>(), json!({}));
    game.play("1");
    let ended = game.poke(1, "/resign").ok();
    has(&ended, json!({"status": "finished", "result": {"termination": "resignation"}}));
    assert_eq!(places(&ended), json!([2, 3, 1]));
    verify(&host.server);
}

#[test]
fn a_player_can_leave_even_if_leave_and_scores_fail() {
    for (members, cause) in [
        ("leave() { throw new Error('no way out'); },", "in leave: Error: no way out"),
        ("leave() { for (;;); },", "in leave: it took more than"),
        ("leave(state) { state.sum = NaN; },", "in leave: state.sum is NaN"),
        ("leave() {},", "in toMove: only seats that have left are on turn"),
        ("scores() { throw new Error('too early'); },", "in scores: Error: too early"),
    ] {
        let host = Host::counting(members);
        let (players, clock) = (host.server.users::<3>(), json!({"per_move_s": 10}));
        let [resigned, late] =
            [(); 2].map(|()| start("counting", &players, json!({"clock": clock})));
        resigned.play("1 1 1");
        late.play("1 1 1");
        resigned.poke(0, "/resign").ok();
        host.server.advance(10);
        for (game, termination) in [(resigned, "resignation"), (late, "timeout")] {
            has(&game.seen_by(1)["result"], json!({"termination": termination}));
            assert_eq!(places(&game.seen_by(1))[0], 3, "{members}");
        }
        says(&host.log(), cause);
        verify(&host.server);
    }
}

#[test]
fn a_rated_game_cannot_be_aborted_once_it_has_dealt_a_secret() {
    let server = with_examples();
    let players = server.users::<2>();
    let abort = |name| start(name, &players, json!({"rated": true})).poke(0, "/abort");
    abort("connect-four").ok();
    abort("liars-dice").refused(409, "not_abortable");
}

#[test]
fn scores_rank_by_their_exact_values_and_are_shown_in_halves() {
    let host = Host::counting("scores: () => [1.1, 1.2, -2.4, 1.1],");
    let ended = start("counting", &host.server.users::<4>(), json!({})).play("2 2 2");
    assert_eq!(places(&ended), json!([2, 1, 4, 2]));
    assert_eq!(each(&ended["result"]["players"], "score"), json!([1, 1, -2.5, 1]));
    verify(&host.server);
}

#[test]
fn a_game_that_would_never_end_is_scored_after_2000_moves() {
    let host = Host::counting("toMove: ({ turn }) => [turn],");
    let game = start("counting", &host.server.users::<2>(), json!({}));
    // As if each seat had always added 1.
    host.server.database.query(
        "WITH RECURSIVE plies (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM plies WHERE n < 1998)
        INSERT INTO moves (game_id, seq, ply, played_at, entry)
        SELECT id, n, n, created_at, 'move ' || ((n - 1) % 2) || ' 1' FROM games, plies",
    );
    host.server.database.query("UPDATE games SET version = 1998, ply = 1998");
    has(&game.try_move(0, "1").ok(), json!({"status": "active", "ply": 1_999}));
    has(
        &game.try_move(1, "2").ok(),
        json!({
            "status": "finished", "ply": 2_000, "to_move": [], "state": {"view": {"sum": 2_001}},
            "result": {"termination": "completed", "winner": 1},
        }),
    );
    verify(&host.server);
}
