use crate::harness::*;

const X_WINS: &str = "1 4 2 5 3";
const DRAWN: &str = "1 2 3 5 4 6 8 7 9";

fn play(players: [&Client; 2], terms: Value, moves: &str) -> Value {
    Game::between(&players.map(Client::clone), terms).play(moves)
}

#[test]
fn records_are_kept_for_each_kind_and_only_from_the_default_setup() {
    let server = Server::start();
    let [north, south] = server.users();
    play([&north, &south], json!({}), X_WINS);
    play([&north, &south], json!({}), DRAWN);
    play([&north, &south], json!({"setup": {"kind": "chess"}}), "f3 e5 g4 Qh4");
    let custom = json!({"setup": {"kind": "chess", "fen": "4k3/8/4K3/8/8/8/8/R7 w - -"}});
    assert_eq!(
        each(&play([&north, &south], custom, "Ra8")["result"]["players"], "points"),
        json!([0, 0])
    );
    has(
        &south.get("/v1/users/north").ok(),
        json!({"points": 106, "records": [
            {"kind": "chess", "rating": 1500, "wins": 0, "draws": 0, "losses": 1, "points": 1},
            {"kind": "tictactoe", "rating": 1500, "wins": 1, "draws": 1, "losses": 0, "points": 105},
        ]}),
    );
}

/// Two new players move by 162 points: Glickman's formulas with 1500, 350 and 0.06.
#[test]
fn a_rated_game_moves_both_ratings_and_a_game_keeps_those_of_its_start() {
    let server = Server::start();
    let [north, south] = server.users();
    let first = play([&north, &south], json!({"rated": true}), X_WINS);
    has(
        &first,
        json!({"players": [{"rating": 1500}, {"rating": 1500}], "result": {"players": [
            {"rating_before": 1500, "rating_after": 1662},
            {"rating_before": 1500, "rating_after": 1338},
        ]}}),
    );
    let unrated = play([&south, &north], json!({}), X_WINS);
    assert_eq!(each(&unrated["players"], "rating"), json!([1338, 1662]));
    assert_eq!(north.get("/v1/users/me").ok()["records"][0]["rating"], 1662);
}

#[test]
fn equals_share_a_rank_across_pages() {
    let server = Server::start();
    let [north, south, east, west] = server.users();
    play([&north, &west], json!({}), X_WINS);
    play([&north, &west], json!({}), X_WINS);
    play([&south, &west], json!({"rated": true}), X_WINS);
    play([&east, &west], json!({}), X_WINS);
    has(
        &north.all("/v1/leaderboards/tictactoe"),
        json!([
            {"rank": 1, "username": "north", "points": 200, "wins": 2, "draws": 0, "losses": 0},
            {"rank": 2, "username": "south", "points": 100},
            {"rank": 2, "username": "east", "points": 100},
            {"rank": 4, "username": "west", "points": 4},
        ]),
    );
    let rated = north.all("/v1/leaderboards/tictactoe?by=rating");
    has(
        &rated,
        json!([{"username": "south", "rating": 1662}, {"username": "west", "rating": 1338}]),
    );
    assert_eq!(north.all("/v1/leaderboards/chess"), json!([]));
    north.get("/v1/leaderboards/go").refused(404, "not_found");
}

#[test]
fn high_scores_count_games_that_were_played_out() {
    let server = Server::start();
    let [north, south] = server.users();
    let win = play([&north, &south], json!({}), X_WINS)["id"].clone();
    let draw = play([&north, &south], json!({}), DRAWN)["id"].clone();
    Game::between(&[north.clone(), south.clone()], json!({})).poke(1, "/resign").ok();
    let best =
        |query: &str| each(&north.all(&format!("/v1/results?sort=score&{query}")), "game_id");
    assert_eq!(best("kind=tictactoe"), json!([win, draw]));
    assert_eq!(best("kind=tictactoe&player=south"), json!([draw, win]));
    north.get("/v1/results?sort=score").invalid("kind");
}

/// Among three new players, Glickman's formulas give 247 points for beating both the others.
#[test]
fn three_different_scores_rate_as_first_second_and_third() {
    let server = Server::start();
    let differing = (0..20).find_map(|seed| {
        let players = ["north", "south", "east"].map(|name| server.user(&format!("{name}{seed}")));
        let game = Game::between(
            &players,
            json!({"setup": {"kind": "ulti"}, "rated": true, "seed": seed}),
        );
        let mut seen = game.seen_by(0);
        while let Some(turn) = seen["turn"].as_u64() {
            let legal = game.seen_by(turn as usize)["legal_moves"].take();
            // Each deal's opener bids another contract, so that the payments differ.
            let deal = seen["state"]["deal"].as_u64().unwrap() as usize;
            let chosen = &legal[if legal[0].text().starts_with("bid") { deal - 1 } else { 0 }];
            seen = game.try_move(turn as usize, &chosen.text()).ok();
        }
        let mut ranked = seen["result"]["players"].as_array().unwrap().clone();
        ranked.sort_by_key(|player| -player["score"].as_i64().unwrap());
        ranked.is_sorted_by(|one, next| one["score"] != next["score"]).then_some((game, ranked))
    });
    let (game, ranked) = differing.unwrap();
    has(
        &ranked.into(),
        json!([
            {"place": 1, "outcome": "win", "rating_after": 1747},
            {"place": 2, "outcome": "loss", "rating_after": 1500},
            {"place": 3, "outcome": "loss", "rating_after": 1253},
        ]),
    );

    // As release 0.1.0 stored it.
    let result = game.seen_by(0)["result"].take();
    for place in 1..=3 {
        server.database.query(&format!(
            r#"UPDATE results SET summary = replace(summary, '"place":{place},', '')"#
        ));
    }
    assert!(!server.database.query("SELECT summary FROM results").concat().contains("place"));
    assert_eq!(game.seen_by(0)["result"], result);
    tool(&["verify", "--database", &server.database.url]).unwrap();
}

#[test]
fn only_a_rated_game_of_that_kind_gives_a_rating() {
    let server = Server::start();
    let [north, south, east] = server.users();
    let play = |other: &Client, terms| {
        let game = Game::between(&[north.clone(), other.clone()], terms);
        each(&game.poke(1, "/resign").ok()["players"], "has_rating")
    };
    assert_eq!(play(&east, json!({})), json!([false, false]));
    has(&north.get("/v1/users/me").ok(), json!({"records": [{"has_rating": false}]}));
    // Like the rating beside it, a player's is as of the start.
    assert_eq!(play(&south, json!({"rated": true})), json!([false, false]));
    has(&north.get("/v1/users/me").ok(), json!({"records": [{"has_rating": true}]}));
    assert_eq!(play(&east, json!({})), json!([true, false]));
    assert_eq!(play(&south, json!({"setup": {"kind": "chess"}})), json!([false, false]));
    let board = |by| north.all(&format!("/v1/leaderboards/tictactoe?by={by}"));
    let line = |name, has_rating| json!({"username": name, "has_rating": has_rating});
    has(&board("points"), json!([line("north", true), line("east", false), line("south", true)]));
    has(&board("rating"), json!([line("north", true), line("south", true)]));
}
