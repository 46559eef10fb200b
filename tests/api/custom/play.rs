//! Moves, and what is shown of them.

use rand::SeedableRng;
use rand::rngs::ChaCha12Rng;
use rand::seq::IndexedRandom;

use super::*;

#[test]
fn each_example_is_played_to_its_end() {
    let server = with_examples();
    let (guests, mut rng) = (server.guests(3), ChaCha12Rng::seed_from_u64(0));
    for (name, seats) in [("connect-four", 2), ("pig", 3), ("liars-dice", 3), ("goofspiel", 3)] {
        let options = json!({"goal": 20, "dice": 2});
        let game = start(name, &guests[..seats], json!({"seed": 1, "options": options}));
        let mut seen = game.seen_by(0);
        while let Some(seat) = seen["turn"].as_u64().map(|seat| seat as usize) {
            let legal = game.seen_by(seat)["legal_moves"].take();
            let text = legal.as_array().unwrap().choose(&mut rng).unwrap().text();
            seen = game.try_move(seat, &text).ok();
        }
        has(
            &seen,
            json!({
                "kind": name, "status": "finished", "legal_moves": [],
                "setup": {"kind": "custom", "game": name, "seats": seats, "options": options},
                "state": {"kind": "custom", "game": name},
                "result": {"kind": name, "termination": "completed", "plies": seen["ply"]},
            }),
        );
    }
    verify(&server);
}

#[test]
fn a_refused_move_is_explained_by_the_game_if_it_can_and_case_and_spaces_do_not_matter() {
    let server = with_examples();
    let players = server.users::<2>();
    let game = start("connect-four", &players, json!({}));
    game.play("1 1 1 1 1 1");
    says(&game.try_move(0, "1").refused(422, "illegal_move"), "that column is full");
    says(&game.try_move(0, "8").refused(422, "illegal_move"), "name a column from 1 to 7");
    game.try_move(1, "2").refused(409, "not_your_turn");
    let pig = start("pig", &players, json!({}));
    says(&pig.try_move(0, "hold").refused(422, "illegal_move"), "not one of your legal moves");
    assert_eq!(pig.try_move(0, " ROLL ").ok()["last_move"]["move"], "roll");
}

#[test]
fn a_move_that_is_sent_again_rolls_no_second_die() {
    let server = with_examples();
    let game = start("pig", &server.users::<2>(), json!({}));
    let roll = || game.post(0, "/moves", json!({"move": "roll", "version": 0})).ok();
    let answers = at_once(0..4, |_| roll());
    assert_eq!(answers, vec![roll(); 4]);
    assert_eq!(game.moves(), json!(["roll"]));
}

#[test]
fn a_move_can_be_taken_back_until_the_game_uses_chance_or_hides_something() {
    let hides = counting("view: (state) => (state.sum < 3 ? state : {}),");
    let host = Host::of(&[("hides", &hides)]);
    let game = start("hides", &host.server.users::<2>(), json!({"takebacks": 2}));
    game.play("1 1");
    game.offer(1, "takeback").ok();
    has(&game.accept(0, "takeback").ok(), json!({"ply": 1, "state": {"view": {"sum": 1}}}));
    assert_eq!(each(&game.play("2")["players"], "takebacks_left"), json!([0, 0]));
    game.offer(1, "takeback").refused(409, "offer_not_allowed");

    let server = with_examples();
    let players = server.users::<2>();
    let game = start("connect-four", &players, json!({}));
    let before = game.play("4")["state"].take();
    game.play("5");
    game.offer(1, "takeback").ok();
    assert_eq!(game.accept(0, "takeback").ok()["state"], before);
    for (name, text) in [("pig", "roll"), ("liars-dice", "1x2")] {
        let game = start(name, &players, json!({"takebacks": 2}));
        assert_eq!(each(&game.play(text)["players"], "takebacks_left"), json!([0, 0]));
        game.offer(0, "takeback").refused(409, "offer_not_allowed");
    }
    verify(&server);
    verify(&host.server);
}

#[test]
fn a_grid_is_drawn_as_cells_and_as_text_and_the_export_lists_the_moves() {
    let server = with_examples();
    let game = start("connect-four", &server.users::<2>(), json!({}));
    game.play("4 4 5");
    let drawing = game.get(0, "/drawing").ok();
    assert_eq!(drawing["text"], Value::Null);
    let colors = json!([null, null, null, "red", "red", null, null]);
    assert_eq!(each(&drawing["rows"][5], "color"), colors);
    assert_eq!(drawing["rows"][4][3], json!({"label": "", "color": "yellow", "move": "4"}));
    assert_eq!(game.get(0, "/drawing?ply=1").ok()["rows"][4][3]["color"], Value::Null);
    game.get(0, "/drawing?ply=4").invalid("ply");
    let board = " . . . Y . . .\n . . . R R . .\n 1 2 3 4 5 6 7\nMoves: 1, 2, 3, 4, 5, 6, 7\n";
    says(&game.get(1, "/board.txt").text, board);
    assert_eq!(
        game.get(0, "/export").text,
        "connect-four {}\nseat 0, red: north\nseat 1, yellow: south\n\
        1. seat 0: 4\n2. seat 1: 4\n3. seat 0: 5\n"
    );
    let pig = start("pig", &game.seats, json!({})).get(0, "/drawing").ok();
    assert_eq!(pig, json!({"text": "First to 50\nPlayer 1: 0\nPlayer 2: 0\n", "rows": null}));
}

#[test]
fn without_draw_there_is_no_drawing_and_the_board_is_the_view() {
    let host = Host::counting("view: ({ sum }) => ({ sum }),");
    let game = start("counting", &host.server.users::<2>(), json!({}));
    says(&game.get(0, "/board.txt").text, "{\"sum\":0}\nMoves: 1, 2\n");
    for game in [Game::between(&game.seats, json!({})), game] {
        assert_eq!(game.get(0, "/drawing").ok(), json!({"text": null, "rows": null}));
    }
}

#[test]
fn a_move_wakes_a_waiting_player_and_the_feed() {
    let server = with_examples();
    let game = start("connect-four", &server.users::<2>(), json!({}));
    let seen = woken(|| game.get(1, "?until=my_turn&wait=60"), || game.play("4")).ok();
    assert_eq!(seen["state"]["view"]["columns"][3], json!([0]));
    let feed = format!("/v1/updates?games={}", game.id);
    let cursor = server.nobody.get(&feed).ok()["cursor"].text();
    let held = || server.nobody.get(&format!("{feed}&after={cursor}&wait=60"));
    let update = woken(held, || game.play("5")).ok()["games"][0].take();
    assert_eq!(update["game"], server.nobody.get(&game.path).ok());
    assert_eq!(each(&update["moves"], "move"), json!(["5"]));
}

#[test]
fn a_sandbox_repeats_a_seed_stages_moves_and_scripts_a_bot() {
    let server = with_examples();
    let players = server.users::<2>();
    let dice = |seed: u64| {
        let game = start("liars-dice", &players, json!({"seed": seed, "moves": ["1x2", "liar"]}));
        has(&game.seen_by(0), json!({"ply": 2}));
        [0, 1].map(|seat| game.seen_by(seat)["state"].take())
    };
    assert_eq!(dice(1), dice(1));
    assert_ne!(dice(1), dice(2));
    let mut terms = json!({"setup": setup("connect-four", 2), "moves": ["4", "8"]});
    says(&players[0].try_challenge(terms.clone()).invalid("moves[1]"), "name a column");
    (terms["moves"], terms["script"]) = (json!(["4", "4"]), json!(["1", "7"]));
    (terms["seat"], terms["opponents"]) = (json!(0), json!(["bot:3"]));
    let game = Game::of(&players[0].try_challenge(terms).created(), &players[..1]);
    for text in ["5", "6"] {
        game.post(0, "/moves?wait=60", json!({"move": text})).ok();
    }
    assert_eq!(game.moves(), json!(["4", "4", "5", "1", "6", "7"]));
}

/// A game of `north`, in seat 0, against bots.
fn against(north: &Client, bots: &[&str], name: &str, moves: &[&str]) -> Game {
    let setup = setup(name, bots.len() + 1);
    let terms = json!({"setup": setup, "seat": 0, "opponents": bots, "moves": moves});
    Game::of(&north.try_challenge(terms).created(), std::slice::from_ref(north))
}

/// With 1 made, adding 1 wins by force, and adding 2 loses at once.
#[test]
fn where_nothing_is_hidden_every_bot_finishes_and_the_higher_ones_find_the_only_win() {
    let host = Host::counting("");
    let north = host.server.guest("north");
    for (bot, games) in [("bot:1", 1), ("bot:2", 3), ("bot:3", 2)] {
        for _ in 0..games {
            let game = against(&north, &[bot], "counting", &[]);
            let mut seen = game.seen_by(0);
            while seen["status"] == "active" {
                seen = game.post(0, "/moves?wait=60", json!({"move": "1"})).ok();
            }
            assert!(bot == "bot:1" || game.moves() == json!(["1", "1", "1", "2"]), "{bot}");
        }
    }
}

#[test]
fn where_something_is_hidden_bots_of_every_level_play_to_the_end() {
    let server = with_examples();
    let game = against(&server.guest("north"), &["bot:1", "bot:2", "bot:3"], "goofspiel", &[]);
    for card in 1..=13 {
        game.post(0, "/moves?wait=60", json!({"move": card.to_string()})).ok();
    }
    has(&game.seen_by(0), json!({"status": "finished", "ply": 52}));
}

#[test]
fn a_start_may_draw_until_something_fits() {
    let host = Host::counting(
        "start({ seats, random }) {
            const mines = new Set();
            while (mines.size < 10) mines.add(`${random.int(8)},${random.int(8)}`);
            return { seats, mines: [...mines], sum: 0, turn: 0 };
        },",
    );
    let game = start("counting", &host.server.guests(2), json!({}));
    assert_eq!(game.seen_by(0)["state"]["view"]["mines"].as_array().unwrap().len(), 10);
}

#[test]
fn a_view_gets_its_seat_in_whatever_way_it_takes_it() {
    for view in [
        "view: (state, seat = 9) => seat,",
        "view: (...given) => given[1],",
        "view(state) { return (() => arguments[1])(); },",
    ] {
        let host = Host::counting(view);
        let game = start("counting", &host.server.guests(2), json!({}));
        assert_eq!(
            [0, 1].map(|seat| game.seen_by(seat)["state"]["view"].clone()),
            [0, 1],
            "{view}"
        );
    }
}
