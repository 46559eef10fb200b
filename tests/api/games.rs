use crate::harness::*;

#[test]
fn a_game_has_the_documented_fields() {
    let server = Server::start();
    let game = server.game(json!({"setup": {"kind": "chess"}, "clock": {"initial_s": 600}}));
    let (start, played) = (server.advance(0), server.advance(3));
    game.play("e4");
    let seen = game.seen_by(1);
    has(
        &seen,
        json!({
            "id": game.id, "kind": "chess", "setup": {"kind": "chess", "fen": null}, "rematch_id": null,
            "status": "active", "version": 1, "ply": 1,
            "players": [
                {"seat": 0, "role": "white", "username": "north", "bot": false, "rating": 1500, "takebacks_left": 4},
                {"seat": 1, "role": "black", "username": "south", "bot": false, "rating": 1500, "takebacks_left": 4},
            ],
            "you": 1, "turn": 1, "actions": ["resign", "abort", "offer_draw"],
            "state": {
                "kind": "chess", "check": false, "draw_claim": null,
                "fen": "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1",
            },
            "last_move": {
                "ply": 1, "version": 1, "deal": null, "seat": 0, "move": "e2e4", "notation": "e4",
                "played_at": played,
            },
            "clock": {"initial_s": 600, "increment_s": 0, "per_move_s": null, "remaining_ms": [597_000, 600_000]},
            "offers": [], "result": null, "rated": false, "visibility": "public",
            "created_at": start, "updated_at": played,
        }),
    );
    assert_eq!(seen["legal_moves"].as_array().unwrap().len(), 20);
    assert_eq!(game.seen_by(0)["legal_moves"], json!([]));
    has(
        &server.nobody.get(&game.path).ok(),
        json!({"you": null, "legal_moves": [], "actions": []}),
    );
    assert_eq!(seen["deadline"], server.advance(600));
}

#[test]
fn the_move_that_ends_a_game_succeeds_and_carries_the_result() {
    let server = Server::start();
    let game = server.game_of("chess");
    server.nobody.get(&format!("/v1/results/{}", game.id)).refused(404, "not_found");
    let ended = game.play("f3 e5 g4 Qh4");
    has(
        &ended,
        json!({
            "status": "finished", "turn": null, "deadline": null, "last_move": {"notation": "Qh4#"},
            "result": {
                "game_id": game.id, "kind": "chess", "termination": "checkmate", "winner": 1, "plies": 4,
                "deals": null,
                "players": [
                    {"seat": 0, "username": "north", "outcome": "loss", "score": 0, "points": 1, "rating_after": null},
                    {"seat": 1, "username": "south", "outcome": "win", "score": 1, "points": 100},
                ],
            },
        }),
    );
    assert_eq!(game.seen_by(1), ended);
    assert_eq!(server.nobody.get(&format!("/v1/results/{}", game.id)).ok(), ended["result"]);
}

#[test]
fn refusals_come_in_the_documented_order_and_change_nothing() {
    let server = Server::start();
    let game = server.game_of("chess");
    let east = server.user("east");
    game.play("e4 e5 Qh5");
    let hopeless = json!({"move": "??", "version": 0});
    east.post(&game.url("/moves"), hopeless.clone()).refused(403, "not_a_player");
    game.post(0, "/moves", hopeless.clone()).refused(409, "stale_version");
    game.try_move(0, "??").refused(409, "not_your_turn");
    game.try_move(1, "??").refused(422, "malformed_move");
    assert!(game.try_move(1, "f6").refused(422, "illegal_move").contains("check"));
    assert_eq!(game.seen_by(0)["version"], 3);
    game.poke(0, "/resign").ok();
    east.post(&game.url("/moves"), hopeless.clone()).refused(403, "not_a_player");
    game.post(0, "/moves", hopeless).refused(409, "game_over");
}

#[test]
fn a_version_is_any_int64_from_zero() {
    let server = Server::start();
    let game = server.game_of("chess");
    game.play("e4 e5");
    game.offer(1, "draw").ok();
    for (route, mut body) in [
        ("/moves", json!({"move": "d4"})),
        ("/offers", json!({"type": "takeback"})),
        ("/offers/draw/accept", json!({})),
    ] {
        for (version, status, code) in
            [(i64::MAX, 409, "stale_version"), (-1, 422, "invalid_request")]
        {
            body["version"] = version.into();
            game.post(0, route, body.clone()).refused(status, code);
        }
    }
}

#[test]
fn a_retry_with_its_version_is_played_once() {
    let server = Server::start();
    let game = server.game_of("chess");
    let send = |seat, text: &str, version: u32| {
        game.post(seat, "/moves", json!({"move": text, "version": version}))
    };
    send(0, "f3", 1).refused(409, "stale_version");
    let first = send(0, "f3", 0).ok();
    assert_eq!(send(0, "f2f3", 0).ok(), first);
    send(0, "f4", 0).refused(409, "stale_version");
    send(1, "f3", 0).refused(409, "stale_version");
    game.offer(0, "draw").ok();
    send(1, "e5", 1).ok();
    assert_eq!(send(0, "f3", 0).ok()["ply"], 2);
    game.play("g4");
    let ended = send(1, "Qh4", 4).ok();
    assert_eq!(send(1, "qh4#", 4).ok(), ended);
    assert_eq!(game.moves(), json!(["f2f3", "e7e5", "g2g4", "d8h4"]));
}

#[test]
fn a_player_can_abort_only_before_its_own_first_move() {
    let server = Server::start();
    let game = server.game_of("tictactoe");
    game.play("5");
    game.poke(0, "/abort").refused(409, "not_abortable");
    has(&game.poke(1, "/abort").ok(), json!({"status": "aborted", "result": null, "turn": null}));
    assert_eq!(server.nobody.all("/v1/results"), json!([]));
    has(&server.nobody.get("/v1/users/north").ok(), json!({"points": 0, "records": []}));

    let casual = Game::between(&game.seats, json!({"abortable": true}));
    casual.play("1 2 3");
    assert_eq!(casual.poke(0, "/abort").ok()["status"], "aborted");
}

#[test]
fn a_player_can_resign_out_of_turn() {
    let server = Server::start();
    let game = server.game_of("tictactoe");
    has(
        &game.poke(1, "/resign").ok()["result"],
        json!({"termination": "resignation", "winner": 0}),
    );
    game.poke(0, "/resign").refused(409, "game_over");
}

#[test]
fn a_game_can_be_seen_as_it_stood_after_any_move() {
    let server = Server::start();
    let game = server.game_of("tictactoe");
    let ended = game.play("1 4 2 5 3");
    has(&game.get(0, "?ply=0").ok(), json!({"state": {"board": "---------"}, "last_move": null}));
    has(
        &game.get(0, "?ply=3").ok(),
        json!({
            "ply": 3, "turn": 1, "status": "active", "result": null, "actions": [],
            "state": {"board": "XX-O-----", "winning_line": null}, "last_move": {"move": "2"},
        }),
    );
    assert_eq!(game.get(0, "?ply=5").ok(), ended);
    game.get(0, "?ply=6").invalid("ply");
    assert_ne!(game.get(0, "?ply=3").tag(), game.get(0, "").tag());
}

#[test]
fn a_final_position_as_the_setup_ends_the_game_at_once_and_scores_nothing() {
    let server = Server::start();
    let game =
        server.game(json!({"setup": {"kind": "chess", "fen": "R3k3/8/4K3/8/8/8/8/8 b - -"}}));
    let result = json!({"termination": "checkmate", "players": [{"points": 0}, {"points": 0}]});
    has(&game.seen_by(0), json!({"status": "finished", "result": result}));
    assert_eq!(server.nobody.get("/v1/users/north").ok()["status"], "idle");
}

#[test]
fn boards_are_drawn_from_the_callers_side() {
    let server = Server::start();
    let chess = server.game_of("chess");
    chess.play("e4");
    let reply = chess.get(1, "/board.txt");
    assert_eq!(reply.header("content-type"), "text/plain; charset=utf-8");
    assert_eq!(
        reply.text,
        "\
seat 0, white: north
seat 1, black: south (you)

1  R N B K Q B N R
2  P P P . P P P P
3  . . . . . . . .
4  . . . P . . . .
5  . . . . . . . .
6  . . . . . . . .
7  p p p p p p p p
8  r n b k q b n r
   h g f e d c b a

Last move: e4 by north.
Your move.
"
    );
    let reversi = Game::between(&chess.seats, json!({"setup": {"kind": "reversi"}}));
    assert!(reversi.get(0, "/board.txt").text.contains("3  . . . * . . . .\n4  . . * O X . . .\n"));
    let tictactoe = Game::between(&chess.seats, json!({}));
    tictactoe.play("1 4 2 5 3");
    let drawn = server.nobody.get(&tictactoe.url("/board.txt")).text;
    assert!(drawn.contains(" O | O | 6\n") && drawn.contains("north wins"), "{drawn}");
}

#[test]
fn moves_are_judged_by_the_log_and_a_damaged_one_fails_only_its_own_game() {
    let server = Server::start();
    let game = server.game_of("tictactoe");
    let other = Game::between(&game.seats, json!({}));
    game.play("1");
    server.database.query("UPDATE moves SET entry = 'move 0 9' WHERE seq = 1");
    game.try_move(1, "9").refused(422, "illegal_move");
    server.database.query("UPDATE moves SET entry = 'nonsense' WHERE seq = 1");
    let replies = at_once([(&game, 1), (&other, 0)], |(game, seat)| game.try_move(seat, "5"));
    replies[0].refused(500, "internal");
    replies[1].ok();
}
