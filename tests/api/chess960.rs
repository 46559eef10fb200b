use std::collections::HashSet;

use crate::harness::*;

/// By Scharnagl's numbers this is position 0.
const FIRST: &str = "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1";

fn any() -> Value {
    json!({"kind": "chess", "chess960": true})
}

fn numbered(position: i64) -> Value {
    json!({"kind": "chess", "chess960": true, "position": position, "fen": null})
}

fn path(challenge: &Value) -> String {
    format!("/v1/challenges/{}", challenge["id"].text())
}

#[test]
fn a_bad_setup_names_its_field_and_a_shown_one_can_be_sent_back() {
    let server = Server::start();
    let north = server.guest("north");
    let open = |setup: Value| north.try_challenge(json!({"setup": setup}));
    for (setup, reason) in [
        (json!({"kind": "chess", "position": 5}), "needs chess960"),
        (json!({"kind": "chess", "chess960": true, "position": 0, "fen": FIRST}), "with fen"),
        (numbered(960), "0 to 959"),
        (numbered(-1), "0 to 959"),
    ] {
        let said = open(setup).invalid("setup.position");
        assert!(said.contains(reason), "{said}");
    }
    let from = |fen: &str| json!({"kind": "chess", "chess960": true, "fen": fen});
    for (given, position, fen) in [
        (any(), None, None),
        (numbered(518), Some(518), None),
        (from(&FIRST.replace("KQkq", "HFhf")), Some(0), None),
        (from("k7/8/8/8/8/8/8/5KR1 w G"), None, Some("k7/8/8/8/8/8/8/5KR1 w K - 0 1")),
    ] {
        let shown = json!({"kind": "chess", "chess960": true, "position": position, "fen": fen});
        assert_eq!(open(given).created()["setup"], shown);
        assert_eq!(open(shown.clone()).created()["setup"], shown);
    }
}

#[test]
fn seeks_for_any_position_meet_and_their_game_keeps_the_drawn_one_for_good() {
    let server = Server::start();
    let [north, south] = server.users();
    let seek = |user: &Client, setup: Value| user.post("/v1/seeks", json!({"setup": setup}));
    for other in [json!({"kind": "chess"}), numbered(518)] {
        seek(&north, other).created();
    }
    let open = seek(&north, any()).created();
    let met = seek(&south, any()).ok();
    assert_eq!((&met["id"], &met["setup"]["position"]), (&open["id"], &Value::Null));

    let game = Game::of(&met, &[north.clone(), south.clone()]);
    let first = game.seen_by(0);
    let (setup, fen) = (&first["setup"], first["state"]["fen"].text());
    assert_eq!(*setup, numbered(setup["position"].as_i64().unwrap()));
    game.poke(0, "/resign").ok();

    let file = game.get(0, "/export").text;
    assert!(file.contains(&format!("[Variant \"Chess960\"]\n[SetUp \"1\"]\n[FEN \"{fen}\"]\n")));
    assert_eq!(north.import("chess", file).ok()["imported"][0]["setup"], *setup);

    let save = north.post("/v1/saved-games", json!({"game_id": game.id})).created();
    let resume = format!("/v1/saved-games/{}/resume", save["id"].text());
    for again in [north.post(&resume, json!({})).created(), game.poke(0, "/rematch").created()] {
        let seen = Game::of(&south.accept(&path(&again)).ok(), &game.seats).seen_by(0);
        assert_eq!([&again["setup"], &seen["setup"]], [setup; 2]);
        assert_eq!(seen["state"]["fen"], fen);
    }
    tool(&["verify", "--database", &server.database.url]).unwrap();
}

#[test]
fn a_seed_repeats_the_draw() {
    let server = Server::start();
    let players = server.users::<2>();
    let drawn = |seed: u64| {
        let terms = json!({"setup": any(), "seed": seed, "moves": ["e4"]});
        Game::between(&players, terms).seen_by(0)["setup"]["position"].as_i64().unwrap()
    };
    let positions = [1, 2, 3].map(drawn);
    assert_eq!([1, 2, 3].map(drawn), positions);
    assert_eq!(HashSet::from(positions).len(), 3);
}

#[test]
fn even_the_usual_position_is_unrated_and_counts_for_nothing() {
    let server = Server::start();
    let players = server.users::<2>();
    for setup in [any(), numbered(518)] {
        let terms = json!({"setup": setup, "rated": true});
        players[0].try_challenge(terms.clone()).invalid("rated");
        players[0].post("/v1/seeks", terms).invalid("rated");
    }
    let end = Game::between(&players, json!({"setup": numbered(518)})).play("f3 e5 g4 Qh4");
    assert_eq!(each(&end["result"]["players"], "points"), json!([0, 0]));
    has(&players[1].get("/v1/users/me").ok(), json!({"points": 0, "records": []}));
    assert_eq!(server.nobody.all("/v1/results?kind=chess&sort=score"), json!([]));
}

#[test]
fn castling_is_listed_and_stored_as_the_king_taking_its_rook() {
    let server = Server::start();
    let fen = "1rk5/pp6/8/8/8/8/6PP/3R1KR1 w GDb -";
    let game = server.game(json!({"setup": {"kind": "chess", "chess960": true, "fen": fen}}));
    let legal = game.seen_by(0)["legal_moves"].take();
    assert!(["f1g1", "f1d1"].iter().all(|one| legal.as_array().unwrap().contains(&json!(one))));
    let board = game.get(0, "/board.txt").text;
    assert!(board.contains("You can castle: O-O (f1g1) or O-O-O (f1d1)."), "{board}");
    has(&game.play("O-O")["last_move"], json!({"move": "f1g1", "notation": "O-O"}));
    let last = game.play("c8b8");
    has(&last["last_move"], json!({"move": "c8b8", "notation": "O-O-O"}));
    assert_eq!(last["state"]["fen"], "2kr4/pp6/8/8/8/8/6PP/3R1RK1 w - - 2 2");
}
