use std::collections::{HashMap, HashSet};

use crate::harness::*;

fn seek(client: &Client, mut terms: Value) -> Reply {
    if terms.get("setup").is_none() {
        terms["setup"] = json!({"kind": "tictactoe"});
    }
    client.post("/v1/seeks", terms)
}

fn path(challenge: &Value) -> String {
    format!("/v1/challenges/{}", challenge["id"].text())
}

/// Has each user seek at once, by turns at each server, and counts the seekers of each game.
fn crowd(kind: &str, users: usize) -> Vec<usize> {
    let servers = Server::as_many_as_two(&[]);
    let guests = (0..users).map(|n| servers[n % servers.len()].guest(&format!("guest{n}")));
    let answers = at_once(guests, |guest| {
        let reply = guest.post("/v1/seeks?wait=60", json!({"setup": {"kind": kind}}));
        reply.expect(if reply.status == 201 { 201 } else { 200 })["game_id"].text()
    });
    let mut seekers = HashMap::new();
    answers.into_iter().for_each(|game| *seekers.entry(game).or_insert(0) += 1);
    let stored = each(&servers[0].nobody.all_by("/v1/games", 200), "id");
    let stored: HashSet<String> = stored.as_array().unwrap().iter().map(Text::text).collect();
    assert_eq!(stored, seekers.keys().cloned().collect());
    assert_eq!(servers[0].nobody.all("/v1/challenges"), json!([]));
    seekers.into_values().collect()
}

#[test]
fn a_hundred_who_seek_at_once_get_fifty_games() {
    assert_eq!(crowd("chess", 100), [2; 50]);
}

#[test]
fn seekers_fill_one_table_for_three_before_the_next() {
    assert_eq!(crowd("ulti", 30), [3; 10]);
}

#[test]
fn a_seek_joins_the_oldest_challenge_that_fits() {
    let server = Server::start();
    let [north, south, east] = server.users();
    let clock = json!({"initial_s": 60});
    let played = Game::between(&[north.clone(), east.clone()], json!({}));
    played.play("5");
    let save = north.post("/v1/saved-games", json!({"game_id": played.id})).created();
    let resume = format!("/v1/saved-games/{}/resume", save["id"].text());
    north.post(&resume, json!({"clock": clock})).created();
    for unfit in [
        json!({}),
        json!({"clock": {"initial_s": 600}}),
        json!({"clock": {"initial_s": 60, "increment_s": 1}}),
        json!({"clock": {"per_move_s": 60}}),
        json!({"clock": clock, "rated": true}),
        json!({"clock": clock, "setup": {"kind": "chess"}}),
        json!({"clock": clock, "visibility": "private"}),
        json!({"clock": clock, "opponents": ["east"]}),
        json!({"clock": clock, "opponents": ["south"]}),
        json!({"clock": clock, "expires_in_s": 1}),
    ] {
        north.challenge(unfit);
    }
    server.advance(1);
    let own = south.challenge(json!({"clock": clock}));
    let oldest = north.challenge(json!({"clock": {"initial_s": 60, "increment_s": 0}}));
    let newest = east.challenge(json!({"clock": clock, "takebacks": 0}));
    for (expected, status) in [(oldest, "accepted"), (newest, "accepted"), (own, "open")] {
        let found = seek(&south, json!({"clock": clock})).ok();
        assert_eq!((path(&found), found["status"].text()), (expected, status.into()));
    }
}

#[test]
fn setups_fit_if_they_are_equal_once_their_defaults_are_filled_in() {
    let server = Server::start();
    let [north, south] = server.users();
    let open = seek(&north, json!({"setup": {"kind": "holdem"}})).created();
    let mut other = open["setup"].clone();
    other["stacks"] = json!([70, 90]);
    assert_ne!(seek(&south, json!({"setup": other})).created()["id"], open["id"]);
    assert_eq!(seek(&south, json!({"setup": open["setup"]})).ok()["id"], open["id"]);
}

#[test]
fn both_sides_rating_ranges_hold() {
    let server = Server::start();
    let [north, south, east, west] = server.users();
    let game = Game::between(&[north.clone(), south], json!({"rated": true}));
    let rating = game.play("1 4 2 5 3")["result"]["players"][0]["rating_after"].as_i64().unwrap();
    let gap = rating - 1500;

    let picky = seek(&north, json!({"rating_range": gap - 1})).created();
    assert_eq!(picky["rating_range"], gap - 1);
    assert!(east.accept(&path(&picky)).refused(403, "forbidden").contains("rating_range"));
    east.delete(&path(&seek(&east, json!({})).created())).expect(204);

    let wider = seek(&north, json!({"rating_range": gap})).created();
    west.delete(&path(&seek(&west, json!({"rating_range": gap - 1})).created())).expect(204);
    assert_eq!(seek(&west, json!({"rating_range": gap})).ok()["id"], wider["id"]);

    // A rating in one kind says nothing of another.
    let chess = json!({"setup": {"kind": "chess"}, "rating_range": 0});
    seek(&north, chess.clone()).created();
    assert_eq!(seek(&east, chess).ok()["status"], "accepted");
}

#[test]
fn a_seek_waits_for_its_game_and_ends_with_its_seeker() {
    let server = Server::start();
    let [north, south] = server.users();
    let terms = json!({"setup": {"kind": "chess"}});
    let held = || north.post("/v1/seeks?wait=60", terms.clone());
    let started =
        woken_once_held(&server.nobody, held, || seek(&south, terms.clone()).ok()).created();
    assert!(started["game_id"].is_string());

    let open = north.post("/v1/seeks?wait=0.05", terms).created();
    let lasting = seek(&north, json!({"while_online": false})).created();
    server.advance(61);
    let status = |challenge| south.get(&path(challenge)).ok()["status"].text();
    assert_eq!([status(&open), status(&lasting)], ["expired", "open"]);
}

#[test]
fn a_repeated_seek_makes_no_second_game() {
    let server = Server::start();
    let [north, south, east] = server.users();
    let body = r#"{"setup": {"kind": "tictactoe"}}"#;
    let open = north.post_once("/v1/seeks?wait=0.01", "key", body).created();
    assert_eq!(seek(&north, json!({})).ok()["id"], open["id"]);
    let joined = south.post_once("/v1/seeks", "key", body);
    east.challenge(json!({}));
    assert_eq!(south.post_once("/v1/seeks", "key", body).ok(), joined.ok());
    assert_eq!(north.post_once("/v1/seeks?wait=0.01", "key", body).created(), joined.ok());
    assert_eq!(server.nobody.all("/v1/games").as_array().unwrap().len(), 1);
}

#[test]
fn a_seek_is_refused_as_a_challenge_is_and_takes_nothing() {
    let server = Server::with(&["--max-games", "1"]);
    let ([north, south], guest) = (server.users(), server.guest("guest"));
    seek(&guest, json!({"rated": true})).invalid("rated");
    let open = seek(&north, json!({"rated": true})).created();
    seek(&guest, json!({"rated": true})).invalid("rated");
    seek(&south, json!({"rating_range": -1})).invalid("rating_range");
    seek(&south, json!({"clock": {"initial_s": 0}})).invalid("clock.initial_s");
    seek(&south, json!({"opponents": ["north"]})).invalid("opponents");
    south.challenge(json!({}));
    seek(&south, json!({"rated": true})).refused(409, "limit_reached");
    assert_eq!(north.get(&path(&open)).ok(), open);
}

#[test]
fn a_seek_passes_over_a_table_that_waits_for_an_invited_user() {
    let server = Server::start();
    let [north, south, east, west] = server.users();
    let ulti = json!({"setup": {"kind": "ulti"}});
    let waiting = north.challenge(json!({"setup": ulti["setup"], "opponents": ["south"]}));
    seek(&east, ulti.clone()).created();
    south.accept(&waiting).ok();
    assert_eq!(path(&seek(&west, ulti).ok()), waiting);
}
