//! Finding a game, setting it up, and what it counts toward.

use std::collections::BTreeMap;

use super::*;

#[test]
fn the_kinds_on_offer_follow_the_built_in_ones() {
    let kinds = with_examples().nobody.all("/v1/game-kinds");
    let custom = Value::from(&kinds.as_array().unwrap()[5..]);
    assert_eq!(each(&custom, "kind"), json!(["connect-four", "goofspiel", "liars-dice", "pig"]));
    has(&custom[0], json!({"name": "Connect Four", "roles": ["red", "yellow"]}));
    has(
        &custom[1],
        json!({
            "roles": ["player 1", "player 2"], "min_seats": 2, "max_seats": 4,
            "default_setup": {"kind": "custom", "game": "goofspiel", "seats": 2, "options": {}},
            "rated_setups": [{"seats": 2}, {"seats": 3}, {"seats": 4}],
        }),
    );
}

#[test]
fn a_bad_setup_is_refused_with_its_field_and_cause() {
    let server = with_examples();
    let north = server.guest("north");
    let pig = |options: Value| json!({"kind": "custom", "game": "pig", "options": options});
    let nested = |depth| (0..depth).fold(json!(1), |inner, _| json!({"a": inner}));
    for (setup, field, words) in [
        (json!({"kind": "custom"}), "game", ""),
        (json!({"kind": "pig"}), "kind", r#"{"kind": "custom", "game": "pig"}"#),
        (json!({"kind": "custom", "game": "pig", "goal": 3}), "goal", ""),
        (setup("chess", 2), "game", r#""liars-dice" or "pig", not "chess""#),
        (setup("pig", 1), "seats", "must be 2 to 6 in pig"),
        (setup("pig", 7), "seats", "must be 2 to 6 in pig"),
        (setup("connect-four", 3), "seats", "must be 2 in connect-four"),
        (pig(json!([])), "options", ""),
        (pig(json!({"goal": 2.5})), "options", "goal must be a whole number from 1 to 200"),
        (pig(json!({"a": "x".repeat(4_089)})), "options", "4096 bytes"),
        (pig(nested(17)), "options", "16 deep"),
    ] {
        for path in ["/v1/challenges", "/v1/seeks"] {
            let refusal = north.post(path, json!({"setup": setup}));
            says(&refusal.invalid(&format!("setup.{field}")), words);
        }
    }
    let nul = json!({"setup": pig(json!({"a": ["\0"]}))});
    says(&north.try_challenge(nul).invalid("setup"), "NUL");
    north.try_challenge(json!({"setup": pig(json!({})), "decks": ["As"]})).invalid("decks");
    assert_eq!(north.all("/v1/challenges"), json!([]));
    for options in [json!({"a": "x".repeat(4_088)}), nested(16)] {
        north.challenge(json!({"setup": pig(options)}));
    }
}

#[test]
fn options_reach_the_game_as_they_were_sent_also_after_a_restart() {
    let Host { server, .. } = Host::counting("");
    let options = json!({
        "numbers": [0.1, 0.300_000_000_000_000_04, -1.5e-300, 1e300, 4_294_967_296_u64],
        "text": "Árvíz \"\\u0000\" 🂡\t\n\u{2028}", "nul\0": null, "__proto__": {"a": true},
    });
    let game = start("counting", &server.users::<2>(), json!({"options": options}));
    let seen = game.play("1");
    assert_eq!(seen["setup"]["options"], options);
    assert_eq!(seen["state"]["view"]["options"], options);
    let server = server.crash_and_restart(SANDBOX);
    assert_eq!(game.at(&server).seen_by(0), seen);
}

/// Two new players move by 162 points, as in a built-in game.
#[test]
fn each_kind_has_its_own_ratings_records_and_leaderboard() {
    let server = with_examples();
    let players = server.users::<2>();
    let result = start("connect-four", &players, json!({"rated": true})).play(RED_WINS);
    has(
        &result["result"]["players"],
        json!([{"score": 1, "rating_after": 1662}, {"score": 0, "rating_after": 1338}]),
    );
    has(
        &server.nobody.get("/v1/users/north").ok()["records"],
        json!([{"kind": "connect-four", "rating": 1662, "wins": 1}]),
    );
    let board = |kind: &str| server.nobody.all(&format!("/v1/leaderboards/{kind}?by=points"));
    assert_eq!(each(&board("connect-four"), "username"), json!(["north", "south"]));
    assert_eq!(board("pig"), json!([]));
    let pig = start("pig", &players, json!({"rated": true}));
    assert_eq!(each(&pig.seen_by(0)["players"], "rating"), json!([1500, 1500]));
    let short = json!({"kind": "custom", "game": "pig", "options": {"goal": 1}});
    players[0].try_challenge(json!({"setup": short, "rated": true})).invalid("rated");
}

#[test]
fn every_list_pages_and_filters_on_a_server_with_eighty_kinds() {
    let (names, source) = ((0..80).map(|n| format!("game-{n:02}")), counting(""));
    let names: Vec<String> = names.collect();
    let host = Host::of(&names.iter().map(|name| (&**name, &*source)).collect::<Vec<_>>());
    let players = host.server.users::<2>();
    let north = &players[0];
    assert_eq!(north.all_by("/v1/game-kinds", 30).as_array().unwrap().len(), 85);
    let played = ["game-79", "game-00", "game-41"];
    for name in played {
        let game = start(name, &players, json!({}));
        game.play("2 2 1");
        save(north, &game);
        north.challenge(json!({"setup": setup(name, 2)}));
        host.server.advance(1);
    }
    for list in [
        "games?",
        "games?player=me&",
        "games?status=finished&",
        "results?",
        "results?player=north&outcome=win&",
        "saved-games?",
        "challenges?",
        "challenges?free_seat=true&",
    ] {
        let kinds = |filter: &str| {
            let items = north.all(&format!("/v1/{list}{filter}"));
            let kind = |item: &Value| item.get("kind").unwrap_or(&item["setup"]["game"]).text();
            let mut kinds: Vec<String> = items.as_array().unwrap().iter().map(kind).collect();
            kinds.sort();
            kinds
        };
        assert_eq!(kinds(""), ["game-00", "game-41", "game-79"], "{list}");
        assert_eq!(kinds("kind=game-41"), ["game-41"], "{list}");
        assert_eq!(kinds("kind=game-42"), [""; 0], "{list}");
        for unknown in ["game-80", "custom"] {
            north.get(&format!("/v1/{list}kind={unknown}")).invalid("kind");
        }
    }
}

#[test]
fn a_seek_meets_only_one_for_the_same_game_seats_and_options() {
    let server = with_examples();
    let [north, south] = server.users();
    let seek = |user: &Client, setup: Value| user.post("/v1/seeks", json!({"setup": setup}));
    let with = |game, options| json!({"kind": "custom", "game": game, "options": options});
    let first = seek(&north, with("pig", json!({"goal": 9, "a": {"b": 1, "c": 2}}))).created();
    for other in [
        with("pig", json!({"goal": 9})),
        with("liars-dice", first["setup"]["options"].clone()),
        json!({"kind": "custom", "game": "pig", "seats": 3, "options": first["setup"]["options"]}),
    ] {
        assert_eq!(seek(&south, other).created()["game_id"], Value::Null);
    }
    let met = seek(&south, with("pig", json!({"a": {"c": 2, "b": 1}, "goal": 9}))).ok();
    assert!(met["id"] == first["id"] && met["game_id"].is_string(), "{met}");
}

#[test]
fn seekers_who_race_fill_each_table_before_the_next() {
    let servers = Server::as_many_as_two(&["--games", EXAMPLE_GAMES]);
    let guests = (0..12).map(|n| servers[n % servers.len()].guest(&format!("guest{n}")));
    let games = at_once(guests, |guest| {
        let reply = guest.post("/v1/seeks?wait=60", json!({"setup": setup("liars-dice", 3)}));
        reply.expect(if reply.status == 201 { 201 } else { 200 })["game_id"].text()
    });
    let mut seekers = BTreeMap::new();
    games.into_iter().for_each(|game| *seekers.entry(game).or_insert(0) += 1);
    assert_eq!(seekers.into_values().collect::<Vec<_>>(), [3; 4]);
    assert_eq!(servers[0].nobody.all("/v1/games").as_array().unwrap().len(), 4);
}

#[test]
fn a_rematch_keeps_the_options_and_swaps_the_seats() {
    let server = with_examples();
    let game = start("pig", &server.users::<2>(), json!({"options": {"goal": 7}}));
    game.poke(1, "/resign").ok();
    game.poke(0, "/rematch").created();
    has(
        &Game::of(&game.poke(1, "/rematch").ok(), &game.seats).seen_by(0),
        json!({
            "setup": game.seen_by(0)["setup"], "state": {"view": {"goal": 7}},
            "players": [{"username": "south"}, {"username": "north"}],
        }),
    );
}
