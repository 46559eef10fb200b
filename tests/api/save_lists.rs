//! Telling saved games apart, finding them, and deleting several.

use crate::harness::*;

const FILE: &str = r#"[Event "Großes Turnier 100%"] [White "Árpád Élő"] [Black "?"] [Result "1/2-1/2"]
1. e4 e5

[Event "ΟΔΟΣ a_b"] [White "Таль"] [Black "Fischer"]
1. f3 e5 2. g4 Qh4# 0-1

[Event "Open axb 1000"] [Black "Fischer"] [Result "0-0"]
1. d4 *
"#;

fn save(user: &Client, game: &Game, ply: Option<u32>) -> Value {
    user.post("/v1/saved-games", json!({"game_id": game.id, "ply": ply})).created()
}

fn path(save: &Value) -> String {
    format!("/v1/saved-games/{}", save["id"].text())
}

#[test]
fn an_import_has_the_players_and_the_result_of_its_file() {
    let server = Server::start();
    let north = server.guest("north");
    let imported = north.import("chess", FILE).ok()["imported"].clone();
    has(
        &imported,
        json!([
            {"imported": true, "players": ["Árpád Élő", null], "result": "1/2-1/2", "over": false},
            {"imported": true, "players": ["Таль", "Fischer"], "result": "0-1", "over": true},
            {"imported": true, "players": [null, "Fischer"], "result": null, "over": false},
        ]),
    );
    assert_eq!(north.all("/v1/saved-games")[1], imported[1]);
    let mate = path(&imported[1]);
    has(&north.get(&format!("{mate}?ply=3")).ok(), json!({"result": "0-1", "over": false}));
    north.post(&format!("{mate}/resume"), json!({"ply": 3})).created();
    north.poke(&format!("{mate}/resume")).refused(409, "game_over");

    // Black has the first seat in reversi, whose files give the score.
    let file = "[White \"Tamenori\"] [Black \"Shaman\"] [Result \"30-34\"]\n1. F5 D6";
    let expected = json!([{"players": ["Shaman", "Tamenori"], "result": "0-1"}]);
    has(&north.import("reversi", file).ok()["imported"], expected);
}

#[test]
fn a_save_has_the_result_that_its_game_had_at_that_ply() {
    let server = Server::start();
    let players = server.users::<2>();
    // Whoever resigns here has no fewer discs.
    for (kind, moves) in [("chess", "e4 e5"), ("reversi", "f5 d6"), ("tictactoe", "1 2")] {
        let game = Game::between(&players, json!({"setup": {"kind": kind}}));
        game.play(moves);
        assert_eq!(save(&players[0], &game, None)["result"], Value::Null);
        game.poke(0, "/resign").ok();
        let saved = players[1].get(&path(&save(&players[1], &game, None))).ok();
        let names = ["north", "south"];
        has(&saved, json!({"imported": false, "players": names, "result": "0-1", "over": false}));
        assert_eq!(save(&players[0], &game, Some(1))["result"], Value::Null);
    }
}

#[test]
fn a_card_games_save_keeps_the_seats_of_its_table() {
    let server = Server::start();
    let [north, south, east] = server.users();
    let holdem =
        Game::between(&[south.clone(), north.clone()], json!({"setup": {"kind": "holdem"}}));
    holdem.play("fold");
    let expected = json!({"players": ["south", "north"], "state": {"stacks": [995, 1005]}});
    has(&save(&north, &holdem, None), expected);

    let setup = json!({"kind": "ulti", "deals": 1});
    let ulti = Game::between(&[east, north.clone(), south], json!({"setup": setup}));
    let mut seen = ulti.seen_by(0);
    while let Some(turn) = seen["turn"].as_u64().map(|seat| seat as usize) {
        seen = ulti.try_move(turn, &ulti.seen_by(turn)["legal_moves"][0].text()).ok();
    }
    let (players, scores) = (each(&seen["players"], "username"), &seen["state"]["scores"]);
    let expected =
        json!({"players": players, "state": {"scores": scores}, "over": true, "result": null});
    has(&save(&north, &ulti, None), expected);
}

#[test]
fn a_deleted_account_leaves_no_name_in_others_saves_or_their_receipts() {
    let server = Server::start();
    let game = server.game_of("chess");
    let east = server.guest("east");
    let body = json!({"game_id": game.id, "name": "north"}).to_string();
    let first = east.post_once("/v1/saved-games", "key", &body).created();
    assert_eq!(first["players"], json!(["north", "south"]));
    game.seats[0].post("/v1/users/me/deletion", json!({"password": PASSWORD})).expect(204);
    let mut expected = first.clone();
    expected["players"][0] = Value::Null;
    assert_eq!(east.get(&path(&first)).ok(), expected);
    assert_eq!(east.post_once("/v1/saved-games", "key", &body).created(), expected);
}

#[test]
fn saves_are_found_by_their_words_in_any_letter_case() {
    let server = Server::start();
    let [north, south] = server.users();
    south.import("chess", FILE).ok();
    let mut saves = north.import("chess", FILE).ok()["imported"].as_array().unwrap().clone();
    saves.push(
        north.import("reversi", "[Event \"a\tb Open\"]\n1. F5 D6").ok()["imported"][0].clone(),
    );
    let ids: Vec<String> = saves.iter().map(path).collect();
    let found = |query: &[(&str, &str)]| {
        let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(query).finish();
        crate::lists::listed(&north, &format!("/v1/saved-games?{query}"), &ids)
    };
    let cases: [(&str, &[usize]); 14] = [
        (" ", &[3, 2, 1, 0]),
        ("FISCH", &[2, 1]),
        ("open  fischer", &[2]),
        ("fischer turnier", &[]),
        ("ÉLŐ árpád", &[0]),
        ("e\u{301}lo\u{30B}", &[0]),
        ("GROSSES", &[0]),
        ("тАЛЬ οδος", &[1]),
        ("100%", &[0]),
        ("%", &[0]),
        ("a_b", &[1]),
        ("\\", &[]),
        ("event", &[]),
        ("imported 1", &[3]),
    ];
    for (text, expected) in cases {
        assert_eq!(found(&[("q", text)]), expected, "{text}");
    }
    assert_eq!(found(&[("kind", "chess")]), [2, 1, 0]);
    assert_eq!(found(&[("kind", "reversi"), ("q", "open")]), [3]);
    north.patch(&ids[3], json!({"name": "Őszi parti"})).ok();
    assert_eq!((found(&[("q", "ŐSZI open")]), found(&[("q", "imported")])), (vec![3], vec![]));
    let many: Vec<String> = ('一'..).take(100).map(String::from).collect();
    assert_eq!(found(&[("q", &many.join(" "))]), [0; 0]);
    north.get(&format!("/v1/saved-games?q={}", "a".repeat(201))).invalid("q");
}

#[test]
fn several_saves_are_deleted_at_once_but_only_ones_own() {
    let server = Server::start();
    let [north, south] = server.users();
    let [own, others] =
        [&north, &south].map(|user| each(&user.import("chess", FILE).ok()["imported"], "id"));
    let delete = |ids| north.post("/v1/saved-games/deletion", json!({"ids": ids}));
    delete(json!(vec![&own[1]; 201])).invalid("ids");
    delete(json!([])).expect(204);
    for _ in 0..2 {
        delete(json!([own[0], own[2], own[2], others[1], "none", "", "no id at all"])).expect(204);
        assert_eq!(each(&north.all("/v1/saved-games"), "id"), json!([own[1]]));
    }
    assert_eq!(south.all("/v1/saved-games").as_array().unwrap().len(), 3);
}
