//! Seats and places, through a server that also has the games of `tests/games`.

use std::process::Command;
use std::sync::{Arc, LazyLock};

use crate::harness::contract::{Checker, checker_of};
use crate::harness::*;

fn with_test_games() -> Command {
    program(env!("CARGO_BIN_EXE_parlor-with-test-games"))
}

static CONTRACT: LazyLock<Value> = LazyLock::new(|| {
    serde_json::from_str(&output_of(with_test_games().arg("openapi")).unwrap()).unwrap()
});
static CHECKER: LazyLock<Checker> = LazyLock::new(|| checker_of(&CONTRACT));

pub fn start_server(flags: &[&str]) -> Server {
    start_server_on(Database::new().into(), flags)
}

pub fn start_server_on(database: Arc<Database>, flags: &[&str]) -> Server {
    let mut server = Server::launch(with_test_games(), database, &[SANDBOX, flags].concat());
    server.nobody.contract = &CHECKER;
    server
}

#[track_caller]
fn verify(server: &Server) {
    output_of(with_test_games().args(["verify", "--database", &server.database.url])).unwrap();
}

fn auction(seats: &[Client], mut terms: Value) -> Game {
    terms["setup"] = json!({"kind": "auction", "players": seats.len()});
    Game::between(seats, terms)
}

fn play_at(game: &Game, seat: usize, text: &str, version: u32) -> Reply {
    game.post(seat, "/moves", json!({"move": text, "version": version}))
}

fn moves_seen_by(client: &Client, game: &Game) -> Value {
    each(&client.all(&game.url("/moves")), "move")
}

fn games_on_turn(client: &Client) -> Value {
    each(&client.all("/v1/games?my_turn=true"), "id")
}

fn save(client: &Client, game: &Game) -> (String, Value) {
    let save = client.post("/v1/saved-games", json!({"game_id": game.id})).created();
    (format!("/v1/saved-games/{}", save["id"].text()), save)
}

#[test]
fn a_kind_says_how_many_seats_it_takes_and_the_setup_chooses() {
    let server = start_server(&[]);
    let kinds = server.nobody.all("/v1/game-kinds");
    let kind = |id: &str| kinds.as_array().unwrap().iter().find(|kind| kind["kind"] == id).unwrap();
    has(kind("ulti"), json!({"min_seats": 3, "max_seats": 3}));
    has(kind("race"), json!({"min_seats": 2, "max_seats": 4, "roles": ["red", "green"]}));

    let players = server.users::<4>();
    let game = Game::between(&players, json!({"setup": {"kind": "race", "runners": 4}}));
    let listed = &server.nobody.all("/v1/games")[0];
    assert_eq!(each(&listed["players"], "role"), json!(["red", "green", "blue", "yellow"]));
    has(&game.seen_by(2), json!({"to_move": [0], "turn": 0, "players": listed["players"]}));
    players[0]
        .try_challenge(json!({"setup": {"kind": "race", "runners": 5}}))
        .invalid("setup.runners");
    players[0]
        .try_challenge(json!({"setup": {"kind": "auction"}, "takebacks": 1}))
        .invalid("takebacks");
    verify(&server);
}

#[test]
fn all_choose_at_once_and_see_the_others_moves_only_then() {
    let server = start_server(&[]);
    let players = server.users::<3>();
    let game = auction(&players, json!({}));
    has(&game.seen_by(2), json!({"to_move": [0, 1, 2], "turn": 2}));
    has(&server.nobody.get(&game.path).ok(), json!({"turn": 0, "legal_moves": []}));

    has(&play_at(&game, 1, "3", 0).ok(), json!({"to_move": [0, 2], "turn": 0, "legal_moves": []}));
    game.try_move(1, "bid 1").refused(409, "not_your_turn");
    assert_eq!(
        players.each_ref().map(games_on_turn),
        [json!([game.id]), json!([]), json!([game.id])]
    );
    has(&play_at(&game, 2, "bid 1", 0).ok(), json!({"version": 2, "last_move": {"move": "bid 1"}}));
    has(&game.seen_by(0)["last_move"], json!({"move": "?", "notation": "?"}));
    assert_eq!(moves_seen_by(&players[1], &game), json!(["bid 3", "?"]));
    assert_eq!(moves_seen_by(&server.nobody, &game), json!(["?", "?"]));
    assert_eq!(game.get(0, "/export").text, "1: ?\n2: ?\n");

    let next_round = woken(|| game.get(1, "?wait=60&until=my_turn"), || play_at(&game, 0, "0", 0));
    has(&next_round.ok(), json!({"turn": 1, "state": {"coins": [5, 2, 5]}}));
    assert_eq!(moves_seen_by(&server.nobody, &game), json!(["bid 3", "bid 1", "bid 0"]));
    verify(&server);
}

#[test]
fn a_retry_is_the_first_move_of_its_seat_since_its_version() {
    let server = start_server(&[]);
    let game = auction(&server.users::<3>(), json!({}));
    let replies = at_once(0..3, |seat| play_at(&game, seat, &format!("bid {seat}"), 0));
    assert!(replies.iter().all(|reply| reply.status == 200), "{replies:?}");
    play_at(&game, 1, "bid 2", 3).ok();
    for text in ["bid 1", "1"] {
        has(&play_at(&game, 1, text, 0).ok(), json!({"version": 4}));
    }
    play_at(&game, 1, "bid 2", 0).refused(409, "stale_version");
    play_at(&game, 0, "bid 3", 0).refused(409, "stale_version");
    has(&play_at(&game, 0, "bid 3", 3).ok(), json!({"version": 5}));
}

#[test]
fn each_seat_has_its_own_clock_and_one_that_runs_out_leaves() {
    let server = start_server(&[]);
    let players = server.users::<3>();
    let game = auction(&players, json!({"clock": {"initial_s": 60, "increment_s": 0}}));
    server.advance(10);
    game.try_move(0, "bid 0").ok();
    server.advance(20);
    game.try_move(1, "bid 0").ok();
    server.advance(20);
    let seen = game.try_move(2, "bid 0").ok();
    has(&seen["clock"], json!({"remaining_ms": [50_000, 30_000, 10_000]}));
    assert_eq!(seen["deadline"], seen["players"][2]["deadline"]);

    let deadlines = each(&server.nobody.all("/v1/games")[0]["players"], "deadline");
    assert_eq!(server.advance(10), deadlines[2]);
    let players_now = json!([{"left": false}, {"left": false}, {"left": true, "deadline": null}]);
    has(
        &game.seen_by(2),
        json!({"status": "active", "you": 2, "to_move": [0, 1], "players": players_now}),
    );
    verify(&server);
    assert_eq!(server.advance(20), deadlines[1]);
    let result = &game.seen_by(0)["result"];
    has(result, json!({"termination": "timeout", "winner": 0}));
    assert_eq!(each(&result["players"], "place"), json!([1, 2, 3]));
    verify(&server);
}

#[test]
fn a_game_that_nobody_begins_is_aborted() {
    let server = start_server(&[]);
    let game = auction(&server.users::<3>(), json!({"clock": {"per_move_s": 10}}));
    assert!(game.poke(0, "/abort").refused(409, "not_abortable").contains("play on without you"));
    server.advance(10);
    has(&game.seen_by(0), json!({"status": "aborted", "to_move": []}));
}

#[test]
fn a_player_who_has_left_keeps_its_seat_and_has_nothing_more_to_do() {
    let server = start_server(&["--max-games", "1"]);
    let players = server.users::<3>();
    let game = auction(&players, json!({"rated": true, "visibility": "private"}));
    play_at(&game, 1, "bid 5", 0).ok();
    let held = woken(|| game.get(1, "?wait=60&until=my_turn"), || game.poke(1, "/resign").ok());
    has(&held.ok(), json!({"status": "active", "you": 1, "turn": 0, "actions": []}));
    assert_eq!(game.get(1, "?wait=60&until=my_turn").ok()["players"][1]["left"], true);
    game.try_move(1, "bid 0").refused(403, "not_a_player");
    game.poke(1, "/resign").refused(403, "not_a_player");
    play_at(&game, 1, "bid 5", 0).ok();
    assert!(game.get(1, "/board.txt").text.contains("south (you), has left"));
    assert_eq!(players[1].get("/v1/users/me/inbox").ok()["games"], json!([]));
    players[1].challenge(json!({}));
    verify(&server);

    play_at(&game, 2, "bid 1", 0).ok();
    let result = &game.play("0 0 1 1 0")["result"];
    has(result, json!({"termination": "completed", "winner": 2}));
    assert_eq!(each(&result["players"], "place"), json!([2, 3, 1]));
    let ratings = each(&result["players"], "rating_after");
    assert!(
        ratings[2].as_i64() > Some(1500) && ratings[0] == 1500 && ratings[1].as_i64() < Some(1500)
    );
    verify(&server);
}

#[test]
fn a_deleted_account_leaves_and_the_others_play_on() {
    let server = start_server(&[]);
    let players = ["north", "south", "east", "west"].map(|name| server.guest(name));
    let game = auction(&players, json!({}));
    game.poke(0, "/resign").ok();
    for deleted in &players[..2] {
        deleted.poke("/v1/users/me/deletion").expect(204);
    }
    let gone = json!({"username": null, "left": true});
    has(&game.seen_by(2), json!({"to_move": [2, 3], "players": [gone, gone, {}, {}]}));
    verify(&server);
}

#[test]
fn bots_choose_alongside_and_a_seed_repeats_chance_and_their_moves() {
    let server = start_server(&[]);
    let [north] = server.users();
    let play_out = |setup: &Value, bots: usize, seed: u32| {
        let terms =
            json!({"setup": setup, "seat": 0, "opponents": vec!["bot:1"; bots], "seed": seed});
        let game = Game::of(&north.try_challenge(terms).created(), std::slice::from_ref(&north));
        let mut seen = game.get(0, "?wait=60&until=my_turn").ok();
        while seen["status"] == "active" {
            let chosen = json!({"move": seen["legal_moves"][0], "version": seen["version"]});
            seen = game.post(0, "/moves?wait=60", chosen).ok();
        }
        seen["state"].clone()
    };
    let auction = json!({"kind": "auction", "players": 6, "lots": 6});
    for (setup, bots) in [(auction, 5), (json!({"kind": "race", "runners": 3}), 2)] {
        let [first, again, other] = [1, 1, 2].map(|seed| play_out(&setup, bots, seed));
        assert!(first == again && first != other, "{first} {again} {other}");
    }
    verify(&server);
}

#[test]
fn a_save_leaves_out_sealed_moves_and_plays_on_with_the_same_chance() {
    let server = start_server(&[]);
    let players = server.users::<3>();
    let game = auction(&players, json!({}));
    let second_round = game.play("1 2 3");
    game.play("4");
    let (path, saved) = save(&players[1], &game);
    has(&saved, json!({"ply": 3, "state": second_round["state"]}));
    let challenge = players[1].poke(&format!("{path}/resume")).created();
    let challenge = format!("/v1/challenges/{}", challenge["id"].text());
    players[0].accept(&challenge).ok();
    let resumed = Game::of(&players[2].accept(&challenge).ok(), &players);
    has(&resumed.seen_by(0), json!({"to_move": [0, 1, 2], "state": second_round["state"]}));

    resumed.poke(2, "/resign").ok();
    let (path, saved) = save(&players[1], &resumed);
    assert_eq!(saved["left"], json!([2]));
    let seats = players[1].poke(&format!("{path}/resume")).created()["seats"].take();
    assert_eq!(each(&seats, "username"), json!(["north", "south", "bot:1"]));
    players[1].post(&format!("{path}/resume"), json!({"ply": 0})).created();
    verify(&server);
}

#[test]
fn a_save_of_a_game_with_secret_moves_shows_none_and_cannot_be_played_on() {
    let server = start_server(&[]);
    let game = server.game_of("guess");
    game.play("hide 7,hide 4,guess 1");
    let south = &game.seats[1];
    let (path, saved) = save(south, &game);
    assert_eq!(saved["state"]["own_digit"], Value::Null);
    assert_eq!(
        each(&south.all(&format!("{path}/moves")), "move"),
        json!(["hide ?", "hide ?", "guess 1"])
    );
    assert_eq!(south.get(&format!("{path}/export")).text, "0: hide ?\n1: hide ?\n0: guess 1\n");
    south.post(&format!("{path}/resume"), json!({"seat": 0})).refused(403, "forbidden");
    verify(&server);
}

#[test]
fn a_card_game_remembers_who_left_and_what_was_played_deals_ago() {
    let server = start_server(&[]);
    let game = Game::between(&server.users::<4>(), json!({"setup": {"kind": "highcard"}}));
    game.try_move(0, "stay").ok();
    play_at(&game, 1, "fold", 1).ok();
    game.poke(3, "/resign").ok();
    has(
        &game.play(&"stay ".repeat(11)),
        json!({"to_move": [0, 2], "players": [{}, {}, {}, {"left": true}]}),
    );
    has(&play_at(&game, 1, "fold", 1).ok(), json!({"ply": 13}));
    play_at(&game, 1, "stay", 1).refused(409, "stale_version");
    play_at(&game, 3, "stay", 1).refused(403, "not_a_player");
    let mut moves = vec!["stay"; 13];
    (moves[1], moves[12]) = ("fold", "?");
    assert_eq!(each(&server.nobody.all_by(&game.url("/moves"), 1), "move"), json!(moves));
    verify(&server);
    assert_eq!(game.play("stay stay stay stay stay")["result"]["players"][3]["place"], 4);
}
