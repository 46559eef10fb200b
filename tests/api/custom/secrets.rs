//! What one player may know and another may not.

use super::*;
use crate::harness::contract::{CONTRACT, operations};

/// All that a client can read of a game, and of its own save of it, without the ids.
fn everything(client: &Client, game: &Game) -> Vec<String> {
    let (seen, saved) = (client.get(&game.path).ok(), save(client, game));
    let mut paths = vec![format!("/v1/challenges/{}", seen["challenge_id"].text())];
    for operation in operations(&CONTRACT).iter().filter(|one| one.method == "GET") {
        for (template, own) in [("/v1/games/{id}", &game.path), ("/v1/saved-games/{id}", &saved)] {
            let Some(rest) = operation.path.strip_prefix(template) else { continue };
            paths.push(format!("{own}{rest}"));
            if operation.spec["parameters"].as_array().unwrap().iter().any(|it| it["name"] == "ply")
            {
                paths.extend([0, 1].map(|ply| format!("{own}{rest}?ply={ply}")));
            }
        }
    }
    paths.retain(|path| !path.ends_with("/spectators"));
    let mut texts: Vec<String> = paths.iter().map(|path| client.get(path).text).collect();
    texts.push(client.get(&format!("/v1/updates?games={}", game.id)).ok()["games"].to_string());
    texts.push(client.post(&game.url("/moves"), json!({"move": "0"})).text);
    texts.push(client.poke(&format!("{saved}/resume")).text);
    let ids = [&game.id, &seen["challenge_id"].text(), saved.rsplit('/').next().unwrap()];
    texts.into_iter().map(|text| ids.iter().fold(text, |text, id| text.replace(id, "ID"))).collect()
}

/// The games must look alike to all but the seat that `knows`.
#[track_caller]
fn check_alike(server: &Server, games: &[Game; 2], knows: usize) {
    let watcher = server.guest("watcher");
    for (seat, client) in games[0].seats.iter().chain([&watcher]).enumerate() {
        let [one, other] = games.each_ref().map(|game| everything(client, game));
        if seat == knows {
            assert_ne!(one, other);
        } else {
            one.iter().zip(&other).for_each(|(one, other)| assert_eq!(one, other));
        }
    }
}

#[test]
fn no_route_shows_the_dice_of_another_seat() {
    let server = with_examples();
    let players = server.users::<3>();
    let games = [(); 2].map(|()| start("liars-dice", &players, json!({"seed": 1})));
    let find = format!("FROM moves WHERE game_id = '{}' AND seq = 0", games[1].id);
    let entry = server.database.query(&format!("SELECT entry {find}")).concat();
    let (before, rest) = entry.split_once(r#""draws":["#).unwrap();
    // The first draw is a die of seat 0.
    let die = (rest[..1].parse::<u32>().unwrap() + 1) % 6;
    let entry = format!(r#"{before}"draws":[{die}{}"#, &rest[1..]);
    server
        .database
        .query(&find.replace("FROM moves", &format!("UPDATE moves SET entry = '{entry}'")));
    for game in &games {
        game.play("1x2 2x5");
    }
    check_alike(&server, &games, 0);
}

#[test]
fn a_bid_is_sealed_until_all_have_bid() {
    let server = with_examples();
    let players = server.users::<3>();
    let games = ["5", "9"].map(|card| {
        let game = start("goofspiel", &players, json!({"seed": 1}));
        assert_eq!(game.play("1 2 3")["to_move"], json!([0, 1, 2]));
        has(&game.try_move(1, card).ok(), json!({"to_move": [0, 2], "last_move": {"move": card}}));
        game
    });
    check_alike(&server, &games, 1);
    let game = &games[0];
    assert_eq!(game.moves(), json!(["1", "2", "3", "?"]));
    game.try_move(1, "6").refused(409, "not_your_turn");
    // Another's bid does not make a version stale.
    game.post(2, "/moves", json!({"move": "7", "version": 3})).ok();
    game.post(0, "/moves", json!({"move": "8", "version": 3})).ok();
    assert_eq!(game.moves(), json!(["1", "2", "3", "5", "7", "8"]));
}

#[test]
fn a_masked_move_is_shown_only_to_its_mover() {
    let host = Host::counting(
        "mask: (state) => (state.sum === 0 ? 'a number' : null),
        view: ({ turn }) => ({ turn }),",
    );
    let players = host.server.users::<2>();
    let games = ["1 1", "2 1"].map(|moves| {
        let game = start("counting", &players, json!({}));
        game.play(moves);
        game
    });
    check_alike(&host.server, &games, 0);
    assert_eq!(games[1].moves(), json!(["2", "1"]));
    let masked = json!([{"move": "a number", "notation": "a number"}, {"move": "1"}]);
    has(&players[1].all(&games[1].url("/moves")), masked);
}
