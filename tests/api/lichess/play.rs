//! Moves and offers.

use super::*;

#[test]
fn a_move_that_is_sent_again_is_answered_and_not_played() {
    let server = Server::start();
    let board = Board::between(&server.users(), BLITZ);
    at_once(0..4, |_| board.play(0, "f2f3"));
    board.play(1, "e7e5");
    board.play(0, "f2f3");
    assert_eq!(board.game.moves(), json!(["f2f3", "e7e5"]));
    board.play(0, "g2g4");
    assert!(error(board.poke(0, "move/f2f3"), 400).contains("not your turn"));
    board.play(1, "d8h4");
    board.play(1, "d8h4");
    error(board.poke(0, "move/a2a3"), 400);
    assert_eq!(board.game.seen_by(0)["ply"], 4);
}

#[test]
fn a_move_may_come_again_later_in_the_game_and_castling_has_both_spellings() {
    let server = Server::start();
    let board = Board::between(&server.users(), "fen=r3k2r/8/8/8/8/8/8/RN2K2R w KQkq -");
    let moves = ["b1c3", "a8b8", "c3b1", "b8a8", "b1c3", "e8h8"];
    moves.iter().enumerate().for_each(|(ply, text)| board.play(ply % 2, text));
    board.play(1, "e8h8");
    let state = json!({"moves": "b1c3 a8b8 c3b1 b8a8 b1c3 e8g8"});
    let variant = json!({"key": "fromPosition", "name": "From Position"});
    let first = "r3k2r/8/8/8/8/8/8/RN2K2R w KQkq - 0 1";
    board.stream(0).gives(json!({"variant": variant, "initialFen": first, "state": state}));
}

#[test]
fn a_draw_offer_comes_with_a_move_and_one_that_is_too_early_does_not_cost_the_move() {
    let server = Server::start();
    let board = Board::between(&server.users(), &format!("{BLITZ}&rated=true"));
    board.play(0, "e2e4?offeringDraw=true");
    has(&board.game.seen_by(1), json!({"ply": 1, "offers": []}));
    board.play(1, "e7e5?offeringDraw=true");
    has(&board.game.seen_by(0), json!({"offers": [{"type": "draw", "by": 1}]}));
    board.play(0, "g1f3?offeringDraw=true");
    assert_eq!(board.game.seen_by(0)["result"]["termination"], "agreement");
}

#[test]
fn it_is_one_game_for_a_player_on_each_side() {
    let server = Server::start();
    let seats = [server.user("North"), bot(&server, "robot")];
    let board = Board::of(Game::between(&seats, chess(json!({}))));
    let (game, mut stream) = (&board.game, board.stream(1));
    let players = json!({"white": {"id": "north", "name": "North"}, "black": {"title": "BOT"}});
    has(&stream.gives(players), json!({"speed": "correspondence", "initialFen": "startpos"}));
    game.play("e4");
    stream.gives(json!({"type": "gameState", "moves": "e2e4", "status": "started"}));
    game.post(0, "/messages", json!({"text": "sorry"})).created();
    stream
        .gives(json!({"type": "chatLine", "room": "player", "username": "North", "text": "sorry"}));
    game.offer(0, "takeback");
    stream.gives(json!({"wtakeback": true}));
    board.poke(1, "takeback/yes").ok();
    assert_eq!(stream.gives(json!({"moves": ""})).get("wtakeback"), None);
    game.offer(0, "draw");
    stream.gives(json!({"wdraw": true}));
    board.poke(1, "draw/no").ok();
    assert_eq!(stream.gives(json!({"status": "started"})).get("wdraw"), None);
    board.poke(1, "draw/no").ok();
    game.poke(0, "/resign").ok();
    stream.gives(json!({"status": "resign", "winner": "black"}));
    assert_eq!(stream.next(), None);
    board.poke(1, "chat?room=player&text=thanks").ok();
    assert_eq!(each(&game.get(0, "/messages").ok()["items"], "text"), json!(["sorry", "thanks"]));
}

#[test]
fn what_a_bot_tells_the_spectators_of_a_rated_game_is_kept_from_its_opponent() {
    let server = Server::start();
    let board = Board::between(&server.users(), &format!("{BLITZ}&rated=true"));
    board.poke(0, "chat?room=spectator&text=winning").ok();
    let texts = |client: &Client| each(&client.all(&board.game.url("/messages")), "text");
    assert_eq!(texts(&board.game.seats[1]), json!([]));
    assert_eq!(texts(&server.nobody), json!(["winning"]));
}

#[test]
fn each_ending_has_its_status() {
    let server = Server::start();
    let seats = server.users();
    for (fen, text, status, winner) in [
        ("7k/8/6K1/8/8/8/8/R7 w - -", "a1a8", "mate", json!("white")),
        ("7k/8/6K1/8/8/8/8/5Q2 w - -", "f1f7", "stalemate", Value::Null),
        ("7k/8/8/8/8/8/r7/K7 w - -", "a1a2", "draw", Value::Null),
    ] {
        let board = Board::between(&seats, &format!("fen={fen}"));
        board.play(0, text);
        let state = &board.stream(1).gives(json!({"state": {"status": status}}))["state"];
        assert_eq!(state["winner"], winner);
    }
    let board = Board::between(&seats, BLITZ);
    board.game.play("e4 e5");
    server.advance(182);
    let state = json!({"status": "outoftime", "winner": "black", "wtime": 0});
    board.stream(1).gives(json!({"state": state}));
}
