use crate::harness::*;

fn against(user: &Client, mut terms: Value, bots: &[&str]) -> Game {
    terms["opponents"] = json!(bots);
    terms["seat"] = json!(terms["seat"].as_u64().unwrap_or(0));
    Game::of(&user.try_challenge(terms).created(), std::slice::from_ref(user))
}

/// Always plays the first legal move.
fn play_to_the_end(game: &Game) -> Value {
    let mut seen = game.get(0, "?wait=60&until=my_turn").ok();
    while seen["status"] == "active" {
        let body = json!({"move": seen["legal_moves"][0], "version": seen["version"]});
        seen = game.post(0, "/moves?wait=60", body).ok();
    }
    seen
}

#[test]
fn someone_alone_can_play_every_kind_and_a_seed_repeats_the_game() {
    let server = Server::start();
    let north = server.guest("north");
    for (setup, bots) in [
        (json!({"kind": "chess"}), &["bot:1"][..]),
        (json!({"kind": "reversi"}), &["bot:2"]),
        (json!({"kind": "tictactoe"}), &["BOT:3"]),
        (json!({"kind": "holdem", "deals": 6}), &["bot:3"]),
        (json!({"kind": "ulti", "deals": 1}), &["bot:2", "bot:2"]),
    ] {
        let [first, second] = [(); 2].map(|()| {
            let game = against(&north, json!({"setup": setup, "seat": 1, "seed": 3}), bots);
            let result = play_to_the_end(&game)["result"].take();
            assert!(
                each(&result["players"], "points")
                    .as_array()
                    .unwrap()
                    .iter()
                    .all(|points| points == 0)
            );
            each(&north.all_by(&game.url("/moves"), 200), "move")
        });
        assert_eq!(first, second);
    }
    has(&north.get("/v1/users/me").ok(), json!({"points": 0, "records": []}));
    assert_eq!(each(&north.all("/v1/users"), "username"), json!(["north"]));
    assert_eq!(
        north.all("/v1/results?kind=reversi&sort=score&player=me").as_array().unwrap().len(),
        2
    );
    assert_eq!(north.all("/v1/games?player=bot:3").as_array().unwrap().len(), 4);
}

#[test]
#[ignore = "slow without optimisation"]
fn the_master_opens_every_kind_and_a_seed_repeats_its_move() {
    let server = Server::with(&["--games", EXAMPLE_GAMES]);
    let north = server.guest("north");
    let kinds =
        ["chess", "reversi", "tictactoe", "holdem", "ulti"].map(|kind| json!({"kind": kind}));
    for setup in kinds.into_iter().chain([json!({"kind": "custom", "game": "pig"})]) {
        let bots = vec!["bot:4"; if setup["kind"] == "ulti" { 2 } else { 1 }];
        let [first, second] = [(); 2].map(|()| {
            let game = against(&north, json!({"setup": setup, "seat": 1, "seed": 3}), &bots);
            at_long_last(|| game.get(0, "?wait=60&until=my_turn").ok()["turn"] == 1);
            game.moves()
        });
        assert_eq!(first, second);
        assert!(first != json!([]) || setup["kind"] == "ulti", "{setup}");
    }
}

#[test]
fn a_bot_grants_takebacks_declines_draws_and_lets_its_opponent_leave() {
    let server = Server::start();
    let game = against(&server.guest("north"), json!({}), &["bot:3"]);
    let seen = game.post(0, "/moves?wait=60", json!({"move": "1"})).ok();
    has(&seen, json!({"ply": 2, "players": [{"bot": false}, {"bot": true, "username": "bot:3"}]}));
    let answer = |kind| {
        let version = game.offer(0, kind).ok()["version"].take();
        game.get(0, &format!("?wait=60&after_version={version}")).ok()
    };
    has(&answer("draw"), json!({"status": "active", "offers": [], "ply": 2}));
    has(&answer("takeback"), json!({"offers": [], "ply": 0}));
    game.post(0, "/moves?wait=60", json!({"move": "5"})).ok();
    assert_eq!(game.poke(0, "/abort").ok()["status"], "aborted");
    let rematch = Game::of(&game.poke(0, "/rematch").created(), &game.seats);
    has(&rematch.get(0, "?wait=60&until=my_turn").ok(), json!({"you": 1, "ply": 1}));
}

#[test]
fn a_bot_fills_the_third_seat_but_plays_no_rated_games_and_is_no_account() {
    let server = Server::start();
    let [north, south] = server.users();
    let path =
        north.challenge(json!({"setup": {"kind": "ulti"}, "seat": 1, "opponents": ["bot:1"]}));
    has(
        &north.get(&path).ok(),
        json!({"abortable": false, "seats": [{"accepted": true}, {}, {"accepted": false}]}),
    );
    let game = Game::of(&south.accept(&path).ok(), std::slice::from_ref(&north));
    assert_eq!(game.get(0, "?wait=60&until=my_turn").ok()["ply"], 2);
    north.try_challenge(json!({"opponents": ["bot:1"], "rated": true})).invalid("rated");
    north.try_challenge(json!({"opponents": ["bot:5"]})).invalid("opponents");
    north.get("/v1/users/bot:1").refused(404, "not_found");
    north
        .post("/v1/auth/login", json!({"username": "bot:1", "password": ""}))
        .refused(401, "bad_credentials");
}

#[test]
fn bots_turns_outlive_a_crash_and_are_played_once_by_two_servers() {
    let server = Server::start();
    let players = server.users::<2>();
    let games: Vec<Game> =
        (0..10).map(|_| Game::between(&players, json!({"setup": {"kind": "reversi"}}))).collect();
    let database = server.database.clone();
    drop(server);
    // As if the server had died just after starting these games against a bot.
    database.query("UPDATE players SET user_id = 'bot:2' WHERE seat = 0");
    database.query("UPDATE games SET bot_at = 0");
    let servers = Server::as_many_as(2, database, &["--sandbox"]);
    eventually(|| games.iter().all(|game| game.at(&servers[0]).seen_by(1)["turn"] == 1));
    assert!(games.iter().all(|game| game.at(servers.last().unwrap()).seen_by(1)["version"] == 1));
}

#[test]
fn a_saved_game_resumes_against_the_same_bot() {
    let server = Server::start();
    let north = server.guest("north");
    let game = against(&north, json!({}), &["bot:2"]);
    game.post(0, "/moves?wait=60", json!({"move": "5"})).ok();
    let saved =
        north.post("/v1/saved-games", json!({"game_id": game.id, "ply": 1})).created()["id"].text();
    let resumed =
        Game::of(&north.poke(&format!("/v1/saved-games/{saved}/resume")).created(), &game.seats);
    has(
        &resumed.get(0, "?wait=60&until=my_turn").ok(),
        json!({"ply": 2, "players": [{}, {"username": "bot:2"}]}),
    );
}
