//! Streams, across servers and their failures.

use super::*;

#[test]
fn a_game_starts_and_ends_once_and_no_other_kind_appears() {
    let servers = Server::as_many_as_two(&[]);
    let seats: [Client; 2] = servers[0].users();
    let other = Board::of(Game::between(&seats, json!({})));
    let challenge = seats[0].challenge(json!({"opponents": ["south"]}));
    let south = seats[1].at(servers.last().unwrap());
    let mut events = Stream::events(&south);
    let board = Board::of(Game::between(&seats, chess(json!({"rated": true}))));
    let start = events.find(|event| event["type"] != "challenge").unwrap();
    has(&start, json!({"type": "gameStart", "game": {"id": board.id, "color": "black"}}));
    let playing = south.get("/api/account/playing").ok();
    has(&playing, json!({"nowPlaying": [{"gameId": board.id, "opponent": {"username": "north"}}]}));
    assert_eq!(south.get("/api/challenge").ok(), json!({"in": [], "out": []}));
    error(
        south.poke(&format!("{}/accept", challenge.replace("/v1/challenges", "/api/challenge"))),
        404,
    );
    error(other.poke(0, "move/5"), 404);
    error(south.get(&format!("/game/export/{}", other.id)), 404);
    other.game.play("1 4 2 5 3");

    let mut stream = Stream::get(&south, &format!("/api/board/game/stream/{}", board.id));
    stream.gives(json!({"type": "gameFull"}));
    board.game.play("f3 e5 g4 Qh4");
    has(&stream.last().unwrap(), json!({"moves": "f2f3 e7e5 g2g4 d8h4", "status": "mate"}));
    let end =
        events.gives(json!({"type": "gameFinish", "game": {"id": board.id, "winner": "black"}}));
    assert!(end["game"]["ratingDiff"].as_i64() > Some(0));
    seats[0].poke("/api/challenge/south").ok();
    events.gives(json!({"type": "challenge"}));
    assert_eq!(south.get("/api/games/user/south").text.matches("[White ").count(), 1);
}

#[test]
#[cfg(unix)]
fn a_client_finds_its_games_after_a_restart_and_gets_no_old_chat() {
    let server = Server::start();
    let board = Board::between(&server.users(), BLITZ);
    board.game.seats[0].poke("/api/challenge/south").ok();
    board.play(0, "e2e4");
    board.poke(0, "chat?room=player&text=!name").ok();
    let streams = [Stream::events(&board.game.seats[1]), board.stream(1)];
    server.terminate();
    assert_eq!(streams.map(Iterator::count), [2, 1]);

    let server = server.crash_and_restart(SANDBOX);
    let board = Board::of(board.game.at(&server));
    let mut events = Stream::events(&board.game.seats[1]);
    events.gives(json!({"type": "gameStart", "game": {"gameId": board.id, "isMyTurn": true}}));
    events.gives(json!({"type": "challenge"}));
    let mut stream = board.stream(1);
    stream.gives(json!({"type": "gameFull", "state": {"moves": "e2e4"}}));
    let typo = board.game.post(0, "/messages", json!({"text": "hlelo"})).created();
    stream.gives(json!({"text": "hlelo"}));
    board.game.seats[0]
        .delete(&board.game.url(&format!("/messages/{}", typo["id"].text())))
        .expect(204);
    board.poke(0, "chat?room=player&text=hello").ok();
    stream.gives(json!({"text": "hello"}));
}

#[test]
fn an_idle_stream_has_empty_lines() {
    let server = Server::start();
    let lines = Stream::events(&server.user("north")).0;
    assert_eq!(lines.take(2).map(Result::unwrap).collect::<Vec<_>>(), ["", ""]);
}

#[test]
fn a_spectator_gets_every_position() {
    let server = Server::start();
    let board = Board::between(&server.users(), BLITZ);
    let mut stream = Stream::get(&server.nobody, &format!("/api/stream/game/{}", board.id));
    stream.gives(json!({"id": board.id, "turns": 0, "status": {"id": 20}}));
    stream.gives(json!({"wc": 180, "bc": 180}));
    board.game.play("f3 e5 g4 Qh4");
    for text in ["f2f3", "e7e5", "g2g4", "d8h4"] {
        stream.gives(json!({"lm": text}));
    }
    stream.gives(json!({"turns": 4, "status": {"id": 30, "name": "mate"}}));
    assert_eq!(stream.next(), None);
}

#[test]
#[ignore = "needs PARLOR_TEST_POSTGRES"]
fn streams_outlast_a_database_that_is_away() {
    let database = std::sync::Arc::new(Database::new());
    let cable = Cable::to(&database);
    let server = Server::on(database, &["--database", &cable.url]);
    let board = Board::between(&server.users(), BLITZ);
    let (mut events, mut stream) = (Stream::events(&board.game.seats[1]), board.stream(1));
    events.gives(json!({"type": "gameStart"}));
    stream.gives(json!({"type": "gameFull"}));
    cable.unplug();
    for _ in 0..2 {
        eventually(|| board.poke(0, "draw/no").status == 503);
        assert_eq!(stream.0.next().unwrap().unwrap(), "");
    }
    cable.plug_in();
    eventually(|| board.poke(0, "resign").status == 200);
    has(&stream.last().unwrap(), json!({"status": "resign"}));
    events.gives(json!({"type": "gameFinish"}));
}
