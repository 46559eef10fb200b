//! Requests that arrive together. On PostgreSQL, every race is run on two servers.

use std::sync::Arc;

use crate::harness::*;

const ROUNDS: usize = 10;

fn two_servers(flags: &[&str]) -> [Arc<Server>; 2] {
    let mut servers = Server::as_many_as_two(flags).into_iter().map(Arc::new);
    let first = servers.next().unwrap();
    [first.clone(), servers.next().unwrap_or(first)]
}

/// Checks that one request won and that every other got a 409, and gives the winner's index.
#[track_caller]
fn one_winner(replies: &[Reply]) -> usize {
    let losers = replies.iter().filter(|reply| reply.status == 409).count();
    assert_eq!(losers, replies.len() - 1, "{replies:?}");
    replies.iter().position(|reply| reply.status < 300).unwrap()
}

#[test]
fn one_of_several_people_gets_the_last_seat() {
    let servers = two_servers(&[]);
    let [north, south, east, west] = servers[0].users();
    let rivals = [south, east.at(&servers[1]), west];
    for _ in 0..ROUNDS {
        let path = north.challenge(json!({"seat": 0}));
        let winner = one_winner(&at_once(&rivals, |rival| rival.accept(&path)));
        assert_eq!(north.get(&path).ok()["seats"][1]["username"], rivals[winner].name);
    }
    assert_eq!(north.all("/v1/games").as_array().unwrap().len(), ROUNDS);
}

#[test]
fn one_of_several_moves_for_a_turn_is_stored() {
    let servers = two_servers(&[]);
    let players = servers[0].users::<2>();
    for _ in 0..ROUNDS {
        let game = Game::between(&players, json!({}));
        let cells = ["1", "2", "3", "4"];
        let replies = at_once(0..4, |index| game.at(&servers[index % 2]).try_move(0, cells[index]));
        assert_eq!(game.moves(), json!([cells[one_winner(&replies)]]));
    }
}

#[test]
fn a_move_and_its_retries_all_succeed_and_play_it_once() {
    let servers = two_servers(&[]);
    let players = servers[0].users::<2>();
    for _ in 0..ROUNDS {
        let game = Game::between(&players, json!({}));
        let body = json!({"move": "5", "version": 0});
        at_once(0..4, |index| game.at(&servers[index % 2]).post(0, "/moves", body.clone()).ok());
        assert_eq!(game.moves(), json!(["5"]));
    }
}

#[test]
fn a_game_that_both_resign_has_one_result() {
    let servers = two_servers(&[]);
    let players = servers[0].users::<2>();
    for _ in 0..ROUNDS {
        let game = Game::between(&players, json!({}));
        let loser =
            one_winner(&at_once(0..2, |seat| game.at(&servers[seat]).poke(seat, "/resign")));
        assert_eq!(game.seen_by(0)["result"]["winner"], 1 - loser);
    }
    let points = players.map(|user| user.get("/v1/users/me").ok()["points"].as_u64().unwrap());
    assert_eq!(points[0] + points[1], 101 * ROUNDS as u64);
}

#[test]
fn games_of_one_user_that_end_together_all_count() {
    let servers = two_servers(&[]);
    let players = servers[0].users::<2>();
    let games: Vec<_> = (0..12).map(|_| Game::between(&players, json!({"rated": true}))).collect();
    let ended =
        at_once(0..12, |index| games[index].at(&servers[index % 2]).poke(1, "/resign").ok());
    let record = &players[0].get("/v1/users/me").ok()["records"][0];
    has(record, json!({"wins": 12, "points": 1200}));
    let rating = |game: &Value, when| game["result"]["players"][0][when].as_i64().unwrap();
    let mut steps: Vec<_> = ended
        .iter()
        .map(|game| (rating(game, "rating_before"), rating(game, "rating_after")))
        .collect();
    steps.sort_unstable();
    assert!(steps.windows(2).all(|pair| pair[0].1 == pair[1].0), "{steps:?}");
    assert_eq!((steps[0].0, json!(steps[11].1)), (1500, record["rating"].clone()));
}

#[test]
fn a_move_and_its_own_deadline_give_one_outcome() {
    let servers = two_servers(&[]);
    let players = servers[0].users::<2>();
    for _ in 0..ROUNDS {
        let game = Game::between(&players, json!({"clock": {"per_move_s": 10}}));
        game.play("1 4 2 5");
        let replies = at_once(0..3, |racer| match racer {
            0 => game.try_move(0, "3"),
            _ => servers[racer - 1].nobody.post("/v1/sandbox/clock", json!({"advance_s": 10})),
        });
        let expected = if replies[0].status == 200 {
            json!({"termination": "completed", "winner": 0, "plies": 5})
        } else {
            replies[0].refused(409, "game_over");
            json!({"termination": "timeout", "winner": 1, "plies": 4})
        };
        has(&game.seen_by(0), json!({"version": 5, "result": expected}));
        servers[0].advance(0);
    }
}

#[test]
fn limits_and_names_hold_against_simultaneous_requests() {
    let servers = two_servers(&["--max-games", "1"]);
    let guest =
        |index: usize| servers[index % 2].nobody.post("/v1/guests", json!({"username": "north"}));
    let replies = at_once(0..6, guest);
    let north = servers[0].nobody.logged_in(&replies[one_winner(&replies)].created());
    one_winner(&at_once(0..6, |index| north.at(&servers[index % 2]).try_challenge(json!({}))));
}

#[test]
fn crossing_rematches_make_one_game() {
    let servers = two_servers(&[]);
    let players = servers[0].users::<2>();
    for _ in 0..ROUNDS {
        let game = Game::between(&players, json!({}));
        game.poke(0, "/resign").ok();
        let mut replies = at_once(0..2, |seat| game.at(&servers[seat]).poke(seat, "/rematch"));
        replies.sort_by_key(|reply| reply.status);
        has(&replies[0].ok(), json!({"id": replies[1].created()["id"], "status": "accepted"}));
    }
}

#[test]
fn a_user_who_is_deleted_while_being_accepted_leaves_no_game_running() {
    let servers = two_servers(&[]);
    let [north] = servers[0].users();
    for round in 0..ROUNDS {
        let leaver = servers[1].guest(&format!("leaver{round}"));
        let path = leaver.challenge(json!({}));
        at_once(0..2, |racer| match racer {
            0 => north.accept(&path),
            _ => leaver.poke("/v1/users/me/deletion"),
        });
        has(&north.get("/v1/users/me/inbox").ok(), json!({"games": [], "challenges": []}));
    }
}

#[test]
fn two_sweeps_end_each_game_once() {
    let servers = two_servers(&[]);
    let players = servers[0].users::<2>();
    let start = |_| Game::between(&players, json!({"clock": {"per_move_s": 10}}));
    let games: Vec<Game> = (0..ROUNDS).map(start).collect();
    games.iter().for_each(|game| drop(game.play("1 4")));
    at_once(&servers, |server| server.advance(10));
    for game in &games {
        has(&game.seen_by(0), json!({"version": 3, "result": {"termination": "timeout"}}));
    }
    has(&players[1].get("/v1/users/me").ok()["records"], json!([{"wins": ROUNDS}]));
}
