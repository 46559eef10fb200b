use crate::harness::*;

#[test]
fn a_draw_offer_stands_until_the_other_player_moves() {
    let server = Server::start();
    let game = server.game_of("chess");
    game.accept(1, "draw").refused(409, "no_such_offer");
    let offer = json!([{"type": "draw", "by": 0, "to_ply": null}]);
    assert_eq!(game.offer(0, "draw").ok()["offers"], offer);
    game.accept(0, "draw").refused(409, "no_such_offer");
    assert_eq!(game.play("e4")["offers"], offer);
    assert_eq!(game.play("e5")["offers"], json!([]));
    game.post(0, "/moves", json!({"move": "Nf3", "offer_draw": true})).ok();
    let halves = json!([{"score": 0.5, "points": 5}, {"outcome": "draw"}]);
    let result = json!({"termination": "agreement", "winner": null, "players": halves});
    has(&game.accept(1, "draw").ok()["result"], result);
}

#[test]
fn crossing_draw_offers_agree() {
    let server = Server::start();
    let game = server.game_of("reversi");
    game.offer(0, "draw").ok();
    assert_eq!(game.offer(1, "draw").ok()["result"]["termination"], "agreement");
    let game = Game::between(&game.seats, json!({}));
    game.offer(1, "draw").ok();
    let crossed = game.post(0, "/moves", json!({"move": "5", "offer_draw": true})).ok();
    has(&crossed["result"], json!({"termination": "agreement", "plies": 1}));
}

#[test]
fn a_declined_or_withdrawn_offer_waits_for_a_move() {
    let server = Server::start();
    let game = server.game_of("chess");
    for (canceller, next) in [(1, "e4"), (0, "e5")] {
        game.offer(0, "draw").ok();
        assert_eq!(game.cancel(canceller, "draw").ok()["offers"], json!([]));
        game.offer(0, "draw").refused(409, "offer_not_allowed");
        game.play(next);
    }
    game.cancel(0, "draw").refused(409, "no_such_offer");
    game.cancel(0, "truce").refused(404, "not_found");
}

#[test]
fn a_repetition_is_claimed_by_an_offer_or_with_the_move() {
    let server = Server::start();
    let almost = "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1";
    let game = server.game_of("chess");
    game.play(almost);
    assert!(game.play("Ng8")["actions"].as_array().unwrap().contains(&json!("claim_draw")));
    assert_eq!(game.offer(1, "draw").ok()["result"]["termination"], "repetition");

    let game = Game::between(&game.seats, json!({"setup": {"kind": "chess"}}));
    game.play(almost);
    let claimed = game.post(1, "/moves", json!({"move": "Ng8", "offer_draw": true})).ok();
    assert_eq!(claimed["result"]["termination"], "repetition");
}

#[test]
fn offers_and_acceptances_can_be_retried_with_their_version() {
    let server = Server::start();
    let game = server.game_of("chess");
    game.play("e4 e5");
    let ask =
        |version: u32| game.post(0, "/offers", json!({"type": "takeback", "version": version}));
    ask(1).refused(409, "stale_version");
    assert_eq!(ask(2).ok(), ask(2).ok());
    let grant = || game.post(1, "/offers/takeback/accept", json!({"version": 3}));
    assert_eq!(grant().ok(), grant().ok());
    has(&ask(2).ok(), json!({"version": 4, "offers": []}));
    game.post(0, "/moves", json!({"move": "d4", "version": 3})).refused(409, "stale_version");

    game.offer(0, "draw").ok();
    let agree = || game.post(1, "/offers/draw/accept", json!({"version": 5}));
    assert_eq!(agree().ok(), agree().ok());
}

#[test]
fn a_takeback_goes_back_to_before_the_askers_last_move() {
    let server = Server::start();
    let game = server.game_of("chess");
    game.offer(0, "takeback").refused(409, "offer_not_allowed");
    game.play("e4 e5 Nf3 Nc6");
    assert_eq!(game.offer(0, "takeback").ok()["offers"][0]["to_ply"], 2);
    has(
        &game.accept(1, "takeback").ok(),
        json!({
            "ply": 2, "version": 6, "turn": 0, "offers": [], "last_move": {"notation": "e5"},
            "players": [{"takebacks_left": 3}, {"takebacks_left": 4}],
        }),
    );
    game.play("Bc4");
    assert_eq!(game.moves(), json!(["e2e4", "e7e5", "f1c4"]));
    has(&game.get(1, "/moves?after_version=4").ok()["items"], json!([{"ply": 3, "version": 7}]));
    assert_eq!(game.get(1, "?ply=2").ok()["last_move"]["notation"], "e5");
    let listed = server.nobody.all("/v1/games");
    assert_eq!(each(&listed[0]["players"], "takebacks_left"), json!([3, 4]));
}

#[test]
fn a_takeback_in_reversi_goes_by_moves_and_not_by_turns() {
    let server = Server::start();
    let game = server.game_of("reversi");
    game.play("d3 c3 b3 b2 f5 a3 a1 c1 e3");
    game.offer(0, "takeback").ok();
    has(&game.accept(1, "takeback").ok(), json!({"ply": 6, "turn": 0}));
}

#[test]
fn takebacks_lapse_with_a_move_and_run_out() {
    let server = Server::start();
    let game = server.game(json!({"takebacks": 1}));
    game.play("1");
    game.offer(0, "takeback").ok();
    game.play("2");
    game.accept(1, "takeback").refused(409, "no_such_offer");
    game.offer(0, "takeback").ok();
    game.accept(1, "takeback").ok();
    game.play("3");
    assert!(game.offer(0, "takeback").refused(409, "offer_not_allowed").contains("all your"));

    let rated = Game::between(&game.seats, json!({"rated": true}));
    rated.play("1");
    rated.offer(0, "takeback").refused(409, "offer_not_allowed");
}

#[test]
fn a_rated_game_has_no_draw_offers_until_both_have_moved() {
    let server = Server::start();
    let players = server.users::<2>();
    for (kind, first, second) in
        [("chess", "e4", "e5"), ("reversi", "d3", "c3"), ("tictactoe", "1", "2")]
    {
        let game = Game::between(&players, json!({"setup": {"kind": kind}, "rated": true}));
        let with_offer =
            |seat, text| game.post(seat, "/moves", json!({"move": text, "offer_draw": true}));
        game.offer(0, "draw").refused(409, "offer_not_allowed");
        with_offer(0, first).refused(409, "offer_not_allowed");
        assert_eq!(game.play(first)["actions"], json!(["resign"]));
        game.offer(1, "draw").refused(409, "offer_not_allowed");
        with_offer(1, second).ok();
        assert_eq!(game.accept(0, "draw").ok()["result"]["termination"], "agreement");
    }
}
