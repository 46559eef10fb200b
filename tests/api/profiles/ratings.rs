//! A rating's deviation and its history. The figures were worked out apart from the server, by the
//! steps of Glickman's "Example of the Glicko-2 system", with a τ of 0.5.

use super::*;

fn record(user: &Client) -> Value {
    user.get("/v1/users/me").ok()["records"][0].take()
}

/// One game leaves a deviation of 290.32 and a volatility of 0.06. After n idle periods the
/// deviation is √(290.32² + n · (0.06 · 173.7178)²): 290.51 for one, 308.46 for a hundred.
#[test]
fn a_deviation_grows_with_each_whole_idle_period_and_counts_in_the_next_game() {
    let server = Server::start();
    let [north, south, east, west] = server.users();
    let first = beat_rated(&north, &south);
    beat_rated(&east, &west);
    let rested = beat_rated(&east, &west).seen_by(0);
    has(&record(&north), json!({"rating": 1662, "deviation": 290, "provisional": true}));
    server.advance(PERIOD - 1);
    assert_eq!(record(&north)["deviation"], 290);
    // An unrated game does not end the idle time.
    beat(&[&north, &south], json!({}));
    server.advance(1);
    assert_eq!(record(&north)["deviation"], 291);
    server.advance(99 * PERIOD);
    let grown = json!({"rating": 1662, "deviation": 308});
    has(&record(&north), grown.clone());
    has(&north.all("/v1/leaderboards/tictactoe?by=rating")[1], grown.clone());

    let rusty = beat_rated(&north, &south).seen_by(0);
    has(&rusty["players"][0], grown);
    let after = |game: &Value| each(&game["result"]["players"], "rating_after");
    assert_eq!([&rested, &rusty].map(after), [json!([1720, 1280]), json!([1727, 1273])]);
    assert_eq!([&north, &south].map(|user| record(user)["deviation"].take()), [274, 274]);

    server.advance(1_000 * PERIOD);
    has(&record(&north), json!({"rating": 1727, "deviation": 350}));
    has(&first.seen_by(0)["players"][0], json!({"rating": 1500, "deviation": 350}));
}

#[test]
fn a_history_has_every_rated_game_but_names_a_private_one_only_to_its_players() {
    let server = Server::with(&["--start-time", "2030-01-01T00:00:00Z"]);
    let players = server.users::<2>();
    let [north, south] = &players;
    let public = beat_rated(north, south);
    server.advance(60);
    let private = beat(&[south, north], json!({"rated": true, "visibility": "private"}));
    beat(&[north, south], json!({"rated": true, "setup": {"kind": "chess"}}));
    // None of these moves a rating.
    beat(&[north, south], json!({}));
    Game::between(&players, json!({"rated": true})).poke(0, "/abort").ok();
    Game::between(&players, json!({"rated": true})).play("5");

    let admin = server.staff("west", "admin");
    let viewers = [(north, true), (south, true), (&admin, false), (&server.nobody, false)];
    for (viewer, has_played) in viewers {
        let history = json!([
            {"game_id": has_played.then_some(&private.id), "finished_at": "2030-01-01T00:01:00.000Z",
                "rating_before": 1662, "rating": 1433, "deviation": 260, "provisional": true},
            {"game_id": public.id, "finished_at": "2030-01-01T00:00:00.000Z",
                "rating_before": 1500, "rating": 1662, "deviation": 290, "provisional": true},
        ]);
        has(&viewer.all_by("/v1/users/north/ratings?kind=tictactoe", 1), history);
    }
    let all = south.all("/v1/users/SOUTH/ratings");
    assert_eq!(each(&all, "kind"), json!(["chess", "tictactoe", "tictactoe"]));
    assert_eq!(each(&all, "rating"), json!([1338, 1567, 1338]));
    assert_eq!(north.all("/v1/users/west/ratings"), json!([]));
    north.get("/v1/users/nobody/ratings").refused(404, "not_found");
    north.get("/v1/users/north/ratings?kind=go").invalid("kind");
}
