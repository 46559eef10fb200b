//! Hold'em at three seats or more, with all that surrounds its rules.

use crate::harness::*;

/// A lower seat has the better cards.
fn deck(seats: usize) -> String {
    let holes = ["As Ah", "Ks Kh", "Qs Qh", "Ts Th", "8s 8h", "6s 6h"];
    format!("{} 2c 7d 9h Jc 3s", holes[..seats].join(" "))
}

fn terms(stacks: &[i64]) -> Value {
    let setup = json!({"kind": "holdem", "stacks": stacks, "betting": "no_limit"});
    json!({"setup": setup, "decks": vec![deck(stacks.len()); 3]})
}

fn places(game: &Value) -> Value {
    each(&game["result"]["players"], "place")
}

#[track_caller]
fn verify(server: &Server) {
    tool(&["verify", "--database", &server.database.url]).unwrap();
}

#[test]
fn side_pots_are_shown_and_whoever_is_bust_is_out_while_the_others_play_on() {
    let server = Server::with(&["--max-games", "1"]);
    let players = server.guests(4);
    let mut terms = terms(&[100, 500, 500, 40]);
    terms["decks"][2] = json!(deck(4).replace("As Ah", "4s 4h"));
    let game = Game::between(&players, terms);
    let flop = game.play("all-in, all-in, call, call");
    let pots = json!([{"amount": 160, "seats": [0, 1, 2, 3]}, {"amount": 180, "seats": [0, 1, 2]}]);
    has(&flop["state"], json!({"pots": pots, "all_in": [true, false, false, true], "pot": 340}));
    let board = game.get(2, "/board.txt").text;
    assert!(board.contains("Side pot 1: 180, for p0, p1, p2."), "{board}");
    assert!(board.contains("?? ??  p3: stack 0, bet 0, all-in"), "{board}");
    players[3].try_challenge(json!({})).refused(409, "limit_reached");

    let held = woken(|| game.get(3, "?wait=60&until=my_turn"), || game.play("bet 50, fold")).ok();
    has(&held, json!({"status": "active", "you": 3, "players": [{}, {}, {}, {"left": true}]}));
    assert_eq!(held["state"], server.nobody.get(&game.path).ok()["state"]);
    has(
        &held["state"]["last_deal"],
        json!({
            "hole_cards": [["As", "Ah"], ["Ks", "Kh"], null, ["Ts", "Th"]], "categories": null,
            "shown": [{"seat": 0}, {"seat": 1}, {"seat": 3}], "winner": 0, "net": [240, -100, -100, -40],
            "pots": [{"amount": 160, "winners": [0]}, {"amount": 180, "winners": [0]}],
        }),
    );
    game.try_move(3, "call").refused(403, "not_a_player");
    players[3].challenge(json!({}));
    verify(&server);

    // Seat 1 wins seat 2's chips in the second hand, and seat 0's in the third.
    game.play("all-in call fold");
    let end = game.play("all-in call");
    has(&end["result"], json!({"termination": "bust", "winner": 1, "deals": 3}));
    assert_eq!(places(&end), json!([2, 1, 3, 4]));
    verify(&server);
}

#[test]
fn whoever_resigns_runs_out_or_is_deleted_folds_and_the_others_play_on() {
    let server = Server::start();
    let players = server.guests(5);
    let mut terms = terms(&[1_000; 5]);
    terms["clock"] = json!({"per_move_s": 30});
    let game = Game::between(&players, terms);
    game.poke(3, "/abort").refused(409, "not_abortable");
    server.advance(35);
    has(&game.seen_by(0), json!({"status": "active", "turn": 4}));
    game.play("raise-to 40,");
    has(&game.poke(4, "/resign").ok()["state"], json!({"pot": 55, "to_call": 40}));
    players[2].poke("/v1/users/me/deletion").expect(204);
    let next = game.play("fold");
    has(
        &next["state"],
        json!({
            "deal": 2, "button": 1, "bets": [10, 5, 0, 0, 0], "out": [false, false, true, true, true],
            "last_deal": {"stacks": [1_000, 1_050, 990, 1_000, 960], "shown": []},
        }),
    );
    let end = game.poke(1, "/resign").ok();
    assert_eq!(
        (&end["result"]["termination"], places(&end)),
        (&json!("resignation"), json!([1, 2, 3, 5, 4]))
    );
    verify(&server);
}

#[test]
fn a_game_ends_when_only_bots_remain() {
    let server = Server::start();
    let north = server.guest("north");
    let start = |script: Value| {
        let mut terms = terms(&[500, 300, 400, 50]);
        (terms["seat"], terms["opponents"]) = (json!(3), json!(vec!["bot:1"; 3]));
        (terms["script"], terms["clock"]) = (script, json!({"per_move_s": 30}));
        Game::of(&north.try_challenge(terms).created(), &vec![north.clone(); 4])
    };
    let bust = start(json!(["fold", "call", "fold"]));
    let end = bust.post(3, "/moves?wait=60", json!({"move": "all-in"})).ok();
    has(&end["result"], json!({"termination": "bust", "winner": 0, "deals": 1}));
    assert_eq!(each(&end["result"]["players"], "score"), json!([500, 360, 390, 0]));
    assert_eq!(places(&end), json!([1, 3, 2, 4]));
    let board = bust.get(3, "/board.txt").text;
    let ranked = "1. bot:1 (seat 0)\n2. bot:1 (seat 2)\n3. bot:1 (seat 1)\n4. north\n";
    assert!(board.ends_with(ranked), "{board}");

    let resigned = start(json!([])).poke(3, "/resign").ok();
    assert_eq!((&resigned["status"], places(&resigned)), (&json!("finished"), json!([1, 3, 2, 4])));
    let never_moved = start(json!([]));
    server.advance(35);
    has(&never_moved.seen_by(3)["result"], json!({"termination": "timeout", "winner": 0}));
    verify(&server);
}

#[test]
fn a_save_keeps_the_stacks_the_button_and_who_is_out() {
    let server = Server::start();
    let players = server.guests(5);
    let game = Game::between(&players, terms(&[500, 30, 500, 20, 500]));
    game.play("all-in, fold, raise-to 30, call, fold");
    let resume = |seat: usize, terms: Value| {
        let save = players[seat].post("/v1/saved-games", json!({"game_id": game.id})).created();
        has(&save, json!({"left": [1, 3], "state": {"deal": 2, "button": 2}}));
        players[seat].post(&format!("/v1/saved-games/{}/resume", save["id"].text()), terms)
    };
    assert!(resume(1, json!({})).invalid("seat").contains("one of 0,2,4"));
    let taken_over = resume(1, json!({"seat": 2})).created();
    assert_eq!(each(&taken_over["seats"], "username"), json!(["p0", "bot:1", "p1", "bot:1", "p4"]));
    let seated = |terms| each(&resume(0, terms).created()["seats"], "username");
    assert_eq!(seated(json!({"opponents": ["p4"]})), json!(["p0", "bot:1", "p4", "bot:1", null]));
    let everyone = ["p0", "p1", "p2", "p3", "p4"];
    assert_eq!(seated(json!({"opponents": everyone[1..]})), json!(everyone));
    resume(0, json!({"opponents": everyone[2..]})).invalid("opponents");

    let challenge = format!("/v1/challenges/{}", resume(0, json!({})).created()["id"].text());
    players[2].accept(&challenge).ok();
    let resumed = Game::of(&players[4].accept(&challenge).ok(), &players);
    let (original, again) = (game.seen_by(0), resumed.seen_by(0));
    for field in ["deal", "button", "stacks", "bets", "out"] {
        assert_eq!(again["state"][field], original["state"][field], "{field}");
    }
    assert_eq!(each(&again["players"], "left"), json!([false, true, false, true, false]));
    resumed.poke(4, "/resign").ok();
    assert_eq!(places(&resumed.poke(2, "/resign").ok()), json!([1, 4, 2, 5, 3]));
    verify(&server);
}

#[test]
fn six_equal_default_stacks_can_be_rated_and_a_rematch_moves_everyone_on() {
    let server = Server::start();
    let players: Vec<Client> = (0..6).map(|seat| server.user(&format!("p{seat}"))).collect();
    let rated =
        |stacks: &[i64]| json!({"setup": {"kind": "holdem", "stacks": stacks}, "rated": true});
    for stacks in [&[1_000; 3][..], &[1_000; 9], &[2_000; 6]] {
        players[0].try_challenge(rated(stacks)).invalid("rated");
    }
    let game = Game::between(&players, rated(&[1_000; 6]));
    let kind = &server.nobody.all("/v1/game-kinds")[3];
    assert_eq!(kind["rated_setups"], json!([kind["default_setup"], game.seen_by(0)["setup"]]));
    for seat in (1..6).rev() {
        game.poke(seat, "/resign").ok();
    }
    let ratings = each(&game.seen_by(0)["result"]["players"], "rating_after");
    assert!((1..6).all(|seat| ratings[seat - 1].as_i64() > ratings[seat].as_i64()), "{ratings}");
    has(
        &players[0].get("/v1/users/me").ok()["records"],
        json!([{"wins": 1, "rating": ratings[0]}]),
    );

    let mut rematch = Value::Null;
    for seat in 0..6 {
        rematch = serde_json::from_str(&game.poke(seat, "/rematch").text).unwrap();
    }
    let again = Game::of(&rematch, &players).seen_by(0);
    has(
        &again,
        json!({"rated": true, "you": 1, "state": {"stacks": [1_000, 995, 990, 1_000, 1_000, 1_000]}}),
    );
    verify(&server);
}

#[test]
fn a_table_with_other_stakes_counts_toward_nothing() {
    let server = Server::start();
    let players = server.guests(3);
    let game =
        Game::between(&players, json!({"setup": {"kind": "holdem", "stacks": vec![1_000; 3]}}));
    game.poke(2, "/resign").ok();
    assert_eq!(
        each(&game.poke(1, "/resign").ok()["result"]["players"], "points"),
        json!([0, 0, 0])
    );
    assert_eq!(players[0].get("/v1/users/me").ok()["records"], json!([]));
}
