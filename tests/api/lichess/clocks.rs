//! The free first move.

use super::*;

fn minute() -> Value {
    json!({"clock": {"initial_s": 60, "increment_s": 0}})
}

#[test]
fn each_first_move_has_thirty_seconds_before_the_clock_runs() {
    let server = Server::start();
    let board = Board::between(&server.users(), "clock.limit=60&clock.increment=1");
    server.advance(29);
    board.stream(0).gives(json!({"state": {"wtime": 60_000, "btime": 60_000}}));
    board.play(0, "e2e4");
    server.advance(34);
    board.stream(0).gives(json!({"state": {"wtime": 61_000, "btime": 56_000}}));
    board.play(1, "e7e5");
    server.advance(10);
    board.play(0, "g1f3");
    let server = server.crash_and_restart(SANDBOX);
    let expected = json!({"free_first_move_s": 30, "clock": {"remaining_ms": [52_000, 57_000]}});
    has(&board.game.at(&server).seen_by(0), expected);
    tool(&["verify", "--database", &server.database.url]).unwrap();
}

#[test]
fn a_first_move_that_never_comes_ends_the_game_after_the_free_time_and_the_clock() {
    let server = Server::start();
    let board = Board::between(&server.users(), "clock.limit=15&clock.increment=0");
    let mut stream = board.stream(1);
    stream.gives(json!({"speed": "ultraBullet"}));
    server.advance(44.9);
    assert_eq!(board.game.seen_by(0)["status"], "active");
    server.advance(0.1);
    stream.gives(json!({"status": "aborted"}));
    assert_eq!(stream.next(), None);
}

#[test]
fn such_a_game_can_be_aborted_until_both_have_moved() {
    let server = Server::start();
    let seats = server.users();
    for (moves, status) in [("e4", 200), ("e4 e5", 400)] {
        let board = Board::between(&seats, &format!("{BLITZ}&rated=true"));
        board.game.play(moves);
        assert_eq!(board.poke(0, "abort").status, status);
    }
}

#[test]
fn only_chess_with_a_bot_account_or_through_these_routes_has_it() {
    let server = Server::start();
    let ([north, south], robot) = (server.users(), bot(&server, "robot"));
    let free = |game: &Game| game.seen_by(0)["free_first_move_s"].clone();
    let [people, mixed] = [south.clone(), robot].map(|other| [north.clone(), other]);
    assert_eq!(free(&Game::between(&people, chess(minute()))), 0);
    assert_eq!(free(&Game::between(&mixed, chess(minute()))), 30);
    assert_eq!(free(&Game::between(&mixed, minute())), 0);

    let started = |path: &str| Game::of(&north.get(path).ok(), &people);
    let path = north.challenge(chess(minute()));
    south.poke(&format!("{}/accept", path.replace("/v1/challenges", "/api/challenge"))).ok();
    assert_eq!(free(&started(&path)), 30);

    let path = north.challenge(chess(minute()));
    assert_eq!(form(&south, "/api/board/seek", "time=1&increment=0").status, 200);
    assert_eq!(free(&started(&path)), 30);

    let id = form(&north, "/api/challenge/south", BLITZ).ok()["id"].text();
    south.accept(&format!("/v1/challenges/{id}")).ok();
    assert_eq!(free(&started(&format!("/v1/challenges/{id}"))), 30);
}

#[test]
fn a_swiss_reaches_the_event_stream_and_nobody_forfeits_within_the_free_time() {
    let server = Server::start();
    let bots = [bot(&server, "north"), bot(&server, "south")];
    let mut events = Stream::events(&bots[0]);
    let mut terms = chess(minute());
    (terms["format"], terms["rounds"], terms["no_show_s"]) = (json!("swiss"), json!(1), json!(5));
    let cup = Tournament::running(&server.user("east"), &bots, terms);
    let board = Board::of(cup.game(&cup.round(1)[0]));
    events.gives(json!({"type": "gameStart", "game": {"id": board.id, "tournamentId": cup.id}}));
    server.advance(29.9);
    board.play(0, "e2e4");
    assert!(error(board.poke(1, "abort"), 400).contains("tournament"));
    server.advance(30);
    events.gives(json!({"type": "gameFinish", "game": {"id": board.id}}));
}
