use crate::harness::*;

const ACES_AGAINST_KINGS: &str = "As Ah Ks Kh 2c 7d 9h Jc 3s";
const TO_SHOWDOWN: &str = "call check check check check check check check";
/// Seat 0 has all the hearts, and the top four bells.
const SORTED: &str = "Ah Th Kh Oh Uh 9h 8h 7h Ab Tb Kb Ob Ub 9b 8b 7b Al Tl Kl Ol Ul 9l 8l 7l \
    Aa Ta Ka Oa Ua 9a 8a 7a";

fn holdem(mut terms: Value) -> Value {
    terms["setup"]["kind"] = json!("holdem");
    terms
}

#[test]
fn a_hand_of_holdem_is_played_to_its_showdown() {
    let server = Server::start();
    let game = server.game(holdem(json!({"decks": [ACES_AGAINST_KINGS]})));
    has(
        &game.seen_by(0),
        json!({
            "setup": {"stacks": [1000, 1000], "blinds": [5, 10], "betting": "pot_limit", "deals": null},
            "version": 1, "ply": 0, "turn": 0, "actions": ["resign", "abort"],
            "legal_moves": ["fold", "call", "raise-to 20", "raise-to 30"],
            "players": [{"role": "player", "takebacks_left": 0}, {}],
            "state": {
                "kind": "holdem", "deal": 1, "button": 0, "street": "preflop", "board": [],
                "hole_cards": [["As", "Ah"], null], "stacks": [995, 990], "bets": [5, 10], "pot": 15,
                "to_call": 5, "raise_to": {"min": 20, "max": 30}, "last_deal": null,
            },
        }),
    );
    game.offer(0, "draw").refused(409, "offer_not_allowed");
    game.post(0, "/moves", json!({"move": "call", "offer_draw": true}))
        .refused(409, "offer_not_allowed");
    game.try_move(0, "raise 20").refused(422, "malformed_move");
    let drawn = game.get(0, "/board.txt").text;
    assert!(
        drawn.contains("As Ah  north") && drawn.contains("raise-to N (from 20 to 30)"),
        "{drawn}"
    );

    game.play(TO_SHOWDOWN);
    let last_deal = json!({
        "kind": "holdem",
        "deal": 1, "board": ["2c", "7d", "9h", "Jc", "3s"], "hole_cards": [["As", "Ah"], ["Ks", "Kh"]],
        "categories": ["pair", "pair"], "winner": 0, "pot": 20, "stacks": [1010, 990], "kicker": false,
        "button": 0, "folded": [false, false], "net": [10, -10],
        "pots": [{"amount": 20, "seats": [0, 1], "winners": [0]}],
        "shown": [
            {"seat": 0, "category": "pair", "cards": ["As", "Ah", "Jc", "9h", "7d"]},
            {"seat": 1, "category": "pair", "cards": ["Ks", "Kh", "Jc", "9h", "7d"]},
        ],
    });
    has(
        &server.nobody.get(&game.path).ok(),
        json!({
            "turn": 1, "last_move": {"deal": 1, "notation": "river: checks"},
            "state": {"deal": 2, "button": 1, "hole_cards": [null, null], "last_deal": last_deal},
        }),
    );
    assert_eq!(server.nobody.all(&game.url("/deals")), json!([last_deal]));
}

#[test]
fn a_bust_ends_the_game_with_chips_as_the_score() {
    let server = Server::start();
    let game = server
        .game(holdem(json!({"setup": {"betting": "no_limit"}, "decks": [ACES_AGAINST_KINGS]})));
    let scores = json!([{"score": 2000}, {"score": 0}]);
    has(
        &game.play("all-in call")["result"],
        json!({"termination": "bust", "deals": 1, "players": scores}),
    );
}

#[test]
fn the_bets_of_a_hand_that_is_cut_short_go_back() {
    let server = Server::start();
    let game = server.game(holdem(json!({})));
    game.play("fold pot pot");
    has(
        &game.poke(1, "/resign").ok(),
        json!({
            "state": {"stacks": [995, 1005], "pot": 0},
            "result": {"winner": 0, "deals": 1, "players": [{"score": 995}, {"score": 1005}]},
        }),
    );
    assert_eq!(each(&game.seats[0].all(&game.url("/deals")), "deal"), json!([1]));
}

#[test]
fn a_retried_fold_is_played_once_however_many_deals_have_passed() {
    let server = Server::start();
    let game = server.game(holdem(json!({})));
    let send = |text: &str, version: u32| {
        game.post(0, "/moves", json!({"move": text, "version": version}))
    };
    let first = send("fold", 1).ok();
    assert_eq!(send("fold", 1).ok(), first);
    for deal in [3, 5, 7] {
        game.play(if deal == 3 { "fold" } else { "fold fold" });
        has(&send("FOLD", 1).ok(), json!({"turn": 0, "ply": deal - 1, "state": {"deal": deal}}));
        send("call", 1).refused(409, "stale_version");
        send("fold", 3).refused(409, "stale_version");
    }
    game.poke(1, "/resign").ok();
    assert_eq!(send("fold", 1).ok()["ply"], 6);
    send("call", 1).refused(409, "game_over");
}

#[test]
fn history_reaches_back_through_every_deal() {
    let server = Server::start();
    let game = server.game(holdem(json!({})));
    let mut seen = vec![game.seen_by(1)];
    for text in format!("fold call pot fold {TO_SHOWDOWN} fold fold pot fold call").split(' ') {
        game.play(text);
        seen.push(game.seen_by(1));
    }
    for (ply, then) in seen.iter().enumerate() {
        let mut past = game.get(1, &format!("?ply={ply}")).ok();
        past["actions"] = then["actions"].clone();
        assert_eq!(past, *then);
        let newer =
            game.seats[1].all(&game.url(&format!("/moves?after_version={}", then["version"])));
        assert_eq!(newer, each(&json!(seen[ply + 1..]), "last_move"));
    }
    let mut deals: Vec<&Value> = seen.iter().map(|then| &then["state"]["last_deal"]).collect();
    deals.dedup();
    assert_eq!(game.seats[1].all(&game.url("/deals")), json!(deals[1..]));
}

#[test]
fn a_seed_repeats_the_shuffles_and_decks_are_checked_and_never_reused() {
    let server = Server::start();
    let players = server.users::<2>();
    let hands = |terms: Value| {
        let game = Game::between(&players, holdem(terms));
        game.play(&[TO_SHOWDOWN; 2].join(" "));
        players[0].all(&game.url("/deals"))
    };
    assert_eq!(hands(json!({"seed": 7})), hands(json!({"seed": 7})));
    assert_ne!(hands(json!({"seed": 7})), hands(json!({"seed": 8})));
    assert_ne!(hands(json!({})), hands(json!({})));
    players[0]
        .try_challenge(holdem(json!({"decks": [ACES_AGAINST_KINGS, "As As"]})))
        .invalid("decks[1]");
    players[0].try_challenge(holdem(json!({"takebacks": 1}))).invalid("takebacks");

    let game = Game::between(&players, holdem(json!({"decks": [ACES_AGAINST_KINGS]})));
    game.poke(0, "/resign").ok();
    game.poke(0, "/rematch").created();
    let rematch = Game::of(&game.poke(1, "/rematch").ok(), &players);
    let log = format!("SELECT entry FROM moves WHERE game_id = '{}' AND seq = 1", rematch.id);
    assert!(!server.database.query(&log)[0].contains(ACES_AGAINST_KINGS));
}

#[test]
fn each_deal_has_five_free_seconds_and_the_banks_carry_over() {
    let server = Server::start();
    let game = server.game(holdem(json!({"clock": {"initial_s": 60}})));
    for seconds in [15, 4, 7, 5] {
        server.advance(seconds);
        game.play("fold");
    }
    let seen = game.seen_by(0);
    assert_eq!(seen["clock"]["remaining_ms"], json!([48_000, 60_000]));
    assert_eq!(seen["deadline"], server.advance(53));
    assert_eq!(game.seen_by(0)["result"]["termination"], "timeout");
}

#[test]
fn nobody_escapes_bad_cards_in_a_rated_game() {
    let server = Server::start();
    let game = server.game(holdem(json!({"rated": true, "clock": {"per_move_s": 5}})));
    game.poke(0, "/abort").refused(409, "not_abortable");
    server.advance(10);
    has(&game.seen_by(0)["result"], json!({"termination": "timeout", "winner": 1}));
}

#[test]
fn three_people_play_a_deal_of_ulti() {
    let server = Server::start();
    let terms = json!({"setup": {"kind": "ulti", "rules": "standard"}, "decks": [SORTED]});
    let game = Game::between(&server.users::<3>(), terms);
    assert_eq!(game.play("discard ob KB,")["last_move"]["move"], "discard Kb Ob");
    has(
        &game.seen_by(1)["last_move"],
        json!({"move": "discard ?? ??", "notation": "discard ?? ??"}),
    );
    game.play(
        "bid piros ulti, pass, pass, pass, play Ah, kontra ulti, play 7b, play 7a, rekontra ulti",
    );
    assert!(
        game.try_move(0, "play 7h").refused(422, "illegal_move").contains("keep the trump seven")
    );
    assert!(game.get(0, "/board.txt").text.contains("You may: play Th, play Kh"));
    // Trumps are drawn first, and then the two bells win.
    let leads = ["Th", "Kh", "Oh", "Uh", "9h", "8h", "Ab", "Tb", "7h"];
    let south = ["8b", "9b", "Ub", "Al", "Tl", "Kl", "Ol", "Ul", "9l"];
    let east = ["8a", "9a", "Ua", "Oa", "Ka", "Ta", "Aa", "7l", "8l"];
    for trick in 0..9 {
        game.play(&format!("play {}, play {}, play {}", leads[trick], south[trick], east[trick]));
    }
    // Ulti is 8, times 4. The game is 2, doubled by a total of 90 and 40.
    has(
        &game.seen_by(2)["state"],
        json!({"deal": 2, "opener": 1, "scores": [72, -36, -36], "last_deal": {
            "deal": 1, "contract": {"name": "red ulti", "value": 8, "declarer": 0}, "trump": "h",
            "components": [{"name": "ulti", "value": 8, "won": true}, {"name": "game", "value": 2, "won": true}],
            "card_points": [90, 0, 0], "kontras": [{"component": "ulti", "seat": 1, "multiplier": 4}],
            "talon": ["Kb", "Ob"], "payments": [72, -36, -36],
        }}),
    );
    let outcomes = each(&game.poke(0, "/resign").ok()["result"]["players"], "outcome");
    assert_eq!(outcomes, json!(["loss", "draw", "draw"]));
}

#[test]
fn a_table_for_three_fills_seat_by_seat() {
    let server = Server::start();
    let [north, south, east, west] = server.users();
    let path =
        north.challenge(json!({"setup": {"kind": "ulti"}, "seat": 1, "opponents": ["south"]}));
    assert_eq!(
        each(&east.accept(&path).ok()["seats"], "username"),
        json!(["south", "north", "east"])
    );
    west.accept(&path).refused(403, "forbidden");
    has(
        &east.poke(&format!("{path}/decline")).ok(),
        json!({"status": "open", "seats": [{}, {}, {"username": null}]}),
    );
    assert_eq!(south.accept(&path).ok()["status"], "open");
    let game = Game::of(&west.accept(&path).ok(), &[south, north, west]);
    game.poke(0, "/abort").ok();
    let seats = game.poke(2, "/rematch").created()["seats"].take();
    assert_eq!(each(&seats, "username"), json!(["west", "south", "north"]));
}

#[test]
fn ultis_contracts_are_on_one_page() {
    let server = Server::start();
    let list = |query: &str| {
        server.nobody.get(&format!("/v1/game-kinds/ulti/contracts{query}")).ok()["items"].take()
    };
    assert_eq!(
        ["", "?rules=standard"].map(|query| list(query).as_array().unwrap().len()),
        [52, 54]
    );
    let components = json!([{"name": "ulti", "value": 4}, {"name": "game", "value": 1}]);
    assert_eq!(
        list("")[4],
        json!({"name": "ulti", "components": components, "value": 4, "rank": 4})
    );
}

#[test]
fn the_lines_of_an_ulti_settlement_add_up_to_its_payments() {
    let server = Server::start();
    let setup = json!({"kind": "ulti", "rules": "standard", "deals": 1});
    let game = Game::between(&server.users::<3>(), json!({"setup": setup, "decks": [SORTED]}));
    // Seat 0 has no acorn, so it can't make an ulti in them.
    let mut seen =
        game.play("discard 7h 8h, bid ulti, pass, pass, pass, trump a, play Ah, kontra ulti");
    while let Some(turn) = seen["turn"].as_u64().map(|seat| seat as usize) {
        let legal = game.seen_by(turn)["legal_moves"].clone();
        let mut moves = legal.as_array().unwrap().iter().map(Text::text);
        seen = game.try_move(turn, &moves.find(|text| !text.contains("kontra")).unwrap()).ok();
    }
    let deal = &server.nobody.all(&game.url("/deals"))[0];
    let lines = deal["lines"].as_array().unwrap();
    let paid = |item, multiplier, payee| json!({"item": item, "value": 4, "multiplier": multiplier, "payer": 0, "payee": payee});
    let failed = [
        paid("ulti", 2, 1),
        paid("ulti", 2, 2),
        paid("failed_ulti", 1, 1),
        paid("failed_ulti", 1, 2),
    ];
    assert_eq!(lines[..4], failed);
    let mut sums = [0; 3];
    for line in lines {
        let [value, multiplier, payer, payee] =
            ["value", "multiplier", "payer", "payee"].map(|name| line[name].as_i64().unwrap());
        sums[payer as usize] -= value * multiplier;
        sums[payee as usize] += value * multiplier;
    }
    assert_eq!((&deal["payments"], &seen["state"]["scores"]), (&json!(sums), &json!(sums)));
}
