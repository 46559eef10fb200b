//! Reviews. Most play tic-tac-toe, since the other searches are slow without optimisation.

mod corpus;
#[cfg(target_os = "linux")]
mod engines;
mod searches;

use crate::harness::*;

/// O's edge loses by force, and X's 8 gives the win back.
const SLIPS: [&str; 5] = ["5", "2", "8", "1", "3"];

#[track_caller]
fn done(client: &Client, path: &str) -> Value {
    let read = || client.get(&format!("{path}/review?wait=60")).ok();
    at_long_last(|| read()["status"] == "done");
    read()
}

#[track_caller]
fn review(client: &Client, path: &str) -> Value {
    client.poke(&format!("{path}/review")).created();
    done(client, path)
}

/// The path of the file's first game.
#[track_caller]
fn imported(client: &Client, kind: &str, file: &str) -> String {
    format!("/v1/saved-games/{}", client.import(kind, file).ok()["imported"][0]["id"].text())
}

fn resigned(players: &[Client], moves: &[&str]) -> Game {
    let game = Game::between(players, json!({"moves": moves}));
    game.poke(1, "/resign").ok();
    game
}

#[test]
fn each_move_is_judged_by_what_it_gave_away() {
    let servers = Server::as_many_as_two(&[]);
    let game = resigned(&servers[0].users::<2>(), &SLIPS);
    let first = game.poke(0, "/review").created();
    has(
        &first,
        json!({"status": "running", "plies": 5, "moves": [], "players": [{"accuracy": null}, {}]}),
    );
    let review = done(&servers.last().unwrap().nobody, &game.path);
    let moves = &review["moves"];
    // After the centre, every edge loses, and then only the opposite edge does not win.
    assert_eq!(each(moves, "score"), json!([0, 1, 0, 0, 0]));
    assert_eq!(each(moves, "chance"), json!([0.5, 1.0, 0.5, 0.5, 0.5]));
    assert_eq!(each(moves, "judgement"), json!([null, "blunder", "blunder", null, null]));
    assert!(["1", "3", "7", "9"].contains(&&*moves[1]["best"].text()));
    has(&moves[4], json!({"ply": 5, "seat": 0, "move": "3", "best": "3", "exact": true}));
    // Half a win is 3⅓ halvings, which leave 9.9 of 100.
    let players = json!([{"accuracy": 70.0, "blunders": 1}, {"accuracy": 55.0, "mistakes": 0}]);
    has(&review["players"], players);
    assert_eq!(game.poke(1, "/review").ok(), review);
    game.seats[0]
        .get_unless(&game.url("/review?wait=60"), &game.get(0, "/review").tag())
        .expect(304);
}

#[test]
fn only_a_finished_board_game_that_was_asked_for_has_one() {
    let server = Server::start();
    let players = server.users::<2>();
    let active = Game::between(&players, json!({"moves": ["5"]}));
    let save = |game: &Game| {
        let saved = game.seats[0].post("/v1/saved-games", json!({"game_id": game.id})).created();
        format!("/v1/saved-games/{}/review", saved["id"].text())
    };
    let cards = Game::between(&players, json!({"setup": {"kind": "holdem"}}));
    for method in ["POST", "GET"] {
        let send = |path: String| players[0].send(method, &path, |request| request);
        send(active.url("/review")).refused(409, "game_not_over");
        send(save(&active)).refused(409, "game_not_over");
        assert!(send(cards.url("/review")).invalid("id").contains("holdem"));
        send(save(&cards)).invalid("id");
    }
    active.poke(0, "/resign").ok();
    assert!(active.get(0, "/review").refused(404, "not_found").contains("POST"));
    active.get(0, "/export?review=true").invalid("review");
    review(&players[0], &active.path);
    assert!(active.get(0, "/export?review=true").invalid("review").contains("chess"));
    let long = imported(&players[0], "chess", &long_chess(1_001).join(" "));
    assert!(players[0].poke(&format!("{long}/review")).invalid("id").contains("1000 plies"));
}

#[test]
fn one_that_many_ask_for_at_once_is_made_once() {
    let server = Server::start();
    let game = resigned(&server.users::<2>(), &SLIPS);
    let statuses = at_once(server.guests(6), |guest| guest.poke(&game.url("/review")).status);
    assert_eq!(statuses.iter().filter(|&&status| status == 201).count(), 1, "{statuses:?}");
    assert_eq!(done(&server.nobody, &game.path)["moves"].as_array().unwrap().len(), 5);
}

#[test]
fn a_saved_games_goes_with_it_and_a_games_outlasts_whoever_asked() {
    let server = Server::start();
    let game = resigned(&server.users::<2>(), &SLIPS);
    let guest = server.guest("east");
    let saves = [(); 2].map(|()| imported(&guest, "tictactoe", &game.get(0, "/export").text));
    let of_game = review(&guest, &game.path);
    assert_eq!(
        saves.each_ref().map(|save| review(&guest, save)),
        [of_game.clone(), of_game.clone()]
    );
    let stored = || server.database.query("SELECT id FROM reviews").len();
    guest.delete(&saves[0]).expect(204);
    assert_eq!(stored(), 2);
    guest.poke("/v1/users/me/deletion").expect(204);
    assert_eq!((stored(), game.get(0, "/review").ok()), (1, of_game));
}

#[test]
fn a_save_without_an_outcome_as_in_the_first_release_is_finished_by_its_board() {
    let server = Server::start();
    let game = Game::between(&server.users::<2>(), json!({"moves": ["1", "4", "2", "5"]}));
    game.post(0, "/moves", json!({"move": "3"})).ok();
    let saved = game.seats[0].post("/v1/saved-games", json!({"game_id": game.id})).created();
    let stripped = server.database.query(
        r#"UPDATE saved_games SET content = replace(content, ',"first_outcome":"win"', '')
        WHERE content LIKE '%"first_outcome":"win"%' RETURNING id"#,
    );
    assert_eq!(stripped.len(), 1);
    let review = review(&game.seats[0], &format!("/v1/saved-games/{}", saved["id"].text()));
    assert_eq!(review["plies"], 5);
}

#[test]
fn verify_finds_one_that_does_not_fit_its_game() {
    let server = Server::start();
    let game = resigned(&server.users::<2>(), &SLIPS);
    review(&game.seats[0], &game.path);
    let verify = || tool(&["verify", "--database", &server.database.url]);
    verify().unwrap();
    server
        .database
        .query("UPDATE reviews SET snapshot = replace(snapshot, '5,2', '5,5') RETURNING id");
    assert!(verify().unwrap_err().contains(&game.id));
}

#[test]
fn one_that_can_never_be_done_is_dropped() {
    let server = Server::start();
    let game = resigned(&server.users::<2>(), &SLIPS);
    for broken in ["'unreadable'", "replace(snapshot, '5,2', '5,5')"] {
        review(&game.seats[0], &game.path);
        server.database.query(&format!(
            "UPDATE reviews SET snapshot = {broken}, evaluations = '[]', due_at = 0 RETURNING id"
        ));
        eventually(|| server.database.query("SELECT id FROM reviews").is_empty());
    }
}
